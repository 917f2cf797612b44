package kit

import (
	"strconv"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/sheet"
)

// Pile is the cards that are to be boxed.
type Pile struct {
	Contents
	// Cards counts all but the answer cards. Codes has one for each of those, in order.
	Cards int
	Codes []string
	// Card is the size of one, and Stock its thickness.
	Card  canvas.Rect
	Stock float64
}

// Box says what one box is made for.
type Box struct {
	Cards int
	// W, H and Depth are its inside.
	W, H, Depth float64

	// codes is set for a box of answer cards alone.
	codes []string
}

// Boxes gives the sheets of as many tuck boxes as the pile needs.
func Boxes(design *face.Design, paper sheet.Paper, pile Pile) ([]canvas.Page, []Box, error) {
	plan := planBoxes(paper, pile.Card, pile.Stock, pile.Cards+len(pile.Codes))
	k, boxes := newKit(design, plan.paper), plan.share(pile)
	var pages []canvas.Page
	for n, box := range boxes {
		label := k.say("cards", box.Cards)
		if box.codes != nil {
			label = k.say("box.answers", box.codes[0], box.codes[len(box.codes)-1])
		}
		if len(boxes) > 1 {
			label = k.say("box.of", strconv.Itoa(n+1), strconv.Itoa(len(boxes))) + separator + label
		}
		for _, s := range plan.unfold(box.Cards) {
			pages = append(pages, k.boxPage(s, pile.Contents, label))
		}
	}
	return pages, boxes, k.err
}

// share spreads a pile evenly over boxes. If there are several, answer cards get their own.
func (p boxPlan) share(pile Pile) (boxes []Box) {
	spread := func(cards int, codes []string) {
		count := p.boxesFor(cards)
		for n := range count {
			from, to := n*cards/count, (n+1)*cards/count
			box := Box{Cards: to - from, W: p.w, H: p.h, Depth: p.depth(to - from)}
			if codes != nil {
				box.codes = codes[from:to]
			}
			boxes = append(boxes, box)
		}
	}
	if all := pile.Cards + len(pile.Codes); all <= p.capacity() {
		spread(all, nil)
		return boxes
	}
	spread(pile.Cards, nil)
	spread(len(pile.Codes), pile.Codes)
	return boxes
}

func (k *kit) boxPage(b boxSheet, contents Contents, label string) canvas.Page {
	const edge = 3.5 * canvas.MM
	var d, lines canvas.Drawing
	k.drawGround(&d, b.net, k.whole)
	if b.front.W > 0 {
		k.cover(&d, b.front, 0, b.front.Inset(edge))
		k.boxEnd(&d, b.lid, label)
		k.boxEnd(&d, b.base, label)
	}
	if b.back.W > 0 {
		safe := below(b.back.Inset(edge), notchDepth-edge/2)
		k.about(&d, b.coloured[0].shape(), safe, contents)
		k.boxSteps(&d, b, label)
	}
	made := k.paper.Page(d)
	for _, side := range b.sides {
		var spine canvas.Drawing
		k.boxEnd(&spine, canvas.Rect{W: side.H, H: side.W}, label)
		turned := canvas.Placed{Drawing: spine, X: side.X, Y: side.Bottom(), Turn: canvas.Upwards}
		made.Parts = append(made.Parts, turned)
	}
	k.drawLines(&lines, b.net, k.whole)
	made.Add(lines, 0, 0)
	return made
}

// boxEnd draws a narrow face: the deck's name and, as far as there is room, the label and an emblem.
func (k *kit) boxEnd(d *canvas.Drawing, r canvas.Rect, label string) {
	const roomForLabel, roomForEmblem = 13 * canvas.MM, 30 * canvas.MM
	s, words := k.whole, narrowed(r, 4*canvas.MM)
	k.paint(d, s, rectangle(r).shape(), r.Center())
	name := strip(words, 0.12, 0.88)
	switch {
	case r.H >= roomForEmblem:
		keyline(d, r.Inset(2.5*canvas.MM), s)
		k.emblem(d, strip(narrowed(words, 0.25*r.W), 0.14, 0.42), s)
		name = strip(words, 0.45, 0.73)
		k.write(d, k.bold(9, s.Accent), canvas.Center, strip(words, 0.74, 0.89), label)
	case r.H >= roomForLabel:
		name = strip(words, 0.1, 0.62)
		k.write(d, k.bold(8, s.Accent), canvas.Center, strip(words, 0.62, 0.9), label)
	}
	k.writeIfRoom(d, k.display(22, s.Text), canvas.Center, name, k.Name)
}

// boxSteps says how to make the box, on the spare paper above its back.
func (k *kit) boxSteps(d *canvas.Drawing, b boxSheet, label string) {
	room := b.back.Between(k.paper.Printable().Y+1, b.back.Y-4)
	room.W -= 6
	key := "box.whole"
	if b.front.W == 0 {
		key = "box.halves"
	}
	steps := label + separator + k.say("box.steps", k.say(key))
	k.write(d, k.body(9, canvas.Black), canvas.Left, room, steps)
}
