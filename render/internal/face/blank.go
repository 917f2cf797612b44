package face

import (
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

// Slate is the look of cards that have no category.
const Slate = Look(10)

// Blank draws a side that tells nothing, for a card that is hidden.
func (d *Design) Blank() canvas.Drawing {
	b := d.begin(&deck.Card{Look: d.Look}, Slate)
	center := d.card.Center()
	drawing := b.poster(center)
	b.plainChip(&drawing, center, 36*d.scale)
	return drawing
}
