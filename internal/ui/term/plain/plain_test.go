package plain

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/internal/ui/term/termtest"
	"github.com/antedeck/antedeck/play"
)

// playLive plays as people at a terminal do, until their input ends.
func playLive(t *testing.T, setup table.Setup, in io.Reader) (string, *table.Table) {
	var out strings.Builder
	console := NewConsole(in, &out)
	console.Live, console.CanClear = true, true
	game := NewGame(console)
	live, _ := termtest.Start(t, setup, game.Options(false))
	require.ErrorIs(t, game.Play(t.Context(), live), ErrLeft)
	return out.String(), live
}

func TestSecretsAreWipedBeforeTheKeyboardMovesOn(t *testing.T) {
	const wipe = "\x1b[H\x1b[2J\x1b[3J"
	out, _ := playLive(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo"), strings.NewReader("\ncheck\ncheck\n\nErie\n/status\n\n\n"))
	screens := strings.Split(out, wipe)
	require.Len(t, screens, 4)
	before, dealers, _ := strings.Cut(screens[0], "Pass the keyboard to Ann")
	assert.NotContains(t, before, "Great Lakes")
	assert.Contains(t, dealers, "Great Lakes")
	before, anns, _ := strings.Cut(screens[1], "Pass the keyboard to Ann")
	assert.Contains(t, before, "Bo, you have 46")
	assert.NotContains(t, before, "Great Lakes")
	assert.Contains(t, anns, "So far: Erie")
	assert.NotContains(t, screens[2], "Erie")
	assert.Empty(t, screens[3], "leaving wipes too")
}

func TestTheLineBeingTypedCountsWhenTimeRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, typist := io.Pipe()
		go func() {
			_, _ = io.WriteString(typist, "\ncheck\ncheck\n\nErie\n")
			time.Sleep(61 * time.Second)
			_, _ = io.WriteString(typist, "Huron\n\nOntario\n")
			_ = typist.Close()
		}()
		out, live := playLive(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo"), in)
		assert.Equal(t, 1, strings.Count(out, "Time is up"))
		assert.Equal(t, []string{"Erie", "Huron"}, live.Snapshot(play.Viewer{Seat: "Ann"}).Own.Board)
		assert.Equal(t, []string{"Ontario"}, live.Snapshot(play.Viewer{Seat: "Bo"}).Own.Board)
	})
}

func TestAPersonMayMendAGuessThatWasMisread(t *testing.T) {
	out, _ := playLive(t, termtest.Setup(t, play.Numbers, 1, "Ann"), strings.NewReader("1,5\n15\n"))
	assert.Contains(t, out, "press Enter to keep 1.5")
	assert.Regexp(t, `15, pays \d:1 .*, from Ann`, out)
}

func TestAPersonIsAskedBeforeFoldingForNothing(t *testing.T) {
	out, live := playLive(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo"), strings.NewReader("\nf\n/rules\nf\nf\n"))
	assert.Equal(t, 2, strings.Count(out, "Checking is free"))
	assert.Contains(t, out, "Side bet: if you fold")
	assert.True(t, live.Snapshot(play.Viewer{}).Seats[0].Folded)
}

func TestAnInterruptEndsAPrompt(t *testing.T) {
	in, typist := io.Pipe()
	t.Cleanup(func() { _ = typist.Close() })
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	_, err := NewConsole(in, io.Discard).ask(ctx, "Well?", nil)
	assert.ErrorIs(t, err, ErrLeft)
}

func TestParseBet(t *testing.T) {
	live, _ := termtest.Start(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo"), table.Options{})
	open := sight.Look(live, play.Viewer{Seat: "Ann", Host: true})
	require.NoError(t, live.Do(open.Viewer, table.Command{Step: open.Step, Move: play.Move{Do: play.Bet, Amount: 5}}))
	facing := sight.Look(live, play.Viewer{Seat: "Bo", Host: true})
	for line, want := range map[string][2]string{
		"c": {"check", "call"}, "CHECK": {"check", ""}, "call 5": {"", "call"}, "call 9": {}, "f": {"fold", "fold"},
		"b7": {"bet 7", ""}, "raise to 9": {"", "raise 9"}, "9": {"bet 9", "raise 9"}, "5": {"bet 5", ""},
		"all in": {"bet 46", "raise 46"}, "bet": {}, "bet -1": {}, "bet 2.5": {}, "47": {}, "": {}, "allosaurus": {}, "fold 3": {},
	} {
		for i, view := range []*sight.Sight{&open, &facing} {
			move, err := parseBet(line, view)
			assert.Equal(t, want[i], move.String(), line)
			assert.Equal(t, want[i] == "", err != nil, line)
		}
	}
}

func TestParseSlots(t *testing.T) {
	view := &sight.Sight{Story: &story.Story{Mat: []story.Slot{
		{ID: play.AllTooHigh, Label: "All too high"}, {},
		{ID: "1", Label: "1"}, {ID: "2", Label: "2"}, {ID: "1200", Label: "1,200"},
	}}}
	for line, want := range map[string][]string{
		"B": {"1", "1"}, "b d": {"1", "1200"}, "bd": {"1", "1200"}, "a, c": {play.AllTooHigh, "2"}, "b and c": {"1", "2"},
		"1,200": {"1200", "1200"}, "1.2k 2": {"1200", "2"}, "all too high, 1,200": {play.AllTooHigh, "1200"}, "1 2": {"1", "2"},
		"12": nil, "e": nil, "a b c": nil, "": nil,
	} {
		slots, err := parseSlots(line, view)
		assert.Equal(t, want, slots, line)
		assert.Equal(t, want == nil, err != nil, line)
	}
}
