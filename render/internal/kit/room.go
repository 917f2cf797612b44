package kit

import "github.com/antedeck/antedeck/render/internal/canvas"

// cell is the nth of a grid of equal cells that starts at corner.
func cell(corner canvas.Point, w, h float64, columns, n int) canvas.Rect {
	return canvas.Rect{X: corner.X + float64(n%columns)*w, Y: corner.Y + float64(n/columns)*h, W: w, H: h}
}

func corner(r canvas.Rect) canvas.Point {
	return canvas.Point{X: r.X, Y: r.Y}
}

// top is a strip of a height along the top of r, and below is what that leaves.
func top(r canvas.Rect, height float64) canvas.Rect {
	return r.Between(r.Y, r.Y+height)
}

func below(r canvas.Rect, height float64) canvas.Rect {
	return r.Between(r.Y+height, r.Bottom())
}

// strip is the part of r between two shares of its height.
func strip(r canvas.Rect, from, to float64) canvas.Rect {
	return r.Between(r.Y+from*r.H, r.Y+to*r.H)
}

// across keeps the top and bottom edges, and sets the other two.
func across(r canvas.Rect, left, right float64) canvas.Rect {
	return canvas.Rect{X: left, Y: r.Y, W: right - left, H: r.H}
}

func narrowed(r canvas.Rect, by float64) canvas.Rect {
	return across(r, r.X+by, r.Right()-by)
}
