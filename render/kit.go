package render

import (
	"errors"
	"io"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/kit"
	"github.com/antedeck/antedeck/render/internal/pdf"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Kit says how to print the rest of the box.
type Kit struct {
	Paper Paper
	// OffsetMat prints the mat whose middle slot is empty for an odd number of guesses.
	OffsetMat bool
	// Deck, if set, gives the kit its name, language and look.
	Deck *deck.Deck
}

// WriteKit writes a one-sided PDF of each game's rules, the betting mat, answer
// boards, chips, tokens, a score sheet, and an end-of-game card of this layout's
// size. Unless the layout keeps answers off the backs, it adds a sleeve to hide them.
func (l *Layout) WriteKit(w io.Writer, options Kit) error {
	paper, err := options.Paper.measure()
	if err != nil {
		return err
	}
	if l.design.Shop {
		return errors.New("the kit is for a home printer, so Options.Shop must be off")
	}
	design, err := l.dressed(options.Deck)
	if err != nil {
		return err
	}
	pages, err := kit.Pages(design, paper, options.OffsetMat)
	if err != nil {
		return err
	}
	return pdf.Write(w, pdf.Document{Title: "The rest of the box", Duplex: pdf.OneSided, Pages: pages})
}

// FitName reports whether a deck's name can be printed. The kit, the box and the title card
// refuse one that cannot, and playing cards go without it.
func (l *Layout) FitName(d *deck.Deck) Fit {
	design, _ := l.dressed(d) // Each card reports a font that cannot be read.
	var fit Fit
	name := Text{Key: "name", Text: d.Name}
	_, flaws := design.Fonts.Clean(typeset.Display, d.Name)
	for _, flaw := range flaws {
		fit.Unprintable = append(fit.Unprintable, Character{flaw.Rune, Reason(flaw.Fault), name})
	}
	if !kit.NameFits(design) {
		fit.TooLong = []Text{name}
	}
	return fit
}

// AddTitleCard puts a card with a deck's name and cover before the playing cards.
func (p *Pack) AddTitleCard(d *deck.Deck) error {
	design, err := p.layout.dressed(d)
	if err != nil {
		return err
	}
	leaf, err := kit.TitleCard(design, contentsOf(d))
	if err == nil {
		p.opening.add("title", leaf)
	}
	return err
}

// AddRulesCards puts the rules of each game that a deck has cards for before the playing cards.
func (p *Pack) AddRulesCards(d *deck.Deck) error {
	design, err := p.layout.dressed(d)
	if err != nil {
		return err
	}
	leaves, err := kit.RulesCards(design, contentsOf(d))
	if err == nil {
		p.opening.add("rules", leaves...)
	}
	return err
}

func contentsOf(d *deck.Deck) kit.Contents {
	if d == nil {
		return kit.Contents{}
	}
	return kit.Contents{Subjects: len(d.Subjects), Questions: len(d.Questions), Authors: d.Authors}
}
