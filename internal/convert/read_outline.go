package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

var (
	countAfter   = pattern.New(` ?\((\d{1,3})\)$`)
	optionsLabel = pattern.New(`^(?i:options|choices): `)
	loneLabel    = pattern.New(`^A\d*[:.)] +`)
	endsInComma  = pattern.New(`[,;]$`)
	sourceLine   = pattern.New(`^(?i:sources?): (.+)`, `^(https?://\S+)$`)
	// The 40 of "Apple - 40", "Apple (40)" and "Apple 40". A year in brackets tells two films apart, so it stays.
	figureAfter = pattern.New(`^(.+?)(?: [-–—] (.{1,20})| \((\d{1,3})(?: pts| points|%)?\)| (\d\d?))$`)
)

// typedText makes a row of each title and the lines under it.
type typedText struct {
	*source
	grid *grid
}

// readOutline reads one list, several with titles, or questions with answers.
// Without a title of its own, a list is named by fallback.
func (f *source) readOutline(lines []*line, sheetName, fallback string) error {
	if len(lines) == 0 {
		return errEmpty
	}
	f.note("Read as plain text.")
	o := typedText{f, &grid{sheet: sheetName, title: fallback, typed: f.Layout != layoutBlocks}}
	stripMarkers(lines)
	lines = unfold(withKeyMerged(withQuestionsJoined(lines)))
	o.markTitles(lines)
	for _, l := range lines {
		l.isTitle = l.isTitle && f.Header != noHeader
	}
	blocks, err := o.blocksOf(lines)
	if err != nil {
		return err
	}
	category := ""
	for i, b := range blocks {
		title, row := b[0].text, sheet.Row{Line: b[0].number}
		switch {
		case len(b) == 1 && i+1 < len(blocks) && !isPrompt(title):
			if roleNamed(title) != rolePrompt {
				category = title
				f.note("A title straight above another was taken as a category.")
			}
		case f.Layout == layoutBlocks:
			row.Cells = each(b, (*line).cell)
			o.grid.rows = append(o.grid.rows, row)
		default:
			o.grid.rows = append(o.grid.rows, row)
			o.grid.setText("category", roleCategory, category)
			o.grid.setText("title", rolePrompt, title)
			err = cmp.Or(err, o.addAnswers(title, o.withoutAsides(b[1:])))
		}
	}
	return cmp.Or(err, f.add(o.grid))
}

// blocksOf gives each title with the lines under it.
func (o typedText) blocksOf(lines []*line) (blocks [][]*line, err error) {
	if !slices.ContainsFunc(lines, func(l *line) bool { return l.isTitle }) {
		first := lines[0]
		if o.Header == "" && o.Title == "" && o.mayStartWithTitle(lines) {
			return nil, fmt.Errorf("line %d: %q may be the list's title or its first answer; "+
				"say --header %[1]d if it is the title, or else --header none", first.number, shorten(first.text, 40))
		}
		blocks = [][]*line{{{number: first.number}}}
	}
	for _, l := range lines {
		switch last := len(blocks) - 1; {
		case l.isTitle:
			l.text = countAfter.Replace(strings.TrimSuffix(l.text, ":"), "")
			blocks = append(blocks, []*line{l})
		case last < 0:
			o.skipLine(l, reasonAboveTitle)
		default:
			blocks[last] = append(blocks[last], l)
		}
	}
	if title := &blocks[0][0].text; len(blocks) == 1 && (*title == "" || o.Title != "" || namesColumn(*title)) {
		*title, err = o.titleOfList(o.grid.title)
	}
	return blocks, err
}

// mayStartWithTitle is for a plural over singulars, which may be "Beatles" or
// "Netherlands", where the file's name does not read as the title.
func (o typedText) mayStartWithTitle(lines []*line) bool {
	isPlural := lines[0].marker == unmarked && mayBeTitle(lines[0].text)
	return isPlural && len(lines) > 2 && lineShare(lines[1:], mayBeTitle) < 0.3 && !mayBeTitle(humanise(o.grid.title))
}

func namesColumn(text string) bool {
	return factHeader.In(text) || roleNamed(text) == roleAnswers
}

func (o typedText) skipLine(l *line, reason string) {
	o.skip(Place{Sheet: o.grid.sheet, Line: l.number}, reason, l.text)
}

func (l *line) cell() sheet.Cell {
	return sheet.Cell{Text: l.text, Line: l.number}
}

func (o typedText) setLines(name string, role columnRole, lines []*line) {
	o.grid.set(name, role, sheet.Cell{Items: each(lines, (*line).cell)})
}

func (o typedText) addAnswers(title string, items []*line) error {
	label := slices.IndexFunc(items, func(l *line) bool { return answerLabel.In(l.text) })
	ticked := filter(items, func(l *line) bool { return l.ticked })
	asksForOne := len(items) > 0 && isQuestion(title) && !asksForList(title)
	switch {
	case label >= 0:
		return o.addLabelled(title, items[:label], items[label].text, items[label+1:])
	case len(ticked) > 0 && len(ticked) < len(items) && (asksForOne || items[0].marker == lettered):
		o.setLines("answer", roleAnswer, ticked)
		o.setLines("wrong", roleWrong, items)
	case asksForOne && items[0].marker == lettered:
		o.setLines("options", roleOption, items)
	case asksForOne && (len(items) == 1 || isAnswerWithRemark(items)):
		o.grid.setText("answer", roleAnswer, loneLabel.Replace(items[0].text, ""))
		o.setLines("remarks", roleNote, items[1:])
	case len(items) == 1:
		o.grid.setText("answers", roleAnswers, loneLabel.Replace(items[0].text, ""))
	default:
		return o.addList(title, items)
	}
	return nil
}

// isAnswerWithRemark is false for options, of which the second is as short as the first.
func isAnswerWithRemark(items []*line) bool {
	return wordCount(items[1].text) > 3 && (amount.Looks(items[0].text) && !amount.Looks(items[1].text) ||
		len(items) == 2)
}

// addLabelled reads an "Answer:" line, with the options above it and the remarks below.
func (o typedText) addLabelled(title string, above []*line, labelled string, below []*line) error {
	answer := answerLabel.Replace(labelled, "")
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
func (o typedText) withoutAsides(items []*line) []*line {
	if len(items) < 2 {
		return items
	}
	first := items[0]
	marked := shareOf(items, func(l *line) bool { return l.marker != unmarked }) > 0.5
	isIndex := func(i int) bool {
		return i+1 < len(items) && len(items[i].text) == 1 && !digit.In(items[i+1].text) &&
			strings.HasPrefix(items[i+1].text, items[i].text)
	}
	var kept []*line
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

func (o typedText) addList(title string, items []*line) error {
	tabbed := slices.IndexFunc(items, func(l *line) bool { return strings.Contains(l.text, "\t") })
	if o.Format != formatList {
		if tabbed >= 0 && o.betweenAnswers() != "\t" {
			return fmt.Errorf("line %d: the tabs may separate answers or columns; say --list-separator tab for "+
				"answers, --separator tab for columns, or --format list to keep the lines whole", items[tabbed].number)
		}
		o.takeFigures(title, items)
	}
	// A list lifted from a sentence keeps its commas.
	inSentence := lineShare(items, endsInComma.In) >= 0.5
	var answers []*line
	for _, l := range items {
		parts := []string{l.text}
		if o.ListSeparator != "" || inSentence {
			parts = splitList(l.text, o.betweenAnswers()).parts
		}
		for _, part := range parts {
			answers = append(answers, &line{number: l.number, text: part})
		}
	}
	o.setLines("lines", roleMember, answers)
	return nil
}

// takeFigures moves the points or amounts of a ranking to a field of their own.
func (o typedText) takeFigures(title string, items []*line) {
	var names, figures []string
	previous := 100
	for _, l := range items {
		parts := figureAfter.Groups(l.text)
		if parts == nil {
			return
		}
		// A bare number may belong to its name, as in "Maroon 5", unless it falls as a survey's points do.
		bare, _ := strconv.Atoi(parts[4])
		figure := strings.Join(parts[2:], "")
		if bare > previous || bare > 0 && !isPrompt(title) || !amount.Looks(figure) {
			return
		}
		names, figures, previous = append(names, parts[1]), append(figures, figure), bare
	}
	if len(names) > 1 && distinct(names) == len(names) {
		o.note("The figure after each answer of a list was dropped (--format list keeps it).")
		o.grid.setList("figures", rolePoints, figures)
		for i, l := range items {
			l.text = names[i]
		}
	}
}
