package table

import (
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// moment is what must stay the same for a move to mean what its maker meant.
type moment struct {
	dealt, events int
	phase         play.Phase
}

func (t *Table) moment() moment {
	now := moment{dealt: t.game.Dealt(), phase: t.game.Phase()}
	if !now.phase.Timed() {
		now.events = len(t.game.View(play.Viewer{}).Log)
	}
	return now
}

func (t *Table) apply(m play.Move) error {
	before := t.moment()
	if err := t.game.Apply(m); err != nil {
		return err
	}
	if m.Do.Secret() {
		t.keepSecret(t.asRead(m))
		t.state.Secrets[m.By]++
		return nil
	}
	t.moves = append(t.moves, t.asRead(m))
	t.state.Shown++
	if after := t.moment(); after != before {
		t.nextStep(after.dealt != before.dealt)
	}
	if m.Do == play.Overrule {
		t.stepBegan = t.now // A reveal that settles itself stays up while the host looks into it.
	}
	return nil
}

func (t *Table) nextStep(newCard bool) {
	t.state.Step++
	t.state.Done, t.stepBegan = nil, t.now
	if newCard {
		t.state.DealStep = t.state.Step
		clear(t.state.Acted)
	}
	if newCard || t.game.Phase().Timed() {
		clear(t.state.SecretBy)
	}
	t.followBoards()
}

// asRead gives a move just applied in the form that the game took it, without
// whatever else was sent, so that any later release reads it the same.
func (t *Table) asRead(m play.Move) play.Move {
	read := play.Move{By: m.By, Do: m.Do}
	switch m.Do {
	case play.Bet, play.Raise:
		read.Amount = m.Amount
	case play.Write:
		read.Answers = t.game.View(play.Viewer{Seat: m.By}).Own.Board
	case play.Guess:
		number, _ := deck.ParseNumber(m.Value)
		read.Value = number.String()
	case play.Wager:
		own := t.game.View(play.Viewer{Seat: m.By}).Own
		if read.Slots = own.Slots; t.setup.Settings.Stakes {
			read.Stakes = own.Stakes
		}
	case play.SideBet, play.Absent, play.Back, play.Remove:
		read.Player = m.Player
	case play.Overrule:
		read.Player, read.Entry, read.Counts, read.Answer = m.Player, m.Entry, m.Counts, m.Answer
	case play.Judged:
		read.Player, read.Verdicts = m.Player, m.Verdicts
	}
	return read
}
