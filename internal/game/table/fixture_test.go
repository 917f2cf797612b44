package table_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

var (
	host   = play.Viewer{Host: true}
	screen = play.Viewer{}
	red    = play.Viewer{Seat: "Red"}
	blue   = play.Viewer{Seat: "Blue"}
	green  = play.Viewer{Seat: "Green"}
)

func openLibrary(t testing.TB) *store.Library {
	library, err := store.Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = library.Close() })
	return library
}

func testDeck(t testing.TB, cards int) *deck.Deck {
	d := &deck.Deck{ID: "test"}
	for i := range cards {
		card := deck.Card{DeckID: d.ID, ID: fmt.Sprint("lakes-", i), Category: "Water", Prompt: fmt.Sprint("Great Lakes ", i), Kind: deck.Things}
		d.Subjects = append(d.Subjects, deck.Subject{Card: card, Answers: []deck.Answer{
			{Name: "Erie"}, {Name: "Huron"}, {Name: "Michigan"}, {Name: "Ontario"}, {Name: "Superior"},
		}})
		answer, err := deck.ParseNumber(strconv.Itoa(88 + i))
		require.NoError(t, err)
		card.ID, card.Prompt, card.Kind = fmt.Sprint("keys-", i), fmt.Sprint("How many keys ", i), deck.Quantity
		d.Questions = append(d.Questions, deck.Question{Card: card, Answer: answer})
	}
	return d
}

func setupFor(t testing.TB, game play.Kind, bots int, people ...string) table.Setup {
	setup := table.Setup{Game: game, Decks: []*deck.Deck{testDeck(t, 12)}, Seed: new(uint64(1))}
	for _, name := range people {
		setup.Seats = append(setup.Seats, table.Seat{Name: name})
	}
	setup.AddBots(bots, bot.Normal)
	return setup
}

// driver plays a table as a screen would: it looks, then acts.
type driver struct {
	*table.Table
	t       testing.TB
	library *store.Library
	clock   *table.ManualClock
}

func start(t testing.TB, setup table.Setup, options table.Options) driver {
	return startIn(t, openLibrary(t), setup, options)
}

func startIn(t testing.TB, library *store.Library, setup table.Setup, options table.Options) driver {
	d := driver{t: t, library: library, clock: &table.ManualClock{}}
	options.Clock = d.clock
	var err error
	d.Table, err = table.New(d.library, setup, options)
	require.NoError(t, err)
	return d
}

func (d driver) resume(options table.Options) driver {
	d.clock = &table.ManualClock{}
	options.Clock = d.clock
	var err error
	d.Table, err = table.Resume(d.library, d.ID(), options)
	require.NoError(d.t, err)
	return d
}

func (d driver) try(viewer play.Viewer, move play.Move) error {
	return d.Do(viewer, table.Command{Step: d.Snapshot(viewer).Step, Move: move})
}

func (d driver) move(viewer play.Viewer, move play.Move) {
	d.t.Helper()
	require.NoError(d.t, d.try(viewer, move))
}

func (d driver) do(action play.Action, viewers ...play.Viewer) {
	d.t.Helper()
	for _, viewer := range viewers {
		d.move(viewer, play.Move{Do: action})
	}
}

func (d driver) write(viewer play.Viewer, answers ...string) {
	d.t.Helper()
	d.move(viewer, play.Move{Do: play.Write, Answers: answers})
}

func (d driver) phase() play.Phase { return d.Snapshot(screen).Phase }

func (d driver) savedMoves() []play.Move {
	saved, err := d.library.Game(d.ID())
	require.NoError(d.t, err)
	return saved.Record.Moves
}

// writing starts lists for Red, Blue and Green and checks round to the writing.
func writing(t testing.TB, options table.Options) driver {
	d := start(t, setupFor(t, play.Lists, 0, "Red", "Blue", "Green"), options)
	d.do(play.Check, red, blue, green)
	return d
}
