// Package sheet places cards on paper, so that each back lands behind its front.
package sheet

import (
	"math"

	"github.com/antedeck/antedeck/render/internal/canvas"
)

// Paper is a sheet's size in points, held upright.
type Paper struct{ W, H float64 }

// Landscape turns the paper on its side.
func (p Paper) Landscape() Paper {
	return Paper{p.H, p.W}
}

// Page is a side of the paper, with a drawing that starts in its corner.
func (p Paper) Page(drawing canvas.Drawing) canvas.Page {
	return canvas.Page{W: p.W, H: p.H, Parts: []canvas.Placed{{Drawing: drawing}}}
}

// Margin is what a home printer leaves bare.
const Margin = canvas.Inch / 4

// Printable is the part of the paper that a home printer reaches.
func (p Paper) Printable() canvas.Rect {
	return canvas.Rect{W: p.W, H: p.H}.Inset(Margin)
}

// Flip is how a back gets behind its front. It is also the key of the message that says so.
type Flip string

// The ways to flip.
const (
	LongEdge  Flip = "long"
	ShortEdge Flip = "short"
	Fold      Flip = "fold"
	// Manual is a stack that is turned by hand, about its long edge.
	Manual Flip = "manual"
)

// kerf is the width of a cut mark, and of the gap that it stands in between
// two cards. So marks touch no card, and one cut still serves both.
const kerf = 0.3

// Grid is where cards go. It is the same on every sheet, so a stack can be
// cut at once.
type Grid struct {
	Page         Paper
	Flip         Flip
	CardW, CardH float64

	columns, rows int
	// rowGap is the kerf, unless the rows fill the page without it.
	rowGap float64
	// block holds all the fronts.
	block canvas.Rect
	// sideways says that backs are mirrored left to right. Otherwise they are
	// mirrored top to bottom, and upside down.
	sideways bool
}

// NewGrid finds the grid that holds the most cards, on upright paper if that is as good.
func NewGrid(paper Paper, flip Flip, cardW, cardH float64) Grid {
	var best Grid
	for _, page := range []Paper{paper, paper.Landscape()} {
		for _, sideways := range []bool{true, false} {
			aboutLongEdge := sideways == (page.H > page.W)
			if flip != Fold && aboutLongEdge != (flip != ShortEdge) {
				continue
			}
			grid := Grid{Page: page, Flip: flip, CardW: cardW, CardH: cardH, sideways: sideways}
			if grid.fill(); grid.Cards() > best.Cards() {
				best = grid
			}
		}
	}
	return best
}

// foldGap keeps cards off the crease, which is cut away.
const foldGap = 2 * canvas.MM

func (g *Grid) fill() {
	room := g.Page.Printable()
	// The marks that part rows stand at the sides, so they always need room.
	room.X, room.W = room.X+markLength, room.W-2*markLength
	switch {
	case g.Flip == Fold && g.sideways:
		room.W = room.W/2 - foldGap
	case g.Flip == Fold:
		room.H = room.H/2 - foldGap
	}
	g.columns, g.rows = int((room.W+kerf)/(g.CardW+kerf)), int(math.Floor(room.H/g.CardH+1e-9))
	if float64(g.rows)*(g.CardH+kerf)+kerf <= room.H {
		g.rowGap = kerf
	}
	w, h := float64(g.columns)*(g.CardW+kerf)-kerf, float64(g.rows)*(g.CardH+g.rowGap)-g.rowGap
	g.block = room.Middle(w, h)
	switch {
	case g.Flip == Fold && g.sideways:
		g.block.X = room.Right() - w
	case g.Flip == Fold:
		g.block.Y = room.Bottom() - h
	}
}

// Cards is how many cards a sheet holds.
func (g Grid) Cards() int {
	return g.columns * g.rows
}

// Front is where the nth front goes.
func (g Grid) Front(n int) canvas.Rect {
	return canvas.Rect{
		X: g.block.X + float64(n%g.columns)*(g.CardW+kerf),
		Y: g.block.Y + float64(n/g.columns)*(g.CardH+g.rowGap),
		W: g.CardW, H: g.CardH,
	}
}

// Behind is the place on the back that lands behind a place on the front.
func (g Grid) Behind(r canvas.Rect) canvas.Rect {
	if g.sideways {
		r.X = g.Page.W - r.Right()
	} else {
		r.Y = g.Page.H - r.Bottom()
	}
	return r
}

// PlaceBack puts a drawing behind a place on the front, and then moves it by offset.
func (g Grid) PlaceBack(drawing canvas.Drawing, front canvas.Rect, offset canvas.Point) canvas.Placed {
	back := g.Behind(front)
	if g.sideways {
		return canvas.Placed{Drawing: drawing, X: back.X + offset.X, Y: back.Y + offset.Y}
	}
	return canvas.Placed{Drawing: drawing, X: back.Right() + offset.X, Y: back.Bottom() + offset.Y, Turn: canvas.UpsideDown}
}

// Slack is how far backs can move, across and down, before the edge of a card
// leaves the printable part of the page.
func (g Grid) Slack() canvas.Point {
	return canvas.Point{X: g.block.X - Margin, Y: g.block.Y - Margin}
}
