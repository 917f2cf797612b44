package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/play"
)

func asking(t *testing.T, card string) *play.Record {
	return parse(t, "format: 1\ngame: numbers\nplayers: [Red, Blue]\nsettings: {rounds: 1}\n"+
		"questions: [{id: q, prompt: Q, "+card+"}]\n")
}

func guess(by, value string) play.Move { return play.Move{By: by, Do: play.Guess, Value: value} }

func TestAGuessIsRecordedSoThatNoLanguageChangesIt(t *testing.T) {
	readings := map[string]string{"8.849": "8849", "8,849": "8.849", "8849m": "8849", "2,5 Mio": "2500000"}
	for typed, want := range readings {
		game := replayed(t, asking(t, "answer: 8849, unit: m, language: de"))
		require.NoError(t, game.Apply(guess("Red", typed)))
		read := game.AsRead(guess("Red", typed))
		for _, language := range []string{"de", "en", "fr"} {
			other := replayed(t, asking(t, "answer: 1, language: "+language), read, play.Move{Do: play.TimeUp})
			mat := other.View(play.Viewer{}).Mat
			assert.Equal(t, want, mat[4].ID, "%s in %s", typed, language)
		}
	}
}

func TestASlotsIDMeansTheSameInEveryLanguage(t *testing.T) {
	game := replayed(t, asking(t, "answer: 8849, language: de"),
		guess("Red", "8.849"), guess("Blue", "8,849"), play.Move{Do: play.TimeUp},
		play.Move{By: "Red", Do: play.Wager, Slots: []string{"8.849", "8849"}},
		play.Move{By: "Blue", Do: play.Wager, Slots: []string{"8,849"}})
	view := game.View(play.Viewer{Seat: "Red"})
	assert.Equal(t, []string{"8,849", "8.849"}, []string{view.Mat[3].Label, view.Mat[5].Label})
	assert.Equal(t, []string{view.Mat[3].ID, view.Mat[5].ID}, view.Own.Slots)
	assert.Equal(t, []string{view.Mat[3].ID}, game.View(play.Viewer{Seat: "Blue"}).Own.Slots)
}

func TestHalfAWordIsAskedAgainButKeepsItsMeaningInAnOldRecord(t *testing.T) {
	record := asking(t, "answer: 93000000, unit: miles")
	require.ErrorContains(t, replayed(t, record).Apply(guess("Red", "93 m")), "write the word in full")
	game := replayed(t, record, guess("Red", "93 m"), play.Move{Do: play.TimeUp},
		play.Move{By: "Red", Do: play.Wager, Slots: []string{"93 m"}}, play.Move{Do: play.TimeUp})
	assert.Equal(t, []play.Standing{{Player: "Red", Rank: 1, Chips: 500}, {Player: "Blue", Rank: 2}}, game.Standings())
}

func TestAUnitIsReadInPlayButAnOldRecordKeepsItsMillions(t *testing.T) {
	record := asking(t, "answer: 310, unit: metres")
	live := replayed(t, record)
	require.NoError(t, live.Apply(guess("Red", "300m")))
	assert.Equal(t, "300", live.AsRead(guess("Red", "300m")).Value)

	old := replayed(t, record, guess("Red", "300m"), guess("Blue", "300"), play.Move{Do: play.TimeUp},
		play.Move{By: "Red", Do: play.Wager, Slots: []string{"300m", "300000000"}})
	assert.Equal(t, []string{"300000000", "300000000"}, old.View(play.Viewer{Seat: "Red"}).Own.Slots)
}

func TestStandingsReturnOpenBetsAndPutRemovedSeatsLast(t *testing.T) {
	record := parse(t, completed(play.Lists, "players: [Red, Blue, Green]\n"))
	game := replayed(t, record,
		play.Move{By: "Red", Do: play.Bet, Amount: 46}, play.Move{Do: play.Remove, Player: "Green"})
	assert.Equal(t, []play.Standing{
		{Player: "Red", Rank: 1, Chips: 47}, {Player: "Blue", Rank: 1, Chips: 47}, {Player: "Green", Rank: 3},
	}, game.Standings())
}
