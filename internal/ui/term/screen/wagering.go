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
	own, letters := m.s.Story.Own, sight.Letters(m.s.Story.Mat)
	p := page{showsCard: true, focus: w.cursor + 1}
	for i, slot := range m.s.Story.Mat {
		lead := pointer(i == w.cursor) + accent.on(fit(letters[i], 2)) + " " + slotFace(m, slot, strong)
		tokens := good.on(fit(strings.Repeat("●", slot.Yours), play.TokensEach))
		p.body = append(p.body, lead+tokens+"  "+quiet.on(slot.By))
	}
	p.body = slices.Concat(p.body, []string{""}, m.news(), quiet.wrap(m.s.Action(play.Wager).Help, m.width()))
	p.foot = strong.wrap(m.moment.seat+": "+own.Summary+".", m.width())
	for _, token := range own.Tokens {
		p.foot = append(p.foot, normal.wrap(token.Label+": "+token.Pays+".", m.width())...)
	}
	p.keys = wagerKeys(own, slices.Max(letters))
	return p
}

func wagerKeys(own *story.Own, lastLetter string) []hint {
	keys := []hint{{"Enter", "lock them in"}}
	if own.TokensLeft > 0 {
		keys = []hint{{strings.TrimSuffix("a-"+lastLetter, "-a"), "place"}, {"↑↓ Enter", "place"}, {"Ctrl-D", "done"}}
	}
	if len(own.Tokens) > 0 {
		keys = append(keys, hint{"Backspace", "take back"})
	}
	if len(own.Tokens) > 0 && own.StakeLeft != nil {
		keys = append(keys, hint{"0-9", "stake, " + own.StakeLeft.Text + " left"})
	}
	return keys
}

// slotFace is a slot's odds and guess, in columns.
func slotFace(m *model, slot story.Slot, colour ink) string {
	labels := 0
	for _, other := range m.s.Story.Mat {
		labels = min(max(labels, widthOf(other.Label)), m.width()/2)
	}
	if slot.ID == "" {
		return quiet.on(slot.Odds + spaces(labels+1) + "·")
	}
	return normal.on(slot.Odds+"  ") + colour.on(spaces(labels-widthOf(slot.Label))+clip(slot.Label, labels)) + "  "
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
	lettered := slices.Index(sight.Letters(m.s.Story.Mat), name)
	switch {
	case name == "up" || name == "left":
		w.move(m, -1)
	case name == "down" || name == "right":
		w.move(m, 1)
	case name == "ctrl+d", name == "enter" && m.s.Story.Own.TokensLeft == 0:
		m.act(table.Done)
	case name == "enter" || name == "space":
		w.place(m)
	case lettered >= 0:
		w.cursor = lettered
		w.place(m)
	case len(m.s.Own.Slots) > 0:
		changeLastToken(m, name)
	}
}

func (w *wagering) place(m *model) {
	if move := m.s.Story.Mat[w.cursor].Place; move != nil {
		m.do(*move)
	}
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
