package table

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/antedeck/antedeck/play"
)

// The actions that a table adds to those of play. They are in no record.
const (
	// Done says that a seat has finished the timed phase, and NotDone takes that back.
	Done    play.Action = "done"
	NotDone play.Action = "not-done"

	// PutEntry adds or edits one entry of the seat's board, and RemoveEntry
	// takes one off. They are possible whenever play.Write is.
	PutEntry    play.Action = "put-entry"    // Command.ID, Rev and Text
	RemoveEntry play.Action = "remove-entry" // Command.ID

	// The rest are the host's. While paused, the timer, the bots and all play wait.
	Pause      play.Action = "pause"
	Unpause    play.Action = "unpause"
	StartTimer play.Action = "start-timer"
	AddTime    play.Action = "add-time" // Command.Seconds
	// Undo takes back the move that Snapshot.Undo names, and what followed it.
	Undo play.Action = "undo"
)

const (
	defaultExtraSeconds = 15
	maxExtraSeconds     = 600
)

// Command is one thing that a viewer does. In JSON it is flat:
// {"step":12,"seq":3,"do":"write","answers":["Erie"]}.
type Command struct {
	// Step is that of the snapshot which the viewer acted on. It stays the
	// same through a timed phase, whatever the other seats do.
	Step int `json:"step"`
	// Scope may stand for Step in a timed phase. Then a command that was
	// carried out before succeeds again, and any other from an earlier scope is ErrTooLate.
	Scope string `json:"scope,omitempty"`
	// Seq is optional. A command whose Seq is not above the person's last
	// accepted one (Snapshot.Seq) is stale, which stops a request that arrives
	// twice, or behind a later one.
	Seq int `json:"seq,omitempty"`
	// Move needs no By when a seat acts for itself.
	play.Move
	// Seconds is for AddTime, and is 15 when left out.
	Seconds int `json:"seconds,omitempty"`
	// ID, Rev and Text are those of an Entry.
	ID   string `json:"id,omitempty"`
	Rev  int    `json:"rev,omitempty"`
	Text string `json:"text,omitempty"`
	// Careful has Undo fail with ErrWouldDiscard rather than throw away what players have entered.
	Careful bool `json:"careful,omitempty"`

	// Person is who acts, where several share a seat. It is the seat's name when empty.
	Person string `json:"-"`
	// Unheard says that a seat is marked absent only because its phones have gone.
	Unheard bool `json:"-"`
}

// Do carries out a command and saves the game. On an error nothing has changed.
func (t *Table) Do(viewer play.Viewer, c Command) error {
	c.Person = cmp.Or(c.Person, viewer.Seat)
	if c.Do == PutEntry {
		c.Rev = max(c.Rev, 1)
	}
	return t.change(func() error {
		if err := t.authorize(viewer, &c); err != nil {
			return err
		}
		switch {
		case t.hasHad(c):
			return nil
		case t.isTooLate(c):
			return ErrTooLate
		case t.isStale(c):
			return ErrStale
		}
		if err := t.carryOut(c); err != nil {
			return err
		}
		t.noteSender(c)
		return nil
	})
}

// noteSender keeps what a command that was carried out says beyond its move.
func (t *Table) noteSender(c Command) {
	if c.Seq > 0 {
		t.state.Seqs[c.Person] = max(t.state.Seqs[c.Person], c.Seq)
	}
	if c.Seq > 0 && c.Scope != "" {
		t.state.ScopedSeqs[c.sequence()] = c.Seq
	}
	isForTeam := c.By != "" && c.Person != "" && c.Person != c.By
	if isForTeam && !IsSecret(c.Do) {
		t.state.Acted[c.By] = c.Person
	}
	if c.Do == play.Absent {
		t.state.Unheard = slices.DeleteFunc(t.state.Unheard, func(seat string) bool { return seat == c.Player })
		if c.Unheard {
			t.state.Unheard = append(t.state.Unheard, c.Player)
		}
	}
}

func hostOnly(do play.Action) bool {
	return do.ByHost() || slices.Contains([]play.Action{Pause, Unpause, StartTimer, AddTime, Undo}, do)
}

// authorize also fills in whom a seat's command is about.
func (t *Table) authorize(viewer play.Viewer, c *Command) error {
	var allowed bool
	switch {
	case c.Do == play.Judged:
	case c.Do == play.Absent || c.Do == play.Back:
		c.By, c.Player = "", cmp.Or(c.Player, viewer.Seat)
		allowed = viewer.Host || viewer.Seat != "" && c.Player == viewer.Seat
	case hostOnly(c.Do):
		c.By, allowed = "", viewer.Host
	default:
		c.By = cmp.Or(c.By, viewer.Seat)
		allowed = c.By != "" && (viewer.Host || c.By == viewer.Seat) && !t.isBot(c.By)
	}
	if !allowed {
		return ErrNotAllowed
	}
	return nil
}

func (t *Table) isStale(c Command) bool {
	if c.Scope != "" {
		return false // hasHad and isTooLate have ruled on it.
	}
	if c.Seq > 0 && c.Seq <= t.state.Seqs[c.Person] {
		return true
	}
	switch c.Do {
	case Pause, Unpause, play.Absent, play.Back, play.Remove:
		return false // These mean the same at any moment, and cannot be done twice.
	case play.Void:
		return c.Step < t.state.DealStep || c.Step > t.state.Step
	}
	return c.Step != t.state.Step
}

func (t *Table) carryOut(c Command) error {
	switch c.Do {
	case Undo:
		return t.undo(c.Careful)
	case Done, NotDone, Pause, Unpause, StartTimer, AddTime:
		return t.control(c)
	}
	switch {
	case IsSecret(c.Do):
		return t.makeSecret(c)
	case t.state.Paused && !c.Do.ByHost():
		return ErrPaused
	}
	return t.apply(c.Move)
}

// offers reports whether one of the table's own actions is possible now.
func (t *Table) offers(do play.Action, seat string) bool {
	switch do {
	case Done:
		return slices.Contains(t.waitingFor(), seat)
	case NotDone:
		return slices.Contains(t.state.Done, seat) && !t.options.HotSeat
	case Pause:
		return !t.state.Paused && t.game.Phase() != play.Over
	case Unpause:
		return t.state.Paused
	case StartTimer:
		return t.hasTimer() && t.state.Timer.Held
	case AddTime:
		return t.hasTimer()
	}
	return t.undoable() >= 0
}

func (t *Table) control(c Command) error {
	if !t.offers(c.Do, c.By) {
		return ErrStale
	}
	switch c.Do {
	case Done:
		t.state.Done = append(t.state.Done, c.By)
	case NotDone:
		t.state.Done = slices.DeleteFunc(t.state.Done, func(name string) bool { return name == c.By })
	case Pause, Unpause:
		t.state.Paused, t.stepBegan = c.Do == Pause, t.now
	case StartTimer:
		t.state.Timer.Held, t.state.Paused = false, false
	case AddTime:
		if c.Seconds < 0 || c.Seconds > maxExtraSeconds {
			return fmt.Errorf("add 1 to %d seconds at a time", maxExtraSeconds)
		}
		t.state.Timer.add(time.Duration(cmp.Or(c.Seconds, defaultExtraSeconds)) * time.Second)
	}
	t.state.Shown++
	return nil
}
