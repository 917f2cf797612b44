package kit

import (
	"fmt"
	"strconv"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// rulesSheet sets a rulebook on one page, in the largest type that fits.
func (k *kit) rulesSheet(book rulebook) canvas.Page {
	const headHeight = 104
	var d canvas.Drawing
	area := k.paper.Printable().Inset(16)
	k.masthead(&d, top(area, headHeight), book)
	k.fillWithSections(&d, book.sections, below(area, headHeight), book.scheme.Ink)
	return k.paper.Page(d)
}

func (k *kit) fillWithSections(d *canvas.Drawing, all []section, room canvas.Rect, ink canvas.Color) {
	const largest, smallest = 12.5, 9
	size := typeset.LargestSize(largest, func(size float64) bool {
		return k.sections(new(canvas.Drawing), all, room, size, ink) <= room.Bottom()
	})
	if size < smallest {
		k.fail(fmt.Errorf("the rules under %q do not fit their sheet", all[0].heading))
	}
	k.sections(d, all, room, max(size, smallest), ink)
}

// masthead draws the banner at the head of a sheet, with the deck's name beside the title.
func (k *kit) masthead(d *canvas.Drawing, head canvas.Rect, book rulebook) {
	s := book.scheme
	badge := across(head, head.Right()-head.H, head.Right()).Inset(0.15 * head.H)
	k.banner(d, head, s, badge.Center())
	k.emblem(d, badge, s)
	words := across(head, head.X+22, badge.X-12)
	title := k.display(38, s.Text)
	titleRoom := across(strip(words, 0.08, 0.54), words.X, words.X+0.62*words.W)
	k.write(d, title, canvas.Left, titleRoom, book.title)
	titleEnd := min(titleRoom.Right(), words.X+title.Width(book.title))
	forName := across(strip(words, 0.14, 0.52), titleEnd+18, words.Right())
	k.writeIfRoom(d, k.display(16, s.Accent), canvas.Right, forName, k.Name)
	k.write(d, k.display(13, s.Text), canvas.Left, strip(words, 0.55, 0.72), book.motto)
	k.write(d, k.bold(11, s.Accent), canvas.Left, strip(words, 0.75, 0.9), book.facts)
}

// sections draws the rules, and gives the y at which they end.
func (k *kit) sections(d *canvas.Drawing, all []section, area canvas.Rect, size float64, ink canvas.Color) float64 {
	const nameEms = 6.4
	nameX := area.X + 2*size
	textX := nameX + (nameEms+0.5)*size
	y := area.Y
	for _, s := range all {
		k.write(d, k.display(1.35*size, ink), canvas.Left, area.Between(y+0.8*size, y+2.6*size), s.heading)
		y += 2.6 * size
		d.Box(area.Between(y, y+0.8), ink)
		y += 0.5 * size
		for i, r := range s.rules {
			name := k.flow(typeset.Bold, r.name, size, nameEms*size)
			text := k.flow(typeset.Body, r.text, size, area.Right()-textX)
			k.bullet(d, canvas.Point{X: area.X + 0.7*size, Y: y + name.Leading/2}, size, ink, s.step(i))
			d.Block(name, canvas.Left, nameX, y, canvas.Black)
			d.Block(text, canvas.Left, textX, y, canvas.Black)
			y += max(name.Height(), text.Height()) + 0.45*size
		}
	}
	return y
}

// step is the number of the ith rule, if it has one.
func (s section) step(i int) string {
	if s.numbered {
		return strconv.Itoa(i + 1)
	}
	return ""
}

func (k *kit) bullet(d *canvas.Drawing, at canvas.Point, size float64, ink canvas.Color, step string) {
	if step == "" {
		d.Stamp(face.Lozenge, at.X, at.Y, 0.3*size, ink)
		return
	}
	d.Fill(new(canvas.Shape).Circle(at, 0.66*size), ink)
	d.Label(k.bold(0.9*size, canvas.White), canvas.Center, at.X, at.Y, step)
}
