package render

import (
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Type is set at ComfortableType points or more wherever it can be, and never
// under SmallestType.
const (
	ComfortableType = typeset.Comfortable
	SmallestType    = typeset.Smallest
)

// Fit says how a subject or question came out.
type Fit struct {
	// Cards is 1, or more if a list goes on to continuation cards.
	Cards int
	// Smallest is the size in points of the smallest type, the id aside.
	Smallest float64
	// TooLong lists the texts that do not fit even in the smallest type.
	TooLong []Text
	// Unprintable lists each character that cannot be printed, once for each text that has it.
	Unprintable []Character
	// Unusable lists the pictures and fonts that cannot be read.
	Unusable []Unusable
	// CrowdedOut lists the aliases, rejects and reasons that gave way to the answers, and
	// Unset those with a character that cannot be printed. The card prints without them.
	CrowdedOut, Unset []Text
	// ImageDPI is the resolution at which the card's image prints, or 0 if it has none.
	ImageDPI float64
}

// Unusable is a picture or font that cannot be read.
type Unusable struct {
	// In has the key image, logo or font, and the file's path.
	In Text
	// Problem is a sentence that starts with the path, and says what to do.
	Problem string
}

// Printable reports whether all of the card can be printed.
func (f Fit) Printable() bool {
	return len(f.TooLong) == 0 && len(f.Unprintable) == 0 && len(f.Unusable) == 0
}

// Text is one of a card's texts, as it was written.
type Text struct {
	// Key is id, category, prompt, answers, answer, unit, note, aliases, reject or why, or the deck's name.
	Key  string
	Text string
	Pos  deck.Position
}

// Character is a character that cannot be printed.
type Character struct {
	Rune   rune
	Reason Reason
	In     Text
}

// Reason says why a character cannot be printed, in words that follow it in a sentence.
type Reason string

// The reasons. Only MissingGlyph is cured by adding a font.
const (
	MissingGlyph = Reason(typeset.Missing)
	NeedsShaping = Reason(typeset.NeedsShaping)
	RightToLeft  = Reason(typeset.RightToLeft)
	// Unsupported is for control characters, and those beyond U+FFFF such as most emoji.
	Unsupported = Reason(typeset.Unsupported)
)

func textsOf(sources []face.Source) (texts []Text) {
	for _, source := range sources {
		texts = append(texts, Text(source))
	}
	return texts
}

func fitOf(card face.Card) Fit {
	fit := Fit{
		Cards: max(len(card.Leaves), len(card.AnswerLeaves)), Smallest: card.Smallest, ImageDPI: card.ImageDPI,
		TooLong: textsOf(card.TooLong), CrowdedOut: textsOf(card.CrowdedOut), Unset: textsOf(card.Unset),
	}
	for _, flaw := range card.Flaws {
		fit.Unprintable = append(fit.Unprintable, Character{flaw.Rune, Reason(flaw.Fault), Text(flaw.In)})
	}
	for _, file := range card.Unusable {
		fit.Unusable = append(fit.Unusable, Unusable{Text(file.In), file.Problem})
	}
	return fit
}
