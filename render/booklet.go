package render

import (
	"errors"
	"io"

	"github.com/antedeck/antedeck/render/internal/booklet"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/pdf"
)

// WriteBooklet writes a PDF of the answers, in the order of the cards' ids.
// The layout must have Options.Booklet set.
func (p *Pack) WriteBooklet(w io.Writer, paper Paper) error {
	size, err := paper.measure()
	if err != nil {
		return err
	}
	if !p.layout.design.Booklet {
		return errors.New("these cards have their answers on their backs; a booklet needs Options.Booklet")
	}
	entries := make([]*face.Entry, len(p.cards))
	for i, card := range p.cards {
		entries[i] = card.laid.Entry
	}
	design := entries[0].Design
	title := design.Words().Text("booklet-title", p.title)
	pages, err := booklet.Pages(design, size, title, entries)
	if err != nil {
		return err
	}
	return pdf.Write(w, pdf.Document{Title: title, Pages: pages})
}
