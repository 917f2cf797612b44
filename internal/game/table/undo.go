package table

import (
	"errors"
	"slices"

	"github.com/antedeck/antedeck/play"
)

// ErrWouldDiscard refuses a careful undo.
var ErrWouldDiscard = errors.New("that would throw away what players have entered since")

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

func (t *Table) undo(careful bool) error {
	last := t.undoable()
	if last < 0 {
		return errors.New("there is no move to undo")
	}
	game, err := (&play.Record{Setup: t.setup, Moves: t.moves[:last]}).Replay()
	if err != nil {
		return err
	}
	later := slices.Clone(t.moves[last+1:])
	staysInPhase := game.Phase() == t.game.Phase() && game.Dealt() == t.game.Dealt()
	onlySeatChanged := staysInPhase && game.Phase().Timed() && t.moves[last].Player != ""
	if careful && !onlySeatChanged && slices.ContainsFunc(later, t.isPersonsSecret) {
		return ErrWouldDiscard
	}
	t.game = game
	t.cutMoves(last)
	t.state.Shown++
	if onlySeatChanged {
		t.goOnWith(later)
		return nil
	}
	t.nextStep(true)
	// Or else the phase might end again at once, and nothing before it could be undone.
	t.state.Paused = t.state.Paused || t.game.Phase().Timed()
	return nil
}

func (t *Table) isPersonsSecret(m play.Move) bool {
	return m.Do.Secret() && !t.isBot(m.By)
}

// goOnWith keeps a timed phase running, with all that was entered since the undone move.
func (t *Table) goOnWith(later []play.Move) {
	for _, m := range later {
		if t.game.Apply(m) == nil {
			t.moves = append(t.moves, m)
		}
	}
	t.state.Step++
	t.state.Timer.Step = t.state.Step
	t.followBoards()
}
