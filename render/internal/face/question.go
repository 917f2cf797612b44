package face

import (
	"regexp"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Question lays out a question.
func (d *Design) Question(question *deck.Question, look Look) Card {
	b := d.begin(&question.Card, look)
	answer, unit := b.readAnswer(question)
	note := b.field(&question.Card, "note", question.Note, typeset.Body)

	// A phone shows the address that it scans, so a code whose id holds the answer goes with the answer.
	shownID := withoutAnswer(b.id.Text, question.Answer)
	frontQR, backQR := b.qr, (*qrCode)(nil)
	if shownID != b.id.Text && !b.Booklet {
		frontQR, backQR = nil, b.qr
	}
	front := b.questionFront(shownID, frontQR)
	cover := func(drawing *canvas.Drawing, at canvas.Point, radius float64) { b.badge(drawing, at, 1.1*radius) }
	switch {
	case b.Booklet:
		b.Entry = b.newEntry()
		b.Entry.Answer, b.Entry.Note = strings.TrimSpace(answer.Text+" "+unit.Text), note.Text
		b.Leaves = []Leaf{{front, b.coverBack(cover)}}
	case b.AnswerCards:
		back := b.questionBack(b.backdrop(b.prompt.Text, b.category.Text), &answer, &unit, &note, backQR)
		b.Leaves = []Leaf{{front, b.coverBack(cover)}}
		b.AnswerLeaves = []Leaf{{b.answerFront(b.badge, b.Words().Text("answer"), ""), back}}
	default:
		b.Leaves = []Leaf{{front, b.questionBack(b.backdrop(b.category.Text), &answer, &unit, &note, backQR)}}
	}
	return b.Card
}

// readAnswer gives a unit that is a word its own line. A sign such as £ or % stays with the number.
func (b *builder) readAnswer(question *deck.Question) (answer, unit text) {
	number, whole := question.Display(question.Answer), question.WithUnit(question.Answer)
	if question.Unit != "" && whole != number+" "+question.Unit {
		return b.field(&question.Card, "unit", whole, typeset.Display), text{}
	}
	answer = b.field(&question.Card, "answer", number, typeset.Display)
	return answer, b.field(&question.Card, "unit", question.Unit, typeset.Bold)
}

var digitRun = regexp.MustCompile(`\d+(?:\.\d+)?`)

// withoutAnswer hides the answer in an id such as moon-landing-1969. One
// digit is left alone: it is a serial number more often than a clue.
func withoutAnswer(id string, answer deck.Number) string {
	if !strings.ContainsAny(id, "0123456789") {
		return id
	}
	digits := strings.TrimPrefix(answer.String(), "-")
	whole, _, _ := strings.Cut(digits, ".")
	return digitRun.ReplaceAllStringFunc(id, func(run string) string {
		if len(run) > 1 && (run == digits || run == whole) {
			return "…"
		}
		return run
	})
}

func (b *builder) questionFront(shownID string, qr *qrCode) canvas.Drawing {
	column, radius, headRoom := b.column(), 14*b.scale, 27*b.scale
	category := b.categoryBlock(column.W, headRoom)
	if b.image != nil {
		radius, headRoom = 9*b.scale, 13*b.scale
	}
	head := column.Between(column.Y-2*b.scale, column.Y+max(category.Height(), headRoom))
	badge := canvas.Point{X: column.MidX(), Y: head.Bottom() + radius + b.scale}

	drawing, ink := b.paleFront(badge, b.scheme.tint())
	drawing.Fill(b.ruler, b.scheme.Ink)
	drawing.Centered(category, head, ink)
	b.badge(&drawing, badge, radius)

	id, bottom := text{b.Fonts.Paragraph(typeset.Body, shownID), b.id.source}, column.Bottom()-2*b.scale
	foot := b.frontFoot(&id, qr, 0, bottom)
	room := column.Between(badge.Y+radius+2*b.scale, bottom-foot.height-4*b.scale)
	b.drawPrompt(&drawing, room, 15*b.scale, canvas.Black)
	b.drawFrontFoot(&drawing, foot, b.scheme.Ink, Grey)
	return drawing
}

func (b *builder) questionBack(back backdrop, answer, unit, note *text, qr *qrCode) canvas.Drawing {
	drawing, body := b.startBack(back, "", 8), back.body.Inset(4*b.scale)
	if qr != nil {
		side := b.qrSide(qr)
		qr.draw(&drawing, back.body.Between(back.body.Bottom()-side, back.body.Bottom()).Middle(side, side))
		body.H -= side
	}
	number := b.set(answer, typeset.Room{Width: body.W, Height: 0.3 * body.H, Largest: 46 * b.scale, Leading: 1.12})
	units := b.set(unit, typeset.Room{Width: body.W, Height: 0.17 * body.H, Largest: min(14*b.scale, max(number.Size, typeset.Comfortable)), Leading: 1.15})
	height, divider := number.Height()+units.Height(), 0.0
	if note.Text != "" {
		divider = 26 * b.scale
	}
	remark := b.set(note, typeset.Room{Width: body.W, Height: body.H - height - divider, Largest: 10.5 * b.scale, Leading: 1.25})

	// A little above the middle looks like the middle.
	top := body.Y + 0.45*(body.H-height-divider-remark.Height())
	drawing.Block(number, canvas.Center, body.MidX(), top, b.scheme.Ink)
	drawing.Block(units, canvas.Center, body.MidX(), top+number.Height(), canvas.Black)
	if note.Text != "" {
		Flourish(&drawing, canvas.Point{X: body.MidX(), Y: top + height + divider/2}, 36*b.scale, b.scheme.Ink)
		drawing.Block(remark, canvas.Center, body.MidX(), top+height+divider, canvas.Black)
	}
	return drawing
}
