package story

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

// Outcome is the headline of a reveal.
func Outcome(v *play.View) string {
	if v.Game == play.Numbers {
		answer := v.Reveal.Answer
		if v.Card.Unit != "" {
			answer += " " + v.Card.Unit
		}
		outcome := Sentence("The answer is " + answer)
		for _, slot := range v.Mat {
			if slot.Wins {
				outcome += fmt.Sprintf(" The winning slot is %s, at %d:1.", slot.Label, slot.Odds)
			}
		}
		return outcome
	}
	var best []string
	var score int
	for _, board := range v.Reveal.Boards {
		if board.Best {
			best, score = append(best, board.Player), board.Score
		}
	}
	switch len(best) {
	case 0:
		return "All but one have folded, so no board is shown."
	case 1:
		return fmt.Sprintf("%s has the most, with %d of %d.", best[0], score, v.Card.Count)
	}
	return fmt.Sprintf("%s tie, with %d of %d.", Join(best, "and"), score, v.Card.Count)
}

// Payee is who gets a payout.
func Payee(payout play.Payout) string {
	return cmp.Or(payout.Player, "Bank")
}

// Payout gives a sum with its working: "Red +12: pot of 12, with 4 right".
func Payout(payout play.Payout) string {
	return fmt.Sprintf("%s %+d: %s", Payee(payout), payout.Amount, payout.Sum)
}

// Call is a verdict with its place in the reveal.
type Call struct {
	play.Verdict
	Player string
	// Entry is its place on the board, from 1.
	Entry int
}

// Calls lists the verdicts of all boards, in order.
func Calls(reveal *play.Reveal) []Call {
	var calls []Call
	for _, board := range reveal.Boards {
		for i, verdict := range board.Verdicts {
			calls = append(calls, Call{verdict, board.Player, i + 1})
		}
	}
	return calls
}

// Overrule is the move that turns the call round. Answer may be empty.
func (c Call) Overrule(answer string) play.Move {
	return play.Move{Do: play.Overrule, Player: c.Player, Entry: c.Entry, Counts: !c.Counts, Answer: answer}
}

// Explain says whether the entry counts, and why.
func (c Call) Explain() string {
	text := "does not count"
	if c.Counts {
		text = "counts"
		if c.Answer != "" && c.Answer != c.Input {
			text += " as " + c.Answer
		}
	}
	switch {
	case c.Overruled:
		return text + " (overruled)"
	case c.Why != "" && (c.Close || !c.Counts):
		text += " (" + c.Why + ")"
	}
	return text
}

// CloseCalls counts the calls that are worth the host's look, and is empty when there is none.
func CloseCalls(calls []Call) string {
	n := 0
	for _, call := range calls {
		if call.Close {
			n++
		}
	}
	if n == 0 {
		return ""
	}
	return printable.Count(n, "close call")
}

// Unscored lists the card's answers that a player's board does not score.
func Unscored(reveal *play.Reveal, player string) []string {
	scored := map[string]bool{}
	for _, call := range Calls(reveal) {
		if call.Player == player && call.Counts {
			scored[call.Answer] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(reveal.Answers), func(answer string) bool { return scored[answer] })
}

// Unseen gives the answers that no board shows, under a heading. Both are
// empty when the round ended before the subject was shown.
func Unseen(reveal *play.Reveal) (heading string, answers []string) {
	switch {
	case len(reveal.Answers) == 0:
		return "", nil
	case reveal.ByFolds:
		return "The answers", reveal.Answers
	case len(reveal.Missed) == 0:
		return "Every answer was found.", nil
	}
	return fmt.Sprintf("Missed by everyone (%d of %d)", len(reveal.Missed), len(reveal.Answers)), reveal.Missed
}
