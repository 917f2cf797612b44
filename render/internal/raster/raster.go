// Package raster paints drawings as pixels and writes them as PNG.
package raster

import (
	"bytes"
	"image"
	"image/draw"
	"math"

	"github.com/kovidgoyal/imaging"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Pixels is the size of an area at a resolution.
func Pixels(area canvas.Rect, dpi float64) image.Point {
	return image.Pt(int(math.Round(area.W*dpi/canvas.Inch)), int(math.Round(area.H*dpi/canvas.Inch)))
}

// Paint fills target with an area of a drawing, on white.
func Paint(target *image.RGBA, drawing canvas.Drawing, area canvas.Rect) {
	bounds := target.Bounds()
	draw.Draw(target, bounds, image.White, image.Point{}, draw.Src)
	scale := float64(bounds.Dx()) / area.W
	p := painter{target: target, ink: make([]byte, pixelBytes*bounds.Dx())}
	for _, item := range drawing {
		at := transform{
			x:     (float64(item.X) - area.X) * scale,
			y:     (float64(item.Y) - area.Y) * scale,
			scale: float64(item.Size) * scale,
		}
		p.dip(item.Color)
		switch {
		case item.Shape == nil:
			p.text(item, at)
		case item.Shape.Picture != nil:
			p.picture(item.Shape, at)
		default:
			p.shape(item.Shape, at)
		}
	}
}

// transform takes an item's own lengths to pixels.
type transform struct{ x, y, scale float64 }

func (t transform) point(p canvas.Point) (x, y float32) {
	return float32(t.x + p.X*t.scale), float32(t.y + p.Y*t.scale)
}

func (t transform) box(r canvas.Rect) image.Rectangle {
	return image.Rect(
		int(math.Floor(t.x+r.X*t.scale)), int(math.Floor(t.y+r.Y*t.scale)),
		int(math.Ceil(t.x+r.Right()*t.scale)), int(math.Ceil(t.y+r.Bottom()*t.scale)))
}

// from gives the same transform for pixels that are counted from origin.
func (t transform) from(origin image.Point) transform {
	return transform{t.x - float64(origin.X), t.y - float64(origin.Y), t.scale}
}

const pixelBytes = 4

// painter counts pixels from its target's corner.
type painter struct {
	target *image.RGBA
	// ink is a row of pixels in the colour that is being painted.
	ink []byte
}

func (p *painter) dip(color canvas.Color) {
	pixel := []byte{color.R, color.G, color.B, math.MaxUint8}
	if bytes.HasPrefix(p.ink, pixel) {
		return
	}
	for filled := copy(p.ink, pixel); filled < len(p.ink); filled *= 2 {
		copy(p.ink[filled:], p.ink[:filled])
	}
}

// fill paints a mask that is moved by an offset.
func (p *painter) fill(runs mask, offset image.Point) {
	size := p.target.Rect.Size()
	for _, r := range runs {
		x, y := int(r.x)+offset.X, int(r.y)+offset.Y
		from, to := max(x, 0), min(x+int(r.length), size.X)
		if y < 0 || y >= size.Y || from >= to {
			continue
		}
		pixels := p.target.Pix[y*p.target.Stride:][pixelBytes*from : pixelBytes*to]
		if r.cover == math.MaxUint8 {
			copy(pixels, p.ink)
			continue
		}
		cover := uint32(r.cover)
		for i, ink := range p.ink[:len(pixels)] {
			pixels[i] = uint8((uint32(ink)*cover + uint32(pixels[i])*(255-cover) + 127) / 255)
		}
	}
}

// visible is the part of a shape's box that lies on the target.
func (p *painter) visible(shape *canvas.Shape, at transform) image.Rectangle {
	return at.box(shape.Bounds()).Intersect(image.Rectangle{Max: p.target.Rect.Size()})
}

// A cached mask is placed to within an eighth of a pixel.
const pixelSteps = 4

func (p *painter) shape(shape *canvas.Shape, at transform) {
	if shape.Shared {
		offset, rest := at.snapped(pixelSteps)
		box := rest.box(shape.Bounds())
		trace := func() mask { return shapeMask(shape, rest, box) }
		p.fill(cachedMask(maskKey{shape: shape, at: rest}, box, trace), offset)
	} else if box := p.visible(shape, at); !box.Empty() {
		p.fill(shapeMask(shape, at, box), image.Point{})
	}
}

func (p *painter) text(item canvas.Item, at transform) {
	perUnit := at.scale / typeset.Em
	em := image.Rect(0, 0, int(at.scale), int(at.scale))
	at.scale /= typeset.OutlineEm
	// A baseline on a whole pixel is sharp, and lets more glyphs share a mask.
	at.y = math.Round(at.y)
	for glyph := range item.Fonts.Glyphs(item.Style, item.Text) {
		at.x += float64(glyph.Kern) * perUnit
		offset, rest := at.snapped(pixelSteps)
		font := item.Fonts.All[glyph.Font]
		trace := func() mask {
			outline := font.Outline(glyph.ID)
			low, high := outline.Bounds().Min, outline.Bounds().Max
			size := high.Sub(low)
			box := rest.box(canvas.Rect{X: float64(low.X), Y: float64(low.Y), W: float64(size.X), H: float64(size.Y)})
			return glyphMask(outline, rest, box)
		}
		p.fill(cachedMask(maskKey{font: font, glyph: glyph.ID, at: rest}, em, trace), offset)
		at.x += float64(glyph.Advance) * perUnit
	}
}

func (p *painter) picture(shape *canvas.Shape, at transform) {
	box, whole := p.visible(shape, at), at.box(shape.Picture.At)
	pixels, err := shape.Picture.Decode()
	if err != nil || box.Empty() {
		return // the picture was encoded here, so it decodes
	}
	scaled := imaging.Resize(pixels, whole.Dx(), whole.Dy(), imaging.CatmullRom)
	draw.DrawMask(p.target, box.Add(p.target.Rect.Min), imaging.AsNRGBA(scaled), box.Min.Sub(whole.Min),
		shapeCover(shape, at, box), image.Point{}, draw.Over)
}
