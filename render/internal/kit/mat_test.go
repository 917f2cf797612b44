package kit

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

func TestThePrintedMatHasTheEnginesOdds(t *testing.T) {
	for _, mat := range []play.Mat{play.Centered, play.Offset} {
		record := play.Record{Setup: play.Setup{
			Game:      play.Numbers,
			Settings:  play.Settings{Rounds: 1, Mat: mat},
			Questions: []deck.Question{{Card: deck.Card{ID: "q", Prompt: "How many?"}}},
		}}
		for n := range play.Numbers.MaxPlayers() {
			name := strconv.Itoa(n)
			record.Players = append(record.Players, play.Player{Name: name})
			record.Moves = append(record.Moves, play.Move{By: name, Do: play.Guess, Value: name})
		}
		record.Moves = append(record.Moves, play.Move{Do: play.TimeUp})
		game, err := record.Replay()
		require.NoError(t, err)

		var played []slot
		for _, s := range game.View(play.Viewer{}).Mat {
			played = append(played, slot{odds: s.Odds, tooHigh: s.ID == play.AllTooHigh})
		}
		printed := &kit{offsetMat: mat == play.Offset}
		assert.Equal(t, played, printed.matSlots(), mat)
	}
}
