package kit

import (
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/sheet"
)

// Contents is what a title card or a box says of its deck, beside the name.
type Contents struct {
	Subjects, Questions int
	Authors             []string
}

// TitleCard has the deck's cover on its front, and what the deck holds on its back.
func TitleCard(design *face.Design, contents Contents) (face.Leaf, error) {
	k := newKit(design, sheet.Paper{})
	var front, back canvas.Drawing
	k.cover(&front, k.Panel, k.radius(), k.safe())
	k.about(&back, new(canvas.Shape).Rounded(k.Panel, k.radius()), k.safe(), contents)
	return face.Leaf{Front: front, Back: back}, k.err
}

// endOfGame draws the card that lies under the last question.
func (k *kit) endOfGame() canvas.Drawing {
	return k.posterSide(k.scheme(face.Slate), k.say("end"), k.say("end.text"))
}

// radius is that of the corners of a card's Panel.
func (k *kit) radius() float64 {
	if k.Shop {
		return 0
	}
	return 0.04 * k.Trim.W
}

// safe is the part of a card that a poor cut leaves whole.
func (k *kit) safe() canvas.Rect {
	return k.Trim.Inset(4.6 * canvas.MM)
}

// posterSide is a poster that fills one side of a card.
func (k *kit) posterSide(s face.Scheme, title, line string) canvas.Drawing {
	var d canvas.Drawing
	k.poster(&d, s, new(canvas.Shape).Rounded(k.Panel, k.radius()), k.safe(), title, line)
	return d
}

func keyline(d *canvas.Drawing, r canvas.Rect, s face.Scheme) {
	d.Fill(new(canvas.Shape).Frame(r, 0.025*r.W, 0.004*r.W), s.Accent)
}

// poster is a title and a line under an emblem.
func (k *kit) poster(d *canvas.Drawing, s face.Scheme, ground *canvas.Shape, safe canvas.Rect, title, line string) {
	column := narrowed(safe, 0.05*safe.W)
	badge := strip(narrowed(safe, 0.2*safe.W), 0.1, 0.4)
	k.paint(d, s, ground, badge.Center())
	keyline(d, safe, s)
	k.emblem(d, badge, s)
	k.write(d, k.display(0.18*safe.W, s.Text), canvas.Center, strip(column, 0.44, 0.77), title)
	face.Flourish(d, strip(safe, 0.77, 0.83).Center(), 0.24*safe.W, s.Accent)
	k.write(d, k.bold(0.062*safe.W, s.Accent), canvas.Center, strip(column, 0.83, 0.96), line)
}

// cover is the front of the title card and of the box.
func (k *kit) cover(d *canvas.Drawing, bounds canvas.Rect, radius float64, safe canvas.Rect) {
	s, title, ground := k.whole, k.Name, new(canvas.Shape).Rounded(bounds, radius)
	if k.Look == nil || k.Look.Cover == nil {
		k.poster(d, s, ground, safe, title, k.say("tagline"))
		return
	}
	plate := strip(safe, 0.68, 1)
	k.paint(d, s, ground, canvas.Point{X: plate.MidX(), Y: plate.Y})
	frame := new(canvas.Shape).RoundedEnds(bounds.Between(bounds.Y, plate.Y), radius, 0)
	k.coverArt(d, frame, safe.Between(safe.Y, plate.Y-0.11*safe.W))
	d.Box(bounds.Between(plate.Y-0.6, plate.Y+0.6), s.Accent)
	k.emblem(d, canvas.Rect{X: plate.X, Y: plate.Y, W: plate.W}.Middle(0.4*safe.W, 0.19*safe.W), s)
	column := below(narrowed(plate, 0.02*safe.W), 0.11*safe.W)
	k.write(d, k.display(0.15*safe.W, s.Text), canvas.Center, strip(column, 0, 0.76), title)
	k.write(d, k.bold(0.055*safe.W, s.Accent), canvas.Center, strip(column, 0.78, 1), k.say("tagline"))
}

// coverArt fills a frame with a photo. A drawing on a clear ground stays whole, in a room within the frame.
func (k *kit) coverArt(d *canvas.Drawing, frame *canvas.Shape, room canvas.Rect) {
	art, err := k.Cover()
	switch {
	case err != nil:
		k.fail(err)
	case art.Clear:
		d.Fill(frame, k.whole.Backing(art, k.PlateColor()))
		d.Picture(art, room)
	default:
		d.PictureIn(art, frame)
	}
}

// emblem draws the deck's logo on a plate, or else a chip.
func (k *kit) emblem(d *canvas.Drawing, room canvas.Rect, s face.Scheme) {
	logo, err := k.Logo()
	k.fail(err)
	if logo != nil {
		mat := 0.07 * min(room.W, room.H)
		at := room.Inset(mat).Holding(logo)
		plate, radius := at.Inset(-mat), 2*mat
		if logo.Round {
			radius = min(plate.W, plate.H) / 2
		}
		d.Fill(new(canvas.Shape).Rounded(plate, radius), s.Backing(logo, k.PlateColor()))
		d.Picture(logo, at)
		return
	}
	at, radius := room.Center(), min(room.W, room.H)/2
	if !k.InkSaver {
		d.Fill(new(canvas.Shape).Circle(at, radius), face.Cream)
	}
	face.Chip(d, at, 0.93*radius, k.PlateColor(), s.Ink)
	d.Stamp(face.Lozenge, at.X, at.Y, 0.37*radius, s.Ink)
}
