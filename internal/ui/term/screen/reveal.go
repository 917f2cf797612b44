package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

// revealing ends a round. In lists, the host may pick any entry and overrule it.
type revealing struct {
	// selected is a place among the sight's Calls, or -1.
	selected int
}

func (r *revealing) page(m *model) page {
	reveal, width := m.s.Story.Reveal, m.width()
	p := page{showsCard: true, body: outcome(m)}
	p.keys = []hint{{"Enter", strings.ToLower(m.s.Action(play.Settle).Label)}, {"↑↓", "scroll"}}
	if m.s.Game == play.Numbers {
		answer := good.wrap(sight.Sentence("The answer is "+reveal.Answer), width)
		p.body = slices.Concat(answer, p.body, []string{""}, revealedMat(m))
	}
	r.addBoards(m, &p)
	if reveal.MissedTitle != "" {
		p.body = slices.Concat(p.body, []string{"", strong.on(reveal.MissedTitle)}, columns(reveal.Missed, width))
	}
	p.body = append(p.body, footnotes(m)...)
	if m.s.May(play.Overrule) {
		p.keys = append(p.keys, hint{"←→", "pick"})
	}
	if reveal.CloseCalls != "" {
		p.keys = append(p.keys, hint{"Tab", "close call"})
		p.foot = caution.wrap(reveal.CloseCalls+", marked ?, to review before paying.", width)
	}
	if calls := m.s.Calls(); 0 <= r.selected && r.selected < len(calls) {
		call := calls[r.selected]
		p.foot = strong.wrap(fmt.Sprintf("“%s” %s", clip(sight.Safe(call.Input), width/2), call.Explain()), width)
		p.keys = append(p.keys, hint{"o", "overrule"})
	}
	return p
}

func (r *revealing) addBoards(m *model, p *page) {
	first := 0
	for _, board := range m.s.Boards() {
		cells := make([]string, len(board.Calls))
		for i, call := range board.Calls {
			cells[i] = callCell(call, first+i == r.selected)
		}
		score := " · " + board.Tally
		if board.Best {
			score += " · the most"
		}
		p.body = append(p.body, "", clip(strong.on(m.s.Name(board.Player)), m.width()-widthOf(score))+normal.on(score))
		lines, lineOf := grid(cells, m.width())
		if i := r.selected - first; 0 <= i && i < len(cells) {
			p.focus = len(p.body) + lineOf[i] + 1
		}
		p.body, first = append(p.body, lines...), first+len(cells)
	}
}

func callCell(call story.Call, picked bool) string {
	mark, gap, colour := bad.on("✗"), " ", normal
	if call.Counts {
		mark = good.on("✓")
	}
	if call.Close {
		mark += caution.on("?")
	}
	if picked {
		gap, colour = accent.on("›"), selected
	}
	return mark + gap + colour.on(call.Input) + quiet.on(sight.Aside(call.Why))
}

func (r *revealing) press(m *model, key tea.KeyPressMsg) {
	calls := m.s.Calls()
	switch name := key.String(); {
	case name == "enter":
		m.do(play.Move{Do: play.Settle})
	case name == "right" || name == "left":
		r.pick(calls, name == "right", func(sight.Call) bool { return true })
	case name == "tab" || name == "shift+tab":
		r.pick(calls, name == "tab", func(call sight.Call) bool { return call.Close })
	case strings.EqualFold(name, "o") && 0 <= r.selected && r.selected < len(calls):
		overrule(m, calls[r.selected])
	default:
		m.frame.scrollKey(key)
	}
}

// pick selects the next call that fits, going round at the ends.
func (r *revealing) pick(calls []sight.Call, forward bool, fits func(sight.Call) bool) {
	i, by := r.selected, 1
	if !forward {
		i, by = max(i, 0), len(calls)-1
	}
	for range calls {
		if i = (i + by) % len(calls); fits(calls[i]) {
			r.selected = i
			return
		}
	}
}

// overrule turns a call round. Of an entry that came near nothing, it asks which answer was meant.
func overrule(m *model, call sight.Call) {
	move := call.Overrule.Move
	if !call.Overrule.AskAnswer {
		m.do(move)
		return
	}
	back := func() { m.show(nil) }
	answers := &chooser{title: "Count “" + call.Input + "” as", escape: choice{"back", back}}
	for _, answer := range append([]string{""}, call.Unscored...) {
		answers.choices = append(answers.choices, choice{cmp.Or(answer, "(an answer that the card lacks)"), func() {
			move.Answer = answer
			m.do(move)
			m.guard.raise(m.now(), afterMove)
			back()
		}})
	}
	m.show(answers)
}

func revealedMat(m *model) (lines []string) {
	for _, slot := range m.s.Story.Mat {
		if slot.ID == "" {
			continue
		}
		lead := spaces(5) + slotFace(m, slot, normal)
		if slot.Wins {
			lead = good.on("WINS ") + slotFace(m, slot, good)
		}
		lines = append(lines, hang(lead, slotPeople(slot, m.width()-widthOf(lead)))...)
	}
	return lines
}

// slotPeople says who wrote a slot's guess and whose tokens lie on it, on one line if they fit.
func slotPeople(slot story.Slot, width int) []string {
	var writers, tokens []string
	if len(slot.Writers) > 0 {
		writers = quiet.wrap("from "+slot.By, width)
	}
	if len(slot.Tokens) > 0 {
		tokens = hang(accent.on("● "), normal.wrap(sight.Tokens(slot), width-2))
	}
	lines := slices.Concat(writers, tokens)
	if joined := strings.Join(lines, "  "); widthOf(joined) <= width {
		return []string{joined}
	}
	return lines
}

// outcome says who won, and then what each seat gained and why.
func outcome(m *model) []string {
	reveal, names, nets := m.s.Story.Reveal, 0, 0
	lines := good.wrap(reveal.Headline, m.width())
	lines = slices.Concat(lines, normal.wrap(strings.Join(reveal.Remarks, " "), m.width()))
	for _, result := range reveal.Results {
		names = min(max(names, widthOf(sight.Safe(result.Player))), m.width()/3)
		nets = max(nets, widthOf(result.Net.Text))
	}
	for _, result := range reveal.Results {
		lead := fit(normal.on(result.Player), names) + spaces(2+nets-widthOf(result.Net.Text)) + gain(result.Net) + "  "
		lines = append(lines, hang(lead, quiet.wrap(sight.Reasons(result), m.width()-widthOf(lead)))...)
	}
	return lines
}

func footnotes(m *model) []string {
	lines := quiet.wrap(m.s.Reveal.Note, m.width())
	if source := m.s.Reveal.Source; source != "" {
		lines = append(lines, quiet.wrap("Source: "+source, m.width())...)
	}
	if lines == nil {
		return nil
	}
	return append([]string{""}, lines...)
}
