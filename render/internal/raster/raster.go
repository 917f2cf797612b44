// Package raster paints drawings as pixels and writes them as PNG.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Pixels is the size of an area at a resolution.
func Pixels(area canvas.Rect, dpi float64) image.Point {
	return image.Pt(int(math.Round(area.W*dpi/canvas.Inch)), int(math.Round(area.H*dpi/canvas.Inch)))
}

// Paint fills target with an area of a drawing, on white.
func Paint(target *image.RGBA, fonts *typeset.Fonts, drawing canvas.Drawing, area canvas.Rect) {
	bounds := target.Bounds()
	draw.Draw(target, bounds, image.White, image.Point{}, draw.Src)
	scale := float64(bounds.Dx()) / area.W
	p := painter{target: target, fonts: fonts}
	for _, item := range drawing {
		at := transform{
			x:     float64(bounds.Min.X) + (float64(item.X)-area.X)*scale,
			y:     float64(bounds.Min.Y) + (float64(item.Y)-area.Y)*scale,
			scale: float64(item.Size) * scale,
		}
		ink := image.NewUniform(color.RGBA{item.Color.R, item.Color.G, item.Color.B, 255})
		if item.Shape != nil {
			p.shape(item.Shape, at, ink)
		} else {
			p.text(item, at, ink)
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

type painter struct {
	target *image.RGBA
	fonts  *typeset.Fonts
	pen    vector.Rasterizer
}

func (p *painter) shape(shape *canvas.Shape, at transform, ink image.Image) {
	box := at.box(shape.Bounds()).Intersect(p.target.Bounds())
	if box.Empty() {
		return
	}
	if shape.Trace != nil {
		shape = shape.Trace()
	}
	at = at.from(box.Min)
	if shape.Clip == nil {
		p.trace(shape, at, box.Size())
		p.pen.Draw(p.target, box, ink, image.Point{})
		return
	}
	mask, clip := p.mask(shape, at, box.Size()), p.mask(shape.Clip, at, box.Size())
	for i, inside := range clip.Pix {
		mask.Pix[i] = min(mask.Pix[i], inside)
	}
	draw.DrawMask(p.target, box, ink, image.Point{}, mask, image.Point{}, draw.Over)
}

// floatingWidth makes the rasterizer work in floating point. Its fixed point
// overflows on outlines that reach far outside, as clipped ones do.
const floatingWidth = 513

func (p *painter) mask(shape *canvas.Shape, at transform, size image.Point) *image.Alpha {
	size.X = max(size.X, floatingWidth)
	p.trace(shape, at, size)
	mask := image.NewAlpha(image.Rectangle{Max: size})
	p.pen.DrawOp = draw.Src
	p.pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func (p *painter) trace(shape *canvas.Shape, at transform, size image.Point) {
	p.pen.Reset(size.X, size.Y)
	for _, segment := range shape.Segments {
		x, y := at.point(segment.To)
		switch segment.Op {
		case canvas.Move:
			p.pen.ClosePath()
			p.pen.MoveTo(x, y)
		case canvas.Line:
			p.pen.LineTo(x, y)
		case canvas.Curve:
			x1, y1 := at.point(segment.C1)
			x2, y2 := at.point(segment.C2)
			p.pen.CubeTo(x1, y1, x2, y2, x, y)
		}
	}
	p.pen.ClosePath()
}

func (p *painter) text(item canvas.Item, at transform, ink image.Image) {
	// In ems, with room for stacked accents and letters that overhang.
	extent := canvas.Rect{X: -0.5, Y: -1.5, W: p.fonts.Width(item.Style, item.Text) + 1, H: 2.25}
	box := at.box(extent).Intersect(p.target.Bounds())
	if box.Empty() {
		return
	}
	p.pen.Reset(box.Dx(), box.Dy())
	perUnit := at.scale / typeset.Em
	at = at.from(box.Min)
	at.scale /= typeset.OutlineEm
	for glyph := range p.fonts.Glyphs(item.Style, item.Text) {
		at.x += float64(glyph.Kern) * perUnit
		p.glyph(p.fonts.All[glyph.Font].Outline(glyph.ID), at)
		at.x += float64(glyph.Advance) * perUnit
	}
	p.pen.Draw(p.target, box, ink, image.Point{})
}

func (p *painter) glyph(outline sfnt.Segments, at transform) {
	point := func(q fixed.Point26_6) (x, y float32) {
		return at.point(canvas.Point{X: float64(q.X), Y: float64(q.Y)})
	}
	for _, segment := range outline {
		x1, y1 := point(segment.Args[0])
		x2, y2 := point(segment.Args[1])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			p.pen.ClosePath()
			p.pen.MoveTo(x1, y1)
		case sfnt.SegmentOpLineTo:
			p.pen.LineTo(x1, y1)
		case sfnt.SegmentOpQuadTo:
			p.pen.QuadTo(x1, y1, x2, y2)
		case sfnt.SegmentOpCubeTo:
			x3, y3 := point(segment.Args[2])
			p.pen.CubeTo(x1, y1, x2, y2, x3, y3)
		}
	}
	p.pen.ClosePath()
}
