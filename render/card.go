package render

import (
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cardcode"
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
	id     string
	code   string
	// answerLeaves are set only with Options.AnswerCards.
	leaves, answerLeaves []face.Leaf
	entry                *face.Entry
	// extras are the aliases, rejects and reasons that are printed.
	extras []string
}

func (l *Layout) card(source *deck.Card, laid face.Card) *Card {
	return &Card{
		Ref: source.Ref(), Fit: fitOf(laid),
		design: l.design, source: source, id: source.ID, code: cardcode.Of(source.DeckID, source.ID),
		leaves: laid.Leaves, answerLeaves: laid.AnswerLeaves, entry: laid.Entry, extras: laid.Extras,
	}
}

// Faces counts the card's faces. They run front, back, then the front and
// back of each answer card or continuation card.
func (c *Card) Faces() int {
	return 2 * (len(c.leaves) + len(c.answerLeaves))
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
	picture := image.NewRGBA(image.Rectangle{Max: raster.Pixels(c.design.Bounds, float64(dpi))})
	raster.Paint(picture, c.design.Fonts, sideOf(slices.Concat(c.leaves, c.answerLeaves), face), c.design.Bounds)
	return raster.Encode(w, picture, float64(dpi))
}
