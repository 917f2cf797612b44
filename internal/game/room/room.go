// Package room is one game night: who has joined, what the host has chosen,
// and the table in play. It knows nothing of HTTP, and no rule of either game.
//
// Every change is in the library before anyone is shown it, so a Room that is
// opened again goes on where the last one stopped.
package room

import (
	"cmp"
	"crypto/rand"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
)

const (
	savedFormat = 1
	// grace lets what was typed in time cross a slow Wi-Fi.
	grace = 1500 * time.Millisecond
	// revealFor is how long a reveal stays up when rounds run on by themselves.
	revealFor = 20 * time.Second
	// BotPace lets people follow what bots do.
	BotPace = 1500 * time.Millisecond
)

// Options say how a room is run.
type Options struct {
	// Decks are those that the host may choose from.
	Decks []*deck.Deck
	// Choices come from the command line, and Source is how it named their decks. They
	// replace what the host chose before a restart only if they differ from that run's.
	Choices Choices
	Source  Source
	// Defaults says that the command line chose nothing, so all of the last run's choices stay.
	Defaults bool
	Seed     *uint64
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

// Room is a game night. It is safe for concurrent use.
type Room struct {
	library *store.Library
	options Options
	shelf   shelf
	// run is a secret of this opening of the room.
	run   string
	notes []string
	media media
	parts *lru.Cache[any, func() []byte]

	// writing is held through each change. No reader takes it, since the disk may be slow or busy.
	writing sync.Mutex
	// failure is why the last save that failed did so.
	failure atomic.Pointer[error]
	now     atomic.Pointer[evening]

	mu       sync.Mutex
	urls     []string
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
	options.Clock = cmp.Or(options.Clock, table.SystemClock)
	r := &Room{
		library: library, options: options, run: rand.Text(), urls: options.URLs(),
		presence: presence{phones: map[string]*phone{}}, changed: make(chan struct{}),
		// Starting from the time keeps versions rising across a restart.
		version: time.Now().UnixMilli(),
	}
	r.parts, _ = lru.New[any, func() []byte](keptParts) // The size is valid.
	body, err := library.Room()
	if err != nil {
		return nil, err
	}
	r.now.Store(&evening{body: body})
	start, err := r.load(body)
	if err != nil {
		return nil, err
	}
	r.takeUpChoices(&start)
	r.shelf = newShelf(r.options.Decks)

	var resumed *table.Table
	if start.Game != 0 {
		resumed, err = table.Resume(library, start.Game, r.tableOptions(start.Choices))
		if err != nil {
			return nil, err
		}
		start.admit(resumed.Seats())
	}
	if err := r.commit(start, resumed); err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cancelTick = options.Clock.AfterFunc(tickEvery, r.tick)
	return r, nil
}

func (r *Room) tableOptions(c Choices) table.Options {
	options := table.Options{Clock: r.options.Clock, HoldTimer: c.HoldTimer, Grace: grace, BotPace: r.options.BotPace}
	if c.RunOn {
		options.HoldTimer, options.RevealFor = false, revealFor
	}
	return options
}

func (r *Room) announce() {
	r.version++
	close(r.changed)
	r.changed = make(chan struct{})
}

// HostToken is the secret that makes a browser the host's.
func (r *Room) HostToken() string { return r.now.Load().HostToken }

// Notes are what the host should be told of how the room was opened.
func (r *Room) Notes() []string { return r.notes }

func (r *Room) isClosed() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.closed
}

// Close saves the time that is left and stops the table. The library stays open.
func (r *Room) Close() error {
	r.mu.Lock()
	r.closed = true
	r.cancelTick()
	r.announce()
	r.mu.Unlock()

	r.writing.Lock()
	defer r.writing.Unlock()
	if t := r.now.Load().table; t != nil {
		return t.Close()
	}
	return nil
}
