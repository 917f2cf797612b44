package typeset

import "math"

// Type is set at Comfortable points or more wherever it can be, and never
// under Smallest.
const (
	Comfortable = 7.0
	Smallest    = 6.0
)

// sizeStep is the difference in points between one type size and the next.
const sizeStep = 0.25

// Block is a paragraph that has been given a size and broken into lines.
type Block struct {
	Lines []Line
	Fonts *Fonts
	Style Style
	// Size is in points, and so is Leading, from one baseline to the next.
	Size, Leading float64
}

// Height is the room that the lines take, in points.
func (b Block) Height() float64 {
	return float64(len(b.Lines)) * b.Leading
}

// Baseline is how far below the top of a line of this leading its letters
// stand, so that they look centred in it.
func Baseline(size, leading float64) float64 {
	return leading/2 + 0.34*size
}

// Room is the space that a paragraph may take, in points.
type Room struct {
	Width, Height float64
	// Largest is the type size to use if there is room for it.
	Largest float64
	// Leading is in ems.
	Leading float64
}

// Fit sets the paragraph as large as the room allows. It breaks a word only
// if that is the way to keep the type comfortable, or to fit at all.
func (p *Paragraph) Fit(room Room) (Block, bool) {
	// A line holds at most its width, so this spares a huge text the search.
	if p.Width*Smallest*Smallest*room.Leading > 2*room.Width*room.Height {
		return Block{}, false
	}
	largest := func(breaks Breaks) float64 {
		return LargestSize(room.Largest, func(size float64) bool {
			count := p.Count(room.Width/size, breaks)
			return count > 0 && float64(count)*size*room.Leading <= room.Height+slack
		})
	}
	size, breaks := largest(BetweenWords), BetweenWords
	if size < min(Comfortable, room.Largest) {
		if broken := largest(Anywhere); broken > size {
			size, breaks = broken, Anywhere
		}
	}
	if size == 0 {
		return Block{}, false
	}
	return p.Block(p.Lines(room.Width/size, breaks), size, room.Leading), true
}

// Block gives lines of the paragraph a size, and a leading in ems.
func (p *Paragraph) Block(lines []Line, size, leading float64) Block {
	return Block{lines, p.fonts, p.style, size, size * leading}
}

// LargestSize finds the largest type size, from Smallest to limit, that fits.
// It is 0 if none does.
func LargestSize(limit float64, fits func(size float64) bool) float64 {
	good, bad := -1, int(math.Floor((limit-Smallest)/sizeStep+slack))+1
	for bad-good > 1 {
		if middle := (good + bad) / 2; fits(Smallest + float64(middle)*sizeStep) {
			good = middle
		} else {
			bad = middle
		}
	}
	if good < 0 {
		return 0
	}
	return Smallest + float64(good)*sizeStep
}
