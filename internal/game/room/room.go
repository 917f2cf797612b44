// Package room is one game night: who has joined, what the host has chosen,
// and the table in play. It knows nothing of HTTP, and no rule of either game.
//
// Every change is in the library before anyone is shown it, so a Room that is
// opened again goes on where the last one stopped.
package room

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
)

const (
	savedFormat = 1
	// grace lets what was typed in time cross a slow Wi-Fi.
	grace = 1500 * time.Millisecond
)

// Options say how a room is run.
type Options struct {
	// Decks are those that the host may choose from.
	Decks []*deck.Deck
	// Choices come from the command line. They replace what the host chose
	// before a restart only if they differ from that run's.
	Choices Choices
	Seed    *uint64
	// Fresh starts with nobody, whatever the library holds. Resume does the
	// same, but takes up that saved game and the people who played it.
	Fresh  bool
	Resume int64
	// URLs gives the addresses at which phones might join, the likeliest first.
	URLs    func() []string
	BotPace time.Duration
	// Clock is the table's and the room's. It is the system's when nil.
	Clock table.Clock
}

// saved is what outlasts a restart. Its JSON is a stored format.
type saved struct {
	Format    int       `json:"format"`
	Updated   time.Time `json:"updated"`
	HostToken string    `json:"host_token"`
	Members   []member  `json:"members"`
	Claims    []claim   `json:"claims,omitempty"`
	Locked    bool      `json:"locked,omitempty"`
	Choices   Choices   `json:"choices"`
	Given     Choices   `json:"given"`
	// URL is the address that the host chose to show, if any.
	URL string `json:"url,omitempty"`
	// Game is the id of the game at the table, or 0 in the lobby.
	Game int64 `json:"game,omitempty"`
}

// Room is a game night. It is safe for concurrent use.
type Room struct {
	library *store.Library
	options Options
	shelf   shelf

	mu    sync.Mutex
	saved saved
	table *table.Table
	// seats are the table's, kept here so that reading them never waits for its disk.
	seats []table.Seat
	urls  []string
	// next is the coming game as the saved choices and members would make it.
	next     plan
	presence presence
	version  int64
	// changed is closed and replaced at each change.
	changed    chan struct{}
	closed     bool
	cancelTick func()
}

// Open takes up the room that the library holds, if it is from this evening,
// and otherwise starts an empty one. A game in progress comes back paused.
func Open(library *store.Library, options Options) (*Room, error) {
	if options.Clock == nil {
		options.Clock = wallClock{}
	}
	r := &Room{
		library: library, options: options, shelf: newShelf(options.Decks), urls: options.URLs(),
		presence: presence{phones: map[string]*phone{}}, changed: make(chan struct{}),
		// Starting from the time keeps versions rising across a restart.
		version: time.Now().UnixMilli(),
	}
	start, err := r.load()
	if err != nil {
		return nil, err
	}
	if !reflect.DeepEqual(start.Given, options.Choices) {
		start.Choices, start.Given = options.Choices, options.Choices
	}
	var resumed *table.Table
	if start.Game != 0 {
		if resumed, err = table.Resume(library, start.Game, r.tableOptions(start.Choices)); err != nil {
			return nil, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.commit(start, resumed); err != nil {
		return nil, err
	}
	r.cancelTick = options.Clock.AfterFunc(tickEvery, r.tick)
	return r, nil
}

func (r *Room) tableOptions(c Choices) table.Options {
	return table.Options{Clock: r.options.Clock, HoldTimer: c.HoldTimer, Grace: grace, BotPace: r.options.BotPace}
}

// draft gives a copy of the saved state, to change and then commit.
func (r *Room) draft() saved {
	s := r.saved
	s.Members, s.Claims = slices.Clone(s.Members), slices.Clone(s.Claims)
	return s
}

// commit saves the room and then shows it, with t as its table. On an error nothing has changed.
func (r *Room) commit(s saved, t *table.Table) error {
	seats := r.seats
	if t != r.table {
		if s.Game, seats = 0, nil; t != nil {
			s.Game, seats = t.ID(), t.Seats()
			s.admit(seats)
		}
	}
	s.Updated = r.options.Clock.Now()
	if err := r.write(s, t); err != nil {
		if t != nil && t != r.table {
			_ = t.Close()
		}
		return fmt.Errorf("%w, so nothing was changed: %w", table.ErrNotSaved, err)
	}
	if r.table != nil && r.table != t {
		_ = r.table.Close() // All that it could fail to save is the time left.
	}
	r.saved, r.table, r.seats, r.next = s, t, seats, r.plan(s)
	r.presence.keepOnly(s.Members)
	r.announce()
	return nil
}

func (r *Room) write(s saved, t *table.Table) error {
	if r.closed {
		return table.ErrClosed
	}
	body, err := json.Marshal(s)
	if err == nil {
		err = r.library.SaveRoom(body)
	}
	if err == nil && t != nil {
		// The room's own copy is the one that a restart reads, and the game may have been removed.
		body, _ = json.Marshal(gameData{savedFormat, s.Members})
		_ = t.SetServerData(body)
	}
	return err
}

func (r *Room) announce() {
	r.version++
	close(r.changed)
	r.changed = make(chan struct{})
}

// HostToken is the secret that makes a browser the host's.
func (r *Room) HostToken() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.saved.HostToken
}

// Close saves the time that is left and stops the table. The library stays open.
func (r *Room) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
	r.cancelTick()
	r.announce()
	if r.table == nil {
		return nil
	}
	return r.table.Close()
}
