package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/cli/story"
	"github.com/antedeck/antedeck/play"
)

// betting is a turn in a betting round, whoever's it is.
type betting struct {
	// sizing is true while the amount of a bet or raise is being chosen.
	sizing bool
	amount field
}

// sized gives the move that takes an amount, if one is legal.
func sized(m *model) (play.Option, bool) {
	if option, legal := m.s.Option(play.Bet); legal {
		return option, true
	}
	return m.s.Option(play.Raise)
}

func (b *betting) page(m *model) page {
	p := page{showsCard: true, hidesStacks: true, body: seatRows(m)}
	p.focus = 2 + slices.IndexFunc(m.s.Seats, func(seat play.SeatView) bool { return seat.Name == m.s.Turn })
	if len(m.s.Log) > 0 {
		var log []string
		for _, event := range m.s.Log[max(len(m.s.Log)-len(m.s.Seats), 0):] {
			log = append(log, event.Text+".")
		}
		p.body = slices.Concat(p.body, []string{""}, quiet.wrap(strings.Join(log, " "), m.width()))
	}
	if board := m.s.Own.Board; len(board) > 0 && !m.hotSeat {
		p.body = slices.Concat(p.body, []string{"", strong.on(fmt.Sprintf("Your board has %d", len(board)))}, columns(board, m.width()))
	}
	option, maySize := sized(m)
	switch {
	case b.sizing && maySize:
		p.label, p.field = story.Capital(story.Bet(option)), &b.amount
		p.keys = []hint{{"Enter", string(option.Do)}, {"↑↓", "change"}, {"a", "all in"}, {"Backspace", "go back"}}
	case m.may(play.Fold):
		p.foot, p.keys = strong.wrap(m.s.Turn+", it is your turn.", m.width()), betKeys(m)
	default:
		p.foot = quiet.wrap(m.s.Turn+" is thinking…", m.width())
	}
	return p
}

func betKeys(m *model) (keys []hint) {
	for _, option := range m.s.Legal {
		if text := story.Bet(option); text != "" {
			keys = append(keys, hint{text[:1], text})
		}
	}
	return keys
}

func seatRows(m *model) []string {
	const figures = "%8v%8v  "
	names := 0
	for _, seat := range m.s.Seats {
		names = min(max(names, widthOf(story.Safe(story.Name(&m.s, seat.Name)))), m.width()-38)
	}
	rows := []string{spaces(2+names) + quiet.on(fmt.Sprintf(figures, story.Wealth(m.s.Game), "In pot"))}
	for _, seat := range m.s.Seats {
		var notes []string
		if seat.Name == m.s.Dealer {
			notes = append(notes, "dealer")
		}
		if seat.Bet > 0 && !seat.Folded {
			notes = append(notes, fmt.Sprint("bet ", seat.Bet))
		}
		if status := story.Status(seat); status != "" {
			notes = append(notes, status)
		}
		colour := m.nameInk(seat)
		rows = append(rows, pointer(seat.Name == m.s.Turn)+fit(colour.on(story.Name(&m.s, seat.Name)), names)+
			colour.on(fmt.Sprintf(figures, seat.Chips, seat.InPot)+strings.Join(notes, ", ")))
	}
	return rows
}

func (b *betting) press(m *model, key tea.KeyPressMsg) {
	option, maySize := sized(m)
	name := strings.ToLower(key.String())
	switch {
	case name == "c" && m.may(play.Check):
		m.do(play.Move{Do: play.Check})
	case name == "c" && m.may(play.Call):
		m.do(play.Move{Do: play.Call})
	case name == "f" && m.may(play.Fold):
		m.do(play.Move{Do: play.Fold})
	case maySize:
		b.size(m, option, name)
	}
}

func (b *betting) size(m *model, option play.Option, key string) {
	typed := b.amount.text()
	n, _ := strconv.Atoi(typed) // An empty field is 0, which is out of range.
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
	case key == "enter" && b.sizing && (n < option.Min || n > option.Max):
		m.notice, typed = story.Sentence("You may "+story.Bet(option)), ""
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
