// Package face designs the two sides of a card. Text is placed alike for home
// and shop, in colour or not, so a card that fits once fits every time.
package face

import (
	"math"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Format is a card size in points.
type Format struct {
	W, H float64
	// ShopW and ShopH are what print shops cut, which is no smaller.
	ShopW, ShopH float64
}

// Finish is how cards are to be made.
type Finish struct {
	// Shop runs colour over the edge, by Bleed points.
	Shop  bool
	Bleed float64

	InkSaver bool
	// Booklet keeps answers off the cards.
	Booklet bool
	// AnswerCards puts the answers on cards of their own.
	AnswerCards bool
	// Link, if set, is the address that each card's QR code leads to.
	Link string
}

// AnswersOnBacks reports whether a card shows its own answers.
func (f Finish) AnswersOnBacks() bool {
	return !f.Booklet && !f.AnswerCards
}

const (
	// WhiteEdge is left bare at home, where cuts are shared and rarely true.
	WhiteEdge = 3 * canvas.MM
	// safeEdge keeps text on the card when a back lands 4 mm off its front.
	safeEdge = 4.3 * canvas.MM

	pokerArea = 63 * 88 * canvas.MM * canvas.MM
)

// Design lays out cards of one format and finish. It is safe for concurrent use.
type Design struct {
	Fonts *typeset.Fonts
	Finish
	Dress
	// Trim is the cut card, and Bounds adds the bleed.
	Trim, Bounds canvas.Rect
	// Panel is where colour may go.
	Panel canvas.Rect

	// card is the home size, with its corner at the origin.
	card   canvas.Rect
	radius float64
	// scale grows ornament and large type with the card; poker is 1.
	scale float64

	ground, keyline, ruler *canvas.Shape
	// Shapes that are made when first needed: by wallpaperKey, and by lower edge.
	wallpapers, bands *sync.Map
	// plainFonts have no deck's title font. deckFonts are those of the decks that were last laid out.
	plainFonts *typeset.Fonts
	deckFonts  *lru.Cache[fontsKey, func() (*typeset.Fonts, error)]
	isSketch   bool
}

// New prepares a design.
func New(fonts *typeset.Fonts, format Format, finish Finish) *Design {
	d := &Design{Fonts: fonts, plainFonts: fonts, Finish: finish, card: canvas.Rect{W: format.W, H: format.H}}
	d.wallpapers, d.bands = new(sync.Map), new(sync.Map)
	d.deckFonts, _ = lru.New[fontsKey, func() (*typeset.Fonts, error)](16) // the size is valid
	d.scale = min(math.Sqrt(format.W*format.H/pokerArea), 1.05*format.W/(63*canvas.MM))
	d.Trim, d.Bounds = d.card, d.card
	d.Panel, d.radius = d.card.Inset(WhiteEdge), 7*d.scale
	if finish.Shop {
		d.Trim = d.card.Middle(format.ShopW, format.ShopH)
		d.Bounds = d.Trim.Inset(-finish.Bleed)
		// A point more, so that rounding to pixels leaves no pale edge.
		d.Panel, d.radius = d.Bounds.Inset(-1), 0
	}
	d.ground = new(canvas.Shape).Rounded(d.Panel, d.radius).Share()
	d.keyline = new(canvas.Shape).Frame(d.frame(), 4*d.scale, 0.6*d.scale).Share()
	d.ruler = ruler(d.frame(), d.unit()).Share()
	return d
}

// frame is the keyline's rectangle, which holds all of a front's text.
func (d *Design) frame() canvas.Rect {
	return d.card.Inset(WhiteEdge + 4*d.scale)
}

// column is the width that a front's text may take.
func (d *Design) column() canvas.Rect {
	return d.frame().Inset(7 * d.scale)
}

// unit is the step of patterns.
func (d *Design) unit() float64 {
	return 19 * d.scale
}

type wallpaperKey struct {
	pattern int
	bottom  float64
	focus   canvas.Point
}

// wallpaper fills the panel down to bottom with the card's colour and pattern.
func (b *builder) wallpaper(drawing *canvas.Drawing, bottom float64, focus canvas.Point) {
	if b.InkSaver {
		return
	}
	key := wallpaperKey{b.scheme.pattern, bottom, focus}
	stored, known := b.wallpapers.Load(key)
	if !known {
		area, ground := b.Panel.Between(b.Panel.Y, bottom), b.ground
		if bottom < b.Panel.Bottom()-1 {
			ground = b.band(bottom)
		}
		shape := patterns[key.pattern](area, focus, b.unit())
		stored, _ = b.wallpapers.LoadOrStore(key, shape.Within(ground).Share())
	}
	shape := stored.(*canvas.Shape)
	drawing.Fill(shape.Clip, b.scheme.Ground)
	drawing.Fill(shape, b.scheme.Shade)
}

// poster starts a side that is all colour, inside a keyline.
func (b *builder) poster(focus canvas.Point) canvas.Drawing {
	drawing := make(canvas.Drawing, 0, 18)
	b.wallpaper(&drawing, b.Panel.Bottom(), focus)
	drawing.Fill(b.keyline, b.scheme.Accent)
	return drawing
}

// chip draws a chip with a short label, as large as its middle allows.
func (b *builder) chip(drawing *canvas.Drawing, at canvas.Point, radius float64, label string) {
	if !b.InkSaver {
		drawing.Stamp(disc, at.X, at.Y, 1.07*radius, Cream)
	}
	Chip(drawing, at, radius, b.PlateColor(), b.scheme.Ink)
	size := min(0.66*radius, 2*ChipWell*radius/b.Fonts.Width(typeset.Display, label))
	drawing.Label(b.pen(typeset.Display, max(size, typeset.Smallest), b.scheme.Ink), canvas.Center, at.X, at.Y, label)
}

// plainChip draws the emblem of a subject: a chip with a lozenge for a label.
func (b *builder) plainChip(drawing *canvas.Drawing, at canvas.Point, radius float64) {
	b.chip(drawing, at, radius, "")
	drawing.Stamp(Lozenge, at.X, at.Y, 0.4*radius, b.scheme.Ink)
}

// badge draws the emblem of a question.
func (b *builder) badge(drawing *canvas.Drawing, at canvas.Point, radius float64) {
	body := Gold
	if b.scheme.Text == canvas.Black {
		body = b.PlateColor()
	}
	drawing.Stamp(Lozenge, at.X, at.Y, radius, body)
	drawing.Stamp(lozengeRim, at.X, at.Y, 0.86*radius, b.scheme.Ink)
	drawing.Label(b.pen(typeset.Display, radius, b.scheme.Ink), canvas.Center, at.X, at.Y, "?")
}
