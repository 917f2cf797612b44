package table

import (
	"errors"
	"slices"

	"github.com/antedeck/antedeck/play"
)

// undoable finds the last move that a person or the timer made in the open, or
// gives -1. A bot would only repeat its move, and a secret one can be replaced.
func (t *Table) undoable() int {
	if !t.hasPeople() {
		return -1
	}
	for i, m := range slices.Backward(t.moves) {
		if !m.Do.Secret() && m.Do != play.Judged && !t.isBot(m.By) {
			return i
		}
	}
	return -1
}

func (t *Table) undo() error {
	last := t.undoable()
	if last < 0 {
		return errors.New("there is no move to undo")
	}
	before, undone, later := t.moment(), t.moves[last], slices.Clone(t.moves[last+1:])
	game, err := (&play.Record{Setup: t.setup, Moves: t.moves[:last]}).Replay()
	if err != nil {
		return err
	}
	t.game = game
	t.cutMoves(last)
	t.state.Shown++
	if before.phase.Timed() && t.moment() == before && undone.Player != "" {
		// Only a seat's status changed, so the phase goes on with all that was written since.
		for _, m := range later {
			if t.game.Apply(m) == nil {
				t.moves = append(t.moves, m)
			}
		}
		t.state.Step++
		t.state.Timer.Step = t.state.Step
		return nil
	}
	t.nextStep(true)
	// Or else the phase might end again at once, and nothing before it could be undone.
	t.state.Paused = t.state.Paused || t.game.Phase().Timed()
	return nil
}
