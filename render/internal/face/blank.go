package face

import (
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

// slate is the look of cards that have no category.
const slate = Look(10)

// Blank draws a side that tells nothing, for a card that is hidden.
func (d *Design) Blank() canvas.Drawing {
	b := d.begin(&deck.Card{Look: d.Look}, slate)
	center := canvas.Point{X: d.card.MidX(), Y: d.card.MidY()}
	drawing := b.poster(center)
	b.plainChip(&drawing, center, 36*d.scale)
	return drawing
}
