package canvas

import (
	"math"
	"slices"
)

// Point is a place in a drawing.
type Point struct{ X, Y float64 }

// Op is what a Segment does.
type Op uint8

// A Move starts a new closed outline.
const (
	Move Op = iota
	Line
	Curve
)

// Segment is one step along an outline. Only a Curve, which is a cubic
// Bézier, uses its control points.
type Segment struct {
	Op         Op
	C1, C2, To Point
}

// Shape is a set of closed outlines. They run clockwise, and one that runs
// the other way is a hole.
type Shape struct {
	Segments []Segment
	// Clip, if set, hides what lies outside it.
	Clip *Shape
	// Shared marks a shape that many cards use, so a PDF stores it once.
	Shared bool
	// Picture, if set, fills the shape in place of a colour.
	Picture *Picture
	// Trace, if set, gives the outlines when they are drawn, as they would be too large to keep for
	// every card. Segments then only bounds them.
	Trace func() *Shape
}

// Polar is the point at a distance and clockwise angle from center.
func Polar(center Point, radius, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{center.X + radius*cos, center.Y + radius*sin}
}

// Share marks the shape as one that many cards use.
func (s *Shape) Share() *Shape {
	s.Shared = true
	return s
}

// Within clips the shape.
func (s *Shape) Within(clip *Shape) *Shape {
	s.Clip = clip
	return s
}

// Polygon adds an outline with straight sides.
func (s *Shape) Polygon(corners ...Point) *Shape {
	s.Segments = append(slices.Grow(s.Segments, len(corners)), Segment{Op: Move, To: corners[0]})
	for _, corner := range corners[1:] {
		s.Segments = append(s.Segments, Segment{Op: Line, To: corner})
	}
	return s
}

// Rect adds a rectangle.
func (s *Shape) Rect(r Rect) *Shape {
	return s.Polygon(Point{r.X, r.Y}, Point{r.Right(), r.Y}, Point{r.Right(), r.Bottom()}, Point{r.X, r.Bottom()})
}

// Diamond adds a rhombus by its centre, half width and half height.
func (s *Shape) Diamond(at Point, halfW, halfH float64) *Shape {
	return s.Polygon(Point{at.X, at.Y - halfH}, Point{at.X + halfW, at.Y}, Point{at.X, at.Y + halfH}, Point{at.X - halfW, at.Y})
}

// Rounded adds a rectangle with round corners.
func (s *Shape) Rounded(r Rect, radius float64) *Shape {
	return s.RoundedEnds(r, radius, radius)
}

// RoundedEnds adds a rectangle with one radius at the top and one at the bottom.
func (s *Shape) RoundedEnds(r Rect, top, bottom float64) *Shape {
	const quarter = math.Pi / 2
	s.arc(Move, Point{r.Right() - top, r.Y + top}, top, -quarter, 0)
	s.arc(Line, Point{r.Right() - bottom, r.Bottom() - bottom}, bottom, 0, quarter)
	s.arc(Line, Point{r.X + bottom, r.Bottom() - bottom}, bottom, quarter, 2*quarter)
	s.arc(Line, Point{r.X + top, r.Y + top}, top, 2*quarter, 3*quarter)
	return s
}

// Frame adds a line of some thickness just inside a rounded rectangle.
func (s *Shape) Frame(r Rect, radius, thickness float64) *Shape {
	return s.Rounded(r, radius).Hole(new(Shape).Rounded(r.Inset(thickness), max(0, radius-thickness)))
}

// Circle adds a disc.
func (s *Shape) Circle(center Point, radius float64) *Shape {
	s.arc(Move, center, radius, 0, 2*math.Pi)
	return s
}

// Ring adds the band between two circles.
func (s *Shape) Ring(center Point, inner, outer float64) *Shape {
	return s.Circle(center, outer).Hole(new(Shape).Circle(center, inner))
}

// Sector adds the part of a ring between two angles.
func (s *Shape) Sector(center Point, inner, outer, from, to float64) *Shape {
	s.arc(Move, center, outer, from, to)
	s.arc(Line, center, inner, to, from)
	return s
}

// Hole cuts out a shape of one outline, by adding it backwards.
func (s *Shape) Hole(hole *Shape) *Shape {
	steps := hole.Segments
	s.Segments = append(s.Segments, Segment{Op: Move, To: steps[len(steps)-1].To})
	for i := len(steps) - 1; i > 0; i-- {
		s.Segments = append(s.Segments, Segment{steps[i].Op, steps[i].C2, steps[i].C1, steps[i-1].To})
	}
	return s
}

// arc reaches the start of an arc by op, and follows it a quarter turn or less at a time.
func (s *Shape) arc(op Op, center Point, radius, from, to float64) {
	s.Segments = append(s.Segments, Segment{Op: op, To: Polar(center, radius, from)})
	if radius == 0 {
		return
	}
	pieces := math.Ceil(math.Abs(to-from)/(math.Pi/2) - 1e-9)
	step := (to - from) / pieces
	handle := radius * 4 / 3 * math.Tan(step/4)
	for i := range int(pieces) {
		a := from + float64(i)*step
		start, end := Polar(center, radius, a), Polar(center, radius, a+step)
		s.Segments = append(s.Segments, Segment{Curve, Polar(start, handle, a+math.Pi/2), Polar(end, handle, a+step-math.Pi/2), end})
	}
}

// Bounds is a rectangle that holds all of the shape that shows.
func (s *Shape) Bounds() Rect {
	if s.Clip != nil {
		return s.Clip.Bounds()
	}
	if len(s.Segments) == 0 {
		return Rect{}
	}
	low, high := s.Segments[0].To, s.Segments[0].To
	include := func(p Point) {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	for _, segment := range s.Segments {
		include(segment.To)
		if segment.Op == Curve {
			include(segment.C1)
			include(segment.C2)
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}
