package screen

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/internal/cli/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

const tokensEach = 2

// wagering is a player's time to put tokens on the mat. Each change is sent at once.
type wagering struct {
	cursor int
}

func newWagering(m *model) *wagering {
	w := &wagering{cursor: len(m.s.Mat) / 2}
	if m.s.Mat[w.cursor].ID == "" {
		w.cursor = 0
		w.move(m, 1)
	}
	return w
}

func (w *wagering) page(m *model) page {
	own, places := m.s.Own, story.Places(&m.s.View)
	p := page{showsCard: true, focus: w.cursor + 1}
	for i, place := range places {
		var tokens string
		for n, id := range own.Slots {
			if id == place.ID {
				tokens += "●" + story.Staking(own.Stakes[n])
			}
		}
		lead := pointer(i == w.cursor) + accent.on(fit(place.Letter, 2)) + " " + slotFace(m, place.Slot, strong)
		p.body = append(p.body, lead+good.on(fit(tokens, max(widthOf(tokens), tokensEach)))+"  "+quiet.on(strings.Join(place.Writers, ", ")))
	}
	letters := "a-" + string(rune('a'+len(slices.DeleteFunc(places, func(p story.Place) bool { return p.ID == "" }))-1))
	status := fmt.Sprintf("%s has placed %d of %d tokens.", m.moment.seat, len(own.Slots), tokensEach)
	p.keys = []hint{{strings.TrimSuffix(letters, "-a"), "place"}, {"↑↓ Enter", "place"}}
	if len(own.Slots) == tokensEach {
		p.keys = []hint{{"Enter", "lock them in"}}
	}
	if len(own.Slots) > 0 {
		p.keys = append(p.keys, hint{"Backspace", "take back"})
	}
	if option, _ := m.s.Option(play.Wager); option.Max > 0 && len(own.Slots) > 0 {
		status += fmt.Sprintf(" Stake up to %d in all.", option.Max)
		p.keys = append(p.keys, hint{"0-9", "stake"})
	}
	if len(own.Slots) < tokensEach {
		p.keys = append(p.keys, hint{"Ctrl-D", "done"})
	}
	p.foot = strong.wrap(status, m.width())
	return p
}

// slotFace is a slot's odds and guess, in columns.
func slotFace(m *model, slot play.Slot, colour ink) string {
	labels := 0
	for _, other := range m.s.Mat {
		labels = min(max(labels, widthOf(other.Label)), m.width()/2)
	}
	odds := fmt.Sprintf("%d:1  ", slot.Odds)
	if slot.ID == "" {
		return quiet.on(odds + spaces(labels-1) + "·")
	}
	return normal.on(odds) + colour.on(spaces(labels-widthOf(slot.Label))+clip(slot.Label, labels)) + "  "
}

func (w *wagering) move(m *model, by int) {
	for i := w.cursor + by; 0 <= i && i < len(m.s.Mat); i += by {
		if m.s.Mat[i].ID != "" {
			w.cursor = i
			return
		}
	}
}

func (w *wagering) press(m *model, key tea.KeyPressMsg) {
	name := strings.ToLower(key.String())
	lettered := slices.IndexFunc(story.Places(&m.s.View), func(p story.Place) bool { return p.Letter == name })
	switch {
	case name == "up" || name == "left":
		w.move(m, -1)
	case name == "down" || name == "right":
		w.move(m, 1)
	case name == "ctrl+d", name == "enter" && len(m.s.Own.Slots) == tokensEach:
		m.do(play.Move{Do: table.Done})
	case name == "enter" || name == "space":
		w.place(m)
	case lettered >= 0:
		w.cursor = lettered
		w.place(m)
	case len(m.s.Own.Slots) > 0:
		changeLastToken(m, name)
	}
}

// place puts down a token, and moves the older one when both are down.
func (w *wagering) place(m *model) {
	own := m.s.Own
	from := max(len(own.Slots)+1-tokensEach, 0)
	m.do(play.Move{
		Do:    play.Wager,
		Slots: slices.Concat(own.Slots[from:], []string{m.s.Mat[w.cursor].ID}), Stakes: slices.Concat(own.Stakes[from:], []int{0}),
	})
}

func changeLastToken(m *model, key string) {
	option, _ := m.s.Option(play.Wager)
	slots, stakes := m.s.Own.Slots, slices.Clone(m.s.Own.Stakes)
	switch last := len(slots) - 1; {
	case isDigit(key) && option.Max > 0:
		stakes[last] = stakes[last]*10 + int(key[0]-'0')
	case key == "backspace" && stakes[last] > 0:
		stakes[last] /= 10
	case key == "backspace":
		slots, stakes = slots[:last], stakes[:last]
	default:
		return
	}
	m.do(play.Move{Do: play.Wager, Slots: slots, Stakes: stakes})
}
