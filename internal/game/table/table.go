package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// Errors that a driver may want to tell from an illegal move.
var (
	ErrStale      = errors.New("the game has moved on")
	ErrNotAllowed = errors.New("that move is not yours to make")
	ErrClosed     = errors.New("the game has been closed")
	ErrNotSaved   = errors.New("the game could not be saved")
)

// Options say how a table is run. They are not saved, so a game that began on
// phones can go on in a terminal.
type Options struct {
	// Clock is the system's when nil.
	Clock Clock
	// HotSeat has people take each timed phase in turn, each with a full timer
	// that waits for StartTimer.
	HotSeat bool
	// HoldTimer has the timers for writing and guessing wait for StartTimer,
	// so that the card can be read out first. See also Table.SetPace.
	HoldTimer bool
	// RevealFor, if set, has a reveal settle itself after so long.
	RevealFor time.Duration
	// Untimed runs no timer: a timed phase ends when all are done.
	Untimed bool
	// Grace is how long after the timer shows zero moves are still taken, for
	// what was typed in time and is on its way.
	Grace time.Duration
	// BotPace is how long a bot thinks about a bet. At zero, bots have moved
	// before New or Do returns.
	BotPace time.Duration
}

// Table is a live game. It is safe for concurrent use.
type Table struct {
	library *store.Library
	id      int64
	setup   play.Setup
	clock   Clock

	shown atomic.Pointer[published]

	queueMu sync.Mutex
	queue   []*request

	// mu is for those who change the game. No reader takes it.
	mu      sync.Mutex
	options Options
	game    *play.Game
	moves   []play.Move
	state   state
	saved   savepoint
	// now is when the timer was last charged, and stepBegan when Step last changed.
	now, stepBegan time.Time
	cancelAlarm    func()
	// judgedAt is the step at which judgeEarly last looked.
	judgedAt int
	problem  string
	stopped  error
}

// New deals a game, saves it and starts it. With only bots and no BotPace, it
// returns when the game is over.
func New(library *store.Library, setup Setup, options Options) (*Table, error) {
	if err := cmp.Or(setup.Settings.Check(), setup.checkSeats(), setup.CheckCards()); err != nil {
		return nil, err
	}
	first := state{Seed: rand.Uint64(), Bots: map[string]bot.Level{}, Step: 1, DealStep: 1}
	var plays map[string]int
	var err error
	if setup.Seed != nil {
		first.Seed = *setup.Seed
	} else if plays, err = library.PlayCounts(setup.Game); err != nil {
		return nil, err
	}
	saved := &store.Game{Record: play.Record{Setup: setup.deal(first.Seed, plays)}}
	for _, seat := range setup.Seats {
		if seat.Bot != "" {
			first.Bots[seat.Name] = seat.Bot
			saved.Bots = append(saved.Bots, seat.Name)
		}
	}
	if _, err = play.New(saved.Record.Setup); err != nil {
		return nil, err
	}
	if saved.State, err = json.Marshal(first); err != nil {
		return nil, err
	}
	if err = library.CreateGame(saved); err != nil {
		return nil, err
	}
	return open(library, saved, options, false)
}

// Resume takes up a saved game, paused and with the time that was left. If
// another process has it open, that one stops at its next move.
func Resume(library *store.Library, id int64, options Options) (*Table, error) {
	saved, err := library.ClaimGame(id)
	if err != nil {
		return nil, err
	}
	return open(library, saved, options, true)
}

func open(library *store.Library, saved *store.Game, options Options, paused bool) (*Table, error) {
	clock := cmp.Or(options.Clock, SystemClock)
	t := &Table{
		library: library, id: saved.ID, setup: saved.Record.Setup, options: options, moves: saved.Record.Moves,
		clock: clock, now: clock.Now(), cancelAlarm: func() {},
	}
	if err := errors.Join(json.Unmarshal(saved.State, &t.state), t.replay()); err != nil {
		return nil, fmt.Errorf("saved game %d is damaged: %w", saved.ID, err)
	}
	t.state, t.stepBegan = t.state.clone(), t.now
	t.saved = savepoint{saved.Revision, len(t.moves), slices.Clone(t.moves), t.state.clone()}
	err := t.change(func() error {
		t.state.Paused = paused
		t.state.Timer.Held = t.state.Timer.Held || options.HotSeat
		t.state.Shown++
		t.followBoards()
		return nil
	})
	if err != nil {
		_ = t.Close() // Or it would go on trying to save.
		return nil, err
	}
	return t, nil
}

func (t *Table) replay() error {
	game, err := (&play.Record{Setup: t.setup, Moves: t.moves}).Replay()
	if err == nil {
		t.game = game
	}
	return err
}

// ID is the game's number in the library.
func (t *Table) ID() int64 { return t.id }

// Seats gives the players as they were set up, for playing again.
func (t *Table) Seats() []Seat {
	bots := t.shown.Load().of(play.Viewer{}).Bots
	seats := make([]Seat, len(t.setup.Players))
	for i, player := range t.setup.Players {
		seats[i] = Seat{player.Name, player.Age, bots[player.Name]}
	}
	return seats
}

// Image gives the picture of the nth card, counted from 1, so that a server can have it ready. It may be nil.
func (t *Table) Image(n int) *deck.Asset {
	switch {
	case n <= len(t.setup.Subjects):
		return t.setup.Subjects[n-1].Image
	case n <= len(t.setup.Questions):
		return t.setup.Questions[n-1].Image
	}
	return nil
}

// SetPace changes Options.HoldTimer and Options.RevealFor. A table that is to
// run on by itself also starts a timer that is being held.
func (t *Table) SetPace(holdTimer bool, revealFor time.Duration) {
	t.mu.Lock()
	beginsToRunOn := revealFor > 0 && t.options.RevealFor == 0
	t.options.HoldTimer, t.options.RevealFor = holdTimer, revealFor
	t.mu.Unlock()
	// A failure here reaches the viewers as Snapshot.Problem.
	_ = t.change(func() error {
		if beginsToRunOn {
			t.state.Timer.Held, t.stepBegan = false, t.now
		}
		t.state.Shown++
		return nil
	})
}

// Close saves the time that is left, and stops the clock and the bots. The library stays open.
func (t *Table) Close() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	var err error
	if t.timerRuns() {
		t.chargeTimer(t.clock.Now())
		if err = t.save(); errors.Is(err, store.ErrGameTaken) {
			err = nil
		}
	}
	t.cancelAlarm()
	t.stopped = cmp.Or(t.stopped, ErrClosed)
	t.publish()
	return err
}
