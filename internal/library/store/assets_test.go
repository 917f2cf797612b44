package store

import (
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

func deckWithPicture(t *testing.T, picture string) *deck.Deck {
	t.Helper()
	decks, problems := deck.LoadFS(fstest.MapFS{
		"deck.yaml": {Data: []byte(`{format: 1, deck: {id: fest, name: Fest, language: de, look: {logo: logo.png}},
			questions: [{id: glas, prompt: Bonbons, answer: 40, image: glas.png}]}`)},
		"logo.png": {Data: []byte("logo")},
		"glas.png": {Data: []byte(picture)},
	}, "fest")
	require.Empty(t, problems)
	return decks[0]
}

func contentOf(t *testing.T, asset *deck.Asset) string {
	t.Helper()
	data, err := asset.Bytes()
	require.NoError(t, err)
	return string(data)
}

func TestAssetsLastAsLongAsADeckOrAGameHasThem(t *testing.T) {
	library, err := Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = library.Close() })
	count := func() (n int) {
		require.NoError(t, library.db.QueryRow("SELECT count(*) FROM assets").Scan(&n))
		return n
	}
	first := deckWithPicture(t, "full jar")
	_, err = library.Add(first)
	require.NoError(t, err)
	game := &Game{Record: play.Record{Setup: play.Setup{Game: play.Numbers, Questions: first.Questions}}}
	require.NoError(t, library.CreateGame(game))

	changes, err := library.Add(deckWithPicture(t, "empty jar"))
	require.NoError(t, err)
	assert.Equal(t, []string{"glas"}, changes[0].Changed)
	stored, err := library.Deck("fest")
	require.NoError(t, err)
	assert.Equal(t, "empty jar", contentOf(t, stored.Questions[0].Image))
	assert.Equal(t, "logo", contentOf(t, stored.Questions[0].Look.Logo))

	require.NoError(t, library.Remove("fest"))
	assert.Equal(t, 2, count())
	game, err = library.Game(game.ID)
	require.NoError(t, err)
	card := game.Record.Questions[0]
	assert.Equal(t, "full jar", contentOf(t, card.Image))
	assert.Equal(t, "logo", contentOf(t, card.Look.Logo))
	assert.Equal(t, []string{"Fest", "de"}, []string{card.DeckName, card.Language})

	require.NoError(t, library.RemoveGames(game.ID))
	assert.Zero(t, count())
}
