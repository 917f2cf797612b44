package render

import (
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/raster"
)

// Card is a subject or question that has been laid out, with any
// continuation cards. It is safe for concurrent use.
type Card struct {
	// Ref is the card's deck id and id.
	Ref string
	Fit Fit

	design *face.Design
	source *deck.Card
	laid   face.Card
}

func (l *Layout) card(source *deck.Card, laid face.Card) *Card {
	return &Card{Ref: source.Ref(), Fit: fitOf(laid), design: l.design, source: source, laid: laid}
}

// Extras gives the aliases and rejects that are printed with the card's answers.
func (c *Card) Extras() []string {
	return slices.Clone(c.laid.Extras)
}

// Faces counts the card's faces. They run front, back, then the front and
// back of each answer card or continuation card.
func (c *Card) Faces() int {
	return 2 * (len(c.laid.Leaves) + len(c.laid.AnswerLeaves))
}

func sideOf(leaves []face.Leaf, n int) canvas.Drawing {
	if n%2 == 0 {
		return leaves[n/2].Front
	}
	return leaves[n/2].Back
}

// The range of resolutions for WritePNG.
const (
	minDPI = 10
	maxDPI = 1200
)

// WritePNG writes one face, counted from 0, with its bleed if it has one. It
// draws an unprintable card as far as it can, for a preview: with a box for a
// missing character, and without text that is too long.
func (c *Card) WritePNG(w io.Writer, face, dpi int) error {
	if face < 0 || face >= c.Faces() {
		return fmt.Errorf("card %s has no face %d; it has %d, counted from 0", c.Ref, face, c.Faces())
	}
	if dpi < minDPI || dpi > maxDPI {
		return fmt.Errorf("%d dpi is out of range; give %d to %d", dpi, minDPI, maxDPI)
	}
	return writePNG(w, sideOf(slices.Concat(c.laid.Leaves, c.laid.AnswerLeaves), face), c.design.Bounds, float64(dpi))
}

func writePNG(w io.Writer, side canvas.Drawing, bounds canvas.Rect, dpi float64) error {
	picture := image.NewRGBA(image.Rectangle{Max: raster.Pixels(bounds, dpi)})
	raster.Paint(picture, side, bounds)
	return raster.Encode(w, picture, dpi)
}
