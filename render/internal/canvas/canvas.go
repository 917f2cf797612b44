// Package canvas is the drawing list that PDF and PNG output share: filled
// shapes and lines of text, in points from the top left corner.
package canvas

import (
	"image/color"

	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Lengths in points.
const (
	Inch = 72.0
	MM   = Inch / 25.4
)

// Color is an opaque sRGB colour.
type Color struct{ R, G, B uint8 }

// Black and White are pure, so that a printer uses one ink or none.
var (
	Black = Color{}
	White = Color{255, 255, 255}
)

// RGBA makes a Color a color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return color.RGBA{c.R, c.G, c.B, 255}.RGBA()
}

// Hex makes a colour from 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)}
}

// Mix moves c towards other, by a share from 0 to 1.
func (c Color) Mix(other Color, share float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-share) + float64(b)*share + 0.5) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B)}
}

// Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// MidX is the x of the centre.
func (r Rect) MidX() float64 { return r.X + r.W/2 }

// MidY is the y of the centre.
func (r Rect) MidY() float64 { return r.Y + r.H/2 }

// Center is the middle of the rectangle.
func (r Rect) Center() Point { return Point{r.MidX(), r.MidY()} }

// Inset moves every edge inwards, or outwards by a negative length.
func (r Rect) Inset(by float64) Rect {
	return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by}
}

// Between keeps the left and right edges, and sets the other two.
func (r Rect) Between(top, bottom float64) Rect {
	return Rect{r.X, top, r.W, bottom - top}
}

// Item is a line of text, or a shape if Shape is set. It is kept small
// because a large deck holds a million of them.
type Item struct {
	Text  string
	Shape *Shape
	Fonts *typeset.Fonts
	// X and Y place the start of the baseline, or the shape's origin.
	X, Y float32
	// Size is the type size, or the shape's scale.
	Size  float32
	Color Color
	Style typeset.Style
}

// Drawing is a list of items, each painted over those before it.
type Drawing []Item

// Fill paints a shape where it is.
func (d *Drawing) Fill(shape *Shape, color Color) {
	d.Stamp(shape, 0, 0, 1, color)
}

// Stamp paints a shape scaled, with its origin at x, y.
func (d *Drawing) Stamp(shape *Shape, x, y, scale float64, color Color) {
	*d = append(*d, Item{Shape: shape, X: float32(x), Y: float32(y), Size: float32(scale), Color: color})
}

// Box paints a rectangle, which may be as thin as a rule.
func (d *Drawing) Box(r Rect, color Color) {
	d.Fill(new(Shape).Rect(r), color)
}

// Write paints one clean line with a pen, from the start of its baseline.
func (d *Drawing) Write(pen Pen, x, y float64, text string) {
	if text != "" {
		*d = append(*d, Item{
			Text: text, Fonts: pen.Fonts, Style: pen.Style, Color: pen.Color,
			X: float32(x), Y: float32(y), Size: float32(pen.Size),
		})
	}
}

// Align is the share of a line that lies left of its anchor.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Block paints lines from top downwards, aligned on x.
func (d *Drawing) Block(block typeset.Block, align Align, x, top float64, color Color) {
	y := top + typeset.Baseline(block.Size, block.Leading)
	pen := Pen{block.Fonts, block.Style, block.Size, color}
	for _, line := range block.Lines {
		d.Write(pen, x-float64(align)*line.Width*block.Size, y, line.Text)
		y += block.Leading
	}
}

// Centered paints lines in the middle of a rectangle.
func (d *Drawing) Centered(block typeset.Block, in Rect, color Color) {
	d.Block(block, Center, in.MidX(), in.MidY()-block.Height()/2, color)
}

// Pen writes single lines that are known to fit, such as labels.
type Pen struct {
	Fonts *typeset.Fonts
	Style typeset.Style
	Size  float64
	Color Color
}

// Width is that of a line, in points.
func (p Pen) Width(text string) float64 {
	return p.Fonts.Width(p.Style, text) * p.Size
}

// Label paints a line that is aligned on x, with its capitals centred on y.
func (d *Drawing) Label(pen Pen, align Align, x, y float64, text string) {
	d.Write(pen, x-float64(align)*pen.Width(text), y+0.355*pen.Size, text)
}

// Turn is a number of clockwise quarter turns.
type Turn int

// The turns that sheets use.
const (
	Upright    Turn = 0
	UpsideDown Turn = 2
	// Upwards makes text read from the foot of the page to its head.
	Upwards Turn = 3
)

// Placed is a drawing on a page, turned about its origin, which is at X, Y.
type Placed struct {
	Drawing Drawing
	X, Y    float64
	Turn    Turn
}

// Page is one side of a sheet of paper.
type Page struct {
	W, H  float64
	Parts []Placed
}

// Add puts an upright drawing on the page with its origin at x, y.
func (p *Page) Add(drawing Drawing, x, y float64) {
	p.Parts = append(p.Parts, Placed{Drawing: drawing, X: x, Y: y})
}
