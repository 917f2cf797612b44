// Package tabletop makes a deck for Tabletop Simulator: sheets of card images,
// and the saved object that cuts them up.
package tabletop

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/raster"
)

// Tabletop Simulator's limits on a sheet.
const (
	maxPixels           = 4096
	maxColumns, maxRows = 10, 7
	leastEachWay        = 2
)

// Pile is cards that lie on one another.
type Pile struct {
	Name   string
	Leaves []face.Leaf
	// Nicknames, if set, runs beside Leaves. Players can search a pile by them.
	Nicknames []string
	FaceDown  bool
}

// Deck is piles of cards laid on sheets.
type Deck struct {
	design *face.Design
	piles  []Pile
	sheets []sheet
	dpi    float64
	cell   image.Point
}

// sheet has an image of fronts and one of backs.
type sheet struct {
	// pile indexes Deck.piles.
	pile   int
	leaves []face.Leaf
	// grid is the fewest columns and rows that hold the leaves.
	grid image.Point
}

// New deals each pile onto sheets of its own.
func New(design *face.Design, piles []Pile, dpi float64) *Deck {
	d := &Deck{design: design, piles: piles, dpi: dpi, cell: raster.Pixels(design.Trim, dpi)}
	full := image.Pt(min(maxColumns, maxPixels/d.cell.X), min(maxRows, maxPixels/d.cell.Y))
	for n, pile := range piles {
		// The last slot is what others see of a card in a hand.
		for leaves := range slices.Chunk(pile.Leaves, full.X*full.Y-1) {
			slots := len(leaves) + 1
			columns := max(leastEachWay, min(full.X, (slots+1)/2))
			rows := max(leastEachWay, (slots+columns-1)/columns)
			d.sheets = append(d.sheets, sheet{n, leaves, image.Pt(columns, rows)})
		}
	}
	return d
}

// Images counts the images. They run fronts, backs, fronts, backs.
func (d *Deck) Images() int {
	return 2 * len(d.sheets)
}

// Image gives the nth image as a PNG. Its name has a digest of it, because
// Tabletop Simulator never fetches an address twice.
func (d *Deck) Image(n int) (name string, file []byte, err error) {
	file, err = d.draw(d.sheets[n/2], n%2 == 1)
	side, digest := [...]string{"front", "back"}[n%2], sha256.Sum256(file)
	return fmt.Sprintf("sheet-%02d-%s-%x.png", n/2+1, side, digest[:4]), file, err
}

func (d *Deck) draw(s sheet, backs bool) ([]byte, error) {
	leaves, grid := s.leaves, s.grid
	picture := image.NewRGBA(image.Rect(0, 0, grid.X*d.cell.X, grid.Y*d.cell.Y))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	paint := func(slot int, drawing canvas.Drawing) {
		corner := image.Pt(slot%grid.X*d.cell.X, slot/grid.X*d.cell.Y)
		cell := picture.SubImage(image.Rectangle{Max: d.cell}.Add(corner)).(*image.RGBA)
		raster.Paint(cell, drawing, d.design.Trim)
	}
	for slot, leaf := range leaves {
		if backs {
			paint(slot, leaf.Back)
		} else {
			paint(slot, leaf.Front)
		}
	}
	paint(grid.X*grid.Y-1, d.design.Blank())
	var file bytes.Buffer
	err := raster.Encode(&file, picture, d.dpi)
	return file.Bytes(), err
}
