package convert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// line is a line of a pasted list that is not blank.
type line struct {
	number int
	text   string
	indent int
	// apart says that a blank line, or the start of the text, comes before it.
	apart bool
	// heading is for Markdown's "#", an underline, or bold from end to end.
	heading bool
	marker  marker
	// cells are the parts of a line that holds tabs. They lose their marker with the text.
	cells []string
}

// marker is the sort of bullet or numbering that a line had.
type marker int

const (
	unmarked marker = iota
	bulleted
	numbered
	lettered
)

var (
	ruleLine    = pattern.New(`^(?:-{3,}|={3,}|\*{3,}|_{3,})$`)
	headingMark = pattern.New(`^(?:#{1,6} +(.+?)[ #]*|\*\*([^*]+)\*\*:?|==+ ?(.+?) ?==+)$`)

	// Word's bullets arrive as U+F0B7 and U+F0A7, and its second level as "o" and a tab.
	sureBullet  = pattern.New(`^(?:[•◦▪▫■□●○◆◇►▸▶➢➤→⇒✓✔☐☑·‣⁃∙・\x{F0B7}\x{F0A7}]\x{FE0F}? *|[-*+–—>] +|(?:[\p{So}\x{FE0F}\x{200D}]+|\d\x{FE0F}?\x{20E3}) +)(?:\[[ xX]\] +)?`)
	tightBullet = pattern.New(`^[-*–]\pL`)
	// "1. ", "(1)" and "1)" are numbering; "1 ", "1: " and "1.Foo" only if they count up.
	sureNumber  = pattern.New(`^(?:Q?\d{1,4}(?:\. +|\) *|、|．)|\(\d{1,4}\) *|\[\d{1,4}\] +)`)
	looseNumber = pattern.New(`^(?:#|No\. ?|Q)?(\d{1,3})(?: ?[-–—:] +| +|[.:-]\b)`)
	letterMark  = pattern.New(`^\(?(?:[A-Za-z]|[ivxIVX]{2,5})[.)] +`)
	firstLetter = pattern.New(`^\(?[AaIi][.)]`)
	bareMarker  = pattern.New(`^(?:[^\pL\pN]|o|\(?\w{1,4}[.)]|\d{1,3})$`)
)

func isMarker(text string) bool {
	return bareMarker.MatchString(text)
}

func listLines(text string) []line {
	var lines []line
	number := 0
	for raw := range strings.Lines(text) {
		number++
		lines = appendLine(lines, number, raw)
	}
	return lines
}

// columnLines gives a column's cells as lines.
func columnLines(rows []sheet.Row, column int) []line {
	var lines []line
	for _, row := range rows {
		lines = appendLine(lines, row.Line, row.At(column).Text)
	}
	return lines
}

func appendLine(lines []line, number int, raw string) []line {
	trimmed := strings.TrimSpace(raw)
	l := line{number: number, indent: len(raw) - len(strings.TrimLeft(raw, " \t"))}
	l.apart = len(lines) == 0 || lines[len(lines)-1].number < number-1
	if ruleLine.MatchString(trimmed) {
		if !l.apart && (lines[len(lines)-1].apart || trimmed[0] == '=') {
			lines[len(lines)-1].heading = true
		}
		return lines
	}
	if parts := headingMark.FindStringSubmatch(trimmed); parts != nil {
		l.heading, trimmed = true, parts[1]+parts[2]+parts[3]
	}
	if rest, isBullet := strings.CutPrefix(trimmed, "o\t"); isBullet {
		trimmed = "• " + rest
	}
	if l.text = withoutFootnotes(clean(trimmed)); l.text == "" {
		return lines
	}
	if strings.Contains(trimmed, "\t") {
		l.cells = splitAt(trimmed, "\t")
	}
	return append(lines, l)
}

// stripMarkers takes off bullets and numbering, but leaves *NSYNC, 50 Cent,
// A. A. Milne and 1. FC Köln, whose neighbours show that they have none.
func stripMarkers(lines []line) {
	tight := share(lines, func(l line) bool { return tightBullet.MatchString(l.text) }) >= 0.5 && len(lines) > 2
	for i := range lines {
		l := &lines[i]
		if l.strip(sureBullet.FindString(l.text), bulleted); tight && l.marker == unmarked && tightBullet.MatchString(l.text) {
			l.strip(strings.TrimSuffix(l.text, strings.TrimLeft(l.text, "-*–")), bulleted)
		}
	}
	stripNumbers(lines)
	for start := 0; start < len(lines); start++ {
		end := start
		for end < len(lines) && letterMark.MatchString(lines[end].text) && (end == start || follows(lines[end-1].text, lines[end].text)) {
			end++
		}
		if end-start < 2 || !firstLetter.MatchString(lines[start].text) {
			continue
		}
		for ; start < end; start++ {
			lines[start].strip(letterMark.FindString(lines[start].text), lettered)
		}
		start--
	}
}

func (l *line) strip(prefix string, sort marker) {
	if prefix == "" || len(prefix) >= len(l.text) {
		return
	}
	l.text, l.marker = l.text[len(prefix):], sort
	if len(l.cells) > 0 {
		l.cells = splitAt(strings.TrimPrefix(strings.Join(l.cells, "\t"), strings.TrimSpace(prefix)), "\t")
	}
}

// follows is true for "b." after "a." and for Roman numerals.
func follows(previous, next string) bool {
	a, b := strings.Trim(letterMark.FindString(previous), "(). "), strings.Trim(letterMark.FindString(next), "(). ")
	return len(a) > 1 || len(b) > 1 || b[0] == a[0]+1
}

// stripItemMarkers is for answers from cells, which count as marked only if all are.
func stripItemMarkers(items []item) {
	for _, mark := range []pattern.Regexp{sureBullet, sureNumber} {
		if len(items) < 2 || slices.ContainsFunc(items, func(it item) bool { return !mark.MatchString(it.Name) }) ||
			sureNumber.MatchString(items[0].Name) && mark.FindString(items[0].Name) == mark.FindString(items[1].Name) {
			continue
		}
		for i, it := range items {
			items[i].Name = cmp.Or(it.Name[len(mark.FindString(it.Name)):], it.Name)
		}
	}
}

// stripPromptNumbers keeps a quiz's numbering off its cards, and so out of their ids.
func stripPromptNumbers(entries []entry) {
	if len(entries) < 2 || share(entries, func(e entry) bool { return !e.verbatim && sureNumber.MatchString(e.Prompt) }) < 0.6 {
		return
	}
	for i, e := range entries {
		if !e.verbatim {
			entries[i].Prompt = e.Prompt[len(sureNumber.FindString(e.Prompt)):]
		}
	}
}

func stripNumbers(lines []line) {
	var sure, loose []string
	steps, previous := 0, 0
	for _, l := range lines {
		if prefix := sureNumber.FindString(l.text); prefix != "" {
			sure = append(sure, prefix)
		} else if parts := looseNumber.FindStringSubmatch(l.text); parts != nil {
			number, _ := strconv.Atoi(parts[1])
			if number == previous+1 || number == previous-1 {
				steps++
			}
			loose, previous = append(loose, strings.TrimSuffix(l.text[len(parts[0]):], "s")), number
		}
	}
	// Markdown lets every line be "1.", but two German clubs among others are no numbering.
	isNumbered := distinct(sure) > 1 || len(sure) > 1 && 3*len(sure) >= 2*len(lines)
	// In "1 hour, 2 hours, 3 hours" the numbers are the answers.
	countsUp := steps >= 2 && steps >= len(loose)*2/3 && 3*len(loose) >= len(lines) && 2*distinct(loose) > len(loose)
	for i := range lines {
		l := &lines[i]
		if prefix := sureNumber.FindString(l.text); prefix != "" && (isNumbered || isPrompt(l.text)) {
			l.strip(prefix, numbered)
		} else if prefix = looseNumber.FindString(l.text); countsUp && !decimalStart.MatchString(l.text) {
			l.strip(prefix, numbered)
		}
	}
}

var decimalStart = pattern.New(`^\d+[.:-]\d`)
