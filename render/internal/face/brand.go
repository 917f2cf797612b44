package face

import (
	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// The most room that a logo takes on a poker card.
const logoWidth, logoHeight = 104, 66

// Logo gives the deck's logo as cards use it, or nil if it has none.
func (d *Design) Logo() (*picture.Picture, error) {
	if d.Look == nil || d.Look.Logo == nil {
		return nil, nil
	}
	return d.picture(d.Look.Logo, logoWidth*d.scale, logoHeight*d.scale)
}

// Cover gives the deck's cover, which it must have. One size serves every piece, so it is embedded once.
func (d *Design) Cover() (*picture.Picture, error) {
	whole, err := d.Sketch().picture(d.Look.Cover, 0, 0)
	if err != nil {
		return nil, err
	}
	// It is cropped to about a square, so its shorter side has to be sharp. A modest file is spared the scaling.
	const mostOblong = 8
	oblong := float64(max(whole.Size.X, whole.Size.Y)) / float64(min(whole.Size.X, whole.Size.Y))
	longer := max(2*d.Trim.H, 1.2*d.Trim.W*min(oblong, mostOblong))
	return d.picture(d.Look.Cover, longer, longer)
}

// Backing is a colour that a picture shows on: paper, unless it is all pale on a clear ground.
func (s Scheme) Backing(p *picture.Picture, paper canvas.Color) canvas.Color {
	if p != nil && p.Pale {
		return s.Ink.Mix(canvas.Black, 0.3)
	}
	return paper
}

// PlateColor is the pale colour of a chip or plate.
func (d *Design) PlateColor() canvas.Color {
	if d.InkSaver {
		return canvas.White
	}
	return Cream
}

// mounted draws a picture with round corners on a mat, as large as fits in the middle of a room.
func (b *builder) mounted(drawing *canvas.Drawing, p *picture.Picture, room canvas.Rect, mat float64) canvas.Rect {
	at := room.Inset(mat).Holding(p)
	radius := min(2*b.scale, at.W/2, at.H/2)
	if p.Round {
		radius = min(at.W, at.H) / 2
	}
	drawing.Fill(new(canvas.Shape).Rounded(at.Inset(-mat), radius+mat), b.scheme.Backing(p, canvas.White))
	drawing.PictureIn(p, new(canvas.Shape).Rounded(at, radius))
	return at
}

// nameplate is the deck's logo and name, side by side. Only a deck with a look has one.
type nameplate struct {
	logo         *picture.Picture
	name         typeset.Block
	logoW, nameW float64
	height       float64
}

func (b *builder) nameplate(width float64, logo *picture.Picture) nameplate {
	if b.Look == nil {
		return nameplate{}
	}
	plate, pad := nameplate{logo: logo, height: 14 * b.scale}, 5*b.scale
	if logo != nil {
		plate.height = 20 * b.scale
		most := canvas.Rect{W: 0.4 * width, H: plate.height - 4*b.scale}
		plate.logoW = most.Holding(logo).W
	}
	// A name is left off where it cannot be read, as the card plays without it.
	if name := b.Fonts.IfPrintable(typeset.Display, b.Name); name != "" {
		paragraph := b.Fonts.Paragraph(typeset.Display, name)
		left := width - plate.logoW - 3*pad
		room := typeset.Room{Width: left, Height: 21 * b.scale, Largest: 7.5 * b.scale, Leading: 1.12}
		plate.name, _ = paragraph.Fit(room)
	}
	for _, line := range plate.name.Lines {
		plate.nameW = max(plate.nameW, line.Width*plate.name.Size)
	}
	if plate.nameW+plate.logoW == 0 {
		return nameplate{}
	}
	plate.height = max(plate.height, plate.name.Height()+4*b.scale)
	return plate
}

// drawNameplate centres a plate on x. One with no logo is just the name, in the given colour.
func (b *builder) drawNameplate(drawing *canvas.Drawing, plate nameplate, x, top float64, color canvas.Color) {
	if plate.logo == nil {
		drawing.Centered(plate.name, canvas.Rect{X: x, Y: top, H: plate.height}, color)
		return
	}
	pad, gap := 5*b.scale, min(plate.nameW, 3*b.scale)
	width := plate.logoW + gap + plate.nameW + 2*pad
	area := canvas.Rect{X: x - width/2, Y: top, W: width, H: plate.height}
	backing, ink := b.scheme.Backing(plate.logo, canvas.White), b.scheme.Ink
	if plate.logo.Pale {
		ink = canvas.White
	}
	drawing.Fill(new(canvas.Shape).Rounded(area, pad), backing)
	drawing.Picture(plate.logo, canvas.Rect{X: area.X + pad, Y: top + 2*b.scale, W: plate.logoW, H: area.H - 4*b.scale})
	area.X, area.W = area.Right()-pad-plate.nameW, plate.nameW
	drawing.Centered(plate.name, area, ink)
}
