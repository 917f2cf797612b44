package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

func TestTheTimerEndsThePhaseAfterItsGrace(t *testing.T) {
	d := writing(t, table.Options{Grace: time.Second})
	d.clock.Advance(20 * time.Second)
	assert.Equal(t, &table.Timer{TotalMillis: 60_000, LeftMillis: 40_000, Running: true}, d.Snapshot(screen).Timer)

	d.do(table.Pause, host)
	d.clock.Advance(time.Hour)
	d.do(table.Unpause, host)
	d.do(table.AddTime, host)
	d.clock.Advance(55*time.Second + 999*time.Millisecond)
	assert.Zero(t, d.Snapshot(screen).Timer.LeftMillis)
	d.write(blue, "Huron")
	d.clock.Advance(time.Millisecond)
	assert.Equal(t, play.SecondBetting, d.phase())
}

func TestAHeldTimerWaitsForTheReadingButNotForWagers(t *testing.T) {
	d := start(t, setupFor(t, play.Numbers, 1, "Red"), table.Options{HoldTimer: true})
	d.clock.Advance(time.Hour)
	assert.Equal(t, &table.Timer{TotalMillis: 30_000, LeftMillis: 30_000, Held: true}, d.Snapshot(screen).Timer)
	d.do(table.StartTimer, host)
	d.clock.Advance(30 * time.Second)
	assert.Equal(t, play.Wagering, d.phase())
	d.clock.Advance(30 * time.Second)
	assert.Equal(t, play.Revealing, d.phase())
	d.clock.Advance(time.Hour)
	assert.Equal(t, play.Revealing, d.phase(), "a person settles")
}

func TestAtAHotSeatEachPersonHasAFullTimer(t *testing.T) {
	d := writing(t, table.Options{HotSeat: true})
	for _, name := range []string{"Red", "Blue", "Green"} {
		d.clock.Advance(time.Hour)
		now := d.Snapshot(host)
		require.Equal(t, name, now.Keyboard)
		assert.Equal(t, &table.Timer{TotalMillis: 60_000, LeftMillis: 60_000, Held: true}, now.Timer)
		d.do(table.StartTimer, host)
		if d.clock.Advance(59 * time.Second); name == "Blue" {
			d.do(table.Done, blue)
		}
	}
	d.clock.Advance(time.Second)
	assert.Equal(t, play.SecondBetting, d.phase())
	assert.Equal(t, "Red", d.Snapshot(host).Keyboard)
}

func TestAnUntimedPhaseWaitsForAllWhoAreThere(t *testing.T) {
	d := writing(t, table.Options{Untimed: true})
	d.do(table.Done, red, blue)
	d.do(table.NotDone, red)
	d.move(host, play.Move{Do: play.Absent, Player: "Green"})
	d.clock.Advance(time.Hour)
	assert.Nil(t, d.Snapshot(screen).Timer)
	assert.Equal(t, play.Writing, d.phase())
	d.do(table.Done, red)
	assert.Equal(t, play.SecondBetting, d.phase())
}

func TestBotsKeepAPaceAndWaitWhilePaused(t *testing.T) {
	d := start(t, setupFor(t, play.Lists, 2, "Red"), table.Options{BotPace: time.Second})
	d.do(play.Check, red)
	d.do(table.Pause, host)
	d.clock.Advance(time.Hour)
	d.do(table.Unpause, host)
	d.clock.Advance(999 * time.Millisecond)
	assert.Equal(t, "Ada Bot", d.Snapshot(screen).Turn)
	d.clock.Advance(time.Millisecond)
	assert.Equal(t, "Basil Bot", d.Snapshot(screen).Turn)

	alone := start(t, setupFor(t, play.Numbers, 2), table.Options{BotPace: time.Second})
	assert.Equal(t, play.Guessing, alone.phase())
	alone.clock.Advance(time.Hour)
	assert.Equal(t, play.Over, alone.phase())
}
