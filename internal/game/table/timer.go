package table

import (
	"time"

	"github.com/antedeck/antedeck/play"
)

const (
	// checkpointEvery bounds how much time a crash can give back to the players.
	checkpointEvery = 3 * time.Second
	// retryEvery is how often a table that could not save tries again.
	retryEvery = time.Second
)

type timer struct {
	// Step and Seat say what the timer was set for. Seat is empty except at a hot seat.
	Step  int           `json:"step"`
	Seat  string        `json:"seat,omitempty"`
	Total time.Duration `json:"total"`
	// Left runs below zero during the grace period.
	Left time.Duration `json:"left"`
	Held bool          `json:"held,omitempty"`
}

func (tm *timer) add(extra time.Duration) {
	tm.Left = max(tm.Left, 0) + extra
	tm.Total = max(tm.Total, tm.Left)
}

func (t *Table) hasTimer() bool {
	return t.game.Phase().Timed() && !t.options.Untimed
}

func (t *Table) timerRuns() bool {
	return t.hasTimer() && !t.state.Timer.Held && !t.isHalted()
}

// chargeTimer moves the table's time on to a moment, but never back.
func (t *Table) chargeTimer(now time.Time) {
	if !now.After(t.now) {
		return
	}
	if t.timerRuns() {
		t.state.Timer.Left -= now.Sub(t.now)
	}
	t.now = now
}

// resetTimer winds the timer when a new phase, or a new person's go, has begun.
func (t *Table) resetTimer() {
	phase, seat := t.game.Phase(), t.keyboard()
	if !phase.Timed() || t.state.Timer.Step == t.state.Step && t.state.Timer.Seat == seat {
		return
	}
	settings := t.setup.Settings
	seconds := map[play.Phase]int{
		play.Writing: settings.WriteSeconds, play.Guessing: settings.GuessSeconds, play.Wagering: settings.WagerSeconds,
	}[phase]
	total := time.Duration(seconds) * time.Second
	held := seat != "" || t.options.HoldTimer && phase != play.Wagering
	t.state.Timer = timer{Step: t.state.Step, Seat: seat, Total: total, Left: total, Held: held}
	t.state.Shown++
}

// setAlarm has the clock wake the table when something next falls due.
func (t *Table) setAlarm() {
	t.cancelAlarm()
	next, wait := t.nextAutomatic()
	switch {
	case t.stopped != nil:
		return
	case t.problem != "":
		wait = retryEvery
	case next == nil:
		return
	default:
		wait = min(wait-t.clock.Now().Sub(t.now), checkpointEvery)
	}
	// A failure here reaches the viewers as Snapshot.Problem.
	t.cancelAlarm = t.clock.AfterFunc(wait, func() { _ = t.change(func() error { return nil }) })
}
