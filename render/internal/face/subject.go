package face

import (
	"strconv"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Subject lays out a subject, on as many leaves as its answers need.
func (d *Design) Subject(subject *deck.Subject, look Look) Card {
	b := d.begin(&subject.Card, look)
	answers := b.readAnswers(subject)
	more := b.readExtras(subject, answers)
	if b.Booklet {
		b.Entry = b.newEntry()
		for _, answer := range more.withAliases(answers, everything) {
			b.Entry.Answers = append(b.Entry.Answers, answer.toned())
		}
		b.Entry.Not = more.notLine(everything)
		b.account(more, everything)
		b.Leaves = []Leaf{{b.subjectFront(len(answers), ""), b.coverBack(b.plainChip)}}
		return b.Card
	}

	backs := b.listBacks(answers, more)
	for i, back := range backs {
		part := b.part(i, len(backs))
		if b.AnswerCards {
			title := b.Words().Text("answers")
			b.AnswerLeaves = append(b.AnswerLeaves, Leaf{b.answerFront(b.plainChip, title, part), back})
		} else {
			b.Leaves = append(b.Leaves, Leaf{b.subjectFront(len(answers), part), back})
		}
	}
	if b.AnswerCards {
		b.Leaves = []Leaf{{b.subjectFront(len(answers), ""), b.coverBack(b.plainChip)}}
	}
	return b.Card
}

func (b *builder) readAnswers(subject *deck.Subject) []entry {
	listed := subject.Listed()
	answers := make([]entry, len(listed))
	for i := range listed {
		name := b.read(answerSource(&listed[i]), typeset.Body)
		answers[i] = entry{Paragraph: name, answer: &listed[i], nameEnd: len(name.Text)}
	}
	return answers
}

func answerSource(answer *deck.Answer) Source {
	return Source{"answers", answer.Name, answer.Pos}
}

// part numbers one of several cards, and is empty for the only one.
func (b *builder) part(index, count int) string {
	if count == 1 {
		return ""
	}
	return b.Words().Text("part", index+1, count)
}

// listBacks draws the answers on as few backs as hold them, with as many extras as take no further back.
func (b *builder) listBacks(answers []entry, more extras) []canvas.Drawing {
	back := b.backdrop(b.prompt.Text, b.category.Text)
	whole := lister{room: back.body, largest: largestAnswer(len(answers)) * b.scale}
	lists, tooLong := whole.paginate(answers)
	for _, answer := range tooLong {
		b.tooLong(answerSource(answer.answer))
	}
	found := b.withExtras(listing{room: back.body, lists: lists}, whole, answers, more)
	backs := make([]canvas.Drawing, len(found.lists))
	for i, list := range found.lists {
		backs[i] = b.startBack(back, b.part(i, len(backs)), list.items())
		list.draw(&backs[i], found.room, b.scheme.Ink)
		b.drawNotLine(&backs[i], found, back.body)
		b.noteSize(list.size)
	}
	b.noteSize(found.notBlock.Size)
	return backs
}

// largestAnswer lets a handful of answers fill a back.
func largestAnswer(count int) float64 {
	return max(12.5, min(16, 23.5-1.25*float64(count)))
}

func (b *builder) subjectFront(count int, part string) canvas.Drawing {
	column, radius := b.column(), 19.5*b.scale
	if b.image != nil || b.logo != nil {
		radius = 15 * b.scale
	}
	bottom := column.Bottom() + 3*b.scale
	foot := b.frontFoot(&b.id, b.qr, radius, bottom)
	chip := canvas.Point{X: foot.middle, Y: foot.chipY}
	if foot.plate.height > 0 && column.MidX()+1.2*radius < foot.square.X {
		chip.X = column.MidX() // it stands clear of the QR code
	}
	drawing := b.poster(chip)

	category := b.categoryBlock(column.W, 27*b.scale)
	head := column.Between(column.Y, column.Y+max(category.Height(), 22*b.scale))
	room := column.Between(head.Bottom()+15*b.scale, bottom-foot.height-8*b.scale)
	if b.image == nil {
		Flourish(&drawing, canvas.Point{X: column.MidX(), Y: head.Bottom() + 5*b.scale}, 36*b.scale, b.scheme.Accent)
	} else {
		head.H = category.Height()
		room = column.Between(head.Bottom()+5*b.scale, room.Bottom()+3*b.scale)
	}
	drawing.Centered(category, head, b.scheme.Accent)
	b.drawPrompt(&drawing, room, 20*b.scale, b.scheme.Text)

	b.chip(&drawing, chip, radius, "("+strconv.Itoa(count)+")")
	if b.qr == nil {
		pen := b.pen(typeset.Bold, 8*b.scale, b.scheme.Accent)
		drawing.Label(pen, canvas.Left, chip.X+radius+7*b.scale, chip.Y, part)
	} else {
		pen := b.pen(typeset.Bold, typeset.Smallest, b.scheme.Accent)
		drawing.Label(pen, canvas.Center, foot.square.MidX(), foot.square.Y-4, part)
	}
	b.drawFrontFoot(&drawing, foot, b.scheme.Accent, b.scheme.Quiet)
	return drawing
}
