package room

import (
	"maps"
	"slices"
	"time"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

const (
	tickEvery = time.Second
	// A phone counts as there for this long after it was last heard, which covers a reload.
	linger = 5 * time.Second
	// patience is how long a turn waits for a phone that has gone.
	patience = 45 * time.Second
	// The computer may join another network at any time.
	ticksBetweenURLs = 5
)

type phone struct {
	watching int
	heard    time.Time
	online   bool
	// markedAway is set when the room, and not the host, marked the seat absent.
	markedAway bool
}

// presence is which members' phones are there. None of it is saved.
type presence struct {
	phones map[string]*phone
	ticks  int
	// turn is the one that the table has waited for since turnBegan.
	turn      turn
	turnBegan time.Time
}

type turn struct {
	game   int64
	step   int
	paused bool
}

func (p *presence) keepOnly(members []member) {
	maps.DeleteFunc(p.phones, func(name string, _ *phone) bool {
		return !slices.ContainsFunc(members, func(m member) bool { return m.Name == name && m.Phone != "" })
	})
	for _, m := range members {
		if m.Phone != "" && p.phones[m.Name] == nil {
			p.phones[m.Name] = &phone{}
		}
	}
}

// hear notes a sign of life from a member, and gives their phone, if they have one.
func (r *Room) hear(name string) *phone {
	p := r.presence.phones[name]
	if p == nil {
		return &phone{}
	}
	if p.heard = r.options.Clock.Now(); !p.online {
		p.online = true
		r.announce()
	}
	return p
}

func (r *Room) tick() {
	r.mu.Lock()
	r.presence.ticks++
	t, lookAtURLs := r.table, r.presence.ticks%ticksBetweenURLs == 0
	r.mu.Unlock()

	if lookAtURLs {
		r.setURLs(r.options.URLs())
	}
	var game table.Snapshot
	if t != nil {
		game = t.Snapshot(play.Viewer{})
	}
	for _, move := range r.takeRoll(&game) {
		// The host may have got there first, and a failure to save is shown by the table.
		_ = t.Do(play.Viewer{Host: true}, table.Command{Move: move})
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.closed {
		r.cancelTick = r.options.Clock.AfterFunc(tickEvery, r.tick)
	}
}

func (r *Room) setURLs(urls []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.Equal(urls, r.urls) {
		r.urls = urls
		r.announce()
	}
}

// takeRoll notes who has gone, and gives the moves that keep a turn from hanging on them.
func (r *Room) takeRoll(game *table.Snapshot) (moves []play.Move) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now, roll := r.options.Clock.Now(), &r.presence
	for _, p := range roll.phones {
		if p.watching > 0 {
			p.heard = now
		} else if p.online && now.Sub(p.heard) >= linger {
			p.online = false
			r.announce()
		}
	}
	if current := (turn{game.ID, game.Step, game.Paused}); current != roll.turn || game.Paused {
		roll.turn, roll.turnBegan = current, now
	}
	for _, seat := range game.Seats {
		switch p := roll.phones[seat.Name]; {
		case p == nil:
		case p.markedAway && p.online:
			p.markedAway = false
			moves = append(moves, play.Move{Do: play.Back, Player: seat.Name})
		case seat.Name == game.Turn && min(now.Sub(p.heard), now.Sub(roll.turnBegan)) >= patience:
			p.markedAway = true
			moves = append(moves, play.Move{Do: play.Absent, Player: seat.Name})
		}
	}
	return moves
}

type wallClock struct{}

func (wallClock) Now() time.Time { return time.Now() }

func (wallClock) AfterFunc(d time.Duration, f func()) func() {
	timer := time.AfterFunc(d, f)
	return func() { timer.Stop() }
}
