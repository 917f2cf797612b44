package convert

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var (
	sourceLine = pattern.New(`^(?i:sources?): (.+)`)
	// The 40 of "Apple - 40" and "Apple (40)". A year in brackets tells two films apart, so it stays.
	figureAfter = pattern.New(`^(.+?)(?: [-–—=] (.{1,20})| \((\d{1,3})(?: pts| points|%)?\))$`)
)

// withoutAsides takes out the lines under a title that are not answers, and reports them.
func (r *reader) withoutAsides(e *entry, items []line) []line {
	marked := share(items, func(l line) bool { return l.marker != unmarked }) > 0.5
	indexes := func(i int) bool {
		return len(items[i].text) == 1 && i+1 < len(items) && strings.HasPrefix(items[i+1].text, items[i].text) && !hasDigit.MatchString(items[i+1].text)
	}
	var kept []line
	for i, l := range items {
		source := sourceLine.FindStringSubmatch(l.text)
		switch {
		case source != nil:
			e.describe(roleSource, source[1])
		case indexes(i) && indexes(0),
			marked && l.marker == unmarked && l.apart && i == len(items)-1,
			marked && items[0].marker != unmarked && l.indent > items[0].indent+1 && (l.marker != items[0].marker || l.marker == bulleted):
			r.skip(Place{Sheet: e.at.Sheet, Line: l.number}, "it is a remark or a heading within a list", l.text)
		default:
			kept = append(kept, l)
		}
	}
	return kept
}

// dropFigures takes the points or amounts off a ranking.
func (r *reader) dropFigures(items []line) {
	names := make([]string, len(items))
	for i, l := range items {
		parts := figureAfter.FindStringSubmatch(l.text)
		if parts == nil || !amount.Looks(parts[2]+parts[3]) {
			return
		}
		names[i] = parts[1]
	}
	if len(names) > 1 && distinct(names) == len(names) {
		r.note("The figure after each answer of a list was dropped (--format list keeps it).")
		for i := range items {
			items[i].text = names[i]
		}
	}
}

var keyHeading = pattern.New(`^(?i:(?:the )?answers|answer key|solutions):?$`)

// withKeyMerged moves the answers at the foot of a numbered quiz under their questions.
func withKeyMerged(lines []line) []line {
	at := slices.IndexFunc(lines, func(l line) bool { return keyHeading.MatchString(l.text) })
	if at < 0 {
		return lines
	}
	questions := slices.DeleteFunc(slices.Clone(lines[:at]), func(l line) bool { return l.marker != numbered })
	key := lines[at+1:]
	if len(questions) != len(key) || share(questions, func(l line) bool { return isPrompt(l.text) }) < 0.5 {
		return lines
	}
	var merged []line
	for _, l := range lines[:at] {
		if l.marker != numbered {
			l.heading = true
			merged = append(merged, l)
			continue
		}
		merged, key = append(merged, asked(l.number, l.text, key[0].text)...), key[1:]
	}
	return merged
}

// asked gives a title and its one line.
func asked(number int, title, text string) []line {
	return []line{{number: number, text: title, apart: true, heading: true}, {number: number, text: text}}
}

func (r *reader) fillList(e *entry, items []line) error {
	items = r.withoutAsides(e, items)
	if r.options.Format != formatList && asksForList(e.Prompt) {
		r.dropFigures(items)
	}
	if r.options.Format != formatList && len(items) > 2 {
		if err := checkIsList(items); err != nil {
			return err
		}
	}
	tabbed := slices.IndexFunc(items, func(l line) bool { return len(l.cells) > 1 })
	partsAtTabs := r.options.tabsPartAnswers() || len(items) == 1
	if tabbed >= 0 && !partsAtTabs && r.options.Format != formatList {
		return fmt.Errorf("line %d: the tabs may part answers or a table's columns; say --list-separator tab if each part is an answer, "+
			"--separator tab if it is a table, or --format list to keep the lines whole", items[tabbed].number)
	}
	// A list lifted from a sentence keeps its commas.
	trailing := share(items, func(l line) bool { return strings.HasSuffix(l.text, ",") || strings.HasSuffix(l.text, ";") }) >= 0.5
	wrapped := trailing && slices.ContainsFunc(items, func(l line) bool { return strings.Count(l.text, ",") > 2 })
	for _, l := range items {
		if trailing {
			l.text = strings.TrimRight(l.text, ",;")
		}
		parts := []string{l.text}
		if len(l.cells) > 1 && partsAtTabs {
			parts = l.cells
		} else if r.options.ListSeparator != "" || wrapped {
			parts, _ = splitList(l.text, separatorFor(r.options.ListSeparator))
		}
		for _, part := range parts {
			e.addItem(Place{Sheet: e.at.Sheet, Line: l.number}, part)
		}
	}
	return nil
}

// checkIsList refuses lines that would make nonsense as answers.
func checkIsList(items []line) error {
	for _, separator := range pairSeparators {
		holds := func(l line) bool { return strings.Contains(l.text, separator) }
		before := map[string]bool{}
		for _, l := range items {
			term, _, _ := strings.Cut(l.text, separator)
			before[term] = true
		}
		// The films of one series share what stands before the colon.
		if share(items, holds) >= 0.9 && 2*len(before) > len(items) {
			return fmt.Errorf("line %d: nearly every line has %q, which may part a term from its definition or belong to the answer; "+
				"say --separator %q to part the lines there, or --format list to keep them whole", items[0].number, separator, separator)
		}
	}
	if share(items, func(l line) bool { return wordCount(l.text) > 10 }) >= 0.5 || share(items, func(l line) bool { return endsInQuestionMark(l.text) }) >= 0.8 {
		return fmt.Errorf("line %d: the lines are sentences, not answers; if something parts their columns, name it with --separator, "+
			"or say --format list to keep them whole", items[0].number)
	}
	return nil
}
