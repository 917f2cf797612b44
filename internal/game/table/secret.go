package table

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/play"
)

// Why a move is not taken just now.
var (
	ErrTooLate    = fmt.Errorf("%w: that came too late", ErrStale)
	ErrNotStarted = errors.New("the timer has not started; wait for it")
	ErrPaused     = errors.New("the game is paused; wait for the host to go on")
)

// IsSecret reports whether the action is made unseen during a timed phase.
func IsSecret(do play.Action) bool {
	return do.Secret() || do == PutEntry || do == RemoveEntry
}

// scope names one person's part in one timed phase. An undo and a void each begin
// another, so that nothing typed before them is taken after. A restart does
// not: the phase goes on, and what was typed while the server was down belongs to it.
func (t *Table) scope(step int, seat, person string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %q %q", t.id, step, seat, person))
	return fmt.Sprintf("%x", sum[:8])
}

// whyClosed says why the timed phase takes no secret move just now, if so.
func (t *Table) whyClosed() error {
	switch {
	case t.hasTimer() && t.state.Timer.Held:
		return ErrNotStarted
	case t.state.Paused:
		return ErrPaused
	}
	return nil
}

// hasHad reports whether the command is a retry of one that was carried out.
func (t *Table) hasHad(c Command) bool {
	if c.Do == PutEntry || c.Do == RemoveEntry {
		return t.state.Boards[c.By].has(c)
	}
	return c.Scope != "" && c.Seq > 0 && c.Seq <= t.state.ScopedSeqs[c.sequence()]
}

// sequence names the commands that replace one another. A guess that is still on
// its way is overtaken by its sender's next guess, but not by their Done or Unpause.
func (c Command) sequence() string {
	return fmt.Sprintf("%t %s", IsSecret(c.Do), c.Person)
}

func (t *Table) isTooLate(c Command) bool {
	if c.Scope == "" {
		return IsSecret(c.Do) && c.Step != t.state.Step
	}
	return !t.game.Phase().Timed() || c.Scope != t.scope(t.state.Step, c.By, c.Person)
}

func (t *Table) makeSecret(c Command) error {
	offeredAs := c.Do
	if !c.Do.Secret() {
		offeredAs = play.Write
	}
	options := t.game.Legal(play.Viewer{Seat: c.By})
	if !slices.ContainsFunc(options, func(o play.Option) bool { return o.Do == offeredAs }) {
		return ErrTooLate // The seat has folded, or been marked absent or removed.
	}
	if err := t.whyClosed(); err != nil {
		return err
	}
	if !c.Do.Secret() {
		return t.editBoard(c)
	}
	if err := t.apply(c.Move); err != nil {
		return err
	}
	if c.Do == play.Write {
		t.followBoard(c.By, c.Person)
	} else {
		t.state.SecretBy[c.By] = c.Person
	}
	return nil
}

// keepSecret drops the move that m replaces, so that a board sent after every
// entry is stored once.
func (t *Table) keepSecret(m play.Move) {
	for i := len(t.moves) - 1; i >= 0 && t.moves[i].Do.Secret(); i-- {
		if earlier := t.moves[i]; earlier.By == m.By && m.Do != play.Withdraw {
			t.cutMoves(i, slices.Clone(t.moves[i+1:])...)
		}
	}
	t.moves = append(t.moves, m)
}
