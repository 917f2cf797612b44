package table

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

// Clock is a table's only source of time.
type Clock interface {
	Now() time.Time
	// AfterFunc calls f once d has passed, but never before it has returned.
	AfterFunc(d time.Duration, f func()) (cancel func())
}

// SystemClock is real time.
var SystemClock Clock = systemClock{}

type systemClock struct{}

func (systemClock) Now() time.Time { return time.Now() }

func (systemClock) AfterFunc(d time.Duration, f func()) func() {
	timer := time.AfterFunc(d, f)
	return func() { timer.Stop() }
}

// ManualClock is a Clock that moves only when told to, for tests and plain prompts. Its zero value is ready for use.
type ManualClock struct {
	mu     sync.Mutex
	passed time.Duration
	alarms []*alarm
}

type alarm struct {
	at   time.Duration
	ring func()
}

// Now starts at the beginning of 2026.
func (c *ManualClock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).Add(c.passed)
}

// AfterFunc has Advance call f.
func (c *ManualClock) AfterFunc(d time.Duration, f func()) func() {
	c.mu.Lock()
	defer c.mu.Unlock()
	set := &alarm{c.passed + d, f}
	c.alarms = append(c.alarms, set)
	slices.SortStableFunc(c.alarms, func(a, b *alarm) int { return cmp.Compare(a.at, b.at) })
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.alarms = slices.DeleteFunc(c.alarms, func(a *alarm) bool { return a == set })
	}
}

// Advance moves time on, and returns when all that fell due has been done.
func (c *ManualClock) Advance(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	end := c.passed + d
	for len(c.alarms) > 0 && c.alarms[0].at <= end {
		due := c.alarms[0]
		c.alarms, c.passed = c.alarms[1:], max(c.passed, due.at)
		c.mu.Unlock()
		due.ring()
		c.mu.Lock()
	}
	c.passed = max(c.passed, end)
}
