package convert

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

var (
	questionLabel = pattern.New(`^(?i:q|question) ?\d*[:.)] +`)
	answerLabel   = pattern.New(`^(?:A: |(?i:ans|(?:correct )?answer|correct) ?[:=-] ?)`)
	// A question and its answer, or a title and its list, on one line.
	askedInLine  = pattern.New(`^(.+\?["”]?(?: \([^()]*\))?)(?: ?[-–—:=,;→>]+ | |[,*])(?:(?i:a|ans|answer): ?)?(\S.*)$`)
	statedInLine = pattern.New(`^(\S+ \S+ .+?)(?:[.:]| [-–—=]) (\S*\d.*)$`)
	loneLabel    = pattern.New(`^A\d*[:.)] +`)
	listInLine   = pattern.New(`^([^:]{2,120}): (.+[,;|].+)$`)
	orderInLine  = pattern.New(`^(.+?)(?:[.:]| [-–—=]) (.+[,;|].+)$`)
	countAfter   = pattern.New(` ?\((\d{1,3})\)$`)
	// What parts a term from its definition, but may as well be part of a name.
	pairSeparators = []string{" - ", " – ", " — ", ": ", " = "}
)

// block is a title and the lines under it. Either may be missing.
type block struct {
	title *line
	items []line
}

// readList reads pasted text: one list, several with titles, or questions with answers.
// Without a title of its own, a list is named by fallback.
func (r *reader) readList(lines []line, at Place, fallback string) error {
	if len(lines) == 0 {
		return errors.New("it is empty")
	}
	stripMarkers(lines)
	lines = unfold(withKeyMerged(withQuestionsJoined(lines)))
	titles := r.findTitles(lines, fallback)
	if !slices.Contains(titles, true) && r.options.Header == "" && r.options.Title == "" && mayStartWithTitle(lines, fallback) {
		return fmt.Errorf("line %d: %q may be the list's title or its first answer; say --header %[1]d if it is the title, or else --header none",
			lines[0].number, shorten(lines[0].text, 40))
	}
	r.note("Read as a plain list.")
	var blocks []block
	for i := range lines {
		switch {
		case titles[i]:
			blocks = append(blocks, block{title: &lines[i]})
		case len(blocks) == 0:
			blocks = append(blocks, block{items: lines[i : i+1 : i+1]})
		default:
			blocks[len(blocks)-1].items = append(blocks[len(blocks)-1].items, lines[i])
		}
	}
	category := ""
	for i, b := range blocks {
		// A title straight above another heads a section.
		if len(b.items) == 0 && i+1 < len(blocks) && !isPrompt(b.title.text) {
			if roleOf(b.title.text) != rolePrompt {
				category = strings.TrimSuffix(b.title.text, ":")
				r.note("A title straight above another was taken as a category.")
			}
			continue
		}
		if err := r.readBlock(b, at, category, fallback, len(blocks) == 1); err != nil {
			return err
		}
	}
	return nil
}

// unfold gives a title and what follows it on the same line a line each.
func unfold(lines []line) []line {
	isQuiz := share(lines, func(l line) bool { return askedInLine.MatchString(l.text) && isQuestion(l.text) }) >= 0.4
	listed := share(lines, func(l line) bool { return listInLine.MatchString(l.text) }) >= 0.5
	var unfolded []line
	for _, l := range lines {
		if label := questionLabel.FindString(l.text); label != "" {
			l.text, l.heading = l.text[len(label):], true
		}
		var parts []string
		if isQuiz {
			parts = questionIn(l.text)
		}
		if parts == nil && listed {
			parts = listInLine.FindStringSubmatch(l.text)
		}
		if parts == nil {
			l.heading = l.heading || isQuiz && l.marker == numbered && isPrompt(l.text)
			unfolded = append(unfolded, l)
		} else {
			unfolded = append(unfolded, asked(l.number, parts[1], parts[2])...)
		}
	}
	return unfolded
}

// questionIn gives the line, its question and its answer, or nil.
func questionIn(text string) []string {
	parts := askedInLine.FindStringSubmatch(text)
	if parts != nil && !strings.HasPrefix(parts[2], "(") {
		return parts
	}
	if order := orderInLine.FindStringSubmatch(text); order != nil && ordersList(order[1]) {
		return order
	}
	// Brackets may hold a hint, and a statement may just go on, so here only a number is an answer.
	if parts == nil {
		parts = statedInLine.FindStringSubmatch(text)
	} else {
		parts[2] = strings.Trim(parts[2], "()")
	}
	if parts == nil || !amount.Looks(parts[2]) {
		return nil
	}
	return parts
}

func (r *reader) readBlock(b block, at Place, category, fallback string, only bool) error {
	e := entry{at: at}
	e.Category = category
	if b.title != nil {
		e.at.Line = b.title.number
		e.setPrompt(strings.TrimSuffix(b.title.text, ":"))
		e.Prompt = countAfter.ReplaceAllString(e.Prompt, "")
	} else {
		e.at.Line = b.items[0].number
	}
	switch {
	case !only && b.title == nil:
		for _, l := range b.items {
			r.skip(Place{Sheet: at.Sheet, Line: l.number}, "it stands above the first title", l.text)
		}
		return nil
	case only && (b.title == nil || r.options.Title != "" || headerWord.MatchString(e.Prompt) || roleOf(e.Prompt) == roleAnswers):
		title, err := r.titleOfList(fallback)
		if err != nil {
			return err
		}
		e.setPrompt(title)
		if b.title == nil && b.items[0].marker == unmarked && r.options.Header == "" && r.options.Title == "" {
			r.note("The first line, %q, was taken as an answer (--header %d makes it the title).", shorten(b.items[0].text, 40), e.at.Line)
		}
	}
	if err := r.fillFromLines(&e, b.items); err != nil {
		return err
	}
	r.entries = append(r.entries, e)
	return nil
}

func (r *reader) fillFromLines(e *entry, items []line) error {
	key := slices.IndexFunc(items, func(l line) bool { return answerLabel.MatchString(l.text) })
	switch {
	case key >= 0 && (isPrompt(e.Prompt) || key == 0 || items[0].marker == lettered):
		return r.fillFromLabel(e, items[:key], answerLabel.ReplaceAllString(items[key].text, ""), items[key+1:])
	case len(items) > 1 && isQuestion(e.Prompt) && !asksForList(e.Prompt) && items[0].marker == lettered:
		e.problem = reasonNoCorrect
	case len(items) > 1 && isQuestion(e.Prompt) && amount.Looks(items[0].text) && wordCount(items[1].text) > 3:
		e.addSpelling(sheet.Cell{Text: items[0].text})
		for _, after := range items[1:] {
			e.addNote(after.text)
		}
	case len(items) == 1 && len(items[0].cells) < 3:
		if !r.readListInCell(e, items[0].text, !isQuestion(e.Prompt)) {
			e.addSpelling(sheet.Cell{Text: loneLabel.ReplaceAllString(items[0].text, "")})
		}
	default:
		return r.fillList(e, items)
	}
	return nil
}

// fillFromLabel reads an "Answer:" line, with the options above it and the remarks below.
func (r *reader) fillFromLabel(e *entry, above []line, answer string, below []line) error {
	// One line is no choice of options, so the question goes on there.
	if len(above) == 1 && above[0].marker == unmarked {
		e.setPrompt(e.Prompt + " " + above[0].text)
		above = nil
	}
	if answer == "" && len(above) == 0 && len(below) > 0 {
		return r.fillFromLines(e, below)
	}
	if len(above) > 0 || !r.readListInCell(e, answer, false) {
		e.addSpelling(sheet.Cell{Text: answer})
	}
	for _, option := range above {
		e.options, e.keyed = append(e.options, amount.Spelling{Text: option.text}), true
	}
	for _, remark := range below {
		e.addNote(remark.text)
	}
	return nil
}
