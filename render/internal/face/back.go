package face

import (
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// backdrop is what every back with answers has: a band with a heading, and a
// foot with the id. The rest is bare paper, which hides a printer's drift.
type backdrop struct {
	heading, id typeset.Block
	band        canvas.Rect
	// body is the room that is left.
	body canvas.Rect
}

func (b *builder) backdrop(headings ...string) backdrop {
	safe := b.card.Inset(safeEdge + 4*max(0, b.scale-1))
	id := b.id
	if b.AnswerCards {
		id.Paragraph = b.Fonts.Paragraph(typeset.Body, b.Code+" · "+id.Text)
	}
	// The id leaves room for "2 of 3".
	back := backdrop{id: b.smallPrint(&id, safe.W-5.5*b.smallSize())}
	back.heading = b.heading(safe.W-4*b.scale, headings)
	bandBottom := safe.Y + max(back.heading.Height(), 13*b.scale) + 3.7*b.scale
	back.band = safe.Between(safe.Y, bandBottom)
	back.body = safe.Between(bandBottom+4*b.scale, safe.Bottom()-back.id.Height()-4*b.scale)
	return back
}

// heading sets the first of the texts that suits a band. They are all on the
// front too, so a band may go without.
func (b *builder) heading(width float64, texts []string) typeset.Block {
	for _, clean := range texts {
		paragraph := b.Fonts.Paragraph(typeset.Bold, clean)
		room := typeset.Room{Width: width, Height: max(19*b.scale, 2*1.12*8), Largest: 9.5 * b.scale, Leading: 1.12}
		for range 2 {
			if block, ok := paragraph.Fit(room); ok && block.Size >= typeset.Comfortable {
				return block
			}
			room.Height, room.Largest = 3*1.12*7.25*max(1, b.scale), 7.25*max(1, b.scale)
		}
	}
	return typeset.Block{}
}

// startBack draws a backdrop, with room in the list for more items.
func (b *builder) startBack(back backdrop, part string, more int) canvas.Drawing {
	drawing := make(canvas.Drawing, 0, 8+more)
	ink := b.scheme.Text
	if b.InkSaver {
		ink = b.scheme.Ink
		drawing.Box(back.band.Between(back.band.Bottom()-0.8, back.band.Bottom()), ink)
	} else {
		drawing.Fill(b.band(back.band.Bottom()), b.scheme.Ground)
	}
	drawing.Centered(back.heading, back.band.Between(back.band.Y, back.band.Bottom()-3.7*b.scale), ink)
	b.foot(&drawing, back, part)
	return drawing
}

// band is the shape of the panel down to bottom.
func (d *Design) band(bottom float64) *canvas.Shape {
	stored, known := d.bands.Load(bottom)
	if !known {
		shape := new(canvas.Shape).RoundedEnds(d.Panel.Between(d.Panel.Y, bottom), d.radius, 0)
		stored, _ = d.bands.LoadOrStore(bottom, shape.Share())
	}
	return stored.(*canvas.Shape)
}

// foot draws the id, and beside it the most useful remark that has room.
func (b *builder) foot(drawing *canvas.Drawing, back backdrop, part string) {
	body, top := back.body, back.body.Bottom()+4*b.scale
	drawing.Stamp(hairline, body.X, top-1.2*b.scale, body.W, b.scheme.Ink.Mix(canvas.White, 0.45))
	drawing.Block(back.id, canvas.Left, body.X, top, Grey)
	if len(back.id.Lines) == 0 {
		return
	}
	remark, pen := b.signature, b.pen(typeset.Body, back.id.Size, Grey)
	if b.asOf != "" {
		remark = b.asOf
	}
	if part != "" {
		remark, pen = part, b.pen(typeset.Bold, back.id.Size, b.scheme.Ink)
	}
	if (back.id.Lines[0].Width+1)*pen.Size+pen.Width(remark) <= body.W {
		drawing.Write(pen, body.Right()-pen.Width(remark), top+typeset.Baseline(pen.Size, back.id.Leading), remark)
	}
}

// hairline is a thin rule of length 1.
var hairline = new(canvas.Shape).Rect(canvas.Rect{Y: -0.0013, W: 1, H: 0.0026}).Share()
