package table

import (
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
		t.keepSecret(t.game.AsRead(m))
		t.state.Secrets[m.By]++
		return nil
	}
	t.moves = append(t.moves, t.game.AsRead(m))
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
