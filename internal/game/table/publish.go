package table

import (
	"maps"
	"sync"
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
		} else {
			next.snapshots[viewer] = t.look(viewer)
		}
	}
	if timer := t.state.Timer; t.hasTimer() {
		next.timer = &Timer{timer.Total.Milliseconds(), timer.Left.Milliseconds(), t.timerRuns(), timer.Held}
	}
	if t.settlesItself() && !t.isHalted() {
		next.settleIn = new(t.after(t.options.RevealFor))
	}
	t.shown.Store(next)
	t.subscribers.notify(next)
}

func (t *Table) viewers() []play.Viewer {
	viewers := []play.Viewer{{}, {Host: true}}
	for _, player := range t.setup.Players {
		viewers = append(viewers, play.Viewer{Seat: player.Name}, play.Viewer{Seat: player.Name, Host: true})
	}
	return viewers
}

// Subscribe gives a channel that holds a signal at once, and again whenever
// the viewer's snapshot has changed. Signals merge, so a slow reader delays
// nobody and only skips ahead. Cancelling, or the table's stopping, closes it.
func (t *Table) Subscribe(viewer play.Viewer) (changed <-chan struct{}, cancel func()) {
	all := &t.subscribers
	all.mu.Lock()
	defer all.mu.Unlock()
	now := t.shown.Load().of(viewer)
	s := &subscriber{viewer, now.Version, make(chan struct{}, 1)}
	s.changed <- struct{}{}
	all.open[s] = true
	if now.Stopped {
		all.end(s)
	}
	return s.changed, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		all.end(s)
	}
}

type subscriber struct {
	viewer  play.Viewer
	version int
	changed chan struct{}
}

type subscribers struct {
	mu   sync.Mutex
	open map[*subscriber]bool
}

func (all *subscribers) notify(shown *published) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for s := range all.open {
		now := shown.of(s.viewer)
		if now.Version != s.version {
			s.version = now.Version
			select {
			case s.changed <- struct{}{}:
			default:
			}
		}
		if now.Stopped {
			all.end(s)
		}
	}
}

func (all *subscribers) end(s *subscriber) {
	if all.open[s] {
		delete(all.open, s)
		close(s.changed)
	}
}
