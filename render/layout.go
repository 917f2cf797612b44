// Package render lays cards out and writes them for printing: as sheets for
// a home printer, as a PDF or PNGs for a print shop, and for Tabletop Simulator.
//
// A Layout turns a subject or question into a Card. Every output is drawn from
// that one Card, so the Fit that a checker sees is the fit that is printed.
// The same cards and options always give the same bytes.
package render

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// MaxBleed is the widest bleed, in millimetres.
const MaxBleed = 10.0

// Options say what kind of cards to make. The zero value makes poker cards
// in colour, to cut at home.
type Options struct {
	Size Size
	// Fonts are paths of TrueType or OpenType files. A character that the
	// built-in fonts lack comes from the first of them that has it.
	Fonts []string
	// InkSaver draws outlines in place of areas of colour.
	InkSaver bool
	// Booklet shows only the category on a back, and keeps the answers for WriteBooklet.
	Booklet bool
	// AnswerCards shows only the category on a back, and puts the answers on a card of their own.
	AnswerCards bool
	// Link, if set, is the referee's address. Each card gets a QR code for Link#deck-id/card-id.
	Link string
	// Shop leaves no white edge: colour runs past the cut, by Bleed millimetres.
	Shop  bool
	Bleed float64
}

// Layout lays out cards. It is safe for concurrent use.
type Layout struct {
	design *face.Design
}

// NewLayout reads the fonts and prepares the design.
func NewLayout(options Options) (*Layout, error) {
	size, err := ParseSize(string(cmp.Or(options.Size, Poker)))
	if err != nil {
		return nil, err
	}
	if !(options.Bleed >= 0 && options.Bleed <= MaxBleed) {
		return nil, fmt.Errorf("a bleed of %g mm is out of range; give 0 to %g mm", options.Bleed, MaxBleed)
	}
	if options.Booklet && options.AnswerCards {
		return nil, errors.New("the answers can go in a booklet or on answer cards, but not both")
	}
	if err := checkLink(options.Link); err != nil {
		return nil, err
	}
	fonts, err := typeset.Load(options.Fonts)
	if err != nil {
		return nil, err
	}
	finish := face.Finish{
		Shop: options.Shop, Bleed: options.Bleed * canvas.MM, InkSaver: options.InkSaver,
		Booklet: options.Booklet, AnswerCards: options.AnswerCards, Link: options.Link,
	}
	return &Layout{face.New(fonts, formats[size], finish)}, nil
}

// maxLinkBytes keeps a QR code small enough to leave room for the prompt.
const maxLinkBytes = 200

func checkLink(link string) error {
	address, err := url.Parse(link)
	isWebAddress := err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
	switch {
	case link == "":
		return nil
	case !isWebAddress || strings.ContainsFunc(link, unicode.IsSpace):
		return fmt.Errorf("the link %.80q is not a web address; give one such as https://example.org/quiz/", link)
	case strings.Contains(link, "#"):
		return fmt.Errorf("the link %.80q has a #, where each card's own name goes; leave off that part", link)
	case len(link) > maxLinkBytes:
		return fmt.Errorf("the link is over the limit of %d characters; give a shorter one", maxLinkBytes)
	}
	return nil
}

// dressed gives the design in a deck's look and language. The deck may be nil.
func (l *Layout) dressed(d *deck.Deck) (*face.Design, error) {
	if d == nil {
		return l.design, nil
	}
	return l.design.Dressed(face.Dress{Name: d.Name, Language: d.Language, Look: d.Look})
}

// Subject lays out a subject in its category's look. The palette may be nil.
func (l *Layout) Subject(subject *deck.Subject, palette Palette) *Card {
	return l.card(&subject.Card, l.design.Subject(subject, palette.look(subject.Category)))
}

// Question lays out a question in its category's look. The palette may be nil.
func (l *Layout) Question(question *deck.Question, palette Palette) *Card {
	return l.card(&question.Card, l.design.Question(question, palette.look(question.Category)))
}

// FitSubject lays out a subject and reports how it went. It reads only the headers of pictures.
func (l *Layout) FitSubject(subject *deck.Subject) Fit {
	return fitOf(l.design.Sketch().Subject(subject, 0))
}

// FitQuestion is FitSubject for a question.
func (l *Layout) FitQuestion(question *deck.Question) Fit {
	return fitOf(l.design.Sketch().Question(question, 0))
}
