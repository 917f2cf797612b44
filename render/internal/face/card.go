package face

import (
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Leaf is one piece of card.
type Leaf struct {
	Front, Back canvas.Drawing
}

// Source is a text as its author wrote it.
type Source struct {
	// Key is the deck file's name for the text.
	Key  string
	Text string
	Pos  deck.Position
}

// Flaw is a character that cannot be printed, and the text that it is in.
type Flaw struct {
	typeset.Flaw
	In Source
}

// Unusable is a picture or font that cannot be used. Its text is the path.
type Unusable struct {
	In      Source
	Problem string
}

// Card is a subject or question, laid out. Text that is too long is left off.
type Card struct {
	Leaves []Leaf
	// AnswerLeaves are the separate answer cards, if the finish has them.
	AnswerLeaves []Leaf
	// Extras are the aliases, rejects and reasons that are printed, as they were written.
	Extras []string
	// Smallest is the size of the smallest type, small print aside.
	Smallest float64
	TooLong  []Source
	Flaws    []Flaw
	Unusable []Unusable
	// Entry is set if the answers belong in a booklet.
	Entry *Entry
}

// Entry is a card's part of the booklet, in clean text.
type Entry struct {
	ID, Prompt, AsOf string
	Look             Look
	// A subject has Answers. A question has Answer, with its unit, and Note.
	Answers      []string
	Answer, Note string
}

// text is a Source that is ready to set.
type text struct {
	typeset.Paragraph
	source Source
}

// builder gathers a card and its problems.
type builder struct {
	*Design
	Card
	look Look
	inks inks

	id, category, prompt text
	deckID, asOf         string
}

func (d *Design) begin(card *deck.Card, look Look) *builder {
	b := &builder{Design: d, look: look, inks: d.inks(look), asOf: card.AsOf}
	b.id = b.field(card, "id", card.ID, typeset.Body)
	b.category = b.field(card, "category", card.Category, typeset.Bold)
	b.prompt = b.field(card, "prompt", card.Prompt, typeset.Display)
	if deckID, flaws := d.Fonts.Clean(typeset.Body, card.DeckID); len(flaws) == 0 {
		b.deckID = deckID
	}
	return b
}

func (b *builder) field(card *deck.Card, key, written string, style typeset.Style) text {
	source := Source{key, written, card.PosOf(key)}
	return text{b.read(source, style), source}
}

func (b *builder) read(source Source, style typeset.Style) typeset.Paragraph {
	clean, flaws := b.Fonts.Clean(style, source.Text)
	for _, flaw := range flaws {
		b.Flaws = append(b.Flaws, Flaw{flaw, source})
	}
	return b.Fonts.Paragraph(style, clean)
}

// set fits a text that players read, and notes how that went.
func (b *builder) set(t *text, room typeset.Room) typeset.Block {
	block := b.setSmall(t, room)
	if t.Text != "" {
		b.noteSize(block.Size)
	}
	return block
}

// setSmall fits small print, whose size is no concern.
func (b *builder) setSmall(t *text, room typeset.Room) typeset.Block {
	if t.Text == "" {
		return typeset.Block{}
	}
	block, ok := t.Fit(room)
	if !ok {
		b.tooLong(t.source)
	}
	return block
}

func (b *builder) noteSize(size float64) {
	if size > 0 && (b.Smallest == 0 || size < b.Smallest) {
		b.Smallest = size
	}
}

func (b *builder) tooLong(source Source) {
	if !slices.Contains(b.TooLong, source) {
		b.TooLong = append(b.TooLong, source)
	}
}

// smallSize is the size of ids and other small print.
func (d *Design) smallSize() float64 {
	return max(typeset.Smallest, float64(int(5*d.scale)))
}

// smallPrint sets an id, which at its longest takes a few lines.
func (b *builder) smallPrint(id *text, width float64) typeset.Block {
	const lines, leading = 5, 1.15
	return b.setSmall(id, typeset.Room{Width: width, Height: lines * leading * b.smallSize(), Largest: b.smallSize(), Leading: leading})
}

func (b *builder) pen(style typeset.Style, size float64, color canvas.Color) canvas.Pen {
	return canvas.Pen{Fonts: b.Fonts, Style: style, Size: size, Color: color}
}
