package render

import (
	"cmp"
	"fmt"
	"io"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/kit"
	"github.com/antedeck/antedeck/render/internal/pdf"
)

// The thickness of one card, in millimetres: from plain paper to board.
const (
	MinStock     = 0.08
	DefaultStock = 0.33
	MaxStock     = 2.0
)

// Box says how to make a box for a pack.
type Box struct {
	Paper Paper
	// Stock is the thickness of one card in millimetres. The zero value is DefaultStock.
	Stock float64
	// Deck, if set, gives the box its name, language, look and cover.
	Deck *deck.Deck
}

// Boxes says what WriteBox made.
type Boxes struct {
	Count, Sheets int
	// Width, Height and Depth are the inside of the deepest, in millimetres.
	Width, Height, Depth float64
}

// WriteBox writes a one-sided PDF of a tuck box that holds all of the pack,
// cut at home or by a shop. A pack that is too thick for one gets several.
func (p *Pack) WriteBox(w io.Writer, options Box) (Boxes, error) {
	paper, err := options.Paper.measure()
	if err != nil {
		return Boxes{}, err
	}
	stock := cmp.Or(options.Stock, DefaultStock)
	if !(stock >= MinStock && stock <= MaxStock) {
		return Boxes{}, fmt.Errorf("a stock of %g mm is out of range; give %g to %g mm", stock, MinStock, MaxStock)
	}
	design, err := p.layout.dressed(cmp.Or(options.Deck, &deck.Deck{Name: p.title}))
	if err != nil {
		return Boxes{}, err
	}
	pile := kit.Pile{
		Contents: contentsOf(options.Deck), Cards: len(p.opening.leaves) + len(p.playing.leaves),
		Codes: p.answers.names, Card: design.Trim, Stock: stock * canvas.MM,
	}
	pages, boxes, err := kit.Boxes(design, paper, pile)
	if err != nil {
		return Boxes{}, err
	}
	made := Boxes{Count: len(boxes), Sheets: len(pages), Width: boxes[0].W / canvas.MM, Height: boxes[0].H / canvas.MM}
	for _, box := range boxes {
		made.Depth = max(made.Depth, box.Depth/canvas.MM)
	}
	return made, pdf.Write(w, pdf.Document{Title: p.title + ": box", Duplex: pdf.OneSided, Pages: pages})
}
