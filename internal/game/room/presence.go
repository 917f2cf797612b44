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
	game int64
	step int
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
	lookAtURLs := r.presence.ticks%ticksBetweenURLs == 0
	r.takeRoll()
	r.mu.Unlock()

	if lookAtURLs {
		r.setURLs(r.options.URLs())
	}
	e := r.now.Load()
	if game := e.public(); game != nil && game.Phase != play.Over {
		r.media.prepare(e.table, game.Dealt)
		for _, move := range r.seatChanges(e, game) {
			// The host may have got there first, and a failure to save is shown by the table.
			_ = e.table.Do(play.Viewer{Host: true}, table.Command{Move: move, Unheard: true})
		}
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

// takeRoll notes whose phones have gone.
func (r *Room) takeRoll() {
	now := r.options.Clock.Now()
	for _, p := range r.presence.phones {
		if p.watching > 0 {
			p.heard = now
		} else if p.online && now.Sub(p.heard) >= linger {
			p.online = false
			r.announce()
		}
	}
}

// seatChanges gives the moves that keep a turn from hanging on a seat whose
// phones have gone, and that bring it back when one returns.
func (r *Room) seatChanges(e *evening, game *table.Snapshot) (moves []play.Move) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now, roll := r.options.Clock.Now(), &r.presence
	if current := (turn{game.ID, game.Step}); current != roll.turn || game.Paused {
		roll.turn, roll.turnBegan = current, now
	}
	// The host types for someone who has no phone, so they never count as gone.
	isExpected := func(name string) bool {
		p := roll.phones[name]
		return p == nil || now.Sub(p.heard) < patience
	}
	for _, seat := range game.Seats {
		people := e.sittingAt(seat.Name)
		isUnheard := seat.Absent && !seat.Out && slices.Contains(game.Unheard, seat.Name)
		isOverdue := seat.Name == game.Turn && now.Sub(roll.turnBegan) >= patience
		switch {
		case isUnheard && slices.ContainsFunc(people, roll.isOnline):
			moves = append(moves, play.Move{Do: play.Back, Player: seat.Name})
		case isOverdue && len(people) > 0 && !slices.ContainsFunc(people, isExpected):
			moves = append(moves, play.Move{Do: play.Absent, Player: seat.Name})
		}
	}
	return moves
}

func (p *presence) isOnline(name string) bool {
	return p.phones[name] != nil && p.phones[name].online
}

// online gives the names of those whose phones are there.
func (r *Room) online() map[string]bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	online := map[string]bool{}
	for name, p := range r.presence.phones {
		online[name] = p.online
	}
	return online
}
