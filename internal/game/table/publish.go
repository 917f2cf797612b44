package table

import (
	"maps"
	"time"

	"github.com/antedeck/antedeck/play"
)

// published is the saved game as each viewer sees it. Readers use only this,
// so they never wait for the disk or the judge. It is replaced, never changed.
type published struct {
	snapshots map[play.Viewer]*Snapshot
	seqs      map[string]int
	// The countdowns stood so at the moment at. timer is nil when there is none.
	at       time.Time
	timer    *Timer
	settleIn *time.Duration
}

func (p *published) of(viewer play.Viewer) *Snapshot {
	if snapshot := p.snapshots[viewer]; snapshot != nil {
		return snapshot
	}
	return p.snapshots[play.Viewer{Host: viewer.Host}]
}

// publish shows the table as it is now, and tells those for whom it has changed.
func (t *Table) publish() {
	last := t.shown.Load()
	next := &published{snapshots: map[play.Viewer]*Snapshot{}, seqs: maps.Clone(t.state.Seqs), at: t.now}
	for _, viewer := range t.viewers() {
		if last != nil && t.stopped == nil && last.of(viewer).Version == t.version(viewer.Seat) {
			next.snapshots[viewer] = last.of(viewer)
			continue
		}
		next.snapshots[viewer] = t.look(viewer)
		if last != nil {
			defer close(last.of(viewer).changed) // Only once the new one can be read.
		}
	}
	if timer := t.state.Timer; t.hasTimer() {
		next.timer = &Timer{timer.Total.Milliseconds(), timer.Left.Milliseconds(), t.timerRuns(), timer.Held}
	}
	if t.settlesItself() && !t.isHalted() {
		next.settleIn = new(t.after(t.options.RevealFor))
	}
	t.shown.Store(next)
}

func (t *Table) viewers() []play.Viewer {
	viewers := []play.Viewer{{}, {Host: true}}
	for _, player := range t.setup.Players {
		viewers = append(viewers, play.Viewer{Seat: player.Name}, play.Viewer{Seat: player.Name, Host: true})
	}
	return viewers
}
