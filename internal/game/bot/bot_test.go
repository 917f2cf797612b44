package bot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/play"
)

// playOut has a bot of each level play a game, and fails on any illegal move.
func playOut(t *testing.T, setup play.Setup, seed uint64) play.View {
	levels := []bot.Level{bot.Easy, bot.Normal, bot.Hard}
	for i := range levels {
		setup.Players = append(setup.Players, play.Player{Name: string(levels[(i+int(seed))%len(levels)])})
	}
	game, err := play.New(setup)
	require.NoError(t, err)
	for game.Phase() != play.Over {
		phase, card := game.Phase(), game.Dealt()-1
		for _, player := range setup.Players {
			b, view := bot.Bot{Name: player.Name, Level: bot.Level(player.Name), Seed: seed}, game.View(play.Viewer{Seat: player.Name})
			if move, moves := b.Move(&view, &setup, card); moves && view.Phase == phase {
				require.NoError(t, game.Apply(move), "seed %d", seed)
			}
		}
		if phase.Timed() {
			require.NoError(t, game.Apply(play.Move{Do: play.TimeUp}))
		} else if phase == play.Revealing {
			require.NoError(t, game.Apply(play.Move{Do: play.Settle}))
		}
	}
	return game.View(play.Viewer{})
}

func TestBotsThatKnowMoreWinMore(t *testing.T) {
	starter, err := content.Starter()
	require.NoError(t, err)
	for _, game := range []play.Kind{play.Lists, play.Numbers} {
		wins, rounds, unplayed := map[string]int{}, 0, 0
		for seed := range uint64(240) {
			dice := rand.New(rand.NewPCG(seed, 0))
			view := playOut(t, play.Setup{
				Game: game, Settings: play.Settings{Stakes: seed%2 == 0},
				Subjects: starter.Subjects[dice.IntN(len(starter.Subjects)-7):], Questions: starter.Questions[dice.IntN(len(starter.Questions)-7):],
			}, seed)
			wins[view.Winners[0]]++
			for _, round := range view.Ledger {
				if rounds++; round.Card.Prompt == "" {
					unplayed++
				}
			}
		}
		t.Logf("%s: wins %v; %d of %d rounds ended before the card was shown", game, wins, unplayed, rounds)
		assert.Greater(t, wins["hard"], wins["normal"], game)
		assert.Greater(t, wins["normal"], wins["easy"], game)
		assert.Less(t, unplayed, rounds/4, "bots that fold too readily make a dull game")
	}
}

func TestBotsCopeWithOddAnswersAndShortStacks(t *testing.T) {
	setup := play.Setup{Settings: play.Settings{Chips: 3}}
	for _, text := range []string{"0", "-40", "0.0000000000000000000000000000000000000001", "9.9e39", "1", "-3000", "0.5"} {
		answer, err := deck.ParseNumber(text)
		require.NoError(t, err)
		setup.Questions = append(setup.Questions, deck.Question{Answer: answer})
		setup.Subjects = append(setup.Subjects, deck.Subject{Answers: []deck.Answer{{Name: text}}})
	}
	for seed := range uint64(100) {
		setup.Game = []play.Kind{play.Lists, play.Numbers}[seed%2]
		assert.NotEmpty(t, playOut(t, setup, seed).Winners)
	}
}
