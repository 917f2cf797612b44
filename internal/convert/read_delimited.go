package convert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// Separators, the least likely to be part of a text first.
var separators = []string{"\t", "---", ";;", "::", ";", "|", ","}

var (
	// Excel's "sep=;" and the lines that start an export from Anki.
	directive = pattern.New(
		`^"?(?:sep=(.)|#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?): ?(.*?))"? *\n`)
	ankiColumns = map[string]columnRole{
		"tags column": roleTags, "deck column": roleCategory, "guid column": roleUnused, "notetype column": roleUnused,
	}
	// Quizlet can put all its cards on one line.
	cardsInLine  = pattern.New(`^(?:[^\t;\n]+(?:\t|\?,)[^\t;\n]+(?:;|\s*$)){2,}\s*$`)
	markdownRule = pattern.New(`(?m)^[ |]*:?-{2,}:? *\|[-|: ]*$`)
	bareMarker   = pattern.New(`^(?:[^\pL\pN]|o|\(?\w{1,4}[.)]|\d{1,3})$`)
	// An open quote, or a question with another separator after it.
	signOfMiscut = pattern.New(`^[^"]*"[^"]*$`, `\?[,;|]\S`)
	// The comma of "How many? 1,200".
	cutAtComma = pattern.New(`(?:^|[^\d,.])\d{1,3}\n\d{3}\b`)
)

// readDelimited reads text that is rows of cells, or else typed lines.
func (f *source) readDelimited(text string) error {
	text, declared, marked := readDirectives(text)
	if markdownRule.In(f.sample) {
		text, declared = markdownRule.Replace(text, ""), "|"
	}
	if f.Separator == "" && cardsInLine.In(text) {
		text = strings.ReplaceAll(text, ";", "\n")
	}
	f.delimiter = cmp.Or(separatorFor(f.Separator), declared)
	if f.delimiter == "" {
		f.delimiter = f.guessSeparator(text)
	}
	if f.delimiter == "" && !f.expectsRows() {
		return f.readOutline(textLines(text), "", f.stem)
	}
	rows, err := sheet.Split(text, f.delimiter)
	if err != nil {
		return err
	}
	if f.delimiter != "" {
		f.note("Read as rows, with %q between cells (--separator).", f.delimiter)
	}
	return f.readRows(&grid{rows: rows, title: f.stem, roles: marked})
}

func (f *source) expectsRows() bool {
	return f.ending == ".csv" || f.ending == ".tsv" || f.Format == formatRows || f.namesColumns() || f.Layout != ""
}

// readDirectives blanks the lines that describe the file, and gives what they say.
func readDirectives(text string) (rest, separator string, marked []columnRole) {
	const lastMarkable = 100
	for lines := 0; ; lines++ {
		parts := directive.Groups(text)
		if parts == nil {
			return strings.Repeat("\n", lines) + text, separator, marked
		}
		text = text[len(parts[0]):]
		name, value := parts[2], parts[1]+parts[3]
		column, _ := strconv.Atoi(value)
		switch {
		case name == "" || name == "separator":
			separator = separatorFor(value)
		case name == "columns":
			return strings.Repeat("\n", lines) + value + "\n" + text, separator, marked
		case column > 0 && column <= lastMarkable:
			marked = append(marked, make([]columnRole, max(0, column-len(marked)))...)
			marked[column-1] = ankiColumns[name]
		}
	}
}

func (f *source) guessSeparator(text string) string {
	sample := text[:min(len(text), sampleBytes)]
	best, bestScore := "", 0.0
	for _, separator := range separators {
		// Tabs that separate answers cannot separate cells as well.
		if !strings.Contains(sample, separator) || separator == "\t" && f.betweenAnswers() == "\t" {
			continue
		}
		rows, _ := sheet.Split(sample, separator) // a sample is under the limit
		// A later separator is more often just punctuation, so it has to win clearly.
		if score := f.scoreSeparator(rows, separator); score > bestScore+0.2 {
			best, bestScore = separator, score
		}
	}
	return best
}

// scoreSeparator is 0 if the rows are lines of a list that happen to hold the separator.
func (f *source) scoreSeparator(rows []sheet.Row, separator string) float64 {
	if findHeader(rows) >= 0 {
		return 10
	}
	isSplit := func(row sheet.Row) bool { return f.isSplit(row, separator) }
	split := shareOf(rows, isSplit)
	// Lists side by side have their longest one trailing on alone.
	startsSplit := len(rows) > 2 && countOf(rows[:3], isSplit) == 3
	enough := split >= 0.75 || f.expectsRows() && (split >= 0.5 || startsSplit)
	if !enough || !slices.ContainsFunc(rows, isWide) {
		return 0
	}
	width := usualWidth(rows)
	even := shareOf(rows, func(row sheet.Row) bool { return len(row.Cells) == width })
	miscut := shareOf(rows, func(row sheet.Row) bool { return signOfMiscut.In(row.At(0).Text) })
	spaced := shareOf(rows, func(row sheet.Row) bool { return isPunctuation(separator) && isSpaced(row.At(1)) })
	return 2*split + even - miscut - spaced + 3
}

func isPunctuation(separator string) bool { return separator == "," || separator == ";" }

func isSpaced(cell sheet.Cell) bool { return strings.HasPrefix(cell.Text, " ") }

func (f *source) isSplit(row sheet.Row, separator string) bool {
	first, second := clean(row.At(0).Text), row.At(1)
	switch {
	case len(row.Cells) < 2:
		return false
	case isPunctuation(separator) && isSpaced(second):
		// "Paris, France" is one answer, and "Planets: Mars, Venus" is a list on one line.
		asks := isPrompt(first) && !strings.Contains(first, "? ")
		return !strings.Contains(first, ": ") && (asks || f.expectsRows())
	case separator == "\t" && len(row.Cells) == 2 && bareMarker.In(first):
		return false // a word processor puts a tab after a bullet or a number
	}
	isCut := separator == "," && cutAtComma.In(first+"\n"+second.Text)
	return f.expectsRows() || isWide(row) && !isCut || first == ""
}

func usualWidth(rows []sheet.Row) int {
	return commonest(rows, func(row sheet.Row) int { return len(row.Cells) })
}
