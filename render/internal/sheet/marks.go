package sheet

import (
	"github.com/antedeck/antedeck/render/internal/canvas"
)

const (
	markLength = 3 * canvas.MM
	// armLength is how far a mark reaches along a cut between two cards.
	armLength = 2 * canvas.MM
)

var markColor = canvas.Hex(0x777777)

// marks gives the cut marks for a sheet with some cards on it. Beside those
// in the margins, there is a small cross where cards meet, so that every
// strip still has marks after the first cuts.
func (g Grid) marks(cards int) canvas.Drawing {
	rows, columns := (cards+g.columns-1)/g.columns, min(cards, g.columns)
	shape, printable := new(canvas.Shape), g.Page.Printable()
	// reach is the length of the arm before and after the nth of count cuts.
	reach := func(n, count int, folded bool) (before, after float64) {
		before, after = armLength, armLength
		if n == 0 {
			before = markLength
		}
		if n == count && !folded {
			after = markLength
		}
		return before, after
	}
	for row := range rows + 1 {
		y := g.block.Y + float64(row)*(g.CardH+g.rowGap) - g.rowGap/2
		up, down := reach(row, rows, g.Flip == Fold && !g.sideways)
		for column := range columns + 1 {
			x := g.block.X + float64(column)*(g.CardW+kerf) - kerf/2
			left, right := reach(column, columns, g.Flip == Fold && g.sideways)
			top, bottom := max(y-up, printable.Y), min(y+down, printable.Bottom())
			shape.Rect(canvas.Rect{X: x - kerf/2, Y: top, W: kerf, H: bottom - top})
			// Rows that touch leave room for marks only at the sides.
			if g.rowGap == 0 && column > 0 {
				left = 0
			}
			if g.rowGap == 0 && column < columns {
				right = 0
			}
			if left+right > 0 {
				across := min(max(y-kerf/2, printable.Y), printable.Bottom()-kerf)
				shape.Rect(canvas.Rect{X: x - left, Y: across, W: left + right, H: kerf})
			}
		}
	}
	var drawing canvas.Drawing
	drawing.Fill(shape.Share(), markColor)
	if g.Flip == Fold {
		drawing.Fill(g.crease().Share(), markColor)
	}
	return drawing
}

// crease is the dashed line to fold along.
func (g Grid) crease() *canvas.Shape {
	const dash = 5.0
	shape, printable := new(canvas.Shape), g.Page.Printable()
	if g.sideways {
		for y := printable.Y; y+dash < printable.Bottom(); y += 2 * dash {
			shape.Rect(canvas.Rect{X: printable.MidX() - kerf/2, Y: y, W: kerf, H: dash})
		}
		return shape
	}
	for x := printable.X; x+dash < printable.Right(); x += 2 * dash {
		shape.Rect(canvas.Rect{X: x, Y: printable.MidY() - kerf/2, W: dash, H: kerf})
	}
	return shape
}
