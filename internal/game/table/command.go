package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// The actions that a table adds to those of play. They are in no record.
const (
	// Done says that a seat has finished the timed phase, and NotDone takes that back.
	Done    play.Action = "done"
	NotDone play.Action = "not-done"

	// The rest are the host's. While paused, the timer, bots and betting wait,
	// but boards, guesses and wagers are still taken, so that none is lost.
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
	// Seq is optional. A command whose Seq is not above the viewer's last
	// accepted one (Snapshot.Seq) is stale, which stops a request that arrives
	// twice, or behind a later one.
	Seq int `json:"seq,omitempty"`
	// Move needs no By when a seat acts for itself.
	play.Move
	// Seconds is for AddTime, and is 15 when left out.
	Seconds int `json:"seconds,omitempty"`
}

// Do carries out a command and saves the game. On an error nothing has changed.
func (t *Table) Do(viewer play.Viewer, c Command) error {
	return t.change(func() error {
		if err := t.authorize(viewer, &c); err != nil {
			return err
		}
		if t.isStale(viewer, c) {
			return ErrStale
		}
		if err := t.carryOut(c); err != nil {
			return err
		}
		if c.Seq > 0 {
			t.state.Seqs[viewer.Seat] = c.Seq
		}
		return nil
	})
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

func (t *Table) isStale(viewer play.Viewer, c Command) bool {
	if c.Seq > 0 && c.Seq <= t.state.Seqs[viewer.Seat] {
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
		return t.undo()
	case Done, NotDone, Pause, Unpause, StartTimer, AddTime:
		return t.control(c)
	}
	if t.waitsForUnpause(c.Do) {
		return errors.New("the game is paused; wait for the host to go on")
	}
	return t.apply(c.Move)
}

func (t *Table) waitsForUnpause(do play.Action) bool {
	return t.state.Paused && !do.Secret() && !do.ByHost()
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
	return nil
}

func (t *Table) nextStep(newCard bool) {
	t.state.Step++
	t.state.Done, t.stepBegan = nil, t.now
	if newCard {
		t.state.DealStep = t.state.Step
	}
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
