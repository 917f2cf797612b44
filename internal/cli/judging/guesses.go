package judging

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

type guess struct {
	Input string      `json:"input"`
	Value deck.Number `json:"value"`
	// Verdict is under, exact or over.
	Verdict string `json:"verdict"`
	// Wins is set for the closest guess that is not over, and those equal to it.
	Wins bool `json:"wins"`
}

type guessReply struct {
	Answer  deck.Number `json:"answer"`
	Unit    string      `json:"unit"`
	Guesses []guess     `json:"guesses"`
}

func readGuess(question *deck.Question, entry string) (guess, error) {
	value, err := question.ReadGuess(entry)
	if err != nil {
		return guess{}, fmt.Errorf("cannot read the guess %q: %w", shown(entry), err)
	}
	verdicts := [...]string{"under", "exact", "over"}
	return guess{Input: entry, Value: value, Verdict: verdicts[1+value.Cmp(question.Answer)]}, nil
}

func guessBoard(out io.Writer, question *deck.Question, entries []string, asJSON bool) error {
	guesses := make([]guess, len(entries))
	for i, entry := range entries {
		var err error
		if guesses[i], err = readGuess(question, entry); err != nil {
			return err
		}
	}
	best, found := winningGuess(guesses)
	width := columnWidth(entries)
	text := heading(source.Found{Card: &question.Card, Question: question})
	for i, g := range guesses {
		guesses[i].Wins = found && g.Value.Cmp(best) == 0
		text += g.line(question, width)
	}
	if asJSON {
		return printable.NewEncoder(out).Encode(guessReply{question.Answer, question.Unit, guesses})
	}
	_, err := io.WriteString(out, text+winnerLine(question, guesses))
	return err
}

func winningGuess(guesses []guess) (deck.Number, bool) {
	standing := slices.DeleteFunc(slices.Clone(guesses), func(g guess) bool { return g.Verdict == "over" })
	if len(standing) == 0 {
		return deck.Number{}, false
	}
	return slices.MaxFunc(standing, func(a, b guess) int { return a.Value.Cmp(b.Value) }).Value, true
}

func (g guess) line(question *deck.Question, width int) string {
	text := fmt.Sprintf("  %s  %s", column(g.Input, width), g.Verdict)
	if !isPlainDigits(g.Input) {
		text += " (read as " + printable.Line(question.Echo(g.Value)) + ")"
	}
	return text + "\n"
}

func isPlainDigits(text string) bool {
	_, err := strconv.Atoi(strings.TrimSpace(text))
	return err == nil
}

func winnerLine(question *deck.Question, guesses []guess) string {
	if best, found := winningGuess(guesses); found {
		return "Winning guess: " + question.Display(best) + "\n"
	} else if len(guesses) > 0 {
		return "Every guess is too high.\n"
	}
	return ""
}
