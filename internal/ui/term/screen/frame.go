package screen

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/ui/term/sight"
)

const (
	minWidth, minHeight = 50, 16
	// maxText keeps lines short enough to read in a wide window.
	maxText = 118
	// minBody is the fewest rows that the card may leave before it scrolls with the body.
	minBody = 4
)

// A page is a scene's part of the screen. Its lines are inked, and fit model.width.
type page struct {
	// showsCard puts the card and the timer above the body.
	showsCard, hidesStacks bool
	// body scrolls. focus is the line to keep in sight, from 1, or 0 for none.
	body  []string
	focus int
	// foot stays under the body, and ends with the field if there is one.
	foot  []string
	label string
	field *field
	keys  []hint
}

// A hint says what a key does.
type hint struct{ key, does string }

// frame is the window, and how far the body is scrolled in it.
type frame struct {
	width, height int
	scroll, rows  int
	// follows is true until the player scrolls away from the focus.
	follows bool
}

func (f *frame) resize(width, height int) {
	if width == 0 || height == 0 {
		width, height = 80, 24 // A serial line, for one, reports no size.
	}
	f.width, f.height = width, height
}

func (f *frame) fits() bool     { return f.width >= minWidth && f.height >= minHeight }
func (f *frame) tooSmall() bool { return f.width > 0 && !f.fits() }
func (f *frame) rewind()        { f.scroll, f.follows = 0, true }
func (f *frame) pageSize() int  { return max(f.rows-1, 1) }

func (f *frame) scrollBy(lines int) {
	f.scroll, f.follows = f.scroll+lines, false
}

// scrollKey scrolls a page that has no other use for the arrows.
func (f *frame) scrollKey(key tea.KeyPressMsg) {
	const far = 1 << 20
	f.scrollBy(map[string]int{"up": -1, "down": 1, "k": -1, "j": 1, "space": f.pageSize(), "home": -far, "end": far}[key.String()])
}

// width is the room for text, inside the margins.
func (m *model) width() int {
	return min(max(m.frame.width, minWidth)-2, maxText)
}

func (f *frame) draw(m *model, p page) tea.View {
	if !f.fits() {
		return tea.NewView(f.tooSmallMessage())
	}
	width := m.width()
	head, keys := m.head(p), m.keyLines(p)
	foot := slices.Concat(caution.wrap(m.notice, width), p.foot)
	foot = foot[:min(len(foot), f.height/4)]
	var cursor int
	if p.field != nil {
		label := accent.on(clip(sight.Safe(p.label), width/2) + " › ")
		line, column := p.field.draw(width - widthOf(label))
		foot, cursor = append(foot, label+line), 1+widthOf(label)+column
	}
	f.rows = f.height - len(head) - len(foot) - 1 - len(keys)
	if p.showsCard {
		head = f.placeCard(m, &p, head)
	}
	body, more := f.window(p)
	lines := slices.Concat(head, body, []string{rule(more, width)}, foot, keys)
	for i, line := range lines {
		lines[i] = " " + clip(line, width)
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	if p.field != nil {
		view.Cursor = tea.NewCursor(cursor, len(lines)-len(keys)-1)
	}
	return view
}

// placeCard pins the card under the head or, when it is too tall for that, puts it in the body.
func (f *frame) placeCard(m *model, p *page, head []string) []string {
	card, timer := append(m.card(), ""), m.timer()
	if f.rows -= len(timer); f.rows-len(card) >= minBody {
		f.rows -= len(card)
		return slices.Concat(head, timer, card)
	}
	if p.focus > 0 {
		p.focus += len(card)
	}
	p.body = append(card, p.body...)
	return append(head, timer...)
}

// window gives the rows of the body that are in sight, and says how many are not.
func (f *frame) window(p page) (rows []string, more string) {
	f.rows = max(f.rows, 1)
	if f.follows && p.focus > 0 {
		f.scroll = min(max(f.scroll, p.focus-f.rows), p.focus-min(2, f.rows))
	}
	f.scroll = max(min(f.scroll, len(p.body)-f.rows), 0)
	rows = make([]string, f.rows)
	copy(rows, p.body[f.scroll:])
	if f.scroll > 0 {
		more = fmt.Sprintf(" ↑ %d more (PgUp) ", f.scroll)
	}
	if below := len(p.body) - f.scroll - f.rows; below > 0 {
		more += fmt.Sprintf(" ↓ %d more (PgDn) ", below)
	}
	return rows, more
}

func rule(label string, width int) string {
	return quiet.on(strings.Repeat("─", max(width-widthOf(label)-2, 0))) + strong.on(label) + quiet.on("──")
}

func (f *frame) tooSmallMessage() string {
	if f.width == 0 {
		return ""
	}
	text := fmt.Sprintf("Window too small: %dx%d, needs %dx%d. The game is paused. Enlarge it, or press Ctrl-C and resume with --plain.",
		f.width, f.height, minWidth, minHeight)
	lines := normal.wrap(text, f.width)
	return strings.Join(lines[:min(len(lines), f.height)], "\n")
}

func (m *model) keyLines(p page) []string {
	keys := p.keys
	switch {
	case m.overlay != nil:
	case m.guard.isLong(m.now()):
		return []string{quiet.on("Keys work again once the typing stops.")}
	case m.s.Winners == nil:
		keys = append(slices.Clip(keys), hint{"Esc", "menu, rules"})
	}
	var lines []string
	for _, h := range keys {
		text := accent.on(h.key) + " " + normal.on(h.does)
		if last := len(lines) - 1; last >= 0 && widthOf(lines[last])+3+widthOf(text) <= m.width() {
			lines[last] += "   " + text
		} else {
			lines = append(lines, text)
		}
	}
	return lines
}
