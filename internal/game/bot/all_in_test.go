package bot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/play"
)

// bully knows as much as a normal bot, and goes all in whenever it is its turn in one phase.
type bully struct {
	phase play.Phase
	// allIns counts the rounds in which it did, and steals those in which everyone then folded.
	allIns, steals, wins int
}

func (b *bully) move(v *play.View) play.Move {
	for _, do := range []play.Action{play.Bet, play.Raise} {
		if option, legal := v.Option(do); legal && v.Phase == b.phase {
			return play.Move{By: "Bully", Do: do, Amount: option.Max}
		}
	}
	if v.Bet > 0 {
		return play.Move{By: "Bully", Do: play.Call}
	}
	return play.Move{By: "Bully", Do: play.Check}
}

func (b *bully) play(t *testing.T, setup play.Setup, seed uint64) {
	game, err := play.New(setup)
	require.NoError(t, err)
	wentAllIn := false
	for game.Phase() != play.Over {
		phase := game.Phase()
		for _, player := range setup.Players {
			view := game.View(play.Viewer{Seat: player.Name})
			move, moves := bot.Bot{Name: player.Name, Level: bot.Normal, Seed: seed}.Move(&view, &setup, game.Dealt()-1)
			if moves && view.Turn == "Bully" {
				move = b.move(&view)
				wentAllIn = wentAllIn || move.Amount > 0 && view.Phase == phase
			}
			if moves && view.Phase == phase {
				require.NoError(t, game.Apply(move))
			}
		}
		if phase.Timed() {
			require.NoError(t, game.Apply(play.Move{Do: play.TimeUp}))
		} else if phase == play.Revealing {
			b.count(wentAllIn, game.View(play.Viewer{}).Reveal.ByFolds)
			wentAllIn = false
			require.NoError(t, game.Apply(play.Move{Do: play.Settle}))
		}
	}
	if game.Standings()[0].Player == "Bully" {
		b.wins++
	}
}

func (b *bully) count(wentAllIn, allFolded bool) {
	if wentAllIn {
		b.allIns++
	}
	if wentAllIn && allFolded {
		b.steals++
	}
}

func TestGoingAllInEveryRoundDoesNotBeatTheBots(t *testing.T) {
	const games = 300
	starter, err := content.Starter()
	require.NoError(t, err)
	for _, phase := range []play.Phase{play.FirstBetting, play.SecondBetting} {
		for _, bots := range []int{1, 3, 5} {
			b := bully{phase: phase}
			for seed := range uint64(games) {
				setup := play.Setup{Game: play.Lists, Players: []play.Player{{Name: "Bully"}}}
				for _, name := range "ABCDE"[:bots] {
					setup.Players = append(setup.Players, play.Player{Name: string(name)})
				}
				setup.Subjects = starter.Subjects[rand.New(rand.NewPCG(seed, 0)).IntN(len(starter.Subjects)-7):]
				b.play(t, setup, seed)
			}
			stolen, won := 100*b.steals/b.allIns, 100*b.wins/games
			t.Logf("%s, %d bots: all fold to %d%% of %d all-ins, and the bully wins %d%% of games",
				phase, bots, stolen, b.allIns, won)
			assert.Less(t, stolen, 70)
			assert.Less(t, won, 100/(bots+1)+15, "about its fair share")
		}
	}
}
