package kit

import (
	"slices"
	"strconv"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/sheet"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// RulesCards gives the rules of each game that there are cards for. Those of
// numbers end with its end-of-game card.
func RulesCards(design *face.Design, contents Contents) ([]face.Leaf, error) {
	k := newKit(design, sheet.Paper{})
	k.onCards = true
	var leaves []face.Leaf
	if contents.Subjects > 0 {
		leaves = k.rulesLeaves(k.listsRules())
	}
	if contents.Questions > 0 {
		leaves = append(leaves, k.rulesLeaves(k.numbersRules())...)
		leaves = append(leaves, face.Leaf{Front: k.endOfGame(), Back: k.endOfGame()})
	}
	return leaves, k.err
}

// rulesLeaves takes as few cards as comfortable type allows, and then the largest type that they hold.
func (k *kit) rulesLeaves(book rulebook) []face.Leaf {
	const largest = 11
	leavesAt := func(size float64) int { return (len(k.rulesSides(book, size)) + 1) / 2 }
	fewest := leavesAt(typeset.Comfortable)
	size := typeset.LargestSize(largest, func(size float64) bool { return leavesAt(size) <= fewest })
	sides := k.rulesSides(book, max(size, typeset.Comfortable))
	for n := range sides {
		sides[n] = append(k.rulesHead(book, n+1, len(sides)), sides[n]...)
	}
	if len(sides)%2 == 1 {
		sides = append(sides, k.posterSide(book.scheme, book.title, book.motto))
	}
	var leaves []face.Leaf
	for pair := range slices.Chunk(sides, 2) {
		leaves = append(leaves, face.Leaf{Front: pair[0], Back: pair[1]})
	}
	return leaves
}

func (k *kit) rulesBand() canvas.Rect {
	return top(k.safe(), 0.075*k.safe().H)
}

func (k *kit) rulesHead(book rulebook, side, sides int) canvas.Drawing {
	var d canvas.Drawing
	s, band := book.scheme, k.rulesBand()
	panel := k.Panel.Between(k.Panel.Y, band.Bottom()+2)
	k.paint(&d, s, new(canvas.Shape).RoundedEnds(panel, k.radius(), 0), band.Center())
	if k.InkSaver {
		d.Box(band.Between(panel.Bottom()-0.8, panel.Bottom()), s.Ink)
	}
	band = narrowed(band, 2)
	split := band.X + 0.6*band.W
	k.write(&d, k.display(0.75*band.H, s.Text), canvas.Left, across(band, band.X, split), book.title)
	part := k.say("rules", strconv.Itoa(side), strconv.Itoa(sides))
	k.write(&d, k.bold(0.45*band.H, s.Accent), canvas.Right, across(band, split, band.Right()), part)
	return d
}

// rulesSides pours a rulebook over the sides of cards. No rule is parted from its name or heading.
func (k *kit) rulesSides(book rulebook, size float64) []canvas.Drawing {
	room, ink := below(k.safe(), k.rulesBand().H+5), book.scheme.Ink
	sides, y := []canvas.Drawing{nil}, room.Y
	for _, s := range book.sections {
		for i, r := range s.rules {
			name := k.flow(typeset.Bold, r.name, size, room.W-1.6*size)
			text := k.flow(typeset.Body, r.text, size, room.W)
			heading := 0.0
			if i == 0 {
				heading = 2 * size
			}
			if y+heading+name.Height()+text.Height() > room.Bottom() {
				sides, y = append(sides, nil), room.Y
			}
			d := &sides[len(sides)-1]
			if i == 0 {
				k.write(d, k.display(1.15*size, ink), canvas.Left, room.Between(y, y+1.55*size), s.heading)
				d.Box(room.Between(y+1.55*size, y+1.55*size+0.5), ink)
			}
			y += heading
			k.bullet(d, canvas.Point{X: room.X + 0.62*size, Y: y + name.Leading/2}, 0.9*size, ink, s.step(i))
			d.Block(name, canvas.Left, room.X+1.6*size, y, ink)
			d.Block(text, canvas.Left, room.X, y+name.Height(), canvas.Black)
			y += name.Height() + text.Height() + 0.35*size
		}
	}
	return sides
}
