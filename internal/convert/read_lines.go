package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// line is a line of a typed text that is not blank.
type line struct {
	level
	number int
	text   string
	// apart says that a blank line, or the start of the text, comes before it.
	apart   bool
	isTitle bool
	// ticked is for the right option: "- [x] Paris", "*b. Paris" or "b. Paris*".
	ticked bool
	// above and next are empty at the ends of the text.
	above, next *line
}

// level is the place of a bullet or a number in an outline.
type level struct {
	indent int
	marker marker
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
	headingMark = pattern.New(`^(?:#{1,6} +(.+?)[ #]*|\*\*((?:\*?[^*])+)\*\*:?|==+ ?(.+?) ?==+)$`)
	tick        = pattern.New(`^\S \[[xX]\] `, `^[✓✔✅☑]`, `^\*[A-Ha-h][.)] `, `^[A-Ha-h][.)] [^*]+\*$`)

	tightBullet = pattern.New(`^([-*–]+)\pL`)
	// "1 ", "1: " and "1.Foo" are numbering only if they count up.
	looseNumber   = pattern.New(`^((?:#|No\. ?|Q)?(\d{1,3})(?: ?[-–—:] +| +|[.:-]))\D`)
	letterMark    = pattern.New(`^\*?\(?(?:[A-Za-z]|[ivxIVX]{2,5})[.)] +`)
	runStart      = pattern.New(`(?i)^\W*(?:a\W+b|i\W+ii)\W+$`)
	questionLabel = pattern.New(`^(?i:q|question|frage|pregunta) ?\d*[:.)] +`)
)

func textLines(text string) (lines []*line) {
	for i, raw := range strings.Split(text, "\n") {
		lines = appendLine(lines, i+1, raw)
	}
	return lines
}

// columnLines gives a column's cells as lines. Among rows with points, one without is a title.
func columnLines(rows []sheet.Row, column int) (lines []*line) {
	arePointed := slices.ContainsFunc(rows, isWide)
	for _, row := range rows {
		lines = appendLine(lines, row.Line, row.At(column).Text)
		if arePointed && !isWide(row) && len(lines) > 0 {
			lines[len(lines)-1].isTitle = true
		}
	}
	return lines
}

func appendLine(lines []*line, number int, raw string) []*line {
	text, last := strings.TrimSpace(raw), len(lines)-1
	l := &line{number: number, ticked: tick.In(text)}
	l.indent = len(raw) - len(strings.TrimLeft(raw, " \t"))
	l.apart = last < 0 || lines[last].number < number-1
	if ruleLine.In(text) {
		if !l.apart && (lines[last].apart || text[0] == '=') {
			lines[last].isTitle = true
		}
		return lines
	}
	if parts := headingMark.Groups(text); parts != nil {
		l.isTitle, text = true, parts[1]+parts[2]+parts[3]
	}
	// Tabs stay, as they may separate answers. The space lets one follow a bullet.
	l.text = strings.Join(each(splitAt(text, "\t"), cleanName), " \t")
	if l.text == "" {
		return lines
	}
	return append(lines, l)
}

// lineShare is the fraction of lines whose text passes a test.
func lineShare(lines []*line, test func(string) bool) float64 {
	return shareOf(lines, func(l *line) bool { return test(l.text) })
}

// stripMarkers takes off bullets and numbering, but leaves *NSYNC, 50 Cent,
// A. A. Milne and 1. FC Köln, whose neighbours show that they have none.
func stripMarkers(lines []*line) {
	tight := len(lines) > 2 && lineShare(lines, tightBullet.In) >= 0.5
	for _, l := range lines {
		if parts := tightBullet.Groups(l.text); tight && parts != nil {
			l.strip(parts[1], bulleted)
		}
		l.strip(bullet.Find(l.text), bulleted)
		if label := questionLabel.Find(l.text); label != "" {
			l.strip(label, numbered)
			l.isTitle = true
		}
	}
	stripNumbers(lines)
	stripLetters(lines)
}

func (l *line) strip(prefix string, sort marker) {
	if prefix != "" && len(prefix) < len(l.text) {
		l.text, l.marker = strings.TrimSpace(l.text[len(prefix):]), sort
	}
}

func stripNumbers(lines []*line) {
	var sure, rests []string
	var numbers []int
	for _, l := range lines {
		if prefix := numbering.Find(l.text); prefix != "" {
			sure = append(sure, prefix)
		} else if parts := looseNumber.Groups(l.text); parts != nil {
			number, _ := strconv.Atoi(parts[2])
			numbers, rests = append(numbers, number), append(rests, strings.TrimSuffix(l.text[len(parts[1]):], "s"))
		}
	}
	// Markdown lets every line be "1.", but two German clubs among others are no numbering.
	isNumbered := distinct(sure) > 1 || len(sure) > 1 && 3*len(sure) >= 2*len(lines)
	// In "1 hour, 2 hours, 3 hours" the numbers are the answers.
	isCounted := isCount(numbers) && 2*distinct(rests) > len(rests) && 3*len(rests) >= len(lines)
	for _, l := range lines {
		if prefix := numbering.Find(l.text); prefix != "" && (isNumbered || isPrompt(l.text)) {
			l.strip(prefix, numbered)
		} else if parts := looseNumber.Groups(l.text); isCounted && parts != nil {
			l.strip(parts[1], numbered)
		}
	}
}

// stripLetters takes off runs that start at "a." or "i.".
func stripLetters(lines []*line) {
	marks := append(each(lines, func(l *line) string { return letterMark.Find(l.text) }), "")
	inRun := false
	for i, l := range lines {
		inRun = inRun && marks[i] != "" || runStart.In(marks[i]+marks[i+1])
		if inRun {
			l.strip(marks[i], lettered)
		}
	}
}
