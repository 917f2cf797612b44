package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// savepoint is what the library holds.
type savepoint struct {
	revision int64
	// intact counts the moves at the start that have not changed since.
	intact int
	moves  []play.Move
	state  state
}

type request struct {
	run func() error
	// arrived is the time that the request is held to, so that a slow disk makes no move late.
	arrived  time.Time
	finished bool
	err      error
}

// change runs a function that alters the table or, if it fails, alters nothing.
// Requests that queue up behind one write share the next, so a slow disk
// limits how soon a move is shown but not how many are taken.
func (t *Table) change(run func() error) error {
	t.queueMu.Lock()
	own := &request{run: run, arrived: t.clock.Now()}
	t.queue = append(t.queue, own)
	t.queueMu.Unlock()

	t.mu.Lock()
	defer t.mu.Unlock()
	if !own.finished {
		t.runBatch(t.takeQueue())
	}
	return own.err
}

func (t *Table) takeQueue() []*request {
	t.queueMu.Lock()
	defer t.queueMu.Unlock()
	batch := t.queue
	t.queue = nil
	return batch
}

func (t *Table) runBatch(batch []*request) {
	var accepted []*request
	var err error
	for _, r := range batch {
		r.finished = true
		if r.err = t.stopped; r.err != nil {
			continue
		}
		t.chargeTimer(r.arrived)
		if r.err = r.run(); r.err == nil {
			accepted = append(accepted, r)
			t.forgetProblem()
			err = errors.Join(err, t.advance())
		}
	}
	if len(accepted) == 0 {
		return
	}
	if err == nil {
		err = t.save()
	}
	if err != nil {
		err = t.rollBack(err)
		// Those that came meanwhile fail too, or they would wait for a busy library twice.
		for _, r := range slices.Concat(accepted, t.takeQueue()) {
			r.finished, r.err = true, err
		}
	}
	t.setAlarm()
	t.publish()
}

// forgetProblem lets time run again, from now. If the save fails once more, rollBack stops it again.
func (t *Table) forgetProblem() {
	if t.problem != "" {
		t.chargeTimer(t.clock.Now())
		t.problem, t.stepBegan = "", t.now
		t.state.Shown++
	}
}

func (t *Table) save() error {
	encoded, err := json.Marshal(t.state)
	if err != nil {
		return err
	}
	view, kept := t.game.View(play.Viewer{}), t.saved.intact
	revision, err := t.library.SaveGame(store.Progress{
		ID: t.id, Revision: t.saved.revision, Kept: kept, Moves: t.moves[kept:], State: encoded,
		Round: view.Round, Dealt: t.game.Dealt(), Winners: view.Winners,
	})
	if err != nil {
		return err
	}
	t.saved = savepoint{revision, len(t.moves), append(t.saved.moves[:kept], t.moves[kept:]...), t.state.clone()}
	return nil
}

// rollBack returns to what the library holds, and stops the clock until a save succeeds.
func (t *Table) rollBack(cause error) error {
	shown := t.state.Shown
	t.moves, t.state, t.saved.intact = slices.Clone(t.saved.moves), t.saved.state.clone(), len(t.saved.moves)
	t.state.Shown = shown + 1
	if err := t.replay(); err != nil || errors.Is(cause, store.ErrGameTaken) {
		cause = errors.Join(cause, err)
		t.problem = cause.Error()
		t.stopped = cause
		return cause
	}
	cause = fmt.Errorf("%w, so the last move was not made and play waits: %w", ErrNotSaved, cause)
	t.problem = cause.Error()
	return cause
}

// cutMoves replaces the moves from an index on.
func (t *Table) cutMoves(from int, rest ...play.Move) {
	t.moves = append(t.moves[:from], rest...)
	t.saved.intact = min(t.saved.intact, from)
}
