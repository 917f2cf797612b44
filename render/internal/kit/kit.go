// Package kit draws what a game needs beside its cards: rules, the betting mat,
// boards, chips, tokens, a score sheet, a sleeve, title and rules cards, and the box.
package kit

import (
	"slices"

	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/sheet"
)

// The looks for a deck that has no colour of its own.
const (
	listsLook   = face.Look(0)
	numbersLook = face.Look(2)
	coverLook   = face.Look(7)
)

// The most players in each game, and how many rounds both have.
const (
	listsPlayers   = 6
	numbersPlayers = 7
	rounds         = 7
)

var guideColor = canvas.Hex(0xAAAAAA)

// kit draws pieces in one deck's look and language.
type kit struct {
	*face.Design
	words                 *locale.Printer
	lists, numbers, whole face.Scheme
	paper                 sheet.Paper
	offsetMat             bool
	// onCards is set for rules that are printed with the cards, which may come from a shop with no kit.
	onCards bool
	// err is the first thing that could not be drawn.
	err error
}

func newKit(design *face.Design, paper sheet.Paper) *kit {
	k := &kit{Design: design, words: catalog.In(design.Language), paper: paper}
	k.lists, k.numbers, k.whole = k.scheme(listsLook), k.scheme(numbersLook), k.scheme(coverLook)
	return k
}

// scheme gives the colours of a piece. To save ink, its ground is the paper.
func (k *kit) scheme(fallback face.Look) face.Scheme {
	s := k.DeckScheme(fallback)
	if k.InkSaver {
		s.Text, s.Accent, s.Quiet = s.Ink, s.Ink, face.Grey
	}
	return s
}

// fail keeps the first error. It takes nil for none.
func (k *kit) fail(err error) {
	if k.err == nil {
		k.err = err
	}
}

// Pages gives the whole kit: all that lists needs, then numbers, then what they share.
func Pages(design *face.Design, paper sheet.Paper, offsetMat bool) ([]canvas.Page, error) {
	k := newKit(design, paper)
	k.offsetMat = offsetMat
	// Larger paper does not make larger pieces: it holds two pages, or the whole mat.
	isDouble := paper.W > 10*canvas.Inch
	if isDouble {
		k.paper = sheet.Paper{W: paper.H / 2, H: paper.W}
	}
	first := []canvas.Page{k.rulesSheet(k.listsRules())}
	for range listsPlayers / boardsPerPage {
		first = append(first, k.answerBoards())
	}
	first = append(first, k.listsChips(), k.rulesSheet(k.numbersRules()))
	last := []canvas.Page{k.numbersPieces(), k.money(), k.scoreSheet()}
	if k.AnswersOnBacks() {
		last = append(last, k.sleeve())
	}
	pages := slices.Concat(first, k.matHalves(), last)
	if isDouble {
		pages = slices.Concat(sideBySide(first), []canvas.Page{k.wholeMat(paper)}, sideBySide(last))
	}
	return pages, k.err
}

func sideBySide(pages []canvas.Page) (doubles []canvas.Page) {
	for pair := range slices.Chunk(pages, 2) {
		double := canvas.Page{W: 2 * pair[0].W, H: pair[0].H}
		for i, half := range pair {
			for _, part := range half.Parts {
				part.X += float64(i) * half.W
				double.Parts = append(double.Parts, part)
			}
		}
		doubles = append(doubles, double)
	}
	return doubles
}

// captioned starts a page with a line of advice, and gives the room below it.
func (k *kit) captioned(paper sheet.Paper, caption string) (canvas.Drawing, canvas.Rect) {
	var d canvas.Drawing
	area := paper.Printable().Inset(1)
	k.write(&d, k.body(8, face.Grey), canvas.Left, top(area, 10), caption+separator+k.say("print"))
	return d, below(area, 14)
}

// paint fills a shape with a scheme, unless ink is to be saved.
func (k *kit) paint(d *canvas.Drawing, s face.Scheme, ground *canvas.Shape, focus canvas.Point) {
	if !k.InkSaver {
		s.Paint(d, ground, focus)
	}
}

// banner fills a rectangle with a scheme, or outlines it to save ink.
func (k *kit) banner(d *canvas.Drawing, r canvas.Rect, s face.Scheme, focus canvas.Point) {
	const radius = 8
	k.paint(d, s, new(canvas.Shape).Rounded(r, radius), focus)
	if k.InkSaver {
		d.Fill(new(canvas.Shape).Frame(r, radius, 1.2), s.Ink)
	}
}

// cutLines outlines a cell. Cells that touch share their lines.
func cutLines(d *canvas.Drawing, cell canvas.Rect) {
	d.Fill(new(canvas.Shape).Frame(cell.Inset(-0.15), 0, 0.3), guideColor)
}
