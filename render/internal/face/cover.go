package face

import (
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// emblem draws what tells a subject from a question.
type emblem func(drawing *canvas.Drawing, at canvas.Point, radius float64)

// coverBack is the back that the whole table may see: the category alone.
func (b *builder) coverBack(kind emblem) canvas.Drawing {
	column, radius := b.column(), 30*b.scale
	at := canvas.Point{X: column.MidX(), Y: column.Y + 0.27*column.H}
	drawing := b.poster(at)
	plate := b.nameplate(column.W, nil)
	b.drawNameplate(&drawing, plate, at.X, column.Bottom()-plate.height, b.scheme.Accent)
	foot := canvas.Point{X: at.X, Y: column.Bottom() - plate.height/2 - 14*b.scale}
	if b.logo == nil {
		kind(&drawing, at, radius)
		Flourish(&drawing, foot, 36*b.scale, b.scheme.Accent)
	} else {
		at.Y -= 8 * b.scale
		mount := canvas.Rect{X: at.X, Y: at.Y}.Middle(logoWidth*b.scale, logoHeight*b.scale)
		b.mounted(&drawing, b.logo, mount, 3*b.scale)
		foot.Y -= 8 * b.scale
		kind(&drawing, foot, 10*b.scale)
	}
	room := column.Between(at.Y+radius+10*b.scale, foot.Y-12*b.scale)
	category := text{b.Fonts.Paragraph(typeset.Display, b.category.Text), b.category.source}
	block := b.set(&category, typeset.Room{Width: room.W, Height: room.H, Largest: 23 * b.scale, Leading: 1.17})
	drawing.Centered(block, room, b.scheme.Text)
	return drawing
}

// answerFront is the side of an answer card that anyone may see. It has no id, prompt or count.
// The code stands at the top, for leafing through a pile, and the rest is pale, unlike a card to deal.
func (b *builder) answerFront(kind emblem, title, part string) canvas.Drawing {
	column, radius := b.column(), 14*b.scale
	head := column.Between(column.Y, column.Y+38*b.scale)
	at := canvas.Point{X: column.MidX(), Y: head.Bottom() + radius + 2*b.scale}
	drawing, ink := b.paleFront(at, canvas.White)
	size := min(30*b.scale, column.W/b.Fonts.Width(typeset.Bold, b.Code))
	drawing.Label(b.pen(typeset.Bold, size, ink), canvas.Center, at.X, head.MidY(), b.Code)
	kind(&drawing, at, radius)

	plate := b.nameplate(column.W, b.logo)
	b.drawNameplate(&drawing, plate, at.X, column.Bottom()-plate.height, b.scheme.Ink)
	room := column.Between(at.Y+radius, column.Bottom()-plate.height)
	category := b.categoryBlock(column.W, 27*b.scale)
	top := room.MidY() - (category.Height()+46*b.scale)/2
	size = min(21*b.scale, column.W/b.Fonts.Width(typeset.Display, title))
	drawing.Label(b.pen(typeset.Display, size, b.scheme.Ink), canvas.Center, at.X, top+10*b.scale, title)
	Flourish(&drawing, canvas.Point{X: at.X, Y: top + 29*b.scale}, 36*b.scale, b.scheme.Ink)
	drawing.Block(category, canvas.Center, at.X, top+38*b.scale, canvas.Black)
	partY := top + category.Height() + 45*b.scale
	drawing.Label(b.pen(typeset.Bold, 8*b.scale, b.scheme.Ink), canvas.Center, at.X, partY, part)
	return drawing
}

// paleFront starts a side that has colour only down to a point. It gives the ink for that part.
func (b *builder) paleFront(focus canvas.Point, paper canvas.Color) (canvas.Drawing, canvas.Color) {
	drawing := make(canvas.Drawing, 0, 20)
	if b.InkSaver {
		drawing.Box(b.frame().Between(focus.Y-0.3, focus.Y+0.3), b.scheme.Ink)
		drawing.Fill(b.keyline, b.scheme.Ink)
		return drawing, b.scheme.Ink
	}
	drawing.Fill(b.ground, paper)
	drawing.Fill(b.keyline, b.scheme.Ink)
	b.wallpaper(&drawing, focus.Y, focus)
	return drawing, b.scheme.Text
}
