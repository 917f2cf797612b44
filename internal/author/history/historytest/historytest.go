// Package historytest saves small games for the tests of stats and suggest.
package historytest

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

const pubDeck = `format: 1
deck: {id: pub, name: Pub}
subjects:
  - {id: lakes, category: Water, prompt: The Great Lakes, answers: [Erie, Huron, Michigan, Ontario, Superior], reject: [Tahoe]}
  - {id: seas, category: Water, prompt: Coloured seas, answers: [Red, Black, White, Yellow]}
questions:
  - {id: keys, prompt: Keys on a piano, answer: 88}
  - {id: moon, prompt: The first landing, kind: year, answer: 1969}
`

// Pub is a library and the deck that its games were played with.
type Pub struct {
	t       *testing.T
	Library *store.Library
	Deck    *deck.Deck
}

// Open gives a Pub with no games yet.
func Open(t *testing.T) Pub {
	library, err := store.Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = library.Close() })
	d, problems := deck.Parse("pub.yaml", []byte(pubDeck))
	require.Empty(t, problems)
	return Pub{t, library, d}
}

// Save stores a game between Ann and Bob, with the deck's cards in order.
func (p Pub) Save(game play.Kind, rounds int, bots []string, moves ...play.Move) {
	setup := play.Setup{Game: game, Players: []play.Player{{Name: "Ann"}, {Name: "Bob"}}, Settings: play.Settings{Rounds: rounds}}
	if game == play.Lists {
		setup.Subjects = p.Deck.Subjects
	} else {
		setup.Questions = p.Deck.Questions
	}
	saved := &store.Game{Record: play.Record{Setup: setup}, GameSummary: store.GameSummary{Bots: bots}}
	require.NoError(p.t, p.Library.CreateGame(saved))
	_, err := p.Library.SaveGame(store.Progress{ID: saved.ID, Moves: moves, Dealt: 2})
	require.NoError(p.t, err)
}

// Showdown plays a round of lists to its reveal. A board is its entries with commas between.
func Showdown(ann, bob string, then ...play.Move) []play.Move {
	return append([]play.Move{
		{By: "Ann", Do: play.Bet, Amount: 46}, {By: "Bob", Do: play.Call},
		{By: "Ann", Do: play.Write, Answers: strings.Split(ann, ",")}, {By: "Bob", Do: play.Write, Answers: strings.Split(bob, ",")},
		{Do: play.TimeUp},
	}, then...)
}
