package screen

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/internal/cli/story"
	"github.com/antedeck/antedeck/play"
)

const hurrySeconds = 10

// head is the top of every screen: the round, the pot and the stacks.
func (m *model) head(p page) []string {
	title := strong.on(story.Round(&m.s.View)) + quiet.on(" · ") + accent.on(story.Phase(m.s.Phase))
	right := quiet.on("antedeck " + string(m.s.Game))
	if m.s.Dealer != "" {
		right = strong.on(fmt.Sprint("Pot ", m.s.Pot))
	}
	lines := []string{spread(title, right, m.width())}
	if !p.hidesStacks {
		lines = append(lines, m.stacks()...)
	}
	return append(lines, rule("", m.width()))
}

// stacks puts the seats on one line if they fit, and otherwise on two.
func (m *model) stacks() []string {
	const gap = 3
	seats := m.s.Seats
	whole := make([]string, len(seats))
	for i, seat := range seats {
		whole[i] = m.stack(seat, m.width())
	}
	if line := strings.Join(whole, quiet.on(" │ ")); widthOf(line) <= m.width() {
		return []string{line}
	}
	across := (len(seats) + 1) / 2
	room := (m.width()+gap)/across - gap
	lines := make([]string, (len(seats)+across-1)/across)
	for i, seat := range seats {
		lines[i/across] += fit(m.stack(seat, room), room)
		if (i+1)%across != 0 {
			lines[i/across] += spaces(gap)
		}
	}
	return lines
}

func (m *model) stack(seat play.SeatView, width int) string {
	figures := " " + strong.on(fmt.Sprint(seat.Chips))
	if gain := m.pending(seat.Name); gain != 0 {
		figures += " " + amount(gain)
	} else if status := story.Status(seat); status != "" && width > 16 {
		figures += " " + quiet.on(status)
	}
	return clip(m.nameInk(seat).on(story.Name(&m.s, seat.Name)), width-widthOf(figures)) + figures
}

func (m *model) nameInk(seat play.SeatView) ink {
	switch {
	case seat.Folded || seat.Out || seat.Absent:
		return quiet
	case seat.Name == m.moment.seat:
		return accent
	}
	return normal
}

// pending is what a reveal is about to pay a seat.
func (m *model) pending(name string) (gain int) {
	if m.s.Reveal != nil {
		for _, payout := range m.s.Reveal.Payouts {
			if payout.Player == name {
				gain += payout.Amount
			}
		}
	}
	return gain
}

func amount(n int) string {
	if n < 0 {
		return bad.on(fmt.Sprint(n))
	}
	return good.on(fmt.Sprint("+", n))
}

func (m *model) card() []string {
	card, width := m.s.Card, m.width()-2
	lines := accent.wrap(card.Category, width)
	if last := len(lines) - 1; last >= 0 && m.s.Reveal != nil && widthOf(lines[last]+card.Ref)+2 <= width {
		lines[last] = spread(lines[last], quiet.on(card.Ref), width)
	}
	if card.Prompt == "" {
		lines = append(lines, quiet.wrap("Only the dealer has seen the subject.", width)...)
	}
	lines = append(lines, strong.wrap(story.Prompt(card), width)...)
	if card.Prompt != "" && m.s.Phase == play.FirstBetting {
		lines = append(lines, quiet.wrap(story.DealerOnly, width)...)
	}
	for i := range lines {
		lines[i] = accent.on("┃ ") + lines[i]
	}
	return lines
}

// timer is the countdown, for a person who has a part in the phase.
func (m *model) timer() []string {
	timer := m.s.Timer
	if timer == nil || m.moment.part == "" {
		return nil
	}
	seconds, colour := (timer.LeftMillis+999)/1000, accent
	if seconds <= hurrySeconds {
		colour = caution
	}
	clock := fmt.Sprintf("%d:%02d ", seconds/60, seconds%60)
	room := int64(m.width() - len(clock))
	left := min((room*timer.LeftMillis+timer.TotalMillis-1)/max(timer.TotalMillis, 1), room)
	return []string{colour.on(clock+strings.Repeat("━", int(left))) + quiet.on(strings.Repeat("·", int(room-left)))}
}
