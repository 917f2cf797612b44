package sheet

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/render/internal/canvas"
)

var (
	a4, letter = Paper{210 * canvas.MM, 297 * canvas.MM}, Paper{612, 792}

	a3 = Paper{297 * canvas.MM, 420 * canvas.MM}

	sizes = []struct {
		name string
		w, h float64
		// cards is for A4 and Letter, and then for each folded.
		cards [4]int
	}{
		{"poker", 63 * canvas.MM, 88 * canvas.MM, [4]int{9, 9, 4, 4}},
		{"bridge", 162, 252, [4]int{9, 9, 4, 4}},
		{"tarot", 198, 342, [4]int{4, 4, 2, 2}},
		{"index", 288, 432, [4]int{2, 2, 1, 1}},
	}
)

func TestCardsOnASheet(t *testing.T) {
	for _, s := range sizes {
		count := func(paper Paper, flip Flip) int { return NewGrid(paper, flip, s.w, s.h).Cards() }
		assert.Equal(t, s.cards, [4]int{count(a4, LongEdge), count(letter, ShortEdge), count(a4, Fold), count(letter, Fold)}, s.name)
	}
}

func overlap(a, b canvas.Rect) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > 1e-6 && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > 1e-6
}

func marksOf(grid Grid, cards int) (marks []canvas.Rect) {
	for _, item := range grid.marks(cards) {
		for corners := range slices.Chunk(item.Shape.Segments, 4) {
			marks = append(marks, (&canvas.Shape{Segments: corners}).Bounds())
		}
	}
	return marks
}

func TestMarksStayOffTheCardsAndInsideTheMargins(t *testing.T) {
	for _, s := range sizes {
		for _, paper := range []Paper{a4, letter, a3} {
			for _, flip := range []Flip{LongEdge, ShortEdge, Fold} {
				grid := NewGrid(paper, flip, s.w, s.h)
				printable := grid.Page.Printable().Inset(-1e-6)
				for cards := 1; cards <= grid.Cards(); cards++ {
					for _, mark := range marksOf(grid, cards) {
						assert.True(t, mark.X >= printable.X && mark.Y >= printable.Y && mark.Right() <= printable.Right() && mark.Bottom() <= printable.Bottom())
						for n := range cards {
							assert.False(t, overlap(mark, grid.Front(n)), "%s: %v is on card %d", s.name, mark, n)
							assert.False(t, flip == Fold && overlap(mark, grid.Behind(grid.Front(n))), "%s: %v is on back %d", s.name, mark, n)
						}
					}
				}
			}
		}
	}
}

func TestEveryStripKeepsMarksAfterTheFirstCuts(t *testing.T) {
	for _, s := range sizes {
		grid := NewGrid(letter, LongEdge, s.w, s.h)
		marks := marksOf(grid, grid.Cards())
		for n := range grid.Cards() {
			card := grid.Front(n)
			for _, x := range []float64{card.X - kerf, card.Right()} {
				beside := canvas.Rect{X: x, Y: card.Y + 1, W: kerf, H: card.H - 2}
				assert.True(t, slices.ContainsFunc(marks, func(mark canvas.Rect) bool { return overlap(mark, beside) }), "%s card %d", s.name, n)
			}
		}
	}
}
