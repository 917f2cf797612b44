package kit

import (
	"embed"
	"fmt"

	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

//go:embed messages
var messageFiles embed.FS

var catalog = locale.NewCatalog(messageFiles)

const (
	separator = " · "
	// leading is in ems.
	leading = 1.2
)

// say gives a message. Many keys are put together, so no test of the source would find one that is missing.
func (k *kit) say(key string, arguments ...any) string {
	if k.words.Messages[key] == nil {
		k.fail(fmt.Errorf("there is no message %q in %s", key, k.words.Language))
	}
	return k.words.Text(key, arguments...)
}

func (k *kit) body(size float64, color canvas.Color) canvas.Pen {
	return canvas.Pen{Fonts: k.Fonts, Style: typeset.Body, Size: size, Color: color}
}

func (k *kit) bold(size float64, color canvas.Color) canvas.Pen {
	return canvas.Pen{Fonts: k.Fonts, Style: typeset.Bold, Size: size, Color: color}
}

func (k *kit) display(size float64, color canvas.Color) canvas.Pen {
	return canvas.Pen{Fonts: k.Fonts, Style: typeset.Display, Size: size, Color: color}
}

func (k *kit) paragraph(style typeset.Style, text string) typeset.Paragraph {
	clean, flaws := k.Fonts.Clean(style, text)
	if len(flaws) > 0 {
		cure := "write it another way"
		if flaws[0].Fault == typeset.Missing {
			cure = "give a font that has it with --font FILE"
		}
		k.fail(fmt.Errorf("%q (%U) in %.60q cannot be printed; %s", flaws[0].Rune, flaws[0].Rune, text, cure))
	}
	return k.Fonts.Paragraph(style, clean)
}

// write sets a text midway down a room, as large as fits up to the pen's size. It must fit.
func (k *kit) write(d *canvas.Drawing, pen canvas.Pen, align canvas.Align, room canvas.Rect, text string) {
	fits := k.writeIfRoom(d, pen, align, room, text)
	if !fits {
		k.fail(fmt.Errorf("%.60q is too long for its place; shorten it", text))
	}
}

// writeIfRoom is write for a text that a piece can go without.
func (k *kit) writeIfRoom(d *canvas.Drawing, pen canvas.Pen, align canvas.Align, room canvas.Rect, text string) bool {
	if text == "" {
		return true
	}
	paragraph := k.paragraph(pen.Style, text)
	largest := max(pen.Size, typeset.Smallest)
	block, fits := paragraph.Fit(typeset.Room{Width: room.W, Height: room.H, Largest: largest, Leading: leading})
	d.Block(block, align, room.X+float64(align)*room.W, room.MidY()-block.Height()/2, pen.Color)
	return fits
}

// flow breaks running text into full lines.
func (k *kit) flow(style typeset.Style, text string, size, width float64) typeset.Block {
	paragraph := k.paragraph(style, text)
	return paragraph.Block(paragraph.FullLines(width/size, typeset.Anywhere), size, 1.25)
}
