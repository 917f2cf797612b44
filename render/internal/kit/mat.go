package kit

import (
	"fmt"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/sheet"
)

// slot is a place on the betting mat.
type slot struct {
	odds    int
	tooHigh bool
}

const middleOdds = 2

// matSlots lists the mat from left to right. With seven guesses the offset
// mat needs one more slot on the low side.
func (k *kit) matSlots() []slot {
	slots := []slot{{odds: 6, tooHigh: true}}
	if k.offsetMat {
		slots = append(slots, slot{odds: 6})
	}
	for _, odds := range []int{5, 4, 3, middleOdds, 3, 4, 5} {
		slots = append(slots, slot{odds: odds})
	}
	return slots
}

// matBorder is the colour that shows around the slots.
const matBorder = 8

func (k *kit) matHalves() []canvas.Page {
	paper, slots := k.paper.Landscape(), k.matSlots()
	onLeft := (len(slots) + 1) / 2
	left, area := k.captioned(paper, k.say("mat.left"))
	k.mat(&left, area, slots[:onLeft], area.Right(), k.say("mat.smaller"), k.Name)
	right, area := k.captioned(paper, k.say("mat.right"))
	area.W = 2*matBorder + (area.W-2*matBorder)*float64(len(slots)-onLeft)/float64(onLeft)
	k.mat(&right, area, slots[onLeft:], area.X, k.Name, k.say("mat.larger"))
	return []canvas.Page{paper.Page(left), paper.Page(right)}
}

func (k *kit) wholeMat(paper sheet.Paper) canvas.Page {
	d, area := k.captioned(paper.Landscape(), k.say("mat"))
	k.mat(&d, area, k.matSlots(), area.MidX(), k.say("mat.smaller"), k.Name, k.say("mat.larger"))
	return paper.Landscape().Page(d)
}

// mat draws slots over a row of words. Its pattern spreads from the middle of the whole mat.
func (k *kit) mat(d *canvas.Drawing, area canvas.Rect, slots []slot, middle float64, words ...string) {
	const footHeight = 38
	s, inner := k.numbers, area.Inset(matBorder)
	k.banner(d, area, s, canvas.Point{X: middle, Y: area.Bottom()})
	for i, slot := range slots {
		room := cell(corner(inner), inner.W/float64(len(slots)), inner.H-footHeight+matBorder, len(slots), i)
		k.matSlot(d, room.Inset(3), slot)
	}
	foot := area.Between(area.Bottom()-footHeight, area.Bottom()-4)
	for i, text := range words {
		room := narrowed(cell(corner(foot), foot.W/float64(len(words)), foot.H, len(words), i), 20)
		switch text {
		case "":
			face.Flourish(d, room.Center(), 60, s.Accent)
		case k.Name:
			k.writeIfRoom(d, k.display(14, s.Accent), canvas.Center, room, text)
		default:
			k.write(d, k.display(17, s.Text), canvas.Center, room, text)
		}
	}
}

func (k *kit) matSlot(d *canvas.Drawing, r canvas.Rect, s slot) {
	ink, name, hint := k.numbers.Ink, "", k.say("mat.guess")
	switch {
	case s.tooHigh:
		ink, name, hint = face.Colors[0], k.say("mat.high"), k.say("mat.high.text")
	case s.odds == middleOdds:
		name = k.say("mat.middle")
	}
	d.Fill(new(canvas.Shape).Rounded(r, 7), k.PlateColor())
	d.Fill(new(canvas.Shape).Frame(r.Inset(3), 5, 1), ink)
	column := narrowed(r, 10)
	k.write(d, k.display(60, ink), canvas.Center, column.Between(r.Y+18, r.Y+92), fmt.Sprintf("%d:1", s.odds))
	k.write(d, k.bold(13, canvas.Black), canvas.Center, column.Between(r.Y+90, r.Y+108), k.say("mat.earns", 100*s.odds))
	face.Flourish(d, canvas.Point{X: r.MidX(), Y: r.Y + 120}, 0.35*r.W, ink)
	k.write(d, k.display(19, ink), canvas.Center, column.Between(r.Y+130, r.Y+178), name)

	foot := column.Between(r.Bottom()-50*canvas.MM, r.Bottom())
	d.Box(narrowed(r, 3).Between(foot.Y, foot.Y+0.6), ink)
	k.write(d, k.bold(12, face.Grey), canvas.Center, foot, hint)
	k.write(d, k.bold(12, face.Grey), canvas.Center, column.Between(r.Y+150, foot.Y), k.say("mat.tokens"))
}
