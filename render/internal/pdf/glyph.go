package pdf

import (
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"

	"github.com/antedeck/antedeck/render/internal/typeset"
)

// A point's flag. With no other bit set, its x and y are 16-bit steps from the point before.
const (
	offCurve = 0
	onCurve  = 1
)

// cubicHalvings makes four quadratic curves of a cubic one, which TrueType lacks.
const cubicHalvings = 2

type point struct {
	x, y int
	flag byte
}

type contours struct {
	points []point
	// ends holds the index of each contour's last point.
	ends []int
}

// contoursOf converts an outline. A complex number is a point, so that points can be added and scaled.
func contoursOf(outline sfnt.Segments) contours {
	var c contours
	var at complex128
	for _, segment := range outline {
		var args [3]complex128
		for i, arg := range segment.Args {
			args[i] = complex(float64(arg.X), -float64(arg.Y)) * unitsPerEm / typeset.OutlineEm
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			c.close()
			at = c.add(args[0], onCurve)
		case sfnt.SegmentOpLineTo:
			at = c.add(args[0], onCurve)
		case sfnt.SegmentOpQuadTo:
			c.add(args[0], offCurve)
			at = c.add(args[1], onCurve)
		case sfnt.SegmentOpCubeTo:
			c.addCubic(at, args[0], args[1], args[2], cubicHalvings)
			at = args[2]
		}
	}
	c.close()
	return c
}

func (c *contours) add(p complex128, flag byte) complex128 {
	c.points = append(c.points, point{int(math.Round(real(p))), int(math.Round(imag(p))), flag})
	return p
}

// addCubic halves a cubic curve until quadratic ones follow it closely.
func (c *contours) addCubic(p0, p1, p2, p3 complex128, halvings int) {
	if halvings == 0 {
		c.add((3*(p1+p2)-p0-p3)/4, offCurve)
		c.add(p3, onCurve)
		return
	}
	middle := (p0 + 3*(p1+p2) + p3) / 8
	c.addCubic(p0, (p0+p1)/2, (p0+2*p1+p2)/4, middle, halvings-1)
	c.addCubic(middle, (p1+2*p2+p3)/4, (p2+p3)/2, p3, halvings-1)
}

func (c *contours) close() {
	if len(c.points) > 0 {
		c.ends = append(c.ends, len(c.points)-1)
	}
}

// appendTo writes a simple glyph, and gives its left edge.
func (c *contours) appendTo(out []byte) (glyphs []byte, left int) {
	if len(c.points) == 0 {
		return out, 0
	}
	low, high := c.points[0], c.points[0]
	var flags, xs, ys []byte
	var before point
	for _, p := range c.points {
		low.x, low.y = min(low.x, p.x), min(low.y, p.y)
		high.x, high.y = max(high.x, p.x), max(high.y, p.y)
		flags = append(flags, p.flag)
		xs = words(xs, p.x-before.x)
		ys = words(ys, p.y-before.y)
		before = p
	}
	const noInstructions = 0
	out = words(out, len(c.ends), low.x, low.y, high.x, high.y)
	out = words(out, c.ends...)
	out = words(out, noInstructions)
	return append(out, slices.Concat(flags, xs, ys)...), low.x
}
