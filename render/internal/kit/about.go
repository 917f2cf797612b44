package kit

import (
	"strings"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// about is the back of the title card and of the box.
func (k *kit) about(d *canvas.Drawing, ground *canvas.Shape, safe canvas.Rect, contents Contents) {
	s, column := k.whole, narrowed(safe, 0.06*safe.W)
	k.paint(d, s, ground, safe.Center())
	keyline(d, safe, s)
	k.write(d, k.display(0.1*safe.W, s.Text), canvas.Center, nameRoom(safe), k.Name)
	room := strip(column, 0.2, 0.95)
	// A long list of authors is no reason to go without a box.
	credit, foot := k.Fonts.IfPrintable(typeset.Body, strings.Join(contents.Authors, ", ")), strip(column, 0.9, 0.98)
	if credit != "" && k.writeIfRoom(d, k.body(0.048*safe.W, s.Quiet), canvas.Center, foot, credit) {
		room = strip(column, 0.19, 0.89)
	}
	if k.Link != "" {
		k.refereeCode(d, strip(room, 0.75, 1))
		room = strip(room, 0, 0.72)
	}
	k.games(d, room, contents)
}

// nameRoom is the smallest place that must hold the deck's name.
func nameRoom(safe canvas.Rect) canvas.Rect {
	return strip(narrowed(safe, 0.06*safe.W), 0.03, 0.18)
}

// NameFits reports whether the title card and the box have room for the deck's name.
func NameFits(design *face.Design) bool {
	k := &kit{Design: design}
	return k.writeIfRoom(new(canvas.Drawing), k.display(0, canvas.Black), canvas.Center, nameRoom(k.safe()), k.Name)
}

// games describes each game that there are cards for, on a pale plate.
func (k *kit) games(d *canvas.Drawing, plate canvas.Rect, contents Contents) {
	type game struct{ key, count string }
	var games []game
	if contents.Subjects > 0 {
		games = append(games, game{"lists", k.say("subjects", contents.Subjects)})
	}
	if contents.Questions > 0 {
		games = append(games, game{"numbers", k.say("questions", contents.Questions)})
	}
	d.Fill(new(canvas.Shape).Rounded(plate, 0.03*plate.W), k.PlateColor())
	inner, ink := plate.Inset(0.04*plate.W), k.whole.Ink
	height := inner.H / 2
	inner = inner.Middle(inner.W, height*float64(len(games)))
	for n, g := range games {
		r := cell(corner(inner), inner.W, height, 1, n)
		if n > 0 {
			face.Flourish(d, canvas.Point{X: r.MidX(), Y: r.Y}, 0.2*r.W, ink)
		}
		k.write(d, k.display(0.115*r.W, ink), canvas.Center, strip(r, 0.07, 0.35), k.say(g.key))
		k.write(d, k.body(0.07*r.W, canvas.Black), canvas.Center, strip(r, 0.35, 0.74), k.say(g.key+".motto"))
		facts := g.count + separator + k.say(g.key+".players")
		k.write(d, k.bold(0.058*r.W, ink), canvas.Center, strip(r, 0.75, 0.92), facts)
	}
}

func (k *kit) refereeCode(d *canvas.Drawing, r canvas.Rect) {
	side := min(r.H, 0.4*r.W)
	code := across(r, r.X, r.X+side).Middle(side, side)
	k.fail(face.QR(d, k.Link, code))
	k.write(d, k.bold(0.062*r.W, k.whole.Text), canvas.Left, across(r, code.Right()+0.05*r.W, r.Right()), k.say("scan"))
}
