package convert

import (
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// line is a line of a typed text that is not blank.
type line struct {
	number int
	text   string
	indent int
	// apart says that a blank line, or the start of the text, comes before it.
	apart bool
	// heading is for Markdown's "#", an underline, or bold from end to end.
	heading bool
	marker  marker
	// ticked is for "- [x]".
	ticked bool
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

// Some quiz programs take "*b. Paris" or "b. Paris*" for the right option.
const starredLetter = `^\*([A-Ha-h][.)] )`

var (
	starred     = pattern.New(starredLetter)
	ruleLine    = pattern.New(`^(?:-{3,}|={3,}|\*{3,}|_{3,})$`)
	headingMark = pattern.New(`^(?:#{1,6} +(.+?)[ #]*|\*\*([^*]+)\*\*:?|==+ ?(.+?) ?==+)$`)

	tick        = pattern.New(`^\S \[[xX]\] `, `^[✓✔✅☑]`, starredLetter, `^[A-Ha-h][.)] [^*]+\*$`)
	tightBullet = pattern.New(`^[-*–]\pL`)
	// "1 ", "1: " and "1.Foo" are numbering only if they count up.
	looseNumber = pattern.New(`^(?:#|No\. ?|Q)?(\d{1,3})(?: ?[-–—:] +| +|[.:-]\b)`)
	letterMark  = pattern.New(`^\(?(?:[A-Za-z]|[ivxIVX]{2,5})[.)] +`)
	firstLetter = pattern.New(`^\(?[AaIi][.)]`)
	bareMarker  = pattern.New(`^(?:[^\pL\pN]|o|\(?\w{1,4}[.)]|\d{1,3})$`)
)

func textLines(text string) []line {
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
	if ruleLine.In(trimmed) {
		if !l.apart && (lines[len(lines)-1].apart || trimmed[0] == '=') {
			lines[len(lines)-1].heading = true
		}
		return lines
	}
	if parts := headingMark.Groups(trimmed); parts != nil {
		l.heading, trimmed = true, parts[1]+parts[2]+parts[3]
	}
	// Word writes its second level of bullets as "o" and a tab.
	if rest, isBullet := strings.CutPrefix(trimmed, "o\t"); isBullet {
		trimmed = "• " + rest
	}
	l.text, l.ticked = cleanName(starred.Replace(trimmed, "$1")), tick.In(trimmed)
	if l.text == "" {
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
	tight := len(lines) > 2 && lineShare(lines, tightBullet.In) >= 0.5
	for i := range lines {
		l := &lines[i]
		if tight && tightBullet.In(l.text) {
			l.strip(strings.TrimSuffix(l.text, strings.TrimLeft(l.text, "-*–")), bulleted)
		} else {
			l.strip(bullet.Find(l.text), bulleted)
		}
	}
	stripNumbers(lines)
	for start := 0; start < len(lines); start++ {
		end := start + 1
		for end < len(lines) && firstLetter.In(lines[start].text) && follows(lines[end-1].text, lines[end].text) {
			end++
		}
		for i := start; i < end && end-start > 1; i++ {
			lines[i].strip(letterMark.Find(lines[i].text), lettered)
		}
		start = end - 1
	}
}

// lineShare is the fraction of lines whose text passes a test.
func lineShare(lines []line, test func(string) bool) float64 {
	return shareOf(lines, func(l line) bool { return test(l.text) })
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
	a, b := strings.Trim(letterMark.Find(previous), "(). "), strings.Trim(letterMark.Find(next), "(). ")
	if a == "" || b == "" {
		return false
	}
	return len(a) > 1 || len(b) > 1 || b[0] == a[0]+1
}

func stripNumbers(lines []line) {
	var sure, loose []string
	steps, previous := 0, 0
	for _, l := range lines {
		if prefix := numbering.Find(l.text); prefix != "" {
			sure = append(sure, prefix)
		} else if parts := looseNumber.Groups(l.text); parts != nil {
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
	varied := 2*distinct(loose) > len(loose)
	countsUp := varied && steps >= max(2, len(loose)*2/3) && 3*len(loose) >= len(lines)
	for i := range lines {
		l := &lines[i]
		if prefix := numbering.Find(l.text); prefix != "" && (isNumbered || isPrompt(l.text)) {
			l.strip(prefix, numbered)
		} else if countsUp && !decimalStart.In(l.text) {
			l.strip(looseNumber.Find(l.text), numbered)
		}
	}
}

var decimalStart = pattern.New(`^\d+[.:-]\d`)
