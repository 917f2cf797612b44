package screen

import "time"

// A lull is how long keys are ignored after the screen changes: for at least
// first, and then until none has been pressed for quiet.
type lull struct {
	first, quiet time.Duration
}

var (
	// afterMove outlasts a double press, and a key that is held down.
	afterMove = lull{300 * time.Millisecond, 120 * time.Millisecond}
	// afterTimeUp outlasts someone who types on without looking up.
	afterTimeUp = lull{1500 * time.Millisecond, time.Second}
)

// guard keeps keys that were meant for the last screen from acting on this one.
type guard struct {
	until time.Time
	quiet time.Duration
}

func (g *guard) raise(now time.Time, l lull) {
	if !now.Before(g.until) {
		g.quiet = 0
	}
	g.quiet = max(g.quiet, l.quiet)
	g.extend(now.Add(l.first))
}

func (g *guard) extend(until time.Time) {
	if until.After(g.until) {
		g.until = until
	}
}

// blocks is asked once for each key.
func (g *guard) blocks(now time.Time) bool {
	if !now.Before(g.until) {
		return false
	}
	g.extend(now.Add(g.quiet))
	return true
}

// isLong reports whether the wait is long enough to need explaining.
func (g *guard) isLong(now time.Time) bool {
	return now.Before(g.until) && g.quiet == afterTimeUp.quiet
}
