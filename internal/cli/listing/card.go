package listing

import (
	"fmt"
	"io"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

// WholeCards writes both sides of each card, and its particulars.
func WholeCards(w io.Writer, cards []source.Found) error {
	for i, card := range cards {
		if i > 0 {
			fmt.Fprint(w, "\n----\n\n")
		}
		if err := wholeCard(w, card); err != nil {
			return err
		}
	}
	return nil
}

func wholeCard(w io.Writer, card source.Found) error {
	lines := []string{card.Category, headline(card), ""}
	details := [][]string{{"id", card.Ref()}}
	detail := func(label, text string) {
		if text != "" {
			details = append(details, []string{label, strings.Join(strings.Fields(text), " ")})
		}
	}
	if q := card.Question; q != nil {
		lines = append(lines, "  "+q.WithUnit(q.Answer))
	} else {
		lines = append(lines, answerLines(card.Subject)...)
		detail("optional words", strings.Join(card.Subject.OptionalWords, ", "))
	}
	if card.Kind == deck.People {
		detail("kind", "people (a surname counts)")
	}
	detail("note", card.Note)
	detail("tags", strings.Join(card.Tags, ", "))
	detail("source", card.Source)
	detail("as of", card.AsOf)
	for i, line := range lines {
		lines[i] = printable.Line(line)
	}
	if _, err := io.WriteString(w, strings.Join(lines, "\n")+"\n\n"); err != nil {
		return err
	}
	return printable.Columns(w, details)
}

func answerLines(s *deck.Subject) (lines []string) {
	for _, answer := range s.Answers {
		line := "  " + answer.Name
		if len(answer.Aliases) > 0 {
			line += "  (also: " + strings.Join(answer.Aliases, "; ") + ")"
		}
		if answer.Exact {
			line += "  (no typos)"
		}
		lines = append(lines, line)
	}
	if len(s.Reject) > 0 {
		lines = append(lines, "", "Not accepted:")
	}
	for _, wrong := range s.Reject {
		line := "  " + wrong.Name
		if wrong.Why != "" {
			line += ": " + wrong.Why
		}
		lines = append(lines, line)
	}
	return lines
}
