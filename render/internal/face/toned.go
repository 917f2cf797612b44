package face

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Toned is a clean text in more than one colour.
type Toned struct {
	Text  string
	tones []tone
}

// tone is the colour of the text's next few bytes.
type tone struct {
	bytes int
	color canvas.Color
}

// In gives a text in one colour.
func In(color canvas.Color, text string) Toned {
	return Toned{text, []tone{{len(text), color}}}
}

func (t *Toned) add(text string, color canvas.Color) {
	t.Text, t.tones = t.Text+text, append(t.tones, tone{len(text), color})
}

// skip drops bytes from the start.
func (t Toned) skip(bytes int) Toned {
	t.Text = t.Text[bytes:]
	for len(t.tones) > 0 && bytes >= t.tones[0].bytes {
		bytes, t.tones = bytes-t.tones[0].bytes, t.tones[1:]
	}
	if bytes > 0 {
		t.tones = slices.Clone(t.tones)
		t.tones[0].bytes -= bytes
	}
	return t
}

// Draw paints a block that was set from the start of the text, and gives the rest.
func (t Toned) Draw(drawing *canvas.Drawing, block typeset.Block, align canvas.Align, x, top float64) Toned {
	pen := canvas.Pen{Fonts: block.Fonts, Style: block.Style, Size: block.Size}
	y := top + typeset.Baseline(block.Size, block.Leading)
	for _, line := range block.Lines {
		t = t.skip(strings.Index(t.Text, line.Text))
		left := x - float64(align)*line.Width*block.Size
		for bytes := len(line.Text); bytes > 0; {
			piece := t.Text[:min(bytes, t.tones[0].bytes)]
			pen.Color = t.tones[0].color
			drawing.Write(pen, left, y, piece)
			left += pen.Fonts.Width(pen.Style, piece) * pen.Size
			t, bytes = t.skip(len(piece)), bytes-len(piece)
		}
		y += block.Leading
	}
	return t
}
