// Package termtest deals small games for the tests of the terminal's two forms.
package termtest

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// Setup seats people and bots for two rounds. Every subject is the Great
// Lakes, and the answer to every question is 88 keys.
func Setup(t *testing.T, game play.Kind, bots int, people ...string) table.Setup {
	t.Helper()
	answer, err := deck.ParseNumber("88")
	require.NoError(t, err)
	cards := &deck.Deck{ID: "test"}
	for i := range 6 {
		cards.Subjects = append(cards.Subjects, deck.Subject{
			Card:    deck.Card{DeckID: cards.ID, ID: fmt.Sprint("lakes-", i), Category: "Water", Prompt: "The Great Lakes", Kind: deck.Things},
			Answers: []deck.Answer{{Name: "Erie"}, {Name: "Huron"}, {Name: "Michigan"}, {Name: "Ontario"}, {Name: "Superior"}},
		})
		cards.Questions = append(cards.Questions, deck.Question{
			Card:   deck.Card{DeckID: cards.ID, ID: fmt.Sprint("piano-", i), Category: "Music", Prompt: "How many keys has a piano?", Kind: deck.Quantity},
			Answer: answer, Unit: "keys",
		})
	}
	setup := table.Setup{Game: game, Decks: []*deck.Deck{cards}, Seed: new(uint64(1)), Settings: play.Settings{Rounds: 2}}
	for _, name := range people {
		setup.Seats = append(setup.Seats, table.Seat{Name: name})
	}
	setup.AddBots(bots, bot.Normal)
	return setup
}

// Start deals the game in a library of its own.
func Start(t *testing.T, setup table.Setup, options table.Options) (*table.Table, *store.Library) {
	t.Helper()
	library, err := store.Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = library.Close() })
	live, err := table.New(library, setup, options)
	require.NoError(t, err)
	return live, library
}
