package numerals

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// What can be wrong with the words after a guess's digits.
var (
	ErrUnknownWord = errors.New("neither a multiplier nor the unit")
	ErrHalfAWord   = errors.New("could be a multiplier or the start of the unit")
)

// Power gives the power of ten that the words after a guess's digits call
// for, on a card with the unit. They may be a multiplier, the unit, or both.
func (s *Style) Power(suffix, unit string) (int, error) {
	if suffix == "" {
		return 0, nil
	}
	touchesDigits := !strings.HasPrefix(suffix, " ")
	suffix = plain(suffix)
	// A card may count in millions, and then 30 million is 30.
	unitPower, unit := s.cutMultiplier(plain(withoutLeadingCurrency(unit)))
	names, hasSymbol := s.namesOf(unit)
	if suffix == "" || suffix == "%" || slices.Contains(names, suffix) {
		return 0, nil
	}
	power, isMultiplier := s.powers[suffix]
	startsUnit := startsAny(names, suffix)
	switch {
	case isMultiplier && power == unitPower:
		return 0, nil
	case isMultiplier && touchesDigits && !hasSymbol:
		// Nobody shortens keys to k, but 40k may be on its way to 40km.
		return power - unitPower, nil
	case startsUnit && startsAny(slices.Collect(maps.Keys(s.powers)), suffix):
		return 0, ErrHalfAWord
	case startsUnit, slices.Contains(s.units["%"], suffix):
		return 0, nil
	case isMultiplier:
		return power - unitPower, nil
	}
	power, rest := s.cutMultiplier(suffix)
	if power == 0 || !startsAny(names, rest) {
		return 0, ErrUnknownWord
	}
	return power - unitPower, nil
}

// withoutLeadingCurrency gives million for "$ million", and leaves a sign that stands alone.
func withoutLeadingCurrency(unit string) string {
	rest := currencyUnit.ReplaceAllString(unit, "")
	if rest == "m" && rest != unit {
		return "million"
	}
	return cmp.Or(rest, unit)
}

// cutMultiplier takes the longest multiplier off the start of a text. A symbol alone, such as m, is a unit.
func (s *Style) cutMultiplier(text string) (power int, rest string) {
	if s.units[text] != nil {
		return 0, text
	}
	words := strings.Fields(text)
	for n := min(len(words), 2); n > 0; n-- {
		if power, known := s.powers[strings.Join(words[:n], " ")]; known {
			rest = strings.Join(words[n:], " ")
			for _, link := range s.links {
				rest = strings.TrimPrefix(rest, link)
			}
			return power, rest
		}
	}
	return 0, text
}

// namesOf gives the ways to write a unit: as the card does, by its symbol, in full, and by its last word.
func (s *Style) namesOf(unit string) (names []string, hasSymbol bool) {
	if unit == "" {
		return nil, false
	}
	names = []string{unit, unit[strings.LastIndexByte(unit, ' ')+1:]}
	for symbol, inFull := range s.units {
		// A short name may be shared, so only the symbol or a long name says which unit it is.
		isNamed := len(unit) > len("°") && slices.Contains(withPlurals(inFull), unit)
		if unit == symbol || isNamed {
			names = append(append(names, symbol), inFull...)
			hasSymbol = true
		}
	}
	return withPlurals(names), hasSymbol
}

func withPlurals(names []string) (forms []string) {
	for _, name := range names {
		if len(name) == 1 {
			forms = append(forms, name)
			continue
		}
		for _, ending := range pluralEndings {
			forms = append(forms, name+ending)
		}
	}
	return forms
}

func startsAny(texts []string, start string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.HasPrefix(text, start) })
}

// plain gives a text in lower case, without accents or points, and with m2 for m².
func plain(text string) string {
	withoutAccents := transform.Chain(norm.NFKD, runes.Remove(runes.In(unicode.Mn)))
	text, _, _ = transform.String(withoutAccents, strings.ToLower(text)) // Neither step can fail.
	text = strings.NewReplacer(".", "", "’", "'").Replace(text)
	return strings.Join(strings.Fields(text), " ")
}
