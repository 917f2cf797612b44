package render

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/parallel"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/pdf"
	"github.com/antedeck/antedeck/render/internal/raster"
	"github.com/antedeck/antedeck/render/internal/tabletop"
)

// Progress hears how much of a long job is done. Calls come one at a time.
type Progress func(done, total int)

// Deck lays out a deck's subjects and then its questions, on all cores. The
// palette and progress may be nil.
func (l *Layout) Deck(d *deck.Deck, palette Palette, progress Progress) []*Card {
	cards := make([]*Card, len(d.Subjects)+len(d.Questions))
	parallel.Each(len(cards), progress, func(_, i int) {
		if i < len(d.Subjects) {
			cards[i] = l.Subject(&d.Subjects[i], palette)
		} else {
			cards[i] = l.Question(&d.Questions[i-len(d.Subjects)], palette)
		}
	})
	return cards
}

// Pack is a pile of cards that can all be printed.
type Pack struct {
	// Progress, if set, follows each Write method.
	Progress Progress

	layout *Layout
	title  string
	cards  []*Card
	// opening holds title and rules cards. answers is in the order of its codes.
	opening, playing, answers pile
}

// pile is cards to cut out.
type pile struct {
	leaves []face.Leaf
	// names runs beside them. They go into file names, and an answer card's is its code.
	names []string
}

func (p *pile) add(name string, leaves ...face.Leaf) {
	p.leaves = append(p.leaves, leaves...)
	p.names = append(p.names, slices.Repeat([]string{name}, len(leaves))...)
}

// Pack gathers cards that this layout made. It refuses any that is not Printable.
func (l *Layout) Pack(title string, cards []*Card) (*Pack, error) {
	if len(cards) == 0 {
		return nil, errors.New("there are no cards to print")
	}
	pack := &Pack{layout: l, title: title, cards: slices.Clone(cards)}
	for _, card := range cards {
		if card.design != l.design {
			return nil, fmt.Errorf("card %s comes from another layout", card.Ref)
		}
		if !card.Fit.Printable() {
			return nil, fmt.Errorf("card %s cannot be printed; its Fit says why", card.Ref)
		}
		pack.playing.add(card.source.ID, card.laid.Leaves...)
	}
	byCode := func(a, b *Card) int { return strings.Compare(a.laid.Code, b.laid.Code) }
	for _, card := range slices.SortedStableFunc(slices.Values(cards), byCode) {
		pack.answers.add(card.laid.Code, card.laid.AnswerLeaves...)
	}
	return pack, nil
}

// Len counts the cards to cut out, of every kind.
func (p *Pack) Len() int {
	return len(p.leaves())
}

func (p *Pack) leaves() []face.Leaf {
	return slices.Concat(p.opening.leaves, p.playing.leaves, p.answers.leaves)
}

// WritePages writes a PDF with one face on a page, front then back, as print
// shops ask. A page includes the bleed, and its TrimBox is the card.
func (p *Pack) WritePages(w io.Writer) error {
	bounds, trim := p.layout.design.Bounds, p.layout.design.Trim
	leaves := p.leaves()
	pages := make([]canvas.Page, 2*len(leaves))
	for n := range pages {
		pages[n] = canvas.Page{W: bounds.W, H: bounds.H}
		pages[n].Add(sideOf(leaves, n), -bounds.X, -bounds.Y)
	}
	trim.X, trim.Y = trim.X-bounds.X, trim.Y-bounds.Y
	return pdf.Write(w, pdf.Document{Title: p.title, Trim: trim, Pages: pages, Progress: p.Progress})
}

// printDPI is the resolution of images that are made for printing.
const printDPI = 300

// Save stores one file of an output that has many. The name has no folder.
// It may be called from several goroutines at once.
type Save func(name string, content []byte) error

// WriteImages saves each face as a 300 dpi PNG, on all cores. The names, such
// as 007-great-lakes-front.png, sort into the cards' order.
func (p *Pack) WriteImages(save Save) error {
	leaves, names := p.leaves(), slices.Concat(p.opening.names, p.playing.names, p.answers.names)
	digits := max(3, len(fmt.Sprint(len(leaves))))
	return parallel.Try(2*len(leaves), p.Progress, func(_, n int) error {
		var file bytes.Buffer
		if err := writePNG(&file, sideOf(leaves, n), p.layout.design.Bounds, printDPI); err != nil {
			return err
		}
		side := [...]string{"front", "back"}[n%2]
		name := fmt.Sprintf("%0*d-%s-%s.png", digits, n/2+1, fileSafe(names[n/2]), side)
		return save(name, file.Bytes())
	})
}

// fileSafe keeps what every file system takes of an id, up to a modest length.
func fileSafe(id string) string {
	const longest = 60
	safe := []rune(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, id))
	return string(safe[:min(len(safe), longest)])
}

// Wrote reports whether this package wrote a file, from its first 512 bytes.
func Wrote(head []byte) bool {
	return pdf.Marked(head) || raster.Marked(head) || tabletop.Marked(head)
}
