package table_test

import (
	"database/sql"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

func TestAGameThatWasNeverClosedResumesPaused(t *testing.T) {
	d := writing(t, table.Options{})
	require.NoError(t, d.library.SaveRoom(store.RoomChange{Game: d.ID(), ServerData: []byte("tokens")}))
	d.write(red, "Erie")
	d.do(table.Done, blue)
	d.clock.Advance(22 * time.Second)
	before := d.Snapshot(red)

	again := d.resume(table.Options{})
	again.clock.Advance(time.Hour)
	after := again.Snapshot(red)
	assert.True(t, after.Paused)
	assert.Equal(t, int64(39_000), after.Timer.LeftMillis, "as at the last checkpoint")
	assert.Equal(t, before.Own, after.Own)
	assert.Equal(t, before.Entries, after.Entries)
	assert.Equal(t, before.Step, after.Step)
	assert.Equal(t, before.Done, after.Done)
	assert.Greater(t, after.Version, before.Version)
	data, err := d.library.ServerData(again.ID())
	require.NoError(t, err)
	assert.Equal(t, "tokens", string(data))
}

func TestCloseKeepsTheExactTimeLeft(t *testing.T) {
	d := writing(t, table.Options{})
	d.clock.Advance(22 * time.Second)
	require.NoError(t, d.Close())
	assert.Equal(t, int64(38_000), d.resume(table.Options{}).Snapshot(screen).Timer.LeftMillis)
}

func TestTheLaterOfTwoHoldersKeepsTheGame(t *testing.T) {
	first := writing(t, table.Options{})
	second := first.resume(table.Options{})
	second.do(table.Unpause, host)
	second.write(red, "Huron")
	require.ErrorIs(t, first.try(red, play.Move{Do: play.Write, Answers: []string{"Erie"}}), store.ErrGameTaken)
	left := first.Snapshot(red)
	assert.True(t, left.Stopped)
	assert.Contains(t, left.Problem, "resumed somewhere else")
	assert.Empty(t, left.Own.Board)
	require.NoError(t, first.Close())
	second.write(blue, "Ontario")
	assert.Equal(t, []string{"Huron"}, second.savedMoves()[3].Answers)
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	d := writing(t, table.Options{})
	d.write(red, "Erie")
	db, err := sql.Open("sqlite3", d.library.Path())
	require.NoError(t, err)
	defer func() { _ = db.Close() }()
	_, err = db.Exec(`CREATE TRIGGER full_disk BEFORE INSERT ON game_moves BEGIN SELECT RAISE(ABORT, 'disk is full'); END`)
	require.NoError(t, err)

	require.ErrorContains(t, d.try(red, play.Move{Do: play.Write, Answers: []string{"Huron"}}), "disk is full")
	now := d.Snapshot(red)
	assert.Equal(t, []string{"Erie"}, now.Own.Board)
	assert.False(t, now.Timer.Running)
	assert.Contains(t, now.Problem, "disk is full")

	_, err = db.Exec(`DROP TRIGGER full_disk`)
	require.NoError(t, err)
	d.write(blue, "Ontario")
	assert.Empty(t, d.Snapshot(red).Problem)
	assert.Equal(t, []string{"Erie"}, d.resume(table.Options{}).Snapshot(red).Own.Board)
}

func TestUndoGoesBackPastTheBots(t *testing.T) {
	d := start(t, setupFor(t, play.Lists, 2, "Red"), table.Options{})
	before := d.Snapshot(red)
	assert.Empty(t, d.Snapshot(host).Undo)
	d.move(red, play.Move{Do: play.Bet, Amount: 40})
	assert.Equal(t, "Red: bet 40", d.Snapshot(host).Undo)
	undo := table.Command{Step: d.Snapshot(host).Step, Move: play.Move{Do: table.Undo}}
	require.NoError(t, d.Do(host, undo))
	require.ErrorIs(t, d.Do(host, undo), table.ErrStale)
	assert.Equal(t, before.View, d.Snapshot(red).View)
	assert.Empty(t, d.savedMoves())
}

func TestUndoKeepsBoards(t *testing.T) {
	d := writing(t, table.Options{})
	d.clock.Advance(10 * time.Second)
	d.move(host, play.Move{Do: play.Remove, Player: "Green"})
	d.write(red, "Erie")
	d.do(table.Undo, host)
	now := d.Snapshot(red)
	assert.False(t, now.Seats[2].Removed)
	assert.Equal(t, []string{"Erie"}, now.Own.Board)
	assert.Equal(t, int64(50_000), now.Timer.LeftMillis)

	d.do(play.TimeUp, host)
	d.do(table.Undo, host)
	now = d.Snapshot(red)
	assert.Equal(t, play.Writing, now.Phase)
	assert.True(t, now.Paused)
	assert.Equal(t, []string{"Erie"}, now.Own.Board)
}

func TestDealing(t *testing.T) {
	library := openLibrary(t)
	firstCard := func(setup table.Setup) string {
		live, err := table.New(library, setup, table.Options{Untimed: true})
		require.NoError(t, err)
		return live.Snapshot(screen).Card.Prompt
	}
	firstCard(setupFor(t, play.Numbers, 2))
	counts, err := library.PlayCounts(play.Numbers)
	require.NoError(t, err)
	assert.Empty(t, counts, "bots alone leave no history")

	setup, dealt := setupFor(t, play.Numbers, 1, "Red"), map[string]bool{}
	setup.Seed = nil
	for range 12 {
		dealt[firstCard(setup)] = true
	}
	assert.Len(t, dealt, 12, "no card comes twice before all have come once")

	setup.Seed = new(uint64(5))
	seeded := firstCard(setup)
	assert.Equal(t, seeded, firstCard(setup))

	setup.Decks, setup.Settings.Rounds = append(setup.Decks, testDeck(t, 12)), 13
	_, err = table.New(library, setup, table.Options{})
	require.EqualError(t, err, "too few cards: 13 rounds need 13 questions, and the chosen cards include only 12; choose more cards, or play 12 rounds")
}
