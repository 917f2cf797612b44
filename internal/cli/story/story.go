// Package story says what a game's snapshot holds, for both the plain prompts
// and the full screen. Its text may hold whatever a card or a player wrote, so
// pass it through Safe on its way to a terminal.
package story

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

// Sentences that both forms use as they are.
const (
	DealerOnly  = "Only you, the dealer, see the subject."
	BoardFull   = "The board is full."
	TimeIsUp    = "Time is up."
	MatRule     = "The closest guess that is not too high wins."
	SideBetHint = "You folded, but may make a side bet on who will have the most right."
	NoPayouts   = "Nobody wins anything."
)

// Safe gives text as one line that cannot act on a terminal.
func Safe(text string) string {
	return printable.Line(strings.ReplaceAll(text, "\n", " "))
}

// Join gives "a, b and c", with last in the place of "and".
func Join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + last + " " + items[len(items)-1]
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}

// Sentence gives a message, such as an error's, a capital and a full stop.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	return strings.TrimSuffix(Capital(text), ".") + "."
}

// Round gives "Round 2 of 7".
func Round(v *play.View) string {
	return fmt.Sprintf("Round %d of %d", v.Round, v.Settings.Rounds)
}

// Phase names a part of the round.
func Phase(phase play.Phase) string {
	return map[play.Phase]string{
		play.FirstBetting: "First bets", play.Writing: "Write", play.SecondBetting: "Second bets",
		play.Guessing: "Guess", play.Wagering: "Wager", play.Revealing: "Reveal", play.Over: "Game over",
	}[phase]
}

// Prompt gives a subject with its count, or a question with its unit. It is
// empty while the subject is hidden.
func Prompt(card play.CardView) string {
	prompt := strings.Join(strings.Fields(card.Prompt), " ")
	switch {
	case card.Count > 0:
		return fmt.Sprintf("%s (%d)", prompt, card.Count)
	case !strings.Contains(strings.ToLower(prompt), strings.ToLower(card.Unit)):
		return fmt.Sprintf("%s (%s)", prompt, card.Unit)
	}
	return prompt
}

// WriteHint says what is wanted on a board.
func WriteHint(card play.CardView) string {
	hint := "Wrong answers cost nothing."
	if card.Kind == deck.People {
		hint += " A surname will do."
	}
	return hint
}

// Wealth names what the game is played for.
func Wealth(game play.Kind) string {
	if game == play.Numbers {
		return "Money"
	}
	return "Chips"
}

// Status says why a seat cannot bet, and is empty for one that can.
func Status(seat play.SeatView) string {
	switch {
	case seat.Removed:
		return "removed"
	case seat.Out:
		return "out"
	case seat.Absent:
		return "away"
	case seat.Folded:
		return "folded"
	case seat.AllIn:
		return "all in"
	}
	return ""
}

// Bet names a betting move with its bounds: "call 5", "raise to 6-46". It is
// empty for any other move.
func Bet(option play.Option) string {
	amounts := fmt.Sprint(option.Min)
	if option.Max > option.Min {
		amounts = fmt.Sprintf("%d-%d", option.Min, option.Max)
	}
	switch option.Do {
	case play.Check, play.Fold:
		return string(option.Do)
	case play.Bet, play.Call:
		return string(option.Do) + " " + amounts
	case play.Raise:
		return "raise to " + amounts
	}
	return ""
}

// HandOver asks for the keyboard to be passed on.
func HandOver(name string) string {
	return "Pass the keyboard to " + name + ". Everyone else, look away."
}

// Winners says who won the game.
func Winners(v *play.View) string {
	if len(v.Winners) > 1 {
		return Join(v.Winners, "and") + " share the win."
	}
	var best, level int
	for _, seat := range v.Seats {
		if seat.Name == v.Winners[0] {
			best = seat.Chips
		}
	}
	for _, seat := range v.Seats {
		if seat.Chips == best && !seat.Removed {
			level++
		}
	}
	if level > 1 {
		return fmt.Sprintf("%s wins with %d, as the youngest of those tied.", v.Winners[0], best)
	}
	return fmt.Sprintf("%s wins with %d.", v.Winners[0], best)
}
