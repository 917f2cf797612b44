package screen

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

// guessing is a player's time to give a number.
type guessing struct {
	guess field
}

func (g *guessing) page(m *model) page {
	p := page{
		showsCard: true, label: m.moment.seat + "'s guess", field: &g.guess,
		body: slices.Concat(m.news(), quiet.wrap(m.s.Action(play.Guess).Help, m.width())),
		keys: []hint{{"Enter", "lock it in"}, {"Ctrl-D", "pass"}},
	}
	switch echo, isNumber := story.Echo(&m.s.View, g.guess.text(), m.s.Deck.Language); {
	case isNumber:
		p.foot = good.wrap("Read as "+echo, m.width())
	case g.guess.text() != "":
		p.foot = []string{quiet.on("Not a number yet")}
	default:
		p.foot = good.wrap(m.s.Story.Own.Summary, m.width())
	}
	if g.guess.text() != "" || m.s.Own.Guess != "" {
		p.keys = p.keys[:1]
	}
	return p
}

func (g *guessing) press(m *model, key tea.KeyPressMsg) {
	name, typed := key.String(), g.guess.text()
	switch {
	case name != "enter" && name != "ctrl+d":
		g.guess.press(key)
	case typed == "" && m.s.Own.Guess == "" && name == "enter":
		m.notice = "Type a number first."
	case typed == "" || m.do(play.Move{Do: play.Guess, Value: typed}):
		m.do(play.Move{Do: table.Done})
	}
}

func (g *guessing) paste(_ *model, text string) {
	g.guess.insert(strings.Join(strings.Fields(text), " "))
}

func (g *guessing) keepDraft(m *model) {
	if typed := g.guess.text(); typed != "" && !m.do(play.Move{Do: play.Guess, Value: typed}) {
		// The refusal would quote the guess, and the next player may be looking.
		m.notice = sight.TimeIsUp + " What was typed was no number."
	}
}
