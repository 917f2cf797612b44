package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/cli/results"
	"github.com/antedeck/antedeck/internal/game/story"
)

const (
	hurrySeconds = 10
	mostNews     = 8
)

// head is the top of every screen: the round, the pot and the stacks.
func (m *model) head(p page) []string {
	title := strong.on(m.s.Story.Round) + quiet.on(" · ") + accent.on(m.s.Story.Phase)
	right := quiet.on(string(m.s.Game))
	if pot := m.s.Story.Pot; pot != nil {
		right = strong.on("Pot " + pot.Text)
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
	seats := m.s.Story.Seats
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

func (m *model) stack(seat story.Seat, width int) string {
	figures := " " + strong.on(seat.Stack.Text)
	if seat.Net != nil && seat.Net.Value != 0 {
		figures += " " + gain(*seat.Net)
	} else if (seat.Tone == story.Gone || seat.Tone == story.Bet) && width > 16 {
		figures += " " + quiet.on(strings.ToLower(seat.Status))
	}
	return clip(m.nameInk(seat).on(m.s.Name(seat.Name)), width-widthOf(figures)) + figures
}

func (m *model) nameInk(seat story.Seat) ink {
	switch {
	case seat.Tone == story.Gone:
		return quiet
	case seat.Name == m.moment.seat:
		return accent
	}
	return normal
}

func gain(amount story.Amount) string {
	switch {
	case amount.Value < 0:
		return bad.on(amount.Text)
	case amount.Value > 0:
		return good.on(amount.Text)
	}
	return quiet.on(amount.Text)
}

// news is what has just happened, and then what the phase is for.
func (m *model) news() []string {
	news := m.s.Story.News
	recent := news[max(len(news)-mostNews, 0):]
	return slices.Concat(normal.wrap(strings.Join(recent, " "), m.width()), quiet.wrap(m.s.Story.Help, m.width()))
}

func (m *model) card() []string {
	card, width := m.s.Card, m.width()-2
	lines := accent.wrap(card.Category, width)
	if last := len(lines) - 1; last >= 0 && m.s.Reveal != nil && widthOf(lines[last]+card.Ref)+2 <= width {
		lines[last] = spread(lines[last], quiet.on(card.Ref), width)
	}
	lines = slices.Concat(lines,
		strong.wrap(results.Prompt(card), width),
		quiet.wrap(m.s.Story.Card.Secret, width),
		quiet.wrap(m.s.PictureNote(), width))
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
