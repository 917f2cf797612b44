package canvas

import "github.com/antedeck/antedeck/internal/picture"

// Picture is a picture that is stretched over a rectangle.
type Picture struct {
	*picture.Picture
	At Rect
}

// Picture paints all of a picture, as large as fits in the middle of a room.
func (d *Drawing) Picture(p *picture.Picture, room Rect) {
	d.PictureIn(p, new(Shape).Rect(room.Holding(p)))
}

// PictureIn fills a shape with a picture, and cuts off what is left over:
// less from the top than the bottom, since that is where faces are.
func (d *Drawing) PictureIn(p *picture.Picture, outline *Shape) {
	bounds, w, h := outline.Bounds(), float64(p.Size.X), float64(p.Size.Y)
	scale := max(bounds.W/w, bounds.H/h)
	at := bounds.Middle(scale*w, scale*h)
	at.Y = bounds.Y - (at.H-bounds.H)/4
	d.Fill(&Shape{Segments: outline.Segments, Picture: &Picture{p, at}}, Black)
}

// Middle is a rectangle of a size with the same centre.
func (r Rect) Middle(w, h float64) Rect {
	return Rect{r.MidX() - w/2, r.MidY() - h/2, w, h}
}

// Fitted is the largest rectangle in the middle of r whose sides are as w to h.
func (r Rect) Fitted(w, h float64) Rect {
	scale := min(r.W/w, r.H/h)
	return r.Middle(scale*w, scale*h)
}

// Holding is Fitted for the sides of a picture.
func (r Rect) Holding(p *picture.Picture) Rect {
	return r.Fitted(float64(p.Size.X), float64(p.Size.Y))
}
