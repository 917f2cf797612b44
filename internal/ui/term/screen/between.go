package screen

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/cli/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// handOver waits until only the next person can see the screen. It leaves the
// card out too, so that nobody gets to think before their timer starts.
type handOver struct{}

func (handOver) page(m *model) page {
	next := "As the dealer, you get to see the subject before you bet."
	if m.s.Phase.Timed() {
		next = "What you do next is secret."
	}
	if m.s.Timer != nil {
		next += " You will have " + story.Seconds(m.s.Timer) + "."
	}
	body := slices.Concat([]string{"", ""}, accent.wrap("  "+story.HandOver(m.moment.seat), m.width()), []string{""}, normal.wrap("  "+next, m.width()))
	return page{body: body, keys: []hint{{"Enter", "only I can see"}}}
}

func (handOver) press(m *model, key tea.KeyPressMsg) {
	if key.String() == "enter" && (!m.may(table.StartTimer) || m.do(play.Move{Do: table.StartTimer})) {
		m.handedOver, m.scene = true, nil
		m.guard.raise(m.now(), afterMove)
	}
}

// watching is a timed phase in which no person has a part.
type watching struct{}

func (watching) page(*model) page {
	return page{showsCard: true, body: []string{quiet.on("The others are thinking…")}}
}

func (watching) press(*model, tea.KeyPressMsg) {}

// ledger shows the rounds so far, from the menu.
type ledger struct{}

func (ledger) page(m *model) page {
	return page{hidesStacks: true, body: ledgerLines(m), keys: []hint{{"↑↓", "scroll"}, {"Esc", "back"}}}
}

func (ledger) press(m *model, key tea.KeyPressMsg) {
	if name := key.String(); name == "esc" || name == "enter" {
		m.show(nil)
	} else {
		m.frame.scrollKey(key)
	}
}

func ledgerLines(m *model) (lines []string) {
	for _, line := range story.Ledger(&m.s.View, m.width()) {
		colour := normal
		if len(lines) == 0 || lines[len(lines)-1] == "" {
			colour = strong
		}
		lines = append(lines, colour.on(line))
	}
	lines = append(lines, "")
	for _, line := range story.History(&m.s.View) {
		colour := strong
		if strings.HasPrefix(line, " ") {
			colour = normal
		}
		lines = append(lines, colour.wrap(line, m.width())...)
	}
	return lines
}

type gameOver struct{}

func (gameOver) page(m *model) page {
	p := page{hidesStacks: true, keys: []hint{{"Enter", "leave"}, {"↑↓", "scroll"}}}
	p.body = slices.Concat([]string{""}, good.wrap("★ "+story.Winners(&m.s.View), m.width()), []string{""}, ledgerLines(m))
	if m.may(table.Undo) {
		p.keys = append(p.keys, hint{"u", "undo " + story.LastMove(&m.s)})
	}
	return p
}

func (gameOver) press(m *model, key tea.KeyPressMsg) {
	switch name := strings.ToLower(key.String()); {
	case name == "enter" || name == "q":
		m.leaving = true
	case name == "u" && m.may(table.Undo):
		m.host(play.Move{Do: table.Undo})
	default:
		m.frame.scrollKey(key)
	}
}
