// Package face designs the two sides of a card. Text is placed alike for home
// and shop, in colour or not, so a card that fits once fits every time.
package face

import (
	"math"
	"sync"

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

	// card is the home size, with its corner at the origin.
	card canvas.Rect
	// panel is where colour may go.
	panel  canvas.Rect
	radius float64
	// scale grows ornament and large type with the card; poker is 1.
	scale float64

	ground, keyline, ruler *canvas.Shape
	// Shapes that are made when first needed: by wallpaperKey, and by lower edge.
	wallpapers, bands *sync.Map
}

// New prepares a design.
func New(fonts *typeset.Fonts, format Format, finish Finish) *Design {
	d := &Design{Fonts: fonts, Finish: finish, card: canvas.Rect{W: format.W, H: format.H}}
	d.wallpapers, d.bands = new(sync.Map), new(sync.Map)
	d.scale = min(math.Sqrt(format.W*format.H/pokerArea), 1.05*format.W/(63*canvas.MM))
	d.Trim, d.Bounds = d.card, d.card
	d.panel, d.radius = d.card.Inset(WhiteEdge), 7*d.scale
	if finish.Shop {
		d.Trim = canvas.Rect{X: (format.W - format.ShopW) / 2, Y: (format.H - format.ShopH) / 2, W: format.ShopW, H: format.ShopH}
		d.Bounds = d.Trim.Inset(-finish.Bleed)
		// A point more, so that rounding to pixels leaves no pale edge.
		d.panel, d.radius = d.Bounds.Inset(-1), 0
	}
	d.ground = new(canvas.Shape).Rounded(d.panel, d.radius).Share()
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

// inks are the colours on a coloured ground, or on the paper that stands in
// for it when saving ink.
type inks struct {
	color, text, accent, quiet canvas.Color
}

func (d *Design) inks(look Look) inks {
	color := look.Color()
	if d.InkSaver {
		return inks{color: color, text: canvas.Black, accent: color, quiet: Grey}
	}
	return inks{color: color, text: canvas.White, accent: Gold.Mix(canvas.White, 0.25), quiet: color.Mix(canvas.White, 0.85)}
}

type wallpaperKey struct {
	pattern       int
	bottom, focus float64
}

// wallpaper fills the panel down to bottom with the look's colour and pattern.
func (d *Design) wallpaper(drawing *canvas.Drawing, look Look, bottom, focusY float64) {
	if d.InkSaver {
		return
	}
	key := wallpaperKey{look.pattern(), bottom, focusY}
	stored, known := d.wallpapers.Load(key)
	if !known {
		area, ground := d.panel.Between(d.panel.Y, bottom), d.ground
		if bottom < d.panel.Bottom()-1 {
			ground = d.band(bottom)
		}
		shape := patterns[key.pattern](area, canvas.Point{X: d.card.MidX(), Y: focusY}, d.unit())
		stored, _ = d.wallpapers.LoadOrStore(key, shape.Within(ground).Share())
	}
	shape := stored.(*canvas.Shape)
	drawing.Fill(shape.Clip, look.Color())
	drawing.Fill(shape, look.shade())
}

// poster starts a side that is all colour, inside a keyline.
func (d *Design) poster(look Look, focusY float64) canvas.Drawing {
	drawing := make(canvas.Drawing, 0, 18)
	d.wallpaper(&drawing, look, d.panel.Bottom(), focusY)
	drawing.Fill(d.keyline, d.inks(look).accent)
	return drawing
}

// chip draws a chip with a short label, as large as its middle allows.
func (d *Design) chip(drawing *canvas.Drawing, look Look, at canvas.Point, radius float64, label string) {
	body := Cream
	if d.InkSaver {
		body = canvas.White
	} else {
		drawing.Stamp(disc, at.X, at.Y, 1.07*radius, body)
	}
	Chip(drawing, at, radius, body, look.Color())
	size := min(0.66*radius, 2*ChipWell*radius/d.Fonts.Width(typeset.Display, label))
	drawing.Label(canvas.Pen{Fonts: d.Fonts, Style: typeset.Display, Size: max(size, typeset.Smallest), Color: look.Color()}, canvas.Center, at.X, at.Y, label)
}

// plainChip draws a chip with a lozenge for a label.
func (d *Design) plainChip(drawing *canvas.Drawing, look Look, at canvas.Point, radius float64) {
	d.chip(drawing, look, at, radius, "")
	drawing.Stamp(Lozenge, at.X, at.Y, 0.4*radius, look.Color())
}

// badge draws the emblem of a question.
func (d *Design) badge(drawing *canvas.Drawing, look Look, at canvas.Point, radius float64) {
	body := Gold
	if d.InkSaver {
		body = canvas.White
	}
	drawing.Stamp(Lozenge, at.X, at.Y, radius, body)
	drawing.Stamp(lozengeRim, at.X, at.Y, 0.86*radius, look.Color())
	drawing.Label(canvas.Pen{Fonts: d.Fonts, Style: typeset.Display, Size: radius, Color: look.Color()}, canvas.Center, at.X, at.Y, "?")
}
