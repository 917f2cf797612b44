package kit

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/render/internal/canvas"
)

// vector is a place in space: x and y as on the page, and z away from the print.
type vector [3]float64

// fold makes a right angle of every dashed line, away from the print, and says where each
// panel's corners end up. The first panel stays where it is, with its corner at the origin.
func fold(t *testing.T, n net, first int) [][]vector {
	t.Helper()
	panels := n.panels()
	_, folds := n.lines()
	require.Len(t, folds, len(panels)-1, "the panels hang together, and no fold locks another")
	folded := make([][]vector, len(panels))
	var visit func(i int, place func(vector) vector)
	visit = func(i int, place func(vector) vector) {
		for _, p := range panels[i] {
			folded[i] = append(folded[i], place(vector{p.X, p.Y, 0}))
		}
		for _, hinge := range edgesOf(panels[i]) {
			for next := range panels {
				if folded[next] == nil && twinOf(hinge, edgesOf(panels[next])) >= 0 {
					visit(next, func(v vector) vector { return place(turned(v, hinge)) })
				}
			}
		}
	}
	origin := panels[first][0]
	visit(first, func(v vector) vector { return vector{v[0] - origin.X, v[1] - origin.Y, v[2]} })
	return folded
}

func edgesOf(p panel) (edges []edge) {
	for i := range p {
		edges = append(edges, p.edge(i))
	}
	return edges
}

// turned swings what lies beyond a hinge away from the print.
func turned(v vector, hinge edge) vector {
	x, y := (hinge.to.X-hinge.from.X)/hinge.length(), (hinge.to.Y-hinge.from.Y)/hinge.length()
	dx, dy := v[0]-hinge.from.X, v[1]-hinge.from.Y
	along, out := dx*x+dy*y, dx*y-dy*x
	on := hinge.at(along, -v[2])
	return vector{on.X, on.Y, out}
}

// faceOf names the face of a cuboid that a panel lies on, and says whether it reaches all four edges.
func faceOf(t *testing.T, corners []vector, size vector) (name string, covers bool) {
	t.Helper()
	const slack = 0.01
	covers = true
	for axis, names := range [][2]string{{"left", "right"}, {"top", "bottom"}, {"back", "front"}} {
		low, high := math.Inf(1), math.Inf(-1)
		for _, v := range corners {
			low, high = min(low, v[axis]), max(high, v[axis])
		}
		require.True(t, low > -slack && high < size[axis]+slack, "a panel sticks out")
		switch {
		case high < slack:
			name = names[0]
		case low > size[axis]-slack:
			name = names[1]
		default:
			covers = covers && high-low > size[axis]-slack
		}
	}
	return name, covers
}

func (p panel) holds(x, y float64) (inside bool) {
	for _, e := range edgesOf(p) {
		crosses := e.from.Y > y != (e.to.Y > y)
		if crosses && x < e.from.X+(y-e.from.Y)*(e.to.X-e.from.X)/(e.to.Y-e.from.Y) {
			inside = !inside
		}
	}
	return inside
}

func assertCutsFromOneSheet(t *testing.T, n net, printable canvas.Rect) {
	t.Helper()
	panels := n.panels()
	for _, p := range slices.Concat(panels...) {
		require.True(t, rectangle(printable).holds(p.X, p.Y), "%v is off the paper", p)
	}
	for y := printable.Y; y < printable.Bottom(); y += 7.1 {
		for x := printable.X; x < printable.Right(); x += 7.1 {
			layers := 0
			for _, p := range panels {
				if p.holds(x, y) {
					layers++
				}
			}
			if layers > 1 {
				require.Fail(t, "panels overlap", "at %g, %g", x, y)
			}
		}
	}
}

func TestEveryBoxFoldsShutAroundItsCards(t *testing.T) {
	const stock = 0.33 * canvas.MM
	for _, paper := range papers {
		for _, card := range cardSizes {
			for _, cards := range []int{1, 54, 130, 1026} {
				plan, boxed := planBoxes(paper, card, stock, cards), 0
				boxes := plan.share(Pile{Cards: cards})
				for _, box := range boxes {
					boxed += box.Cards
					assert.True(t, box.W > card.W && box.H > card.H && box.Depth > float64(box.Cards)*stock)
				}
				assert.Equal(t, cards, boxed)
				assertFoldsShut(t, plan, boxes[len(boxes)-1])
			}
		}
	}
}

func assertFoldsShut(t *testing.T, plan boxPlan, box Box) {
	t.Helper()
	size := vector{box.W, box.H, box.Depth}
	var covered, tucked, glued []string
	for half, s := range plan.unfold(box.Cards) {
		assertCutsFromOneSheet(t, s.net, plan.paper.Printable())
		for i, corners := range fold(t, s.net, 0) {
			for c, v := range corners {
				if half == 1 {
					// The second half starts from the front, and is turned to face the first.
					corners[c] = vector{size[0] - v[0], v[1], size[2] - v[2]}
				}
			}
			switch name, covers := faceOf(t, corners, size); {
			case i < len(s.coloured) && covers:
				covered = append(covered, name)
			case i < len(s.coloured):
				tucked = append(tucked, name)
			case i < len(s.coloured)+len(s.glued):
				glued = append(glued, name)
			}
		}
	}
	assert.ElementsMatch(t, []string{"back", "front", "left", "right", "top", "bottom"}, covered)
	assert.Equal(t, []string{"back"}, tucked)
	assert.ElementsMatch(t, []string{"bottom", "back", "front"}[:1+plan.sheets], glued)
}

func TestTheSleeveFoldsIntoAPocketWithAWindow(t *testing.T) {
	back := canvas.Rect{X: 100, Y: 100, W: 180, H: 250}
	n := sleeveNet(back)
	assertCutsFromOneSheet(t, n, papers[0].Printable())
	var covered, lips []string
	for _, corners := range fold(t, n, 0) {
		name, covers := faceOf(t, corners, vector{back.W, back.H, sleeveDepth})
		if covers {
			covered = append(covered, name)
		} else {
			lips = append(lips, name)
		}
	}
	assert.ElementsMatch(t, []string{"back", "left", "right", "bottom"}, covered)
	assert.Equal(t, []string{"front", "front", "front"}, lips)
}
