package convert

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

var (
	countAfter   = pattern.New(` ?\((\d{1,3})\)$`)
	optionsLabel = pattern.New(`^(?i:options|choices): `)
	loneLabel    = pattern.New(`^A\d*[:.)] +`)
	sourceLine   = pattern.New(`^(?i:sources?): (.+)`, `^(https?://\S+)$`)
	// The 40 of "Apple - 40" and "Apple (40)". A year in brackets tells two films apart, so it stays.
	figureAfter = pattern.New(`^(.+?)(?: [-–—=] (.{1,20})| \((\d{1,3})(?: pts| points|%)?\))$`)
)

// block is a title and the lines under it.
type block struct {
	title line
	items []line
}

// typedText makes a row of each block of a typed text.
type typedText struct {
	*source
	grid *grid
}

// readOutline reads one list, several with titles, or questions with answers.
// Without a title of its own, a list is named by fallback.
func (f *source) readOutline(lines []line, sheetName, fallback string) error {
	if len(lines) == 0 {
		return errEmpty
	}
	o := typedText{f, &grid{sheet: sheetName, title: fallback, typed: f.Layout != layoutBlocks}}
	stripMarkers(lines)
	lines = unfold(withKeyMerged(withQuestionsJoined(lines)))
	blocks, err := o.blocksOf(lines, fallback)
	if err != nil {
		return err
	}
	f.note("Read as plain text.")
	category := ""
	for i, b := range blocks {
		// A title straight above another heads a section.
		if len(b.items) == 0 && i+1 < len(blocks) && !isPrompt(b.title.text) {
			if roleNamed(b.title.text) != rolePrompt {
				category = b.title.text
				f.note("A title straight above another was taken as a category.")
			}
			continue
		}
		if f.Layout == layoutBlocks {
			cells := each(slices.Concat([]line{b.title}, b.items), line.cell)
			o.grid.rows = append(o.grid.rows, sheet.Row{Line: b.title.number, Cells: cells})
			continue
		}
		o.grid.rows = append(o.grid.rows, sheet.Row{Line: b.title.number})
		o.grid.setText("category", roleCategory, category)
		o.grid.setText("title", rolePrompt, b.title.text)
		if err := o.addAnswers(b.title.text, b.items); err != nil {
			return err
		}
	}

	return f.add(o.grid)
}

func (o typedText) blocksOf(lines []line, fallback string) ([]block, error) {
	titles := o.findTitles(lines, fallback)
	first := slices.Index(titles, true)
	if first < 0 && o.Header == "" && o.Title == "" && mayStartWithTitle(lines, fallback) {
		return nil, fmt.Errorf("line %d: %q may be the list's title or its first answer; "+
			"say --header %[1]d if it is the title, or else --header none",
			lines[0].number, shorten(lines[0].text, 40))
	}
	var blocks []block
	for i, l := range lines {
		switch {
		case titles[i]:
			l.text = countAfter.Replace(strings.TrimSuffix(l.text, ":"), "")
			blocks = append(blocks, block{title: l})
		case i < first:
			o.skipLine(l, reasonAboveTitle)
		case len(blocks) == 0:
			blocks = append(blocks, block{title: line{number: l.number}, items: lines})
			if l.marker == unmarked && o.Header == "" && o.Title == "" {
				o.note("The first line, %q, was taken as an answer (--header %d makes it the title).",
					shorten(l.text, 40), l.number)
			}
		case first >= 0:
			blocks[len(blocks)-1].items = append(blocks[len(blocks)-1].items, l)
		}
	}
	var err error
	if title := &blocks[0].title.text; len(blocks) == 1 && (*title == "" || o.Title != "" || namesColumn(*title)) {
		*title, err = o.titleOfList(fallback)
	}
	return blocks, err
}

func namesColumn(text string) bool {
	return factHeader.In(text) || roleNamed(text) == roleAnswers
}

func (o typedText) skipLine(l line, reason string) {
	o.skip(Place{Sheet: o.grid.sheet, Line: l.number}, reason, l.text)
}

func (l line) cell() sheet.Cell {
	return sheet.Cell{Text: l.text, Line: l.number}
}

func (o typedText) setLines(name string, role columnRole, lines []line) {
	o.grid.set(name, role, sheet.Cell{Items: each(lines, line.cell)})
}

func (o typedText) addAnswers(title string, items []line) error {
	items = o.withoutAsides(items)
	label := slices.IndexFunc(items, func(l line) bool { return answerLabel.In(l.text) })
	ticked := filter(items, func(l line) bool { return l.ticked })
	asksForOne := len(items) > 1 && isQuestion(title) && !asksForList(title)
	switch {
	case label >= 0 && (isPrompt(title) || label == 0 || items[0].marker == lettered):
		return o.addLabelled(title, items, label)
	case len(ticked) > 0 && len(ticked) < len(items) && (asksForOne || items[0].marker == lettered):
		o.setLines("answer", roleAnswer, ticked)
		o.setLines("wrong", roleWrong, items)
	case asksForOne && items[0].marker == lettered:
		o.setLines("options", roleOption, items)
	case asksForOne && isAnswerWithRemark(items):
		o.grid.setText("answer", roleAnswer, items[0].text)
		o.setLines("remarks", roleNote, items[1:])
	case len(items) == 1 && len(items[0].cells) < 3 && isQuestion(title):
		o.grid.setText("answer", roleAnswer, loneLabel.Replace(items[0].text, ""))
	case len(items) == 1 && len(items[0].cells) < 3:
		o.grid.setText("answers", roleAnswers, loneLabel.Replace(items[0].text, ""))
	default:
		return o.addList(items)
	}
	return nil
}

// isAnswerWithRemark is false for options, of which the second is as short as the first.
func isAnswerWithRemark(items []line) bool {
	return wordCount(items[1].text) > 3 && (amount.Looks(items[0].text) && !amount.Looks(items[1].text) ||
		len(items) == 2)
}

// addLabelled reads an "Answer:" line, with the options above it and the remarks below.
func (o typedText) addLabelled(title string, items []line, label int) error {
	above, below := items[:label], items[label+1:]
	answer := answerLabel.Replace(items[label].text, "")
	// One line is no choice of options, so the question goes on there.
	if len(above) == 1 && optionsLabel.In(above[0].text) {
		above[0].text = optionsLabel.Replace(above[0].text, "")
	} else if len(above) == 1 && above[0].marker == unmarked {
		o.grid.setText("title", rolePrompt, title+" "+above[0].text)
		above = nil
	}
	if answer == "" && len(above) == 0 && len(below) > 0 {
		return o.addAnswers(title, below)
	}
	o.grid.setText("answer", roleAnswer, answer)
	o.setLines("options", roleOption, above)
	o.setLines("remarks", roleNote, below)
	return nil
}

// withoutAsides takes a list's source out of its lines, and reports remarks and the letters of an index.
func (o typedText) withoutAsides(items []line) []line {
	if len(items) < 2 {
		return items
	}
	first := items[0]
	marked := shareOf(items, func(l line) bool { return l.marker != unmarked }) > 0.5
	isIndex := func(i int) bool {
		return i+1 < len(items) && len(items[i].text) == 1 && !digit.In(items[i+1].text) &&
			strings.HasPrefix(items[i+1].text, items[i].text)
	}
	var kept []line
	for i, l := range items {
		closes := l.marker == unmarked && l.apart && i == len(items)-1
		indented := first.marker != unmarked && l.indent > first.indent+1
		isRemark := closes || indented && (l.marker != first.marker || l.marker == bulleted)
		if source := sourceLine.Groups(l.text); source != nil {
			o.grid.setText("source", roleSource, source[1]+source[2])
		} else if marked && isRemark && !answerLabel.In(l.text) || isIndex(0) && isIndex(i) {
			o.skipLine(l, "it is a remark or a heading within a list")
		} else {
			kept = append(kept, l)
		}
	}
	return kept
}

func (o typedText) addList(items []line) error {
	whole := o.Format == formatList
	tabbed := slices.IndexFunc(items, func(l line) bool { return len(l.cells) > 1 })
	atTabs := o.betweenAnswers() == "\t" || len(items) == 1
	if tabbed >= 0 && !atTabs && !whole {
		return fmt.Errorf("line %d: the tabs may separate answers or columns; say --list-separator tab for answers, "+
			"--separator tab for columns, or --format list to keep the lines whole", items[tabbed].number)
	}
	if !whole {
		o.takeFigures(items)
	}
	// A list lifted from a sentence keeps its commas.
	trailing := lineShare(items, func(text string) bool { return strings.TrimRight(text, ",;") != text }) >= 0.5
	wrapped := trailing && lineShare(items, func(text string) bool { return strings.Count(text, ",") > 2 }) > 0
	var list sheet.Cell
	for _, l := range items {
		if trailing {
			l.text = strings.TrimRight(l.text, ",;")
		}
		parts := []string{l.text}
		if len(l.cells) > 1 && atTabs {
			parts = l.cells
		} else if o.ListSeparator != "" || wrapped {
			parts = splitList(l.text, o.betweenAnswers()).parts
		}
		for _, part := range parts {
			list.Items = append(list.Items, sheet.Cell{Text: part, Line: l.number})
		}
	}
	o.grid.set("lines", roleMember, list)
	return nil
}

// takeFigures moves the points or amounts of a ranking to a field of their own.
func (o typedText) takeFigures(items []line) {
	var names, figures []string
	for _, l := range items {
		parts := figureAfter.Groups(l.text)
		if parts == nil || !amount.Looks(parts[2]+parts[3]) {
			return
		}
		names, figures = append(names, parts[1]), append(figures, parts[2]+parts[3])
	}
	if len(names) > 1 && distinct(names) == len(names) {
		o.note("The figure after each answer of a list was dropped (--format list keeps it).")
		o.grid.setText("figures", rolePoints, strings.Join(figures, ", "))
		for i := range items {
			items[i].text = names[i]
		}
	}
}
