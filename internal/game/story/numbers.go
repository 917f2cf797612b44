package story

import (
	"slices"

	"github.com/antedeck/antedeck/play"
)

// Echo says how a guess would be read, in a form that cannot be taken two ways.
// If it is no clear number, the text asks for it again.
func Echo(v *play.View, typed, language string) (text string, ok bool) {
	w := wordsFor(v, language)
	guess, err := Question(v).ReadGuess(typed)
	if err != nil {
		return w.unclearGuess(v), false
	}
	return w.question.Echo(guess), true
}

func (w words) unclearGuess(v *play.View) string {
	return w.Text("refused.guess", decimalExample(v))
}

// decimalExample has the card's decimal mark, whatever the reader's is, since guesses are read by it.
func decimalExample(v *play.View) string {
	return Question(v).Display(number("3.5"))
}

func (t *teller) slotLabel(id string) string {
	if id == play.AllTooHigh {
		return t.Text("slot.all-too-high")
	}
	return t.question.Display(number(id))
}

func (t *teller) mat() []Slot {
	mat := make([]Slot, len(t.Mat))
	for i, seen := range t.Mat {
		mat[i] = Slot{Odds: t.Text("slot.odds", seen.Odds)}
		if seen.ID != "" {
			t.fillSlot(&mat[i], seen)
		}
	}
	return mat
}

func (t *teller) fillSlot(slot *Slot, seen play.Slot) {
	slot.ID, slot.Label, slot.Pays = seen.ID, t.slotLabel(seen.ID), t.Text("slot.pays", seen.Pays(0))
	slot.Writers, slot.By, slot.Wins = seen.Writers, t.list(seen.Writers), seen.Wins
	for _, id := range t.Own.Slots {
		if id == seen.ID {
			slot.Yours++
		}
	}
	if t.Open && t.may(play.Wager) {
		kept := max(0, len(t.Own.Slots)+1-play.TokensEach)
		slot.Place = &play.Move{
			Do:     play.Wager,
			Slots:  append(slices.Clone(t.Own.Slots[kept:]), seen.ID),
			Stakes: append(slices.Clone(t.Own.Stakes[kept:]), 0),
		}
	}
	for _, token := range seen.Tokens {
		shown := Token{Player: token.Player}
		if token.Stake > 0 {
			shown.Stake = t.amount(token.Stake).Text
		}
		slot.Tokens = append(slot.Tokens, shown)
	}
}

func (t *teller) wager(mostToStake int) Action {
	action := t.plainAction(play.Wager)
	if mostToStake > 0 {
		action.Help = sentences(action.Help, t.Text("do.wager.stakes", mostToStake))
	}
	return action
}

func (t *teller) tellGuessAndTokens(own *Own) {
	if t.Own.Value != "" {
		own.Guess = t.question.Echo(number(t.Own.Value))
		own.Summary = t.Text("own.guess", own.Guess)
	}
	if t.Phase == play.Guessing || t.own.Out {
		return
	}
	wager, _ := t.option(play.Wager)
	stakeLeft := wager.Max
	for _, stake := range t.Own.Stakes {
		stakeLeft -= stake
	}
	for i := range t.Own.Slots {
		own.Tokens = append(own.Tokens, t.ownToken(i, max(0, stakeLeft)))
	}
	if wager.Max > 0 {
		own.StakeLeft = new(t.amount(stakeLeft))
	}
	if t.Phase == play.Wagering {
		own.TokensLeft = play.TokensEach - len(own.Tokens)
		own.Summary = t.Text("own.tokens-down")
	}
	if own.TokensLeft > 0 {
		own.Summary = t.Text("own.tokens-left", own.TokensLeft)
	}
}

func (t *teller) ownToken(i, stakeLeft int) OwnToken {
	id, stake := t.Own.Slots[i], t.Own.Stakes[i]
	slot := t.Mat[slices.IndexFunc(t.Mat, func(s play.Slot) bool { return s.ID == id })]
	token := OwnToken{
		Slot: id, Label: t.Text("own.token", i+1, t.slotLabel(id)), Pays: t.Text("own.token.pays", slot.Pays(stake)),
		Stake: stake, MaxStake: stake + stakeLeft,
	}
	if stake > 0 {
		token.Pays = t.Text("own.token.risks", slot.Pays(stake), stake)
	}
	return token
}

func (t *teller) winningSlot() play.Slot {
	for _, slot := range t.Mat {
		if slot.Wins {
			return slot
		}
	}
	return play.Slot{}
}

func (t *teller) numbersHeadline() string {
	slot := t.winningSlot()
	switch slot.ID {
	case "":
		return t.Text("headline.no-guess")
	case play.AllTooHigh:
		return t.Text("headline.all-too-high", slot.Odds)
	}
	return t.Text("headline.slot", t.slotLabel(slot.ID), t.list(slot.Writers), slot.Odds)
}

func (t *teller) numbersLines(seat play.SeatView) []Line {
	var lines []Line
	for _, payout := range t.Reveal.Payouts {
		if payout.Player == seat.Name {
			lines = append(lines, Line{t.gain(payout.Amount), t.numbersReason(payout)})
		}
	}
	if lines == nil {
		return []Line{{t.gain(0), t.Text("line.no-token")}}
	}
	return lines
}

func (t *teller) numbersReason(payout play.Payout) string {
	winning := t.winningSlot()
	var tokens, stake int
	for _, token := range winning.Tokens {
		if token.Player == payout.Player {
			tokens, stake = tokens+1, stake+token.Stake
		}
	}
	switch {
	case payout.Reason == play.ForToken:
		return t.Text("line.tokens", tokens, winning.Odds)
	case payout.Reason == play.ForBonus:
		return t.Text("line.bonus." + string(t.Settings.Bonus))
	case payout.Amount > 0:
		return t.Text("line.stake.won", stake, winning.Odds)
	}
	return t.Text("line.stake.lost")
}
