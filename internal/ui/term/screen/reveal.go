package screen

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/cli/story"
	"github.com/antedeck/antedeck/play"
)

// boardsReveal ends a round of lists. The host may pick any entry and overrule it.
type boardsReveal struct {
	// selected is a place among story.Calls, or -1.
	selected int
}

func (r *boardsReveal) page(m *model) page {
	reveal, width := m.s.Reveal, m.width()
	p := page{showsCard: true, body: slices.Concat(good.wrap(story.Outcome(&m.s.View), width), payouts(m))}
	calls := story.Calls(reveal)
	r.addBoards(m, &p, calls)
	if heading, answers := story.Unseen(reveal); heading != "" {
		p.body = slices.Concat(p.body, []string{"", strong.on(heading)}, columns(answers, width))
	}
	p.body = append(p.body, footnotes(m, reveal.Note, source(reveal))...)

	p.keys = []hint{{"Enter", "pay"}, {"↑↓", "scroll"}}
	if m.may(play.Overrule) {
		p.keys = append(p.keys, hint{"←→", "pick"})
	}
	if closeCalls := story.CloseCalls(calls); closeCalls != "" {
		p.keys = append(p.keys, hint{"Tab", "close call"})
		p.foot = caution.wrap(closeCalls+", marked ?, to review before paying.", width)
	}
	if r.selected >= 0 {
		call := calls[r.selected]
		p.foot = strong.wrap(fmt.Sprintf("“%s” %s", clip(story.Safe(call.Input), width/2), call.Explain()), width)
		p.keys = append(p.keys, hint{"o", "overrule"})
	}
	return p
}

func (r *boardsReveal) addBoards(m *model, p *page, calls []story.Call) {
	first := 0
	for _, board := range m.s.Reveal.Boards {
		cells := make([]string, len(board.Verdicts))
		for i := range cells {
			cells[i] = verdictCell(calls[first+i], first+i == r.selected)
		}
		score := fmt.Sprintf(" · %d right", board.Score)
		if board.Best {
			score += " · the most"
		}
		p.body = append(p.body, "", clip(strong.on(story.Name(&m.s, board.Player)), m.width()-widthOf(score))+normal.on(score))
		lines, lineOf := grid(cells, m.width())
		if i := r.selected - first; 0 <= i && i < len(cells) {
			p.focus = len(p.body) + lineOf[i] + 1
		}
		p.body, first = append(p.body, lines...), first+len(cells)
	}
}

func verdictCell(call story.Call, picked bool) string {
	mark, colour, aside := bad.on("✗"), normal, ""
	switch {
	case call.Counts:
		mark = good.on("✓")
		if call.Answer != "" && !strings.EqualFold(call.Answer, call.Input) {
			aside = " → " + call.Answer
		}
	case call.Kind == match.Duplicate:
		aside = " (again)"
	case call.Kind == match.Rejected:
		aside = " (" + call.Why + ")"
	}
	switch {
	case call.Overruled:
		aside += " (overruled)"
	case call.Close:
		mark += caution.on("?")
	}
	gap := " "
	if picked {
		gap, colour = accent.on("›"), selected
	}
	return mark + gap + colour.on(call.Input) + quiet.on(aside)
}

func (r *boardsReveal) press(m *model, key tea.KeyPressMsg) {
	calls := story.Calls(m.s.Reveal)
	switch name := key.String(); {
	case name == "enter":
		m.do(play.Move{Do: play.Settle})
	case name == "right" || name == "left":
		r.pick(calls, name == "right", func(story.Call) bool { return true })
	case name == "tab" || name == "shift+tab":
		r.pick(calls, name == "tab", func(call story.Call) bool { return call.Close })
	case strings.EqualFold(name, "o") && r.selected >= 0:
		overrule(m, calls[r.selected])
	default:
		m.frame.scrollKey(key)
	}
}

// pick selects the next call that fits, going round at the ends.
func (r *boardsReveal) pick(calls []story.Call, forward bool, fits func(story.Call) bool) {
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
func overrule(m *model, call story.Call) {
	if call.Counts || call.Answer != "" || call.Near != "" {
		m.do(call.Overrule(""))
		return
	}
	back := func() { m.show(nil) }
	countAs := func(answer string) func() {
		return func() {
			m.do(call.Overrule(answer))
			m.guard.raise(m.now(), afterMove)
			back()
		}
	}
	answers := &chooser{title: "Count “" + call.Input + "” as", escape: choice{"back", back}, choices: []choice{{"(an answer that the card lacks)", countAs("")}}}
	for _, answer := range story.Unscored(m.s.Reveal, call.Player) {
		answers.choices = append(answers.choices, choice{answer, countAs(answer)})
	}
	m.show(answers)
}

// answerReveal ends a round of numbers.
type answerReveal struct{}

func (answerReveal) page(m *model) page {
	width := m.width()
	body := slices.Concat(good.wrap(story.Outcome(&m.s.View), width), normal.wrap(m.s.Reveal.Note, width), []string{""}, payouts(m), []string{""})
	for _, slot := range m.s.Mat {
		if slot.ID == "" {
			continue
		}
		lead := spaces(5) + slotFace(m, slot, normal)
		if slot.Wins {
			lead = good.on("WINS ") + slotFace(m, slot, good)
		}
		body = append(body, hang(lead, slotPeople(slot, width-widthOf(lead)))...)
	}
	body = append(body, footnotes(m, source(m.s.Reveal))...)
	return page{showsCard: true, body: body, keys: []hint{{"Enter", "pay"}, {"↑↓", "scroll"}}}
}

// slotPeople says who wrote a slot's guess and whose tokens lie on it, on one line if they fit.
func slotPeople(slot play.Slot, width int) []string {
	var writers, tokens []string
	if len(slot.Writers) > 0 {
		writers = quiet.wrap("from "+strings.Join(slot.Writers, ", "), width)
	}
	if len(slot.Tokens) > 0 {
		tokens = hang(accent.on("● "), normal.wrap(story.Tokens(slot), width-2))
	}
	lines := slices.Concat(writers, tokens)
	if joined := strings.Join(lines, "  "); widthOf(joined) <= width {
		return []string{joined}
	}
	return lines
}

func (answerReveal) press(m *model, key tea.KeyPressMsg) {
	if key.String() == "enter" {
		m.do(play.Move{Do: play.Settle})
	} else {
		m.frame.scrollKey(key)
	}
}

func payouts(m *model) (lines []string) {
	names, amounts := 0, 0
	for _, payout := range m.s.Reveal.Payouts {
		names = min(max(names, widthOf(story.Safe(story.Payee(payout)))), m.width()/3)
		amounts = max(amounts, widthOf(amount(payout.Amount)))
	}
	for _, payout := range m.s.Reveal.Payouts {
		sum := amount(payout.Amount)
		lead := fit(normal.on(story.Payee(payout)), names) + spaces(2+amounts-widthOf(sum)) + sum + "  "
		lines = append(lines, hang(lead, normal.wrap(payout.Sum, m.width()-widthOf(lead)))...)
	}
	if lines == nil {
		return []string{normal.on(story.NoPayouts)}
	}
	return lines
}

func source(reveal *play.Reveal) string {
	if reveal.Source == "" {
		return ""
	}
	return "Source: " + reveal.Source
}

func footnotes(m *model, notes ...string) (lines []string) {
	for _, note := range notes {
		lines = append(lines, quiet.wrap(note, m.width())...)
	}
	if lines == nil {
		return nil
	}
	return append([]string{""}, lines...)
}
