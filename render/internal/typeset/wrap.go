package typeset

import (
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// Paragraph is clean text that is ready to be broken into lines. Its lengths
// are in ems, so one Paragraph serves every type size.
type Paragraph struct {
	Text string
	// Width is that of the whole text on one line.
	Width float64

	fonts *Fonts
	style Style
	words []word // found when the text first has to wrap
}

// word is a stretch of text that is kept on one line.
type word struct {
	start, end int
	width      float64
	// gap comes before the word, unless it starts a line.
	gap float64
}

// Line is one line of a paragraph, with its width in ems.
type Line struct {
	Text  string
	Width float64
}

// Breaks says where a line may end.
type Breaks bool

// With Anywhere, a word that is wider than a line is itself broken: after a
// hyphen or slash if it has one, else between any two letters.
const (
	BetweenWords Breaks = false
	Anywhere     Breaks = true
)

// slack forgives rounding when a line is exactly as wide as its room.
const slack = 1e-6

// Paragraph measures text, which must be clean.
func (f *Fonts) Paragraph(style Style, text string) Paragraph {
	return Paragraph{Text: text, Width: f.Width(style, text), fonts: f, style: style}
}

// Count is the number of lines that the text takes, or 0 if it cannot be
// made as narrow as width.
func (p *Paragraph) Count(width float64, breaks Breaks) int {
	if p.Width <= width+slack {
		return 1
	}
	return fill(p.wordsWithin(width, breaks), width, nil)
}

// Lines breaks the text into as few lines as it can, of even length. It is
// empty if the text cannot be made as narrow as width.
func (p *Paragraph) Lines(width float64, breaks Breaks) []Line {
	if p.Width <= width+slack {
		return []Line{{p.Text, p.Width}}
	}
	words := p.wordsWithin(width, breaks)
	count := fill(words, width, nil)
	if count == 0 {
		return nil
	}
	if count > mostEvened {
		return p.fullLines(words, width)
	}
	return p.evenLines(words, width, count)
}

// FullLines breaks the text as running text is: each line takes all it can.
func (p *Paragraph) FullLines(width float64, breaks Breaks) []Line {
	return p.fullLines(p.wordsWithin(width, breaks), width)
}

// mostEvened is the most lines that are evened out. More read as running text.
const mostEvened = 12

func (p *Paragraph) fullLines(words []word, width float64) (lines []Line) {
	fill(words, width, func(start, end int, width float64) {
		lines = append(lines, Line{p.Text[start:end], width})
	})
	return lines
}

// evenLines finds the breaks that make the squares of the lines' widths sum
// to the least, which is when the widths are most alike.
func (p *Paragraph) evenLines(words []word, width float64, count int) []Line {
	// best[n*stride+i] is the best way to set the words from i on, in n lines.
	type choice struct {
		cost, width float64
		next        int
	}
	var few [32]choice
	stride := len(words) + 1
	best := slices.Grow(few[:0], (count+1)*stride)[:(count+1)*stride]
	for i := range best {
		best[i].cost = math.Inf(1)
	}
	best[len(words)].cost = 0
	for n := 1; n <= count; n++ {
		for i := range words {
			used := -words[i].gap
			for j := i; j < len(words); j++ {
				if used += words[j].gap + words[j].width; used > width+slack {
					break
				}
				if cost := used*used + best[(n-1)*stride+j+1].cost; cost < best[n*stride+i].cost {
					best[n*stride+i] = choice{cost, used, j + 1}
				}
			}
		}
	}
	if math.IsInf(best[count*stride].cost, 1) {
		return p.fullLines(words, width) // rounding lost a line that only just fits
	}
	lines := make([]Line, 0, count)
	for n, i := count, 0; n > 0; n-- {
		line := best[n*stride+i]
		lines, i = append(lines, Line{p.Text[words[i].start:words[line.next-1].end], line.width}), line.next
	}
	return lines
}

// fill puts as many words on each line as it holds, and counts the lines.
func fill(words []word, width float64, emit func(start, end int, width float64)) int {
	count := 0
	for i := 0; i < len(words); count++ {
		first, used := words[i], words[i].width
		if used > width+slack {
			return 0
		}
		for i++; i < len(words) && used+words[i].gap+words[i].width <= width+slack; i++ {
			used += words[i].gap + words[i].width
		}
		if emit != nil {
			emit(first.start, words[i-1].end, used)
		}
	}
	return count
}

func (p *Paragraph) wordsWithin(width float64, breaks Breaks) []word {
	if p.words == nil {
		p.findWords()
	}
	if breaks == BetweenWords {
		return p.words
	}
	return p.splitWide(p.splitWide(p.words, width, firstSegment), width, firstLetter)
}

func (p *Paragraph) findWords() {
	space := p.fonts.Width(p.style, " ")
	p.words = make([]word, 0, strings.Count(p.Text, " ")+1)
	start := 0
	for text := range strings.SplitSeq(p.Text, " ") {
		whole := word{start, start + len(text), p.fonts.Width(p.style, text), space}
		if strings.ContainsFunc(text, writtenWithoutSpaces) {
			p.words = p.appendPieces(p.words, whole, firstSegment)
		} else {
			p.words = append(p.words, whole)
		}
		start = whole.end + 1
	}
}

// writtenWithoutSpaces covers Chinese and Japanese, with their punctuation.
func writtenWithoutSpaces(r rune) bool {
	return 0x2E80 <= r && r <= 0xA4CF || 0xF900 <= r && r <= 0xFAFF || 0xFF00 <= r && r <= 0xFFEF
}

func (p *Paragraph) splitWide(words []word, width float64, first func(string) string) []word {
	split := make([]word, 0, len(words))
	for _, w := range words {
		if w.width <= width+slack {
			split = append(split, w)
		} else {
			split = p.appendPieces(split, w, first)
		}
	}
	return split
}

func (p *Paragraph) appendPieces(words []word, whole word, first func(string) string) []word {
	before := word{start: whole.start, end: whole.start}
	for before.end < whole.end {
		text := first(p.Text[before.end:whole.end])
		piece := word{before.end, before.end + len(text), p.fonts.Width(p.style, text), whole.gap}
		if piece.start > whole.start {
			// Pieces that stay together are still kerned.
			piece.gap = p.fonts.Width(p.style, p.Text[before.start:piece.end]) - before.width - piece.width
		}
		words, before = append(words, piece), piece
	}
	return words
}

func firstSegment(text string) string {
	segment, _, _, _ := uniseg.FirstLineSegmentInString(text, -1)
	return segment
}

func firstLetter(text string) string {
	letter, _, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	return letter
}
