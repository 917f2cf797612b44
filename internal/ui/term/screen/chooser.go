package screen

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

type choice struct {
	label string
	take  func()
}

// chooser is a list to pick one thing from.
type chooser struct {
	title, note string
	choices     []choice
	cursor      int
	// escape is what Esc does when the chooser is an overlay. As a scene, it has the card above it.
	escape choice
}

func (c *chooser) page(m *model) page {
	p := page{showsCard: m.overlay == nil, keys: []hint{{"↑↓", "move"}, {"Enter", "choose"}}}
	p.body = slices.Concat(strong.wrap(c.title, m.width()), quiet.wrap(c.note, m.width()), []string{""})
	for i, choice := range c.choices {
		colour := normal
		if i == c.cursor {
			colour, p.focus = accent, len(p.body)+1
		}
		p.body = append(p.body, pointer(i == c.cursor)+colour.on(choice.label))
	}
	if m.overlay != nil {
		p.keys = append(p.keys, hint{"A-Z", "jump"}, hint{"Esc", c.escape.label})
	}
	return p
}

func (c *chooser) press(_ *model, key tea.KeyPressMsg) {
	switch count := len(c.choices); key.String() {
	case "up":
		c.cursor = (c.cursor + count - 1) % count
	case "down", "tab":
		c.cursor = (c.cursor + 1) % count
	case "enter":
		c.choices[c.cursor].take()
	case "esc":
		c.escape.take()
	default:
		for step := 1; step <= count && key.Text != ""; step++ {
			if i := (c.cursor + step) % count; strings.HasPrefix(strings.ToLower(c.choices[i].label), strings.ToLower(key.Text)) {
				c.cursor = i
				return
			}
		}
	}
}

// newMenu is the host's menu, which is up whenever the game is paused.
func newMenu(m *model) *chooser {
	goOn := func() {
		if m.do(play.Move{Do: table.Unpause}) {
			m.show(nil)
			m.guard.raise(m.now(), afterMove)
		}
	}
	back := choice{"back", func() { m.show(nil) }}
	menu := &chooser{title: "Paused", note: sight.Sentence(m.s.Problem)}
	menu.escape, menu.choices = choice{"go on", goOn}, []choice{{"Go on", goOn}}
	if m.s.Timer != nil {
		menu.title = fmt.Sprintf("Paused, with %s left", m.s.Seconds())
	}
	for _, action := range m.s.HostActions() {
		take := func() { m.host(play.Move{Do: action.Do}, action.Confirm) }
		if action.Choices != nil {
			players := &chooser{title: action.Label, note: action.Help, escape: back}
			for _, player := range action.Choices {
				pick := func() { m.host(play.Move{Do: action.Do, Player: player.Player}, player.Confirm) }
				players.choices = append(players.choices, choice{player.Player, pick})
			}
			take = func() { m.show(players) }
		}
		menu.choices = append(menu.choices, choice{action.Label, take})
	}
	menu.choices = append(menu.choices,
		choice{"Rules", func() { m.show(reading(rulesLines)) }},
		choice{"Ledger of the rounds so far", func() { m.show(reading(ledgerLines)) }},
		choice{"Quit, and resume later", func() { m.leaving = true }},
	)
	return menu
}

// host makes one of the host's moves, and says what it did.
func (m *model) host(move play.Move, confirm string) {
	if !m.sure(confirm) {
		return
	}
	if move.Do == play.TimeUp {
		m.keepDraft()
	}
	discards := m.s.Action(move.Do).Discards
	careful := discards != "" && m.doubted != discards
	err := m.table.Do(m.s.Viewer, table.Command{Step: m.s.Step, Move: move, Careful: careful})
	if errors.Is(err, table.ErrWouldDiscard) {
		m.sure(discards)
		return
	}
	if m.took(err) {
		m.notice = m.s.Did(move)
	}
	m.show(nil)
}

// sideBet is a folded player's time to back another.
type sideBet struct {
	chooser
}

func newSideBet(m *model) *sideBet {
	s := &sideBet{}
	finish := func() {
		s.keepDraft(m)
		m.do(play.Move{Do: table.Done})
	}
	action := m.s.Action(play.SideBet)
	s.title, s.note, s.choices = m.moment.seat+"'s side bet", action.Help, []choice{{"No side bet", finish}}
	for i, player := range action.Choices {
		s.choices = append(s.choices, choice{player.Player, finish})
		if player.Chosen {
			s.cursor = i + 1
		}
	}
	return s
}

func (s *sideBet) keepDraft(m *model) {
	if s.cursor > 0 {
		m.do(play.Move{Do: play.SideBet, Player: s.choices[s.cursor].label})
	} else if m.s.May(play.Withdraw) {
		m.do(play.Move{Do: play.Withdraw})
	}
}
