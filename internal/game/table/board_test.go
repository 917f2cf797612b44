package table_test

import (
	"database/sql"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// phone is one of the people on Red's seat, with the scope that it last saw.
type phone struct {
	d             *driver
	person, scope string
}

func (d *driver) phoneOf(person string) phone {
	return phone{d, person, d.SnapshotFor(red, person).Scope}
}

func (p phone) send(c table.Command) error {
	c.Person, c.Scope = p.person, p.scope
	return p.d.Do(red, c)
}

func (p phone) put(id string, rev int, text string) error {
	return p.send(table.Command{Move: play.Move{Do: table.PutEntry}, ID: id, Rev: rev, Text: text})
}

func (p phone) remove(id string) error {
	return p.send(table.Command{Move: play.Move{Do: table.RemoveEntry}, ID: id})
}

func (p phone) guess(seq int, value string) error {
	return p.send(table.Command{Seq: seq, Move: play.Move{Do: play.Guess, Value: value}})
}

func TestTwoPhonesShareABoard(t *testing.T) {
	d := writing(t, table.Options{})
	one, two := d.phoneOf("One"), d.phoneOf("Two")
	for range 2 {
		require.NoError(t, one.put("a", 1, " Eire "))
		require.NoError(t, two.put("b", 1, "Tahoe"))
		require.NoError(t, two.put("c", 1, "Huron"))
		require.NoError(t, two.put("a", 2, "Erie"))
		require.NoError(t, one.remove("b"))
	}
	require.ErrorIs(t, one.put("a", 2, "Eyre"), table.ErrEntryChanged)
	require.ErrorIs(t, two.put("b", 2, "Taho"), table.ErrEntryChanged)
	require.ErrorIs(t, one.put("d", 1, "  "), table.ErrEmptyEntry)
	require.Error(t, one.put("", 1, "Ontario"))
	require.NoError(t, one.remove("e"))
	require.NoError(t, one.put("e", 1, "overtaken by its removal"))

	want := []table.Entry{{ID: "a", Rev: 2, Text: "Erie", By: "Two"}, {ID: "c", Rev: 1, Text: "Huron", By: "Two"}}
	assert.Equal(t, want, d.Snapshot(red).Entries)
	assert.Equal(t, []string{"Erie", "Huron"}, d.Snapshot(red).Own.Board)
	assert.Empty(t, d.Snapshot(blue).Entries)

	d.write(red, "Huron", "Superior")
	entries := d.resume(table.Options{}).Snapshot(red).Entries
	assert.Equal(t, want[1], entries[0], "a whole board keeps what is known of its entries")
	assert.Equal(t, "Superior", entries[1].Text)
}

func TestARetryLearnsWhetherItCounted(t *testing.T) {
	d := writing(t, table.Options{})
	one := d.phoneOf("One")
	require.NoError(t, one.put("a", 1, "Erie"))
	d.do(play.TimeUp, host)
	d.do(play.Check, red, blue, green)
	d.do(play.Settle, host)
	require.NoError(t, one.put("a", 1, "Erie"))
	require.ErrorIs(t, one.put("b", 1, "Huron"), table.ErrTooLate)
	assert.Empty(t, d.Snapshot(red).Entries)

	d.do(play.Check, blue, green, red)
	require.ErrorIs(t, one.put("b", 1, "Huron"), table.ErrTooLate)
	assert.Empty(t, d.Snapshot(red).Entries)
}

func TestNoDraftOutlivesItsScope(t *testing.T) {
	for name, upset := range map[string]func(*driver){
		"void":          func(d *driver) { d.do(play.Void, host) },
		"void and undo": func(d *driver) { d.do(play.Void, host); d.do(table.Undo, host); d.do(table.Unpause, host) },
		"time and undo": func(d *driver) { d.do(play.TimeUp, host); d.do(table.Undo, host); d.do(table.Unpause, host) },
	} {
		d := start(t, setupFor(t, play.Numbers, 0, "Red", "Blue"), table.Options{})
		old := d.phoneOf("One")
		upset(&d)
		require.ErrorIs(t, old.guess(1, "5"), table.ErrTooLate, name)
		require.NoError(t, d.phoneOf("One").guess(1, "6"), name)
		assert.Equal(t, "6", d.Snapshot(red).Own.Guess, name)
	}
}

func TestWhatWasTypedDuringARestartCountsIfItsPhaseGoesOn(t *testing.T) {
	d := writing(t, table.Options{})
	old := d.phoneOf("One")
	d = d.resume(table.Options{})
	require.ErrorIs(t, old.put("a", 1, "Erie"), table.ErrPaused)
	d.do(table.Unpause, host)
	require.NoError(t, old.put("a", 1, "Erie"))
	assert.Equal(t, []string{"Erie"}, d.Snapshot(red).Own.Board)
}

func TestTeammatesCountTheirOwnMoves(t *testing.T) {
	d := start(t, setupFor(t, play.Numbers, 0, "Red", "Blue"), table.Options{})
	one, two := d.phoneOf("One"), d.phoneOf("Two")
	require.NoError(t, one.guess(7, "1"))
	require.NoError(t, two.guess(1, "2"))
	require.NoError(t, one.guess(7, "1"), "a retry changes nothing")
	require.NoError(t, one.send(table.Command{Move: play.Move{Do: table.Done}}))
	now := d.Snapshot(red)
	assert.Equal(t, "2", now.Own.Guess)
	assert.Equal(t, "Two", now.OwnBy)
	assert.Empty(t, d.Snapshot(blue).OwnBy)
	assert.Equal(t, map[string]string{"Red": "One"}, d.Snapshot(blue).Acted)
}

func TestNobodyPlaysBeforeTheTimerOrInAPause(t *testing.T) {
	d := start(t, setupFor(t, play.Numbers, 1, "Red"), table.Options{HoldTimer: true})
	one := d.phoneOf("One")
	require.ErrorIs(t, one.guess(1, "5"), table.ErrNotStarted)
	assert.Empty(t, d.Snapshot(red).Done, "nor does a bot")
	assert.Equal(t, []play.Option{{Do: play.Guess}}, d.Snapshot(red).Later)
	d.do(table.StartTimer, host)
	d.do(table.Pause, host)
	require.ErrorIs(t, one.guess(1, "5"), table.ErrPaused)
	require.NoError(t, one.send(table.Command{Seq: 2, Move: play.Move{Do: table.Done}}))
	require.NoError(t, one.send(table.Command{Seq: 3, Move: play.Move{Do: table.NotDone}}))
	d.do(table.Unpause, host)
	require.NoError(t, one.guess(1, "5"), "other kinds of move do not overtake it")
	assert.Equal(t, "5", d.Snapshot(red).Own.Guess)
}

func TestACarefulUndoDiscardsNothing(t *testing.T) {
	d := writing(t, table.Options{})
	carefully := func() error {
		return d.Do(host, table.Command{Step: d.Snapshot(host).Step, Move: play.Move{Do: table.Undo}, Careful: true})
	}
	require.NoError(t, carefully())
	d.do(play.Check, green)
	require.NoError(t, d.phoneOf("One").put("a", 1, "Erie"))
	d.do(play.TimeUp, host)
	require.NoError(t, carefully())
	require.ErrorIs(t, carefully(), table.ErrWouldDiscard)
	assert.Len(t, d.Snapshot(red).Entries, 1)

	d.do(table.Undo, host)
	assert.Empty(t, d.Snapshot(red).Entries)
}

func TestRoundsRunOnWithNoHost(t *testing.T) {
	d := start(t, setupFor(t, play.Numbers, 1, "Red"), table.Options{HoldTimer: true})
	d.SetPace(false, 10*time.Second)
	d.clock.Advance(64 * time.Second)
	assert.Equal(t, int64(6000), *d.Snapshot(screen).NextInMillis)
	d.do(table.Pause, host)
	d.clock.Advance(time.Hour)
	assert.Nil(t, d.Snapshot(screen).NextInMillis)
	d.do(table.Unpause, host)
	d.clock.Advance(time.Hour)
	assert.Equal(t, play.Over, d.phase())
}

func TestTimeStandsStillWhileNothingCanBeSaved(t *testing.T) {
	d := writing(t, table.Options{})
	db, err := sql.Open("sqlite3", d.library.Path())
	require.NoError(t, err)
	defer func() { _ = db.Close() }()
	_, err = db.Exec(`CREATE TRIGGER full_disk BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'disk is full'); END`)
	require.NoError(t, err)
	d.clock.Advance(90 * time.Second)
	assert.Equal(t, &table.Timer{TotalMillis: 60_000, LeftMillis: 60_000}, d.Snapshot(screen).Timer)

	_, err = db.Exec(`DROP TRIGGER full_disk`)
	require.NoError(t, err)
	d.clock.Advance(11 * time.Second)
	assert.Empty(t, d.Snapshot(screen).Problem)
	assert.Equal(t, &table.Timer{TotalMillis: 60_000, LeftMillis: 50_000, Running: true}, d.Snapshot(screen).Timer)
}
