package face

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cardcode"
	"github.com/antedeck/antedeck/internal/picture"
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
	// Code pairs the card with them.
	Code string
	// Extras are the aliases, rejects and reasons that are printed, as they were written.
	Extras []string
	// CrowdedOut are those that had no room, and Unset those with a character that cannot be printed.
	CrowdedOut, Unset []Source
	// ImageDPI is the resolution of the card's image as it is drawn, or 0.
	ImageDPI float64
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
	// Design is that of the card's deck.
	*Design
	ID, Prompt, AsOf string
	Ink              canvas.Color
	// A subject has Answers and Not. A question has Answer, with its unit, and Note.
	Answers      []Toned
	Not          Toned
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
	scheme Scheme

	id, category, prompt text
	signature, asOf      string
	image, logo          *picture.Picture
	qr                   *qrCode
}

func (d *Design) begin(card *deck.Card, look Look) *builder {
	dressed, err := d.Dressed(Dress{card.DeckName, card.Language, card.Look})
	b := &builder{Design: dressed, scheme: look.Scheme(card.Look.ColorOf(card.Category))}
	if err != nil {
		b.unusable("font", card.Look.Font, err)
	}
	if d.InkSaver {
		// The paper stands in for the ground.
		b.scheme.Text, b.scheme.Accent, b.scheme.Quiet = canvas.Black, b.scheme.Ink, Grey
	}
	b.id = b.field(card, "id", card.ID, typeset.Body)
	b.category = b.field(card, "category", card.Category, typeset.Bold)
	b.prompt = b.field(card, "prompt", card.Prompt, typeset.Display)
	b.readPictures(card)
	signature := card.DeckID
	if card.Look != nil {
		signature = cmp.Or(card.DeckName, signature)
	}
	b.signature = b.Fonts.IfPrintable(typeset.Body, signature)
	if card.AsOf != "" {
		b.asOf = b.Words().Text("as-of", card.AsOf)
	}
	if d.AnswerCards {
		b.Code = cardcode.Of(card.DeckID, card.ID)
	}
	if d.Link != "" {
		b.readLink(card)
	}
	return b
}

func (b *builder) readPictures(card *deck.Card) {
	var err error
	b.logo, err = b.Logo()
	if err != nil {
		b.unusable("logo", card.Look.Logo, err)
	}
	if card.Image == nil {
		return
	}
	// Every card asks for the same size, so that a picture on several is embedded once.
	b.image, err = b.picture(card.Image, b.column().W, 0.75*b.column().H)
	if err != nil {
		b.unusable("image", card.Image, err)
	}
}

func (b *builder) unusable(key string, asset *deck.Asset, err error) {
	b.Unusable = append(b.Unusable, Unusable{Source{key, asset.Path, asset.Pos}, err.Error()})
}

func (b *builder) readLink(card *deck.Card) {
	code, err := newQR(b.Link + "#" + url.PathEscape(card.DeckID) + "/" + url.PathEscape(card.ID))
	if err != nil || b.qrSide(&code) > 0.65*b.column().W {
		b.tooLong(b.id.source)
		return
	}
	b.qr = &code
}

func (b *builder) newEntry() *Entry {
	return &Entry{Design: b.Design, ID: b.id.Text, Prompt: b.prompt.Text, AsOf: b.asOf, Ink: b.scheme.Ink}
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
	b.noteSize(block.Size)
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
