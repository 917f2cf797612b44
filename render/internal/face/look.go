package face

import (
	"math"

	"github.com/antedeck/antedeck/render/internal/canvas"
)

// Look is a category's colour and pattern. Looks are stored in libraries, so
// the order of Colors and of patterns must not change.
type Look int

// Colors are the category colours. White type is legible on each.
var Colors = [...]canvas.Color{
	canvas.Hex(0xB81F2D), // crimson
	canvas.Hex(0x1565B8), // azure
	canvas.Hex(0x12753F), // emerald
	canvas.Hex(0x6B3AA8), // violet
	canvas.Hex(0xC44A08), // orange
	canvas.Hex(0x06737F), // teal
	canvas.Hex(0xB0237A), // magenta
	canvas.Hex(0x1F2F75), // navy
	canvas.Hex(0x5A7312), // olive
	canvas.Hex(0x6A3A22), // chocolate
	canvas.Hex(0x36424E), // slate
	canvas.Hex(0x96660A), // ochre
}

// The colours that every card shares.
var (
	Gold  = canvas.Hex(0xFFD573)
	Cream = canvas.Hex(0xFFFAEE)
	Grey  = canvas.Hex(0x5E5E5E)
)

// Looks is the number of different looks.
const Looks = len(Colors) * len(patterns)

// A pattern covers an area, spreading from a focus, in steps of about unit.
type pattern func(area canvas.Rect, focus canvas.Point, unit float64) *canvas.Shape

var patterns = [...]pattern{rays, ripples, harlequin, chevrons, dots, scales}

// reach is a distance from the focus that is beyond all of the area.
func reach(area canvas.Rect, focus canvas.Point) float64 {
	return math.Hypot(max(focus.X-area.X, area.Right()-focus.X), max(focus.Y-area.Y, area.Bottom()-focus.Y))
}

func rays(area canvas.Rect, focus canvas.Point, _ float64) *canvas.Shape {
	const count = 20
	shape, far, step := new(canvas.Shape), 1.02*reach(area, focus), math.Pi/count
	for i := range count {
		from := (2*float64(i)-0.5)*step - math.Pi/2
		shape.Polygon(focus, canvas.Polar(focus, far, from), canvas.Polar(focus, far, from+step))
	}
	return shape
}

func ripples(area canvas.Rect, focus canvas.Point, unit float64) *canvas.Shape {
	shape := new(canvas.Shape)
	for radius := 1.4 * unit; radius < reach(area, focus); radius += unit {
		shape.Ring(focus, radius, radius+unit/2)
	}
	return shape
}

// grid calls put for points that cover the area, one of them the focus. Every
// other row is moved sideways by stagger.
func grid(area canvas.Rect, focus canvas.Point, stepX, stepY, stagger float64, put func(canvas.Point)) {
	for row := math.Floor((area.Y-focus.Y)/stepY) - 1; focus.Y+(row-1)*stepY < area.Bottom(); row++ {
		shift := math.Abs(math.Mod(row, 2)) * stagger
		for column := math.Floor((area.X-focus.X)/stepX) - 1; focus.X+(column-1)*stepX < area.Right(); column++ {
			put(canvas.Point{X: focus.X + column*stepX + shift, Y: focus.Y + row*stepY})
		}
	}
}

func harlequin(area canvas.Rect, focus canvas.Point, unit float64) *canvas.Shape {
	shape := new(canvas.Shape)
	grid(area, focus, 1.1*unit, 1.8*unit, 0, func(at canvas.Point) { shape.Diamond(at, 0.55*unit, 0.9*unit) })
	return shape
}

func chevrons(area canvas.Rect, focus canvas.Point, unit float64) *canvas.Shape {
	shape, half, rise, thick := new(canvas.Shape), unit, 0.6*unit, 0.5*unit
	grid(area, focus, 2*half, 2*thick, 0, func(at canvas.Point) {
		shape.Polygon(
			canvas.Point{X: at.X - half, Y: at.Y}, canvas.Point{X: at.X, Y: at.Y - rise}, canvas.Point{X: at.X + half, Y: at.Y},
			canvas.Point{X: at.X + half, Y: at.Y + thick}, canvas.Point{X: at.X, Y: at.Y - rise + thick}, canvas.Point{X: at.X - half, Y: at.Y + thick})
	})
	return shape
}

func dots(area canvas.Rect, focus canvas.Point, unit float64) *canvas.Shape {
	shape, far := new(canvas.Shape), reach(area, focus)
	grid(area, focus, 0.8*unit, 0.4*unit, 0.4*unit, func(at canvas.Point) {
		nearness := max(0, 1-math.Hypot(at.X-focus.X, at.Y-focus.Y)/far)
		shape.Circle(at, unit*(0.08+0.2*nearness))
	})
	return shape
}

func scales(area canvas.Rect, focus canvas.Point, unit float64) *canvas.Shape {
	shape, radius := new(canvas.Shape), 0.7*unit
	grid(area, focus, 2*radius, radius, radius, func(at canvas.Point) {
		shape.Sector(at, 0.78*radius, radius, -math.Pi, 0)
	})
	return shape
}
