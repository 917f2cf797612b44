package kit

import (
	"math"
	"slices"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
)

// panel is a flat part of something that folds, by its corners in clockwise order.
type panel []canvas.Point

// edge runs clockwise around its panel.
type edge struct{ from, to canvas.Point }

func rectangle(r canvas.Rect) panel {
	return panel{{X: r.X, Y: r.Y}, {X: r.Right(), Y: r.Y}, {X: r.Right(), Y: r.Bottom()}, {X: r.X, Y: r.Bottom()}}
}

// The edges of a rectangle.
const (
	topEdge = iota
	rightEdge
	bottomEdge
	leftEdge
)

func (p panel) edge(n int) edge {
	return edge{p[n], p[(n+1)%len(p)]}
}

func (p panel) shape() *canvas.Shape {
	return new(canvas.Shape).Polygon(p...)
}

func (e edge) length() float64 {
	return math.Hypot(e.to.X-e.from.X, e.to.Y-e.from.Y)
}

// at is the point that is along the edge, and out from its panel.
func (e edge) at(along, out float64) canvas.Point {
	x, y := (e.to.X-e.from.X)/e.length(), (e.to.Y-e.from.Y)/e.length()
	return canvas.Point{X: e.from.X + along*x + out*y, Y: e.from.Y + along*y - out*x}
}

// wall is a rectangle that is hinged on the edge. Its topEdge is the far one.
func (e edge) wall(depth float64) panel {
	return panel{e.at(0, depth), e.at(e.length(), depth), e.to, e.from}
}

// flap is hinged on the edge, and narrows by gap on each side so that it slides in. Its corners are blunt.
func (e edge) flap(depth, gap float64) panel {
	blunt, end := min(depth, e.length())/4, e.length()-gap
	return panel{
		e.at(gap, depth-blunt), e.at(gap+blunt, depth), e.at(end-blunt, depth), e.at(end, depth-blunt), e.to, e.from,
	}
}

// net is the flat shape that folds into a box or sleeve.
type net struct {
	// coloured panels show when it is made. The glued are hidden by others, and the bare are tucked in.
	coloured, glued, bare []panel
}

func (n net) panels() []panel {
	return slices.Concat(n.coloured, n.glued, n.bare)
}

// lines sorts the edges: one that two panels share is folded, and any other is cut.
func (n net) lines() (cuts, folds []edge) {
	var all []edge
	for _, p := range n.panels() {
		for i := range p {
			all = append(all, p.edge(i))
		}
	}
	for i, e := range all {
		switch twin := twinOf(e, all); {
		case twin < 0:
			cuts = append(cuts, e)
		case twin > i:
			folds = append(folds, e)
		}
	}
	return cuts, folds
}

// twinOf finds the edge that runs the other way between the same points, or gives -1.
func twinOf(e edge, all []edge) int {
	near := func(a, b canvas.Point) bool { return edge{a, b}.length() < 0.01 }
	return slices.IndexFunc(all, func(other edge) bool { return near(e.from, other.to) && near(e.to, other.from) })
}

// stroke adds part of an edge as a line.
func (e edge) stroke(shape *canvas.Shape, from, to float64) {
	const half = 0.25
	shape.Polygon(e.at(from, half), e.at(to, half), e.at(to, -half), e.at(from, -half))
}

// drawGround colours the panels that show, and marks those that take glue.
func (k *kit) drawGround(d *canvas.Drawing, n net, s face.Scheme) {
	if !k.InkSaver {
		for _, p := range n.coloured {
			d.Fill(p.shape(), s.Ground)
		}
	}
	for _, p := range n.glued {
		d.Fill(p.shape(), glueColor)
	}
}

var glueColor = canvas.Hex(0xDDDDDD)

// drawLines draws cuts solid and folds dashed. Folds stay on the finished piece, so they are faint.
func (k *kit) drawLines(d *canvas.Drawing, n net, s face.Scheme) {
	const dash = 4
	cuts, folds := n.lines()
	solid, dashed := new(canvas.Shape), new(canvas.Shape)
	for _, e := range cuts {
		e.stroke(solid, 0, e.length())
	}
	for _, e := range folds {
		for along := 0.0; along < e.length(); along += 2 * dash {
			e.stroke(dashed, along, min(along+dash, e.length()))
		}
	}
	foldColor := s.Ground.Mix(s.Text, 0.5)
	if k.InkSaver {
		foldColor = face.Grey
	}
	d.Fill(dashed, foldColor)
	d.Fill(solid, canvas.Black)
}
