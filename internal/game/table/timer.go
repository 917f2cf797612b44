package table

import (
	"time"

	"github.com/antedeck/antedeck/play"
)

// checkpointEvery bounds how much time a crash can give back to the players.
const checkpointEvery = 3 * time.Second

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
	return t.hasTimer() && !t.state.Paused && !t.state.Timer.Held && t.stopped == nil
}

func (t *Table) timeLeft(now time.Time) time.Duration {
	if t.timerRuns() {
		return t.state.Timer.Left - now.Sub(t.now)
	}
	return t.state.Timer.Left
}

func (t *Table) chargeTimer() {
	now := t.options.Clock.Now()
	t.state.Timer.Left, t.now = t.timeLeft(now), now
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
	if t.stopped != nil {
		return
	}
	if next, wait := t.nextAutomatic(); next != nil {
		// A failure here reaches the viewers as Snapshot.Problem.
		t.cancelAlarm = t.options.Clock.AfterFunc(min(wait, checkpointEvery), func() { _ = t.change(func() error { return nil }) })
	}
}
