// Package numerals knows how languages write numbers: their marks, multipliers and units.
package numerals

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

const noBreakSpace = "\u00a0"

// Style is one language's way with numbers.
type Style struct {
	// Decimal is "." or ",", and Group stands between thousands.
	Decimal, Group string

	words
	isEnglish bool
}

var styles sync.Map

// Of gives the style for a BCP 47 tag. With no tag, or a bad one, that is English.
func Of(tag string) *Style {
	style, known := styles.Load(tag)
	if !known {
		style, _ = styles.LoadOrStore(tag, newStyle(tag))
	}
	return style.(*Style)
}

var marksOfSample = regexp.MustCompile(`(\D)567([.,])5$`)

func newStyle(name string) *Style {
	style := &Style{Decimal: ".", Group: ",", words: wordsByLanguage["en"]}
	tag, err := language.Parse(name)
	base, _ := tag.Base()
	if err != nil || base.String() == "en" {
		style.isEnglish = true
		return style
	}
	var known bool
	if style.words, known = wordsByLanguage[base.String()]; !known {
		style.words = wordsOfAnyLanguage
	}
	sample := message.NewPrinter(tag).Sprintf("%.1f", 1234567.5)
	if marks := marksOfSample.FindStringSubmatch(sample); marks != nil {
		style.Group, style.Decimal = marks[1], marks[2]
	}
	return style
}

// IsEnglish reports whether numbers are written as deck files have them.
func (s *Style) IsEnglish() bool {
	return s.isEnglish
}

var swapMarks = strings.NewReplacer(".", ",", ",", ".")

// InEnglish rewrites digits as an English writer would have typed them.
func (s *Style) InEnglish(digits string) string {
	if s.Decimal == "," {
		return swapMarks.Replace(digits)
	}
	return digits
}

// FromEnglish rewrites 1,234.5 with the style's marks.
func (s *Style) FromEnglish(grouped string) string {
	whole, fraction, hasFraction := strings.Cut(grouped, ".")
	whole = strings.ReplaceAll(whole, ",", s.Group)
	if hasFraction {
		return whole + s.Decimal + fraction
	}
	return whole
}

var currencyUnit = regexp.MustCompile(`^[A-Z]{0,2}\p{Sc}`)

// WithUnit puts a unit where the language has it: £23,500 and 50%, but 23.500 £ and 50 %.
func (s *Style) WithUnit(number, unit string) string {
	currency := currencyUnit.FindString(unit)
	if _, cents, _ := strings.Cut(number, s.Decimal); len(cents) == 1 && unit != "" && unit == currency {
		number += "0"
	}
	switch {
	case unit == "", unit == "°", unit == "%" && s.Decimal == ".":
		return number + unit
	case currency != "" && s.Decimal == ".":
		digits := strings.TrimPrefix(number, "-")
		sign := strings.TrimSuffix(number, digits)
		return sign + currency + digits + unit[len(currency):]
	case unit == "%", unit == currency:
		return number + noBreakSpace + unit
	}
	return number + " " + unit
}
