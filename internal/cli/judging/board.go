package judging

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

// Board judges entries against a subject, or guesses against a question.
func Board(out io.Writer, card source.Found, entries []string, asJSON bool) error {
	if len(entries) > match.MaxEntries {
		return errManyEntries
	}
	if card.Question != nil {
		return guessBoard(out, card.Question, entries, asJSON)
	}
	result := match.Prepare(card.Subject).Judge(entries)
	if asJSON {
		return printable.NewEncoder(out).Encode(result)
	}
	calls := callsOf(result)
	inputs := make([]string, len(calls))
	for i, call := range calls {
		inputs[i] = call.Input
	}
	width := columnWidth(inputs)
	text := heading(card)
	for _, call := range calls {
		text += verdictLine(call, width)
	}
	_, err := io.WriteString(out, text+scoreLine(result.Score, card.Subject))
	return err
}

// callsOf gives a verdict for each whole entry, and for each part of a split one.
func callsOf(result match.Result) []match.Verdict {
	var calls []match.Verdict
	for _, verdict := range result.Verdicts {
		calls = append(calls, verdict.Calls()...)
	}
	return calls
}

// ReadBoard reads a whole board, an entry to a line.
func ReadBoard(in io.Reader) ([]string, error) {
	var entries []string
	for line, err := range lines(in) {
		switch {
		case err != nil:
			return nil, err
		case line.err != nil:
			return nil, fmt.Errorf("line %d: %w", line.number, line.err)
		case len(entries) == match.MaxEntries:
			return nil, errManyEntries
		}
		entries = append(entries, line.text)
	}
	return entries, nil
}

func heading(card source.Found) string {
	prompt := printable.Line(card.Prompt)
	if card.Subject != nil {
		return fmt.Sprintf("%s: %s (%d)\n", card.Ref(), prompt, len(card.Subject.Answers))
	}
	answer := printable.Line(card.Question.WithUnit(card.Question.Answer))
	text := fmt.Sprintf("%s: %s\nAnswer: %s\n", card.Ref(), prompt, answer)
	if card.Note != "" {
		text += printable.Line(card.Note) + "\n"
	}
	return text
}

func verdictLine(verdict match.Verdict, width int) string {
	point, why := 0, verdict.Why
	if verdict.Counts {
		point = 1
		if !strings.Contains(why, verdict.Answer) {
			why = verdict.Answer + ": " + why
		}
	}
	if verdict.Close {
		why += " (close call)"
	}
	return fmt.Sprintf("  %d  %s  %-9s  %s\n", point, column(verdict.Input, width), verdict.Kind, printable.Line(why))
}

func scoreLine(score int, subject *deck.Subject) string {
	return fmt.Sprintf("Score: %d of %d\n", score, len(subject.Answers))
}

// columnWidth is that of the widest entry, within reason.
func columnWidth(entries []string) int {
	const widest = 30
	width := 0
	for _, entry := range entries {
		width = max(width, uniseg.StringWidth(shown(entry)))
	}
	return min(width, widest)
}

func column(entry string, width int) string {
	text := shown(entry)
	return text + strings.Repeat(" ", max(0, width-uniseg.StringWidth(text)))
}

// shown is an entry made safe for a terminal, and cut short if it is past the limit.
func shown(entry string) string {
	if len(entry) > match.MaxEntryRunes && len([]rune(entry)) > match.MaxEntryRunes {
		entry = fmt.Sprintf("%.20s...", entry)
	}
	return printable.Line(entry)
}
