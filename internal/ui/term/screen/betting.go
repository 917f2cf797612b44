package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

// betting is a turn in a betting round, whoever's it is.
type betting struct {
	// sizing is true while the amount of a bet or raise is being chosen.
	sizing bool
	amount field
}

// sized gives the move that takes an amount, if one is legal.
func sized(m *model) (story.Action, bool) {
	for _, bet := range m.s.Bets() {
		if bet.Choices != nil {
			return bet, true
		}
	}
	return story.Action{}, false
}

func (b *betting) page(m *model) page {
	p := page{showsCard: true, hidesStacks: true, body: slices.Concat(seatRows(m), []string{""}, m.news())}
	p.focus = 2 + slices.IndexFunc(m.s.Seats, func(seat play.SeatView) bool { return seat.Name == m.s.Turn })
	if board := m.s.Own.Board; len(board) > 0 && !m.hotSeat {
		title := strong.on("Your board has " + m.s.Story.Own.Summary)
		p.body = slices.Concat(p.body, []string{"", title}, columns(board, m.width()))
	}
	bet, maySize := sized(m)
	switch {
	case b.sizing && maySize:
		p.label, p.field = story.Capital(bet.Label), &b.amount
		p.keys = []hint{{"Enter", string(bet.Do)}, {"↑↓", "change"}, {"a", "all in"}, {"Backspace", "go back"}}
		if total, inRange := b.total(m, bet.Do); inRange {
			p.foot = normal.wrap(m.s.Price(total), m.width())
		}
	case m.s.Story.Yours:
		p.foot = strong.wrap(m.s.Turn+", it is your turn.", m.width())
		for _, bet := range m.s.Bets() {
			key := bet.Label[:1]
			p.keys = append(p.keys, hint{key, bet.Label})
			p.foot = append(p.foot, hang(accent.on(key+" "), quiet.wrap(bet.Help, m.width()-2))...)
		}
	default:
		p.foot = quiet.wrap(m.s.Story.Status+"…", m.width())
	}
	return p
}

func seatRows(m *model) []string {
	const figures = "%10s%10s  "
	names := 0
	for _, seat := range m.s.Seats {
		names = min(max(names, widthOf(sight.Safe(m.s.Name(seat.Name)))), m.width()-40)
	}
	rows := []string{spaces(2+names) + quiet.on(fmt.Sprintf(figures, m.s.Story.Wealth, "In pot"))}
	for _, seat := range m.s.Story.Seats {
		notes, inPot := strings.ToLower(seat.Status), ""
		if seat.Dealer {
			notes = strings.TrimSuffix("dealer, "+notes, ", ")
		}
		if seat.InPot != nil {
			inPot = seat.InPot.Text
		}
		colour := m.nameInk(seat)
		rows = append(rows, pointer(seat.Name == m.s.Turn)+fit(colour.on(m.s.Name(seat.Name)), names)+
			colour.on(fmt.Sprintf(figures, seat.Stack.Text, inPot)+notes))
	}
	return rows
}

func (b *betting) press(m *model, key tea.KeyPressMsg) {
	bet, maySize := sized(m)
	switch name := strings.ToLower(key.String()); {
	case name == "c" && m.s.May(play.Check):
		m.act(play.Check)
	case name == "c":
		m.act(play.Call)
	case name == "f":
		m.act(play.Fold)
	case maySize:
		b.size(m, bet, name)
	}
}

// total is the amount that has been typed. An empty field is 0, which is out of range.
func (b *betting) total(m *model, do play.Action) (total int, inRange bool) {
	option, _ := m.s.Option(do)
	total, _ = strconv.Atoi(b.amount.text())
	return total, option.Min <= total && total <= option.Max
}

func (b *betting) size(m *model, bet story.Action, key string) {
	option, _ := m.s.Option(bet.Do)
	typed := b.amount.text()
	n, inRange := b.total(m, bet.Do)
	switch {
	case key == "b" || key == "r":
	case key == "a":
		typed = strconv.Itoa(option.Max)
	case key == "up":
		typed = strconv.Itoa(min(max(n+1, option.Min), option.Max))
	case key == "down":
		typed = strconv.Itoa(min(max(n-1, option.Min), option.Max))
	case isDigit(key) && len(typed) < maxDigits:
		typed += key
	case key == "backspace":
		b.sizing, b.amount = typed != "", field{before: typed[:max(len(typed)-1, 0)]}
		return
	case key == "enter" && b.sizing && !inRange:
		m.notice, typed = sight.Sentence("You may "+bet.Label), ""
	case key == "enter" && b.sizing:
		m.do(play.Move{Do: option.Do, Amount: n})
	default:
		return
	}
	b.sizing, b.amount = true, field{before: typed}
}

// maxDigits keeps a typed amount within an int.
const maxDigits = 9

func isDigit(key string) bool {
	return len(key) == 1 && '0' <= key[0] && key[0] <= '9'
}
