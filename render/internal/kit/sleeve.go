package kit

import (
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
)

const (
	// sleeveDepth takes a game's cards and the end-of-game card, even if each is two sheets glued.
	sleeveDepth = 5.5 * canvas.MM
	// sleeveLip holds the cards in, and covers none of their words.
	sleeveLip = 5.5 * canvas.MM
)

// sleeveNet is a back with a wall and a lip on three sides. It needs only scissors, as no window is cut out.
func sleeveNet(back canvas.Rect) net {
	n := net{coloured: []panel{rectangle(back)}}
	for _, side := range []int{rightEdge, bottomEdge, leftEdge} {
		wall := rectangle(back).edge(side).wall(sleeveDepth)
		n.coloured = append(n.coloured, wall, wall.edge(topEdge).wall(sleeveLip))
	}
	return n
}

// sleeve hides the backs of a game's cards, and shows the front of one.
func (k *kit) sleeve() canvas.Page {
	d, area := k.captioned(k.paper, k.say("sleeve.caption"))
	area = area.Inset(16)
	w, h := k.Trim.W+clearance, k.Trim.H+clearance
	back := canvas.Rect{X: area.X + sleeveDepth + sleeveLip, Y: area.Y, W: w, H: h}
	n, s := sleeveNet(back), k.whole
	k.drawGround(&d, n, s)
	safe := back.Inset(3 * canvas.MM)
	k.poster(&d, s, rectangle(back).shape(), safe, k.say("sleeve.secret"), k.say("sleeve.secret.text"))
	// The lower lip lies on the ends of the other two.
	for _, x := range []float64{back.X - sleeveDepth - sleeveLip, back.Right() + sleeveDepth} {
		d.Box(canvas.Rect{X: x, Y: back.Bottom() - sleeveLip, W: sleeveLip, H: sleeveLip}, glueColor)
	}
	k.drawLines(&d, n, s)

	k.finishedSleeve(&d, across(back, back.Right()+sleeveDepth+sleeveLip+20, area.Right()))

	making := k.section("sleeve", "sleeve.cut", "sleeve.fold", "sleeve.glue", "sleeve.use")
	making.numbered = true
	room := area.Between(back.Bottom()+sleeveDepth+sleeveLip+8, area.Bottom())
	k.fillWithSections(&d, []section{making}, room, s.Ink)
	return k.paper.Page(d)
}

// finishedSleeve sketches the sleeve from its window, with a card halfway in.
func (k *kit) finishedSleeve(d *canvas.Drawing, room canvas.Rect) {
	sleeve := strip(room, 0.3, 0.85).Fitted(k.Trim.W, k.Trim.H)
	lip, ink := 0.09*sleeve.W, k.whole.Ink
	d.Fill(new(canvas.Shape).Frame(sleeve, 0, 0.6), guideColor)
	card := sleeve.Inset(lip / 3)
	card.Y -= 0.3 * sleeve.H
	d.Box(card, k.PlateColor())
	d.Fill(new(canvas.Shape).Frame(card, 0, 0.6), face.Grey)
	d.Label(k.display(0.5*card.W, face.Grey), canvas.Center, card.MidX(), card.MidY(), "?")
	d.Box(across(sleeve, sleeve.X, sleeve.X+lip), ink)
	d.Box(across(sleeve, sleeve.Right()-lip, sleeve.Right()), ink)
	d.Box(below(sleeve, sleeve.H-lip), ink)
	caption := room.Between(sleeve.Bottom(), sleeve.Bottom()+30)
	k.write(d, k.body(10, face.Grey), canvas.Center, caption, k.say("sleeve.done"))
}
