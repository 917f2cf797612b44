package typeset

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// Fault says why a character cannot be printed, in words that follow it in a sentence.
type Fault string

// The faults. Only Missing can be cured by another font.
const (
	Missing      Fault = "is not in the font"
	NeedsShaping Fault = "needs text shaping, which printing does not do"
	RightToLeft  Fault = "is written right to left, which printing does not do"
	Unsupported  Fault = "cannot be printed in any font"
)

// Flaw is a character that cannot be printed.
type Flaw struct {
	Rune  rune
	Fault Fault
}

// firstMark is where combining marks start. The letters below it need no
// composing or shaping.
const firstMark = 0x300

// shaped holds the left-to-right scripts whose letters join or change places.
var shaped = []*unicode.RangeTable{
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya,
	unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala,
	unicode.Thai, unicode.Lao, unicode.Tibetan, unicode.Myanmar, unicode.Khmer, unicode.Mongolian,
	unicode.Balinese, unicode.Javanese, unicode.Sundanese, unicode.Tai_Tham, unicode.Tai_Viet,
	unicode.Buginese, unicode.Batak, unicode.Cham, unicode.Lepcha, unicode.Limbu,
	unicode.Meetei_Mayek, unicode.Phags_Pa, unicode.Saurashtra, unicode.Syloti_Nagri,
	{R16: []unicode.Range16{{Lo: 0x1100, Hi: 0x11FF, Stride: 1}}}, // Hangul jamo that did not compose
}

// Clean gives text as it is printed: composed, on one line with single
// spaces, and without invisible characters. It lists each character that
// cannot be printed, once.
func (f *Fonts) Clean(style Style, text string) (string, []Flaw) {
	if f.plain(style, text) {
		return text, nil
	}
	text = norm.NFC.String(strings.Map(visible, text))
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' }), " ")
	var (
		flaws []Flaw
		base  rune
	)
	for _, r := range text {
		flaw := Flaw{r, f.fault(style, base, r)}
		if flaw.Fault != "" && len(flaws) < maxFlaws && !slices.Contains(flaws, flaw) {
			flaws = append(flaws, flaw)
		}
		base = r
	}
	return text, flaws
}

// IfPrintable is Clean for a text that can be left off. It gives "" for one with a flaw.
func (f *Fonts) IfPrintable(style Style, text string) string {
	if clean, flaws := f.Clean(style, text); len(flaws) == 0 {
		return clean
	}
	return ""
}

// maxFlaws bounds the search for repeats; no card holds more characters.
const maxFlaws = 500

// plain is the quick way for the usual text, which needs no cleaning.
func (f *Fonts) plain(style Style, text string) bool {
	before := ' '
	for _, r := range text {
		switch {
		case r == ' ' && before == ' ', r < ' ', r >= firstMark:
			return false
		case r > '~' && (r < 'À' || f.Glyph(style, r).ID == 0):
			return false
		}
		before = r
	}
	return before != ' '
}

// visible drops what has no shape, and keeps two kinds of space: one where a
// line may break and one where it may not.
func visible(r rune) rune {
	switch {
	case r == '\u00A0', r == '\u2007', r == '\u202F':
		return '\u00A0'
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return r
}

func (f *Fonts) fault(style Style, before, r rune) Fault {
	if r >= firstMark {
		properties, _ := bidi.LookupRune(r)
		switch class := properties.Class(); {
		case class == bidi.R, class == bidi.AL, unicode.In(r, unicode.Arabic, unicode.Hebrew):
			return RightToLeft
		case unicode.In(r, shaped...):
			return NeedsShaping
		case unicode.IsMark(r) && !sitsUnaided(before, r):
			return NeedsShaping
		}
	}
	if r > lastRune || unicode.IsControl(r) {
		return Unsupported
	}
	if f.Glyph(style, r).ID == 0 {
		return Missing
	}
	return ""
}

// sitsUnaided reports whether a mark lands in the right place with no help
// from shaping: fonts draw the common accents to suit a small letter.
func sitsUnaided(base, mark rune) bool {
	return mark <= 0x36F && unicode.IsLower(base)
}
