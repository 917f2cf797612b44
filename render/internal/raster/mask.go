package raster

import (
	"image"
	"image/draw"
	"math"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// mask is the pixels that a shape covers, as runs of equal cover. Most of a
// card is drawn from masks that earlier cards have made.
type mask []run

type run struct {
	x, y, length int16
	cover        uint8
}

// maskKey is a shared shape or a glyph, at a scale and an offset from a whole pixel.
type maskKey struct {
	shape *canvas.Shape
	font  *typeset.Font
	glyph sfnt.GlyphIndex
	at    transform
}

// Only the masks of wallpapers are large, at up to a few hundred kilobytes for 300 dpi.
var (
	largeMasks, _ = lru.New[maskKey, mask](96)
	smallMasks, _ = lru.New[maskKey, mask](16384)
)

// largeFrom is the number of pixels from which a mask counts as large.
const largeFrom = 100 * 100

func cachedMask(key maskKey, box image.Rectangle, trace func() mask) mask {
	cache := smallMasks
	if box.Dx()*box.Dy() >= largeFrom {
		cache = largeMasks
	}
	made, known := cache.Get(key)
	if !known {
		made = trace()
		cache.Add(key, made)
	}
	return made
}

// snapped splits a transform into whole pixels and a remainder, which is rounded to a few steps.
func (t transform) snapped(steps float64) (image.Point, transform) {
	x, y := math.Round(t.x*steps)/steps, math.Round(t.y*steps)/steps
	whole := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
	return whole, transform{x, y, t.scale}.from(whole)
}

func shapeMask(shape *canvas.Shape, at transform, box image.Rectangle) mask {
	return runsOf(shapeCover(shape, at, box), box)
}

func shapeCover(shape *canvas.Shape, at transform, box image.Rectangle) *image.Alpha {
	if shape.Trace != nil {
		shape = shape.Trace()
	}
	at = at.from(box.Min)
	if shape.Clip == nil {
		return coverOf(box.Size(), func(pen *vector.Rasterizer) { traceShape(pen, shape, at) })
	}
	size := image.Pt(max(box.Dx(), floatingWidth), box.Dy())
	cover := coverOf(size, func(pen *vector.Rasterizer) { traceShape(pen, shape, at) })
	clip := coverOf(size, func(pen *vector.Rasterizer) { traceShape(pen, shape.Clip, at) })
	for i, inside := range clip.Pix {
		cover.Pix[i] = min(cover.Pix[i], inside)
	}
	return cover
}

// floatingWidth makes the rasterizer work in floating point. Its fixed point
// overflows on outlines that reach far outside, as clipped ones do.
const floatingWidth = 513

func glyphMask(outline sfnt.Segments, at transform, box image.Rectangle) mask {
	cover := coverOf(box.Size(), func(pen *vector.Rasterizer) { traceGlyph(pen, outline, at.from(box.Min)) })
	return runsOf(cover, box)
}

var pens = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

func coverOf(size image.Point, trace func(*vector.Rasterizer)) *image.Alpha {
	pen := pens.Get().(*vector.Rasterizer)
	defer pens.Put(pen)
	pen.Reset(size.X, size.Y)
	trace(pen)
	pen.ClosePath()
	pen.DrawOp = draw.Src
	cover := image.NewAlpha(image.Rectangle{Max: size})
	pen.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	return cover
}

func runsOf(cover *image.Alpha, box image.Rectangle) mask {
	var runs mask
	for y := range box.Dy() {
		row := cover.Pix[y*cover.Stride:][:box.Dx()]
		for x := 0; x < len(row); {
			start := x
			for x < len(row) && row[x] == row[start] {
				x++
			}
			if row[start] > 0 {
				runs = append(runs, run{int16(box.Min.X + start), int16(box.Min.Y + y), int16(x - start), row[start]})
			}
		}
	}
	return runs
}

func traceShape(pen *vector.Rasterizer, shape *canvas.Shape, at transform) {
	for _, segment := range shape.Segments {
		x, y := at.point(segment.To)
		switch segment.Op {
		case canvas.Move:
			pen.ClosePath()
			pen.MoveTo(x, y)
		case canvas.Line:
			pen.LineTo(x, y)
		case canvas.Curve:
			x1, y1 := at.point(segment.C1)
			x2, y2 := at.point(segment.C2)
			pen.CubeTo(x1, y1, x2, y2, x, y)
		}
	}
}

func traceGlyph(pen *vector.Rasterizer, outline sfnt.Segments, at transform) {
	point := func(q fixed.Point26_6) (x, y float32) {
		return at.point(canvas.Point{X: float64(q.X), Y: float64(q.Y)})
	}
	for _, segment := range outline {
		x1, y1 := point(segment.Args[0])
		x2, y2 := point(segment.Args[1])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x1, y1)
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x1, y1)
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x1, y1, x2, y2)
		case sfnt.SegmentOpCubeTo:
			x3, y3 := point(segment.Args[2])
			pen.CubeTo(x1, y1, x2, y2, x3, y3)
		}
	}
}
