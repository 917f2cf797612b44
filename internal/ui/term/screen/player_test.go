package screen

import (
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/ui/term/termtest"
	"github.com/antedeck/antedeck/play"
)

var colourCodes = regexp.MustCompile(`\x1b\[[0-9;]*m`)

var namedKeys = map[string]tea.KeyPressMsg{
	"enter": {Code: tea.KeyEnter}, "esc": {Code: tea.KeyEscape}, "tab": {Code: tea.KeyTab}, "backspace": {Code: tea.KeyBackspace},
	"up": {Code: tea.KeyUp}, "down": {Code: tea.KeyDown}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
	"pgup": {Code: tea.KeyPgUp}, "pgdown": {Code: tea.KeyPgDown}, "end": {Code: tea.KeyEnd}, "home": {Code: tea.KeyHome},
	"delete": {Code: tea.KeyDelete}, "ctrl+w": {Code: 'w', Mod: tea.ModCtrl},
	"ctrl+d": {Code: 'd', Mod: tea.ModCtrl}, "ctrl+c": {Code: 'c', Mod: tea.ModCtrl},
}

func keyCalled(name string) tea.KeyPressMsg {
	if key, named := namedKeys[name]; named {
		return key
	}
	return tea.KeyPressMsg{Code: []rune(name)[0], Text: name}
}

// player sits at the model as a person would, and checks every screen on the way.
type player struct {
	*model
	t       *testing.T
	clock   *table.ManualClock
	library *store.Library
}

func sit(t *testing.T, setup table.Setup) *player {
	p := &player{t: t, clock: &table.ManualClock{}}
	game := Game{HotSeat: setup.Seats[1].Bot == ""}
	options := game.Options(false)
	options.Clock = p.clock
	var live *table.Table
	live, p.library = termtest.Start(t, setup, options)
	p.model = newModel(live, game.HotSeat, p.clock.Now)
	p.resize(80, 24)
	return p
}

// atWriting has Ann and Bo check, and hands the keyboard to Ann.
func atWriting(t *testing.T) *player {
	p := sit(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo"))
	p.press("enter", "c", "c", "enter")
	return p
}

// atReveal goes on to the reveal, with these boards.
func atReveal(t *testing.T, ann, bo string) *player {
	p := atWriting(t)
	p.paste(ann)
	p.press("ctrl+d", "enter")
	p.paste(bo)
	p.press("ctrl+d", "c", "c")
	return p
}

func (p *player) send(msg tea.Msg) {
	p.t.Helper()
	p.Update(msg)
	p.screen()
}

func (p *player) resize(width, height int) { p.send(tea.WindowSizeMsg{Width: width, Height: height}) }
func (p *player) paste(text string)        { p.send(tea.PasteMsg{Content: text}) }

func (p *player) wait(d time.Duration) {
	p.clock.Advance(d)
	p.Update(tickMsg{})
}

// press looks at the screen for a moment before each key.
func (p *player) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.wait(afterMove.first)
		p.send(keyCalled(key))
	}
}

func (p *player) typeIn(text string) {
	for _, r := range text {
		p.send(keyCalled(string(r)))
	}
}

// runOut waits for the timer to show zero.
func (p *player) runOut() {
	p.wait(time.Duration(p.s.Timer.LeftMillis) * time.Millisecond)
}

// choose takes an item of the host's menu.
func (p *player) choose(label string) {
	p.t.Helper()
	for range 20 {
		if strings.Contains(p.screen(), "› "+label) {
			p.press("enter")
			return
		}
		p.press("down")
	}
	require.Fail(p.t, "no such choice", "%s in\n%s", label, p.screen())
}

// screen gives the text in sight, which must fit the window and hold no code but colours.
func (p *player) screen() string {
	p.t.Helper()
	text := colourCodes.ReplaceAllString(p.View().Content, "")
	lines := strings.Split(text, "\n")
	require.LessOrEqual(p.t, len(lines), p.frame.height, text)
	for _, line := range lines {
		require.LessOrEqual(p.t, uniseg.StringWidth(line), p.frame.width, text)
		require.False(p.t, strings.ContainsFunc(line, unicode.IsControl), "%q", line)
	}
	require.NotEmpty(p.t, strings.Trim(lines[len(lines)-1], " ─"), "the last line says which keys work:\n%s", text)
	return text
}

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		assert.Contains(p.t, strings.Join(strings.Fields(p.screen()), " "), text)
	}
}

func (p *player) cannotSee(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		assert.NotContains(p.t, p.screen(), text)
	}
}

func (p *player) annsSecrets() play.Secrets {
	return p.table.Snapshot(play.Viewer{Seat: "Ann"}).Own
}
