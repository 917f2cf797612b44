package kit

import (
	"math"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/sheet"
)

const (
	// clearance is added to each of a pile's measures, for the thickness of the box and for a shop's larger cut.
	clearance = 2 * canvas.MM
	// air is the share by which a pile is taller than its cards, once they have been handled.
	air = 0.03
	// A box that is thinner than leastDepth cannot be folded neatly.
	leastDepth = 8 * canvas.MM
	tuckLength = 13 * canvas.MM
	tabWidth   = 10 * canvas.MM
)

// boxPlan is how tuck boxes for one size of card are put on paper.
type boxPlan struct {
	paper sheet.Paper
	// w and h are those of the front, and stock is the thickness of a card.
	w, h, stock float64
	// sheets is 1, or 2 if a box is glued together from halves.
	sheets int
}

// planBoxes finds the plan that takes the fewest sheets, and has whole boxes if that is as good.
func planBoxes(paper sheet.Paper, card canvas.Rect, stock float64, cards int) boxPlan {
	var best boxPlan
	fewest := math.MaxInt
	for _, sheets := range []int{1, 2} {
		for _, turned := range []sheet.Paper{paper.Landscape(), paper} {
			plan := boxPlan{turned, card.W + clearance, card.H + clearance, stock, sheets}
			if plan.capacity() > 0 && sheets*plan.boxesFor(cards) < fewest {
				best, fewest = plan, sheets*plan.boxesFor(cards)
			}
		}
	}
	return best
}

func (p boxPlan) room() canvas.Rect {
	return p.paper.Printable().Inset(1)
}

// faces counts the fronts and backs on a sheet. Each has a side beside it.
func (p boxPlan) faces() float64 {
	return 2 / float64(p.sheets)
}

// capacity is the most cards that a box can hold.
func (p boxPlan) capacity() int {
	// A box that is much deeper would not stay shut.
	deepest := min(0.8*p.w, (p.room().W-tabWidth)/p.faces()-p.w, (p.room().H-tuckLength-p.h)/2)
	if deepest < leastDepth {
		return 0
	}
	return int((deepest - clearance) / (p.stock * (1 + air)))
}

func (p boxPlan) boxesFor(cards int) int {
	return (cards + p.capacity() - 1) / p.capacity()
}

func (p boxPlan) depth(cards int) float64 {
	return max(leastDepth, float64(cards)*p.stock*(1+air)+clearance)
}

// boxSheet is one sheet of a box. A face that is on the other sheet is empty.
type boxSheet struct {
	net
	back, front, lid, base canvas.Rect
	sides                  []canvas.Rect
}

// unfold lays a box out. From the left it has back, side, front, side and a tab.
func (p boxPlan) unfold(cards int) []boxSheet {
	depth := p.depth(cards)
	whole := p.room().Middle(p.faces()*(p.w+depth)+tabWidth, tuckLength+2*depth+p.h)
	first := canvas.Rect{X: whole.X, Y: whole.Y + tuckLength + depth, W: p.w, H: p.h}
	sheets := make([]boxSheet, p.sheets)
	sheets[0].addBack(first, depth)
	second := first
	if p.sheets == 1 {
		second.X += p.w + depth
	}
	sheets[p.sheets-1].addFront(second, depth)
	for i := range sheets {
		s := &sheets[i]
		lastSide := rectangle(s.sides[len(s.sides)-1])
		s.glued = append(s.glued, lastSide.edge(rightEdge).flap(tabWidth, 1.5*canvas.MM))
	}
	return sheets
}

// addBack adds the face that has a notch for the thumb, and the flap that the base is glued to.
func (s *boxSheet) addBack(back canvas.Rect, depth float64) {
	const notch, steps = 8 * canvas.MM, 16
	s.back = back
	plain := rectangle(back)
	notched := panel{plain[0]}
	for i := range steps + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / steps)
		notched = append(notched, canvas.Point{X: back.MidX() - notch*cos, Y: back.Y + notchDepth*sin})
	}
	s.coloured = append(s.coloured, append(notched, plain[1:]...))
	s.glued = append(s.glued, plain.edge(bottomEdge).flap(depth-canvas.MM, canvas.MM))
	s.addSide(back, depth)
}

const notchDepth = 5 * canvas.MM

func (s *boxSheet) addFront(front canvas.Rect, depth float64) {
	s.front = front
	s.lid, s.base = front.Between(front.Y-depth, front.Y), front.Between(front.Bottom(), front.Bottom()+depth)
	// The tuck shows through the notch.
	tuck := rectangle(s.lid).edge(topEdge).flap(tuckLength, 0.5*canvas.MM)
	s.coloured = append(s.coloured, rectangle(front), rectangle(s.lid), rectangle(s.base), tuck)
	s.addSide(front, depth)
}

// addSide adds the side to the right of a face, with a flap at each end.
func (s *boxSheet) addSide(face canvas.Rect, depth float64) {
	side := across(face, face.Right(), face.Right()+depth)
	s.sides = append(s.sides, side)
	p, gap := rectangle(side), 1.2*canvas.MM
	s.coloured = append(s.coloured, p)
	s.bare = append(s.bare,
		p.edge(topEdge).flap(min(depth+tuckLength, face.W/3), gap), p.edge(bottomEdge).flap(min(depth, face.W/3), gap))
}
