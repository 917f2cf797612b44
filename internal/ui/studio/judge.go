package studio

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// trial is what the page shows under a card's box.
type trial struct {
	Summary  string          `json:"summary"`
	Verdicts []match.Verdict `json:"verdicts"`
}

// try judges a board, an answer a line, or reads a guess.
func (c *card) try(typed string) trial {
	if c.NoAnswer {
		return trial{Summary: "This card's answer cannot be read, so no guess can be judged."}
	}
	if question := c.found.Question; question != nil {
		return trial{Summary: tryGuess(question, typed)}
	}
	var board []string
	for line := range strings.Lines(typed) {
		if line = strings.TrimSpace(line); line != "" {
			board = append(board, line)
		}
	}
	result := match.Prepare(c.found.Subject).Judge(board)
	return trial{fmt.Sprintf("Scores %d of %d.", result.Score, len(c.found.Subject.Answers)), result.Verdicts}
}

func tryGuess(question *deck.Question, typed string) string {
	guess, err := question.ReadGuess(typed)
	if err != nil {
		return err.Error()
	}
	outcomes := [...]string{"under the answer, so it can win", "exactly right", "over the answer, so it cannot win"}
	return fmt.Sprintf("Read as %s: %s.", question.Echo(guess), outcomes[1+guess.Cmp(question.Answer)])
}
