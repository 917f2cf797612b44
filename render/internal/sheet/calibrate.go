package sheet

import (
	"fmt"
	"strconv"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// MaxOffset is the most drift, in millimetres, that the test sheet shows.
const MaxOffset = 10

var testInk = face.Colors[0]

// Calibration gives the two sides of a test sheet. Only the back's rings move
// with the offset, so the scales always read the whole offset to give.
func Calibration(grid Grid, fonts *typeset.Fonts, offset canvas.Point) []canvas.Page {
	t := testSheet{fonts: fonts, page: canvas.Rect{W: grid.Page.W, H: grid.Page.H}}
	corner := canvas.Rect{X: Margin + 12*canvas.MM, Y: Margin + 12*canvas.MM, W: 12 * canvas.MM, H: 12 * canvas.MM}
	return []canvas.Page{
		grid.Page.Page(t.front(grid.Flip, corner)),
		grid.Page.Page(t.back(grid.Flip, grid.Behind(corner), offset)),
	}
}

type testSheet struct {
	fonts *typeset.Fonts
	page  canvas.Rect
}

func (t testSheet) pen(style typeset.Style, size float64) canvas.Pen {
	return canvas.Pen{Fonts: t.fonts, Style: style, Size: size}
}

// steps writes a title and lines above the middle of the page.
func (t testSheet) steps(d *canvas.Drawing, title string, lines ...string) {
	y := t.page.MidY() - 45*canvas.MM - 16*float64(len(lines))
	d.Label(t.pen(typeset.Display, 22), canvas.Center, t.page.MidX(), y-28, title)
	for i, line := range lines {
		d.Label(t.pen(typeset.Body, 11.5), canvas.Left, t.page.MidX()-215, y+16*float64(i), line)
	}
}

func (t testSheet) front(flip Flip, corner canvas.Rect) canvas.Drawing {
	var d canvas.Drawing
	t.steps(&d, "Printer test: front",
		"1. "+flip.advice(catalog.In("en"), 1)+".",
		"2. Measure a ruler below. If it is short, the printer is shrinking the page: turn off \"fit to page\".",
		"3. Turn the sheet over, and hold it up to a light.")
	d.Stamp(face.Lozenge, corner.MidX(), corner.MidY(), corner.W/2, canvas.Black)
	const arm, thickness = 30 * canvas.MM, 0.9
	d.Box(t.page.Middle(2*arm, thickness), canvas.Black)
	d.Box(t.page.Middle(thickness, 2*arm), canvas.Black)
	t.ruler(&d, t.page.MidY()+50*canvas.MM, canvas.MM, 10, 10, "10 cm")
	t.ruler(&d, t.page.MidY()+70*canvas.MM, canvas.Inch/8, 8, 4, "4 inches")
	return d
}

func (t testSheet) ruler(d *canvas.Drawing, y, step float64, perUnit, units int, name string) {
	length := step * float64(perUnit*units)
	left, ticks := t.page.MidX()-length/2, new(canvas.Shape)
	ticks.Rect(canvas.Rect{X: left, Y: y, W: length, H: 0.5})
	for i := range perUnit*units + 1 {
		x, height := left+float64(i)*step, 5.0
		if i%perUnit == 0 {
			height = 13
			d.Label(t.pen(typeset.Body, 9), canvas.Center, x, y+21, strconv.Itoa(i/perUnit))
		} else if i%(perUnit/2) == 0 {
			height = 9
		}
		ticks.Rect(canvas.Rect{X: x - 0.2, Y: y, W: 0.4, H: height})
	}
	d.Fill(ticks, canvas.Black)
	d.Label(t.pen(typeset.Bold, 10), canvas.Left, left+length+12, y+6, name)
}

func (t testSheet) back(flip Flip, corner canvas.Rect, offset canvas.Point) canvas.Drawing {
	cause := "the printer flips on the other edge"
	if flip == Manual {
		cause = "the other end must go in first"
	}
	var d canvas.Drawing
	t.steps(&d, "Printer test: back",
		"4. The black diamond should show in the red square. If not, "+cause+".",
		"5. With these words upright, read where the black cross passes through the X and Y scales.",
		"6. Print with those two numbers, such as: antedeck print --offset 1.5,-2")
	d.Fill(new(canvas.Shape).Frame(corner.Inset(-6*canvas.MM), 4, 1), testInk)

	center := t.page.Center()
	t.scale(&d, "X", func(along, out float64) canvas.Point { return canvas.Point{X: center.X + along, Y: center.Y - out} })
	t.scale(&d, "Y", func(along, out float64) canvas.Point { return canvas.Point{X: center.X - out, Y: center.Y + along} })
	target := canvas.Point{X: center.X + offset.X, Y: center.Y + offset.Y}
	d.Fill(new(canvas.Shape).Ring(target, canvas.MM, canvas.MM+0.7).Ring(target, 3*canvas.MM, 3*canvas.MM+0.7), testInk)
	d.Label(t.pen(typeset.Body, 11.5), canvas.Center, center.X, center.Y+38*canvas.MM,
		fmt.Sprintf("The rings are placed for --offset %.4g,%.4g. If the cross is centred in them, that offset is right.", offset.X/canvas.MM, offset.Y/canvas.MM))
	return d
}

// scale draws a millimetre scale across one arm of the front's cross. at
// gives the point that is along the scale, and out from the page's centre.
func (t testSheet) scale(d *canvas.Drawing, name string, at func(along, out float64) canvas.Point) {
	const near = 17 * canvas.MM
	pen, ticks := t.pen(typeset.Bold, 8), new(canvas.Shape)
	pen.Color = testInk
	for mm := -MaxOffset; mm <= MaxOffset; mm++ {
		along, far := float64(mm)*canvas.MM, near+9
		if mm%5 == 0 {
			far = near + 16
			label := at(along, far+9)
			d.Label(pen, canvas.Center, label.X, label.Y, strconv.Itoa(mm))
		}
		diagonal := new(canvas.Shape).Polygon(at(along-0.2, near), at(along+0.2, far))
		ticks.Rect(diagonal.Bounds())
	}
	d.Fill(ticks, testInk)
	pen.Size = 13
	label := at((MaxOffset+4)*canvas.MM, near+8)
	d.Label(pen, canvas.Center, label.X, label.Y, name)
}
