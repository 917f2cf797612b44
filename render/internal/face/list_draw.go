package face

import (
	"iter"
	"math"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// items is the number of items that draw adds.
func (l list) items() int {
	return len(l.answers) + l.lines
}

// column is a list's answers, broken into lines, that stand one under another.
type column struct {
	// first is the index in the list of the first answer.
	first   int
	answers [][]typeset.Line
	lines   int
	width   float64
}

func (c column) height(gap float64) float64 {
	return float64(c.lines)*lineHeight + float64(len(c.answers))*gap
}

// columns breaks the answers into lines and deals them into even columns.
func (l list) columns() []column {
	broken, single := make([][]typeset.Line, len(l.answers)), make([]typeset.Line, len(l.answers))
	for i := range l.answers {
		answer := &l.answers[i]
		if l.lines == len(l.answers) || answer.Width <= l.widths[0] {
			single[i] = typeset.Line{Text: answer.Text, Width: answer.Width}
			broken[i] = single[i : i+1]
		} else {
			broken[i] = answer.Lines(l.widths[0], l.breaks)
		}
	}
	// Heights differ by whole steps, so the first that holds them all is the least.
	average := column{answers: broken, lines: l.lines}.height(leastGap) / float64(len(l.widths))
	columns := make([]column, 0, len(l.widths)+1)
	for height := math.Floor(average/leastGap) * leastGap; ; height += leastGap {
		if columns = deal(columns[:0], broken, height+leastGap/100); len(columns) <= len(l.widths) {
			return columns
		}
	}
}

func deal(columns []column, answers [][]typeset.Line, height float64) []column {
	for first := 0; len(answers) > 0; first += len(columns[len(columns)-1].answers) {
		next := column{first: first}
		for n, lines := range answers {
			if n > 0 && next.height(leastGap)+float64(len(lines))*lineHeight+leastGap > height {
				break
			}
			next.answers, next.lines = answers[:n+1], next.lines+len(lines)
			for _, line := range lines {
				next.width = max(next.width, line.Width)
			}
		}
		columns, answers = append(columns, next), answers[len(next.answers):]
	}
	return columns
}

// draw spreads the list over the room.
func (l list) draw(drawing *canvas.Drawing, room canvas.Rect, color canvas.Color) {
	if len(l.answers) == 0 {
		return
	}
	columns := l.columns()
	gap, height, spare := mostGap, 0.0, room.W/l.size-trimmings(len(columns))
	for _, c := range columns {
		gap = min(gap, (room.H/l.size-c.height(0))/float64(len(c.answers)))
		spare -= c.width
	}
	for _, c := range columns {
		height = max(height, c.height(gap))
	}
	top := room.MidY() + (gap-height)/2*l.size
	if len(columns) == 1 {
		l.drawCentered(drawing, columns[0], room.Between(top, room.Bottom()), gap, color)
		return
	}
	// Spare width goes to the gutters and, by half as much, to each side.
	share := spare / float64(len(columns))
	x := room.X + share/2*l.size
	for _, c := range columns {
		// Bullets and then text, because each change of colour lengthens a PDF.
		for _, y := range l.tops(c, top, gap) {
			drawing.Stamp(Lozenge, x+0.2*l.size, y+0.56*l.size, 0.2*l.size, color)
		}
		for n, y := range l.tops(c, top, gap) {
			l.drawAnswer(drawing, c, n, canvas.Left, x+indent*l.size, y)
		}
		x += (indent + c.width + gutter + share) * l.size
	}
}

// drawCentered sets one column like a menu, with a rule between answers.
func (l list) drawCentered(drawing *canvas.Drawing, c column, room canvas.Rect, gap float64, color canvas.Color) {
	rule := min(room.W, max(0.6*room.W, (c.width+1)*l.size))
	for n, y := range l.tops(c, room.Y, gap) {
		if y > room.Y {
			drawing.Stamp(hairline, room.MidX()-rule/2, y+(0.05-gap/2)*l.size, rule, color.Mix(canvas.White, 0.65))
		}
		l.drawAnswer(drawing, c, n, canvas.Center, room.MidX(), y)
	}
}

func (l list) drawAnswer(drawing *canvas.Drawing, c column, n int, align canvas.Align, x, top float64) {
	answer := &l.answers[c.first+n]
	block := answer.Block(c.answers[n], l.size, lineHeight)
	if answer.nameEnd == len(answer.Text) {
		drawing.Block(block, align, x, top, canvas.Black)
	} else {
		answer.toned().Draw(drawing, block, align, x, top)
	}
}

// tops yields the index of each of a column's answers, and the y at which it starts.
func (l list) tops(c column, y, gap float64) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		top := y
		for n, lines := range c.answers {
			if !yield(n, top) {
				return
			}
			top += (float64(len(lines))*lineHeight + gap) * l.size
		}
	}
}
