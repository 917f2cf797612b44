package story

import (
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

func (t *teller) actions() []Action {
	actions := []Action{}
	for _, option := range t.Legal {
		if action, isOwn := t.action(option); isOwn {
			action.Do = option.Do
			actions = append(actions, action)
		}
	}
	return actions
}

func (t *teller) action(option play.Option) (action Action, isOwn bool) {
	switch option.Do {
	case play.Check, play.Withdraw, table.NotDone:
		return t.plainAction(option.Do), true
	case play.Call:
		return t.call(option.Min), true
	case play.Bet, play.Raise:
		action = t.plainAction(option.Do)
		action.Choices = t.sizes(option)
		return action, true
	case play.Fold:
		return t.fold(), true
	case play.Write:
		return t.write(), true
	case play.SideBet:
		return t.sideBet(option.Players), true
	case play.Guess:
		return Action{Label: t.Text("do.guess"), Help: t.Text("do.guess.help", decimalExample(&t.View))}, true
	case play.Wager:
		return t.wager(option.Max), true
	case table.Done:
		return t.done(), true
	case play.Back:
		return Action{Label: t.Text("do.own-back")}, slices.ContainsFunc(option.Players, t.isYou)
	}
	return action, false
}

func (t *teller) plainAction(do play.Action) Action {
	return Action{Do: do, Label: t.Text("do." + string(do)), Help: t.Text("do." + string(do) + ".help")}
}

// Price says what it would cost the viewer's seat to bet, or raise to, a total that need not be among the Choices.
func Price(s *table.Snapshot, total int, language string) string {
	t := newTeller(s, language)
	return t.price(total - t.own.Bet)
}

func (t *teller) price(cost int) string {
	if cost == t.own.Chips {
		return t.Text("price.all-in", cost)
	}
	return t.Text("price", cost, t.own.Chips-cost)
}

func (t *teller) call(cost int) Action {
	action := Action{Label: t.Text("do.call", cost), Cost: cost, AllIn: cost == t.own.Chips}
	action.Help = sentences(t.Text("do.call.help"), t.price(cost))
	if action.AllIn {
		action.Label = t.Text("all-in", action.Label)
	}
	if t.own.Bet+cost < t.Bet {
		action.Help = sentences(t.Text("do.call.short"), t.price(cost))
	}
	return action
}

func (t *teller) sizes(option play.Option) []Choice {
	var choices []Choice
	for _, total := range ladder(option.Min, option.Max) {
		cost := total - t.own.Bet
		choice := Choice{
			Amount: total, Label: t.Text("size."+string(option.Do), total), Help: t.price(cost),
			Cost: cost, AllIn: total == option.Max,
		}
		if choice.AllIn {
			choice.Label, choice.Quick = t.Text("all-in", choice.Label), t.Text("seat.all-in")
		} else if slices.Contains([]int{1, 5, 10}, total-t.Bet) {
			choice.Quick = t.amount(total).Text
		}
		choices = append(choices, choice)
	}
	return choices
}

// ladder gives every total near the least, then ever rounder ones, then the most.
func ladder(least, most int) []int {
	const singleSteps, stepsOfASize = 50, 20
	var totals []int
	step := 1
	for total := least; total < most; total += step - total%step {
		totals = append(totals, total)
		if beyond := len(totals) - singleSteps; beyond == 0 {
			step = 5
		} else if beyond > 0 && beyond%stepsOfASize == 0 {
			step *= 10
		}
	}
	return append(totals, most)
}

func (t *teller) fold() Action {
	action := Action{Label: t.Text("do.fold"), Help: t.Text("do.fold.help", t.own.InPot)}
	if t.may(play.Check) {
		action.Confirm = t.Text("do.fold.confirm")
	}
	return action
}

func (t *teller) write() Action {
	action := t.plainAction(play.Write)
	if t.Card.Kind == deck.People {
		action.Help = sentences(action.Help, t.Text("do.write.surname"))
	}
	return action
}

func (t *teller) sideBet(players []string) Action {
	action := Action{Label: t.Text("do.side-bet"), Help: t.Text("do.side-bet.help", play.SideBetSize)}
	action.Cost = play.SideBetSize
	for _, player := range players {
		choice := Choice{Player: player, Label: t.Text("do.side-bet.on", player), Chosen: player == t.Own.SideBet}
		action.Choices = append(action.Choices, choice)
	}
	return action
}

func (t *teller) done() Action {
	action := t.plainAction(table.Done)
	switch {
	case t.may(play.SideBet) && t.Own.SideBet == "":
		action.Label = t.Text("do.done.no-side-bet")
	case t.Phase == play.Wagering && len(t.Own.Slots) < play.TokensEach:
		action.Confirm = t.Text("do.done.confirm", play.TokensEach-len(t.Own.Slots))
	}
	return action
}
