package table

import (
	"maps"
	"slices"

	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/play"
)

// Snapshot is all that one viewer may see at one moment. Treat it as read-only.
type Snapshot struct {
	// View's Legal list also holds the table's own actions.
	play.View
	ID     int64       `json:"id"`
	Viewer play.Viewer `json:"viewer"`
	// Version rises whenever this viewer's snapshot changes, the countdown
	// aside, also across a restart. Drop a snapshot that arrives behind a later one.
	Version int `json:"version"`
	// Step and Seq are for the viewer's next Command.
	Step int `json:"step"`
	Seq  int `json:"seq"`

	Bots   map[string]bot.Level `json:"bots,omitempty"`
	Paused bool                 `json:"paused"`
	// Timer is set in a timed phase, unless the table is Untimed.
	Timer *Timer `json:"timer,omitempty"`
	// Waiting and Done name the seats that have a part in the timed phase.
	Waiting []string `json:"waiting,omitempty"`
	Done    []string `json:"done,omitempty"`
	// Keyboard names the person whose go it is at a hot seat. It is empty while
	// bots bet and at the reveal.
	Keyboard string `json:"keyboard,omitempty"`
	// Undo tells the host which move Undo would take back: "Red: fold".
	Undo string `json:"undo,omitempty"`
	// Problem says why the game could not be saved. Stopped means that this
	// table takes no more commands: it was closed, or resumed somewhere else.
	Problem string `json:"problem,omitempty"`
	Stopped bool   `json:"stopped,omitempty"`
}

// Timer is the countdown as it stood when the snapshot was made. No change is
// announced as it runs: count down from LeftMillis, or take a new snapshot.
type Timer struct {
	TotalMillis int64 `json:"total_ms"`
	LeftMillis  int64 `json:"left_ms"`
	Running     bool  `json:"running"`
	// Held means that it waits for StartTimer.
	Held bool `json:"held,omitempty"`
}

// Snapshot gives what the viewer may see now. All of it has been saved.
func (t *Table) Snapshot(viewer play.Viewer) Snapshot {
	t.mu.RLock()
	defer t.mu.RUnlock()
	var s Snapshot
	if viewer != (play.Viewer{}) || t.stopped != nil {
		s = t.look(viewer)
	} else if shared := t.public.Load(); shared != nil && shared.Version == t.version(viewer) {
		s = *shared
	} else {
		s = t.look(viewer)
		t.public.Store(new(s))
	}
	if timer := t.state.Timer; t.hasTimer() {
		s.Timer = &Timer{timer.Total.Milliseconds(), max(0, t.timeLeft(t.options.Clock.Now()).Milliseconds()), t.timerRuns(), timer.Held}
	}
	return s
}

// look gives all of a snapshot but its timer.
func (t *Table) look(viewer play.Viewer) Snapshot {
	s := Snapshot{
		View: t.game.View(viewer), ID: t.id, Viewer: viewer, Version: t.version(viewer), Step: t.state.Step,
		Bots: maps.Clone(t.state.Bots), Paused: t.state.Paused, Waiting: t.waitingFor(), Done: slices.Clone(t.state.Done),
		Keyboard: t.keyboard(), Problem: t.problem, Stopped: t.stopped != nil,
	}
	if viewer != (play.Viewer{}) {
		s.Seq = t.state.Seqs[viewer.Seat]
	}
	if last := t.undoable(); viewer.Host && last >= 0 {
		s.Undo = t.moves[last].String()
	}
	s.Legal = slices.DeleteFunc(s.Legal, func(o play.Option) bool { return s.Stopped || t.waitsForUnpause(o.Do) })
	if !s.Stopped {
		s.Legal = append(s.Legal, t.controls(viewer, s.Seats)...)
	}
	return s
}

func (t *Table) controls(viewer play.Viewer, seats []play.SeatView) []play.Option {
	var actions []play.Action
	if viewer.Seat != "" {
		actions = append(actions, Done, NotDone)
	}
	if viewer.Host {
		actions = append(actions, StartTimer, AddTime, Pause, Unpause, Undo)
	}
	var options []play.Option
	for _, do := range actions {
		if t.offers(do, viewer.Seat) {
			options = append(options, play.Option{Do: do})
		}
	}
	isAway := func(seat play.SeatView) bool { return seat.Name == viewer.Seat && seat.Absent && !seat.Out }
	if !viewer.Host && t.game.Phase() != play.Over && slices.ContainsFunc(seats, isAway) {
		options = append(options, play.Option{Do: play.Back, Players: []string{viewer.Seat}})
	}
	return options
}

func (t *Table) version(viewer play.Viewer) int {
	return t.state.Shown + t.state.Secrets[viewer.Seat]
}

type subscriber struct {
	viewer  play.Viewer
	version int
	changed chan struct{}
}

// Subscribe gives a channel that holds a signal at once, and again whenever
// the viewer's snapshot has changed. Signals merge, so a slow reader delays
// nobody and only skips ahead. Cancelling, or the table's stopping, closes it.
func (t *Table) Subscribe(viewer play.Viewer) (changed <-chan struct{}, cancel func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := &subscriber{viewer, t.version(viewer), make(chan struct{}, 1)}
	s.changed <- struct{}{}
	if t.stopped != nil {
		close(s.changed)
	} else {
		t.subscribers[s] = true
	}
	return s.changed, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.subscribers[s] {
			delete(t.subscribers, s)
			close(s.changed)
		}
	}
}

func (t *Table) notify() {
	for s := range t.subscribers {
		if version := t.version(s.viewer); version != s.version {
			s.version = version
			select {
			case s.changed <- struct{}{}:
			default:
			}
		}
	}
}
