package screen

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
)

// field is a line being typed, held as the text on each side of the cursor.
// It moves by whole characters as people see them, so an emoji goes in one press.
type field struct {
	before, after string
}

func (f *field) text() string { return strings.TrimSpace(f.before + f.after) }

func (f *field) insert(text string) {
	room := max(deck.MaxAnswerRunes-utf8.RuneCountInString(f.before+f.after), 0)
	runes := []rune(sight.Safe(text))
	f.before += string(runes[:min(len(runes), room)])
}

func (f *field) press(key tea.KeyPressMsg) {
	last := lastCharacter(f.before)
	next, rest, _, _ := uniseg.FirstGraphemeClusterInString(f.after, -1)
	switch key.String() {
	case "backspace", "ctrl+h", "shift+backspace":
		f.before = strings.TrimSuffix(f.before, last)
	case "delete":
		f.after = rest
	case "left":
		f.before, f.after = strings.TrimSuffix(f.before, last), last+f.after
	case "right":
		f.before, f.after = f.before+next, rest
	case "home", "ctrl+a":
		f.before, f.after = "", f.before+f.after
	case "end", "ctrl+e":
		f.before, f.after = f.before+f.after, ""
	case "ctrl+w", "alt+backspace":
		f.before = f.before[:strings.LastIndex(strings.TrimRight(f.before, " "), " ")+1]
	case "ctrl+u":
		*f = field{}
	default:
		f.insert(key.Text)
	}
}

func lastCharacter(text string) (last string) {
	for state := -1; text != ""; {
		last, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
	}
	return last
}

// draw gives the part of the line around the cursor, and the cursor's column in it.
func (f *field) draw(width int) (line string, cursor int) {
	before := f.before
	if excess := widthOf(before) - width + 2; excess > 0 {
		before = ansi.TruncateLeft(before, excess+1, "…")
	}
	return clip(normal.on(before+f.after), width), widthOf(before)
}
