// Package booklet sets the answers that were kept off the cards, in the order
// of their ids, like a dictionary.
package booklet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/sheet"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Measures in points.
const (
	columns  = 3
	gutter   = 16.0
	size     = 9.0
	leading  = 11.0
	indent   = 7.0
	entryGap = 11.0
	headRoom = 30.0
)

// row is a strip of a column, drawn from its own top left corner.
type row struct {
	drawing canvas.Drawing
	height  float64
}

// setter sets one entry, in its own deck's fonts.
type setter struct {
	*face.Entry
	width float64
}

// leaf is a page, with the ids that it starts and ends with.
type leaf struct {
	page        canvas.Page
	first, last string
}

// Pages sets the entries, under heads in a deck's design. An entry stays in one column unless it is longer than that.
func Pages(design *face.Design, paper sheet.Paper, title string, entries []*face.Entry) ([]canvas.Page, error) {
	logo, err := design.Logo()
	if err != nil {
		return nil, err
	}
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b *face.Entry) int { return strings.Compare(strings.ToLower(a.ID), strings.ToLower(b.ID)) })
	area := paper.Printable().Inset(14)
	body := area.Between(area.Y+headRoom, area.Bottom()-16)
	width := (body.W - (columns-1)*gutter) / columns

	var leaves []leaf
	column, y := columns-1, body.Bottom()
	for _, entry := range entries {
		rows, height := setter{entry, width}.rows(), 0.0
		for _, r := range rows {
			height += r.height
		}
		for i, r := range rows {
			if y+r.height > body.Bottom() || i == 0 && y > body.Y && y+height > body.Bottom() {
				if column, y = (column+1)%columns, body.Y; column == 0 {
					leaves = append(leaves, leaf{page: canvas.Page{W: paper.W, H: paper.H}, first: entry.ID})
				}
			}
			current := &leaves[len(leaves)-1]
			current.page.Add(r.drawing, body.X+float64(column)*(width+gutter), y)
			current.last, y = entry.ID, y+r.height
		}
		y += entryGap
	}

	pages := make([]canvas.Page, len(leaves))
	for i, l := range leaves {
		margins, number := runningHead(design, logo, area, title, l), design.Words().Text("page", i+1, len(leaves))
		pen := canvas.Pen{Fonts: design.Fonts, Size: 8, Color: face.Grey}
		margins.Label(pen, canvas.Center, area.MidX(), area.Bottom()-4, number)
		l.page.Add(margins, 0, 0)
		pages[i] = l.page
	}
	return pages, nil
}

func runningHead(design *face.Design, logo *picture.Picture, area canvas.Rect, title string, l leaf) canvas.Drawing {
	var d canvas.Drawing
	fonts, ink, left := design.Fonts, canvas.Black, area.X
	scheme := design.DeckScheme(0)
	if design.Look != nil && design.Look.Color != "" {
		ink = scheme.Ink
	}
	if logo != nil {
		at := canvas.Rect{Y: area.Y - 4, W: 60, H: 19}.Holding(logo)
		at.X, left = left, left+at.W+6
		d.Fill(new(canvas.Shape).Rounded(at.Inset(-1), 1), scheme.Backing(logo, canvas.White))
		d.Picture(logo, at)
	}
	heading := fonts.IfPrintable(typeset.Display, title)
	headingSize := min(13, (area.X+0.45*area.W-left)/fonts.Width(typeset.Display, heading))
	if heading == "" || headingSize < size {
		heading, headingSize = design.Words().Text("answers"), 13
	}
	pen := canvas.Pen{Fonts: fonts, Style: typeset.Display, Size: headingSize, Color: ink}
	d.Label(pen, canvas.Left, left, area.Y+7, heading)
	span := l.first + "  –  " + l.last
	if l.first == l.last {
		span = l.first
	}
	if 10*fonts.Width(typeset.Body, span) < 0.53*area.W {
		d.Label(canvas.Pen{Fonts: fonts, Size: 10}, canvas.Right, area.Right(), area.Y+8, span)
	}
	d.Box(area.Between(area.Y+18, area.Y+19), ink)
	return d
}

func (s setter) rows() []row {
	rule := row{height: 3}
	rule.drawing.Box(canvas.Rect{W: s.width, H: 0.6}, s.Ink)
	prompt := s.Prompt
	if len(s.Answers) > 0 {
		prompt += fmt.Sprintf(" (%d)", len(s.Answers))
	}
	not := s.text(s.Not, typeset.Body, 8, 0)
	if not != nil {
		not = slices.Insert(not, 0, row{height: 2})
	}
	return slices.Concat(
		s.text(face.In(s.Ink, s.ID), typeset.Display, 10, 0),
		[]row{rule},
		s.text(face.In(canvas.Black, prompt), typeset.Bold, size, 0),
		[]row{{height: 2}},
		s.answers(),
		not,
		s.text(face.In(canvas.Black, s.Answer), typeset.Display, 12, 0),
		s.text(face.In(canvas.Black, s.Note), typeset.Body, size, 0),
		s.text(face.In(face.Grey, s.AsOf), typeset.Body, 7.5, 0))
}

// answers sets two answers on a row if all are short enough, else one.
func (s setter) answers() []row {
	isWide := func(answer face.Toned) bool {
		return indent+size*s.Fonts.Width(typeset.Body, answer.Text)+3 > s.width/2
	}
	onLeft := (len(s.Answers) + 1) / 2
	if slices.ContainsFunc(s.Answers, isWide) {
		onLeft = len(s.Answers)
	}
	var rows []row
	for i, answer := range s.Answers {
		x := float64(i/onLeft) * s.width / 2
		lines := s.text(answer, typeset.Body, size, x+indent)
		if len(lines) == 0 {
			lines = []row{{height: leading}}
		}
		lines[0].drawing.Stamp(face.Lozenge, x+2, leading/2, 1.8, s.Ink)
		if i < onLeft {
			rows = append(rows, lines...)
		} else {
			rows[i-onLeft].drawing = append(rows[i-onLeft].drawing, lines[0].drawing...)
		}
	}
	return rows
}

// text gives a row for each line.
func (s setter) text(text face.Toned, style typeset.Style, points, x float64) []row {
	if text.Text == "" {
		return nil
	}
	paragraph := s.Fonts.Paragraph(style, text.Text)
	var rows []row
	for _, line := range paragraph.FullLines((s.width-x)/points, typeset.Anywhere) {
		block := paragraph.Block([]typeset.Line{line}, points, leading/size)
		r := row{height: block.Height()}
		text = text.Draw(&r.drawing, block, canvas.Left, x, 0)
		rows = append(rows, r)
	}
	return rows
}
