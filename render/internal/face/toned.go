package face

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Toned is a clean text in more than one colour.
type Toned struct {
	Text string
	// colors has one for each byte.
	colors []canvas.Color
}

// In gives a text in one colour.
func In(color canvas.Color, text string) Toned {
	return Toned{text, slices.Repeat([]canvas.Color{color}, len(text))}
}

func (t *Toned) add(text string, color canvas.Color) {
	t.Text += text
	t.colors = append(t.colors, In(color, text).colors...)
}

// skip drops bytes from the start.
func (t Toned) skip(bytes int) Toned {
	return Toned{t.Text[bytes:], t.colors[bytes:]}
}

// Draw paints a block that was set from the start of the text, and gives the rest.
func (t Toned) Draw(drawing *canvas.Drawing, block typeset.Block, align canvas.Align, x, top float64) Toned {
	pen := canvas.Pen{Fonts: block.Fonts, Style: block.Style, Size: block.Size}
	y := top + typeset.Baseline(block.Size, block.Leading)
	for _, line := range block.Lines {
		t = t.skip(strings.Index(t.Text, line.Text))
		left := x - float64(align)*line.Width*block.Size
		start := 0
		for end := 1; end <= len(line.Text); end++ {
			if end == len(line.Text) || t.colors[end] != t.colors[start] {
				pen.Color = t.colors[start]
				drawing.Write(pen, left, y, t.Text[start:end])
				left += pen.Width(t.Text[start:end])
				start = end
			}
		}
		t = t.skip(len(line.Text))
		y += block.Leading
	}
	return t
}
