package table_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

func randomMove(dice *rand.Rand, s *table.Snapshot) play.Move {
	option := s.Legal[dice.IntN(len(s.Legal))]
	m := play.Move{Do: option.Do, Amount: option.Min, Answers: []string{"Erie", "Tahoe"}[:dice.IntN(3)], Value: "1k", Slots: []string{play.AllTooHigh}, Entry: 1}
	if option.Players != nil {
		m.Player = option.Players[dice.IntN(len(option.Players))]
	}
	for i := 0; m.Do == play.Overrule && i < len(s.Reveal.Boards); i++ {
		if board := s.Reveal.Boards[i]; board.Player == m.Player {
			m.Counts = !board.Verdicts[0].Counts
		}
	}
	return m
}

func TestWhatIsOfferedIsTakenAndWhatIsShownIsSaved(t *testing.T) {
	library := openLibrary(t)
	for seed := range uint64(16) {
		dice := rand.New(rand.NewPCG(seed, 0))
		anyOptions := func() table.Options {
			return table.Options{HotSeat: dice.IntN(2) == 0, HoldTimer: dice.IntN(2) == 0, Untimed: dice.IntN(4) == 0, BotPace: time.Duration(dice.IntN(2)) * time.Second}
		}
		d := startIn(t, library, setupFor(t, []play.Kind{play.Lists, play.Numbers}[seed%2], 1, "Red", "Blue", "Green"), anyOptions())
		for range 80 {
			viewer := []play.Viewer{host, red, blue, green}[dice.IntN(4)]
			switch before := d.Snapshot(viewer); {
			case dice.IntN(30) == 0:
				d = d.resume(anyOptions())
			case dice.IntN(15) == 0:
				d.clock.Advance(2 * time.Second)
			case len(before.Legal) > 0:
				m := randomMove(dice, &before)
				require.NoError(t, d.try(viewer, m), "seed %d: %v", seed, m)
				require.Greater(t, d.Snapshot(viewer).Version, before.Version)
			}
			saved, err := library.Game(d.ID())
			require.NoError(t, err)
			game, err := saved.Record.Replay()
			require.NoError(t, err)
			want, got := game.View(viewer), d.Snapshot(viewer).View
			want.Legal, got.Legal = nil, nil
			require.Equal(t, want, got, "seed %d", seed)
		}
	}
}
