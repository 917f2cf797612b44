package table_test

import (
	"encoding/json"
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

func TestARoundOfLists(t *testing.T) {
	d := writing(t, table.Options{})
	d.write(red, "Erie")
	d.write(blue, "Huron")
	d.write(red, "Erie", "Ontario", "Tahoe")
	d.do(table.Done, red, blue)
	assert.Equal(t, []string{"Green"}, d.Snapshot(screen).Waiting)
	d.do(table.Done, green)
	d.do(play.Check, red, blue, green)
	assert.Equal(t, "Red", d.Snapshot(screen).Reveal.Payouts[0].Player)

	d.move(host, play.Move{Do: play.Overrule, Player: "Red", Entry: 2})
	d.do(play.Settle, host)
	assert.Equal(t, []int{47, 47, 46}, d.Snapshot(screen).Ledger[0].Chips)

	var saved []string
	for _, m := range d.savedMoves()[3:] {
		saved = append(saved, m.String())
	}
	assert.Equal(t, []string{
		"Blue: write", "Red: write", "time-up", "Red: check", "Blue: check", "Green: check", "judged Red", "judged Blue", "overrule Red", "settle",
	}, saved)
}

func TestBotsAlonePlayTheSameGameForASeed(t *testing.T) {
	for _, game := range []play.Kind{play.Lists, play.Numbers} {
		setup := setupFor(t, game, 4)
		setup.Settings.Stakes = true
		first, second := start(t, setup, table.Options{}), start(t, setup, table.Options{})
		assert.Equal(t, play.Over, first.phase())
		assert.Equal(t, first.savedMoves(), second.savedMoves())
		setup.Seed = new(uint64(2))
		assert.NotEqual(t, first.savedMoves(), start(t, setup, table.Options{}).savedMoves())
	}
}

func TestStaleAndRepeatedCommands(t *testing.T) {
	d := start(t, setupFor(t, play.Lists, 0, "Red", "Blue", "Green"), table.Options{})
	tap := table.Command{Step: d.Snapshot(red).Step, Move: play.Move{Do: play.Check}}
	require.NoError(t, d.Do(red, tap))
	require.ErrorIs(t, d.Do(red, tap), table.ErrStale)
	d.do(play.Check, blue, green)

	step := d.Snapshot(red).Step
	board := func(seq int, answers ...string) table.Command {
		return table.Command{Step: step, Seq: seq, Move: play.Move{Do: play.Write, Answers: answers}}
	}
	d.write(blue, "Huron")
	d.move(host, play.Move{Do: play.Absent, Player: "Green"})
	require.NoError(t, d.Do(red, board(2, "Erie", "Huron")), "what others do makes no board stale")
	require.ErrorIs(t, d.Do(red, board(1, "Erie")), table.ErrStale)
	assert.Equal(t, []string{"Erie", "Huron"}, d.Snapshot(red).Own.Board)

	void := table.Command{Step: step - 1, Move: play.Move{Do: play.Void}}
	require.NoError(t, d.Do(host, void), "the card is still the same")
	require.ErrorIs(t, d.Do(host, void), table.ErrStale)
	require.ErrorIs(t, d.Do(red, board(3, "Erie")), table.ErrStale)
}

func TestWhoMayDoWhat(t *testing.T) {
	d := start(t, setupFor(t, play.Lists, 1, "Red", "Blue"), table.Options{})
	for viewer, moves := range map[play.Viewer][]play.Move{
		screen: {{Do: play.Check}, {By: "Red", Do: play.Check}, {Do: table.Pause}, {Do: play.Absent, Player: "Red"}, {Do: play.Back}},
		blue:   {{By: "Red", Do: play.Fold}, {Do: play.Void}, {Do: table.Undo}, {Do: play.Absent, Player: "Red"}, {Do: play.Remove, Player: "Blue"}},
		host:   {{By: "Ada Bot", Do: play.Fold}, {Do: play.Judged, Player: "Red"}},
	} {
		for _, move := range moves {
			require.ErrorIs(t, d.try(viewer, move), table.ErrNotAllowed, "%v by %v", move, viewer)
		}
	}
	d.move(host, play.Move{By: "Red", Do: play.Check})
	d.do(play.Absent, red)
	assert.Equal(t, []play.Option{{Do: play.Back, Players: []string{"Red"}}}, d.Snapshot(red).Legal)
	d.do(play.Back, red)
}

func hasChanged(s table.Snapshot) bool {
	select {
	case <-s.Changed():
		return true
	default:
		return false
	}
}

func TestASecretMoveChangesNoOtherSnapshot(t *testing.T) {
	d := writing(t, table.Options{})
	for _, viewer := range []play.Viewer{screen, host, blue} {
		seen := d.Snapshot(viewer)
		before, err := json.Marshal(d.Snapshot(viewer))
		require.NoError(t, err)
		d.write(red, "Erie", fmt.Sprint(viewer))
		after, err := json.Marshal(d.Snapshot(viewer))
		require.NoError(t, err)
		assert.JSONEq(t, string(before), string(after))
		assert.False(t, hasChanged(seen))
	}
}

func TestManyWritersAndAWatcherThatNeverReads(t *testing.T) {
	d := writing(t, table.Options{})
	stalled := d.Snapshot(red)
	var writers sync.WaitGroup
	for _, viewer := range []play.Viewer{red, blue, green} {
		writers.Go(func() {
			for n := range 10 {
				assert.NoError(t, d.try(viewer, play.Move{Do: play.Write, Answers: []string{fmt.Sprint(viewer.Seat, n)}}))
			}
		})
	}
	writers.Wait()
	assert.True(t, hasChanged(stalled))
	last := d.Snapshot(screen)
	require.NoError(t, d.Close())
	assert.True(t, hasChanged(last), "closing is a change")
	require.ErrorIs(t, d.try(red, play.Move{Do: table.Done}), table.ErrClosed)

	assert.Len(t, d.savedMoves(), 6)
	assert.Equal(t, []string{"Blue9"}, d.resume(table.Options{}).Snapshot(blue).Own.Board)
}
