package story_test

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/play"
)

// A missing message shows as its key, and a missing argument as %!.
var unwritten = regexp.MustCompile(`%!|\bnull\b|\{\d\}|\b[a-z]+\.[a-z-]{3,}`)

func pick[T any](dice *rand.Rand, choices []T) T { return choices[dice.IntN(len(choices))] }

// moveFrom picks a move as a screen would, from nothing but the story.
func moveFrom(dice *rand.Rand, told *story.Story, seat string) (play.Move, bool) {
	actions := told.Actions
	if seat == "" {
		actions = slices.DeleteFunc(told.Host, func(a story.Action) bool {
			return a.Do != play.Settle && a.Do != table.Unpause && dice.IntN(8) > 0
		})
	}
	if len(actions) == 0 {
		return play.Move{}, false
	}
	action := pick(dice, actions)
	move := play.Move{By: seat, Do: action.Do}
	if action.Choices != nil {
		choice := pick(dice, action.Choices)
		move.Amount, move.Player = choice.Amount, choice.Player
	}
	switch action.Do {
	case play.Write:
		move.Answers = []string{"Erie, Huron", "secret of " + seat, "Ontario"}[dice.IntN(2):][:1+dice.IntN(2)]
	case play.Guess:
		move.Value = pick(dice, []string{"900", "1233", "1300"})
	case play.Wager:
		move = *pick(dice, slices.DeleteFunc(told.Mat, func(s story.Slot) bool { return s.ID == "" })).Place
		if told.Own.StakeLeft != nil {
			move.Stakes[len(move.Stakes)-1] = told.Own.StakeLeft.Value / 2
		}
	}
	return move, true
}

func TestAGameCanBePlayedFromTheStoryAlone(t *testing.T) {
	for seed := range uint64(24) {
		dice := rand.New(rand.NewPCG(seed, 0))
		names := []string{"Red", "Blue", "Green", "Gold"}[:2+dice.IntN(3)]
		settings := play.Settings{Rounds: 3, Chips: pick(dice, []int{2, 12, 47}), Stakes: true}
		kind := []play.Kind{play.Lists, play.Lists, play.Numbers}[seed%3]
		g := start(t, table.Setup{Game: kind, Seats: seats(names...), Settings: settings}, table.Options{})
		for g.Snapshot(host).Phase != play.Over {
			viewer := play.Viewer{Seat: pick(dice, append(names[:len(names):len(names)], ""))}
			viewer.Host = viewer.Seat == ""
			snapshot := g.Snapshot(viewer)
			told := g.tell(viewer, pick(dice, locale.Languages))
			checkStory(t, told, g.tell(play.Viewer{}, told.Language), &snapshot)
			move, moves := moveFrom(dice, told, viewer.Seat)
			if !moves {
				continue
			}
			require.NoError(t, g.Do(viewer, table.Command{Step: snapshot.Step, Move: move}), "seed %d: %+v", seed, move)
			if move.Do == play.Settle {
				checkPaid(t, told, g.Snapshot(host).Ledger)
			}
		}
		for _, language := range locale.Languages {
			checkStory(t, g.tell(play.Viewer{Seat: "Red"}, language), g.tell(host, language), new(g.Snapshot(host)))
		}
	}
}

func checkStory(t *testing.T, told, public *story.Story, s *table.Snapshot) {
	text, err := json.Marshal(told)
	require.NoError(t, err)
	require.Empty(t, unwritten.Find(text), "%s", text)
	for i, seat := range told.Seats {
		require.Equal(t, public.Seats[i].Stack, seat.Stack)
	}
	if s.Phase == play.FirstBetting && s.Viewer.Seat != s.Dealer {
		require.NotContains(t, string(text), "Great Lakes")
	}
	if s.Reveal == nil {
		require.NotRegexp(t, `secret of|Superior|lakes-|rhine-`, string(text))
	}
}

func checkPaid(t *testing.T, told *story.Story, ledger []play.Round) {
	paid := ledger[len(ledger)-1]
	for i, seat := range told.Seats {
		require.Equal(t, paid.Chips[i], seat.Stack.Value)
		for _, result := range told.Reveal.Results {
			sum := 0
			for _, line := range result.Lines {
				sum += line.Amount.Value
			}
			if result.Player == seat.Name {
				require.Equal(t, []int{sum, sum, sum}, []int{paid.Change[i], result.Net.Value, seat.Net.Value})
			}
		}
	}
}
