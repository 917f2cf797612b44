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
	// Scope is set for a seat in a timed phase, and may stand for Step there. See Command.Scope.
	Scope string `json:"scope,omitempty"`
	// Open says that secret moves are taken. While they wait for the timer or
	// the end of a pause, they are in Later and not in Legal.
	Open  bool          `json:"open"`
	Later []play.Option `json:"later,omitempty"`

	// Entries is the seat's board. OwnBy is the person who made its guess, wager or side bet.
	Entries []Entry `json:"entries,omitempty"`
	OwnBy   string  `json:"own_by,omitempty"`
	// Acted names, for a seat that people share, who made its last open move on this card.
	Acted map[string]string `json:"acted,omitempty"`

	Bots   map[string]bot.Level `json:"bots,omitempty"`
	Paused bool                 `json:"paused"`
	// Timer is set in a timed phase, unless the table is Untimed.
	Timer *Timer `json:"timer,omitempty"`
	// NextInMillis is how soon a reveal settles itself, if it does.
	NextInMillis *int64 `json:"next_in_ms,omitempty"`
	// Waiting and Done name the seats that have a part in the timed phase.
	Waiting []string `json:"waiting,omitempty"`
	Done    []string `json:"done,omitempty"`
	// Keyboard names the person whose go it is at a hot seat. It is empty while
	// bots bet and at the reveal.
	Keyboard string `json:"keyboard,omitempty"`
	// Undo tells the host which move Undo would take back: "Red: fold".
	Undo     string     `json:"undo,omitempty"`
	UndoMove *play.Move `json:"-"`
	// Problem says why the game could not be saved. Stopped means that this
	// table takes no more commands: it was closed, or resumed somewhere else.
	Problem string `json:"problem,omitempty"`
	Stopped bool   `json:"stopped,omitempty"`

	// Dealt counts the cards dealt so far, for Table.Image.
	Dealt int `json:"-"`
	// Unheard names the seats last marked absent with Command.Unheard.
	Unheard []string `json:"-"`

	changed chan struct{}
}

// Changed is closed once the viewer has a newer snapshot. A slow reader delays nobody, and only skips ahead.
func (s *Snapshot) Changed() <-chan struct{} { return s.changed }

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
	return t.SnapshotFor(viewer, viewer.Seat)
}

// SnapshotFor is Snapshot for one of the people who share a seat. See Command.Person.
func (t *Table) SnapshotFor(viewer play.Viewer, person string) Snapshot {
	shown := t.shown.Load()
	s := *shown.of(viewer)
	s.Viewer = viewer
	if viewer != (play.Viewer{}) {
		s.Seq = shown.seqs[person]
	}
	if viewer.Seat != "" && s.Phase.Timed() {
		s.Scope = t.scope(s.Step, viewer.Seat, person)
	}
	passed := t.clock.Now().Sub(shown.at)
	if shown.timer != nil {
		s.Timer = new(*shown.timer)
		if s.Timer.Running {
			s.Timer.LeftMillis -= passed.Milliseconds()
		}
		s.Timer.LeftMillis = max(0, s.Timer.LeftMillis)
	}
	if shown.settleIn != nil {
		s.NextInMillis = new(max(0, *shown.settleIn-passed).Milliseconds())
	}
	return s
}

// look gives the part of a snapshot that is the same for all of a seat's people, at any time.
func (t *Table) look(viewer play.Viewer) *Snapshot {
	s := &Snapshot{
		View: t.game.View(viewer), ID: t.id, Version: t.version(viewer.Seat), Step: t.state.Step,
		Bots: t.state.Bots, Paused: t.state.Paused, Waiting: t.waitingFor(), Done: slices.Clone(t.state.Done),
		Keyboard: t.keyboard(), Problem: t.problem, Stopped: t.stopped != nil,
		OwnBy: t.state.SecretBy[viewer.Seat], Acted: maps.Clone(t.state.Acted),
		Dealt: t.game.Dealt(), Unheard: slices.Clone(t.state.Unheard), changed: make(chan struct{}),
	}
	if t.state.BoardsCard == s.Dealt {
		s.Entries = t.state.Boards[viewer.Seat].Entries
	}
	if last := t.undoable(); viewer.Host && last >= 0 {
		s.Undo, s.UndoMove = t.moves[last].String(), new(t.moves[last])
	}
	options := s.Legal
	s.Legal = []play.Option{}
	if s.Stopped {
		return s
	}
	s.Open = s.Phase.Timed() && t.whyClosed() == nil
	for _, option := range options {
		switch {
		case option.Do.Secret() && !s.Open:
			s.Later = append(s.Later, option)
		case option.Do.ByHost() || !s.Paused:
			s.Legal = append(s.Legal, option)
		}
	}
	s.Legal = append(s.Legal, t.controls(viewer, s.Seats)...)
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

func (t *Table) version(seat string) int {
	return t.state.Shown + t.state.Secrets[seat]
}
