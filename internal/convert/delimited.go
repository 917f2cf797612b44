package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// sampleBytes is how much of a file decides its format and separator.
const sampleBytes = 64 << 10

// Separators, the least likely to be part of a text first.
var separators = []string{"\t", "---", ";;", "::", ";", "|", ","}

var (
	// Excel's "sep=;" and the lines that start an export from Anki.
	directive   = pattern.New(`^"?(?:sep=(.)|#(separator|html|tags|columns|deck|notetype|guid|(?:tags|deck|notetype|guid) column): ?(.*?))"? *\n`)
	cardsInLine = pattern.New(`^(?:[^\t;\n]+(?:\t|\?,)[^\t;\n]+(?:;|\s*$)){2,}\s*$`)
	tableRule   = pattern.New(`(?m)^[ |]*:?-{2,}:? *\|[-|: ]*$`)
)

// readDelimited reads text that is a table, or else a list.
func (r *reader) readDelimited(text string) error {
	text, declared, marked := readDirectives(text)
	if tableRule.MatchString(text[:min(len(text), sampleBytes)]) {
		text, declared = tableRule.ReplaceAllString(text, ""), "|"
	}
	// Quizlet can put all its cards on one line.
	if r.options.Separator == "" && cardsInLine.MatchString(text) {
		text = strings.ReplaceAll(text, ";", "\n")
	}
	switch {
	case r.options.Separator != "":
		r.separator = separatorFor(r.options.Separator)
	case declared != "":
		r.separator = declared
	default:
		r.separator = r.guessSeparator(text[:min(len(text), sampleBytes)])
	}
	if r.separator == "" && !r.expectsTable() {
		return r.readList(listLines(text), Place{}, r.stem)
	}
	rows, err := sheet.Split(text, r.separator)
	if err != nil {
		return err
	}
	if r.separator != "" {
		r.note("Read as a table, parted by %s.", describeSeparator(r.separator))
	}
	return r.readTable(&table{rows: rows, title: r.stem, marked: marked})
}

func (r *reader) expectsTable() bool {
	return r.extension == "csv" || r.extension == "tsv" || r.options.Format == formatTable || r.options.namesColumns() || r.options.Layout != ""
}

// readDirectives blanks the lines that describe the file, and gives what they say.
func readDirectives(text string) (rest, separator string, marked map[int]role) {
	marked = map[int]role{}
	lines := 0
	for ; ; lines++ {
		parts := directive.FindStringSubmatch(text)
		if parts == nil {
			return strings.Repeat("\n", lines) + text, separator, marked
		}
		text = text[len(parts[0]):]
		switch column, _ := strconv.Atoi(parts[3]); {
		case parts[1] != "" || parts[2] == "separator":
			separator = separatorFor(parts[1] + parts[3])
		case parts[2] == "columns":
			return strings.Repeat("\n", lines) + parts[3] + "\n" + text, separator, marked
		case column > 0:
			marked[column-1] = map[string]role{"tags column": roleTags, "deck column": roleCategory}[parts[2]]
		}
	}
}

func (r *reader) guessSeparator(sample string) string {
	best, bestScore := "", 0.0
	for _, separator := range separators {
		// Tabs that part answers cannot part cells as well.
		if !strings.Contains(sample, separator) || separator == "\t" && r.options.tabsPartAnswers() {
			continue
		}
		rows, _ := sheet.Split(sample, separator) // a sample is under the limit
		// A later separator is more often just punctuation, so it has to win clearly.
		if score := r.scoreSeparator(rows, separator); score > bestScore+0.2 {
			best, bestScore = separator, score
		}
	}
	return best
}

// scoreSeparator is 0 if the rows are lines of a list that happen to hold the separator.
func (r *reader) scoreSeparator(rows []sheet.Row, separator string) float64 {
	if _, c := findHeader(rows); c.has(rolePrompt) && c.hasAnswers() {
		return 10
	}
	parted := share(rows, func(row sheet.Row) bool { return r.isParted(row, separator) })
	enough := 0.75
	if r.expectsTable() {
		enough = 0.5
	}
	// Lists side by side have their longest one trailing on alone.
	headed := len(rows) > 2 && r.expectsTable() && r.isParted(rows[0], separator) && r.isParted(rows[1], separator) && r.isParted(rows[2], separator)
	if parted < enough && !headed {
		return 0
	}
	width := usualWidth(rows)
	even := share(rows, func(row sheet.Row) bool { return len(row.Cells) == width })
	cutQuotes := share(rows, func(row sheet.Row) bool {
		return slices.ContainsFunc(row.Cells, func(cell sheet.Cell) bool { return strings.Count(cell.Text, `"`)%2 == 1 })
	})
	// A space after it is a sign of punctuation.
	spaced := share(rows, func(row sheet.Row) bool {
		return strings.HasPrefix(row.At(1).Text, " ") && (separator == "," || separator == ";")
	})
	return 2*parted + even - cutQuotes - spaced + 3
}

func (r *reader) isParted(row sheet.Row, separator string) bool {
	filled := row.Filled()
	if len(filled) < 2 {
		return len(row.Cells) > 1 && (separator != "\t" && separator != "," || r.expectsTable())
	}
	first, second := clean(row.Cells[filled[0]].Text), row.Cells[filled[1]].Text
	switch {
	case separator == "\t":
		// A word processor puts a tab after a bullet or a number.
		return len(filled) > 2 || !isMarker(first)
	case separator != "," && separator != ";":
		return true
	case strings.HasPrefix(second, " "):
		// "Paris, France" is one answer, and "Planets: Mars, Venus" is a list on one line.
		return !strings.Contains(first, ": ") && (isPrompt(first) && !strings.Contains(first, "? ") || r.expectsTable())
	}
	// The comma of "How many? 1,200" parts nothing.
	return r.expectsTable() || !endsInDigit.MatchString(first) || !threeDigits.MatchString(second)
}

var (
	endsInDigit = pattern.New(`(?:^|[^\d,.])\d{1,3}$`)
	threeDigits = pattern.New(`^\d{3}\b`)
)

// usualWidth is the commonest number of cells, and the smaller of two as common.
func usualWidth(rows []sheet.Row) int {
	counts := map[int]int{}
	usual := 0
	for _, row := range rows {
		width := len(row.Cells)
		if counts[width]++; counts[width] > counts[usual] || counts[width] == counts[usual] && width < usual {
			usual = width
		}
	}
	return usual
}
