package screen

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/cli/results"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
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
		next += " You will have " + m.s.Seconds() + "."
	}
	request := accent.wrap("  "+sight.HandOver(m.moment.seat), m.width())
	body := slices.Concat([]string{"", ""}, request, []string{""}, normal.wrap("  "+next, m.width()))
	return page{body: body, keys: []hint{{"Enter", "only I can see"}}}
}

func (handOver) press(m *model, key tea.KeyPressMsg) {
	if key.String() == "enter" && (!m.s.May(table.StartTimer) || m.do(play.Move{Do: table.StartTimer})) {
		m.handedOver, m.scene = true, nil
		m.guard.raise(m.now(), afterMove)
	}
}

// watching is a timed phase in which no person has a part.
type watching struct{}

func (watching) page(m *model) page {
	return page{showsCard: true, body: m.news(), foot: quiet.wrap(m.s.Story.Status+"…", m.width())}
}

func (watching) press(*model, tea.KeyPressMsg) {}

// reading shows the rules or the ledger, from the menu.
type reading func(m *model) []string

func (lines reading) page(m *model) page {
	return page{hidesStacks: true, body: lines(m), keys: []hint{{"↑↓", "scroll"}, {"Esc", "back"}}}
}

func (reading) press(m *model, key tea.KeyPressMsg) {
	if name := key.String(); name == "esc" || name == "enter" {
		m.show(nil)
	} else {
		m.frame.scrollKey(key)
	}
}

func rulesLines(m *model) (lines []string) {
	for _, section := range m.s.Story.Rules {
		lines = append(lines, strong.on(section.Title))
		for _, line := range section.Lines {
			lines = append(lines, hang(quiet.on("· "), normal.wrap(line, m.width()-2))...)
		}
		lines = append(lines, "")
	}
	return lines
}

func ledgerLines(m *model) (lines []string) {
	for _, line := range results.Ledger(&m.s.View, m.width()) {
		colour := normal
		if len(lines) == 0 || lines[len(lines)-1] == "" {
			colour = strong
		}
		lines = append(lines, colour.on(line))
	}
	lines = append(lines, "")
	for _, line := range results.History(&m.s.View) {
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
	ending := m.s.Story.Ending
	winners := slices.Concat(good.wrap("★ "+ending.Headline, m.width()), normal.wrap(ending.Remark, m.width()))
	p.body = slices.Concat([]string{""}, winners, []string{""}, ledgerLines(m))
	if m.s.May(table.Undo) {
		p.keys = append(p.keys, hint{"u", m.s.Action(table.Undo).Label})
	}
	return p
}

func (gameOver) press(m *model, key tea.KeyPressMsg) {
	switch name := strings.ToLower(key.String()); {
	case name == "enter" || name == "q":
		m.leaving = true
	case name == "u" && m.s.May(table.Undo):
		m.host(play.Move{Do: table.Undo}, "")
	default:
		m.frame.scrollKey(key)
	}
}
