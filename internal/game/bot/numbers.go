package bot

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// guess gives the bot's guess: the answer, missed by as much as its level allows.
func (b Bot) guess(v *play.View, question *deck.Question) play.Move {
	miss := b.diceFor(v).NormFloat64() / b.flair(v.Card.Category)
	answer, skill := question.Answer.Float64(), skills[b.Level]
	var guess float64
	switch {
	case question.Kind == deck.Year:
		// Recent years are known better, and nobody guesses far into the future.
		guess = math.Round(answer + miss*skill.yearSpread*min(3, max(0.2, math.Abs(2025-answer)/100)))
	case answer == 0:
		guess = math.Round(math.Abs(miss) * skill.spread * 10)
	default:
		// People guess round numbers.
		guess, _ = strconv.ParseFloat(strconv.FormatFloat(answer*math.Exp(miss*skill.spread), 'e', 1, 64), 64)
		if answer == math.Trunc(answer) {
			guess = math.Round(guess)
		}
	}
	// A miss that goes past the digits that a number may have becomes 0.
	value, _ := deck.ParseNumber(strconv.FormatFloat(guess, 'f', -1, 64))
	return play.Move{By: b.Name, Do: play.Guess, Value: value.Portable()}
}

// wager places the bot's tokens. It expects the answer to lie near the middle
// of the guesses, pulled toward its own as far as it trusts itself.
func (b Bot) wager(v *play.View) play.Move {
	var slots []play.Slot
	own := -1
	for _, slot := range v.Mat {
		if slices.Contains(slot.Writers, b.Name) {
			own = len(slots)
		}
		if slot.ID != "" {
			slots = append(slots, slot)
		}
	}
	dice := b.diceFor(v)
	likeliest := float64(len(slots)-1) / 2
	if own >= 0 {
		likeliest += (float64(own) - 0.4 - likeliest) * skills[b.Level].recall
	}
	worth := map[string]float64{}
	for i, slot := range slots {
		distance := float64(i) - likeliest
		worth[slot.ID] = math.Exp(-distance*distance/2) * math.Sqrt(float64(slot.Odds)) * (0.7 + 0.6*dice.Float64())
	}
	slices.SortStableFunc(slots, func(x, y play.Slot) int { return cmp.Compare(worth[y.ID], worth[x.ID]) })

	move := play.Move{By: b.Name, Do: play.Wager, Slots: []string{slots[0].ID, slots[0].ID}}
	if len(slots) > 1 && worth[slots[1].ID] > 0.7*worth[slots[0].ID] {
		move.Slots[1] = slots[1].ID
	}
	if wager, _ := v.Option(play.Wager); wager.Max >= 400 {
		move.Stakes = []int{wager.Max / 400 * 100, 0}
	}
	return move
}
