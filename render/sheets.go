package render

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/pdf"
	"github.com/antedeck/antedeck/render/internal/sheet"
)

// Paper is a paper size.
type Paper string

// The paper sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
	A3     Paper = "a3"
)

// ParsePaper reads the name of a paper size, in any letter case.
func ParsePaper(name string) (Paper, error) {
	return parseChoice("paper size", name, A4, Letter, A3)
}

var papers = map[Paper]sheet.Paper{
	A4:     {W: 210 * canvas.MM, H: 297 * canvas.MM},
	Letter: {W: 8.5 * canvas.Inch, H: 11 * canvas.Inch},
	A3:     {W: 297 * canvas.MM, H: 420 * canvas.MM},
}

func (p Paper) measure() (sheet.Paper, error) {
	known, err := ParsePaper(string(cmp.Or(p, A4)))
	return papers[known], err
}

// Duplex is how backs get behind their fronts.
type Duplex string

// A two-sided printer flips paper on its LongEdge or ShortEdge. Fold puts
// fronts and backs on one side, to be folded and glued. Manual gives all the
// fronts and then all the backs, for a stack that is turned over by hand.
const (
	LongEdge  Duplex = "long"
	ShortEdge Duplex = "short"
	Fold      Duplex = "fold"
	Manual    Duplex = "manual"
)

// ParseDuplex reads the name of a Duplex, in any letter case.
func ParseDuplex(name string) (Duplex, error) {
	return parseChoice("duplex mode", name, LongEdge, ShortEdge, Fold, Manual)
}

var dialogDefault = map[sheet.Flip]pdf.Duplex{
	sheet.LongEdge: pdf.LongEdge, sheet.ShortEdge: pdf.ShortEdge, sheet.Fold: pdf.OneSided, sheet.Manual: pdf.OneSided,
}

// MaxOffset is the furthest that backs can be moved, in millimetres.
const MaxOffset = sheet.MaxOffset

// Printer describes a home printer. The zero value flips A4 on its long edge.
type Printer struct {
	Paper  Paper
	Duplex Duplex
	// OffsetX and OffsetY move backs right and down on their page, in millimetres.
	OffsetX, OffsetY float64
}

func (p Printer) offset() canvas.Point {
	return canvas.Point{X: p.OffsetX * canvas.MM, Y: p.OffsetY * canvas.MM}
}

func (l *Layout) grid(printer Printer) (sheet.Grid, error) {
	paper, paperErr := printer.Paper.measure()
	duplex, duplexErr := ParseDuplex(string(cmp.Or(printer.Duplex, LongEdge)))
	switch drift := max(math.Abs(printer.OffsetX), math.Abs(printer.OffsetY)); {
	case paperErr != nil || duplexErr != nil:
		return sheet.Grid{}, errors.Join(paperErr, duplexErr)
	case l.design.Shop:
		return sheet.Grid{}, errors.New("sheets need cards with white edges, so Options.Shop must be off")
	case math.IsNaN(drift) || drift > MaxOffset:
		return sheet.Grid{}, fmt.Errorf("an offset is at most %d mm each way", MaxOffset)
	case drift > 0 && duplex == Fold:
		return sheet.Grid{}, errors.New("folded sheets have one side, so they take no offset")
	}
	return sheet.NewGrid(paper, sheet.Flip(duplex), l.design.Trim.W, l.design.Trim.H), nil
}

// Sheets says what WriteSheets made.
type Sheets struct {
	// Count is the number of sheets of paper.
	Count int
	// Answers is how many of them, at the end, hold answer cards.
	Answers int
	// PastMargin is set if the offset moves ink to where many printers cannot put it.
	PastMargin bool
}

// WriteSheets writes a PDF for a home printer, with cut marks. Pages run
// front, back, front, back, with no cover, unless the Duplex says otherwise.
// Answer cards have sheets of their own, which fall into the order of their
// codes when they are cut as one stack.
func (p *Pack) WriteSheets(w io.Writer, printer Printer) (Sheets, error) {
	grid, err := p.layout.grid(printer)
	if err != nil {
		return Sheets{}, err
	}
	offset, slack := printer.offset(), grid.Slack()
	// Words that belong to no card are in the first one's language.
	run := sheet.NewRun(grid, p.layout.design.Fonts, p.cards[0].source.Language, offset)
	run.Deal(slices.Concat(p.opening.leaves, p.playing.leaves))
	before := run.Sheets()
	run.DealAnswers(p.answers.leaves)
	overhang := max(math.Abs(offset.X)-slack.X, math.Abs(offset.Y)-slack.Y)
	made := Sheets{Count: run.Sheets(), Answers: run.Sheets() - before, PastMargin: overhang > face.WhiteEdge}
	doc := pdf.Document{Title: p.title, Duplex: dialogDefault[grid.Flip], Pages: run.Pages(), Progress: p.Progress}
	return made, pdf.Write(w, doc)
}

// WriteCalibration writes a two-sided test sheet that shows the printer's
// scale, flip edge and offset. It lies the same way as this layout's sheets.
func (l *Layout) WriteCalibration(w io.Writer, printer Printer) error {
	grid, err := l.grid(printer)
	if err != nil {
		return err
	}
	if grid.Flip == sheet.Fold {
		return errors.New("folded sheets have one side, so they need no calibration")
	}
	pages := sheet.Calibration(grid, l.design.Fonts, printer.offset())
	return pdf.Write(w, pdf.Document{Title: "Printer test", Duplex: dialogDefault[grid.Flip], Pages: pages})
}
