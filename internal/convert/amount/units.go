package amount

import (
	"strings"
	"unicode/utf8"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/numerals"
)

var (
	currencies = map[string]string{"$": "dollars", "US$": "US dollars", "€": "euros", "£": "pounds"}

	multipliers = map[string]int{
		"thousand": 3, "thousands": 3, "tausend": 3, "tsd": 3,
		"million": 6, "millions": 6, "mn": 6, "mln": 6, "mio": 6, "millionen": 6, "millones": 6, "millón": 6,
		"milioni": 6, "miljoen": 6, "milhões": 6, "млн": 6,
		"billion": 9, "billions": 9, "bn": 9, "bln": 9, "mrd": 9, "milliarde": 9, "milliarden": 9, "milliard": 9,
		"milliards": 9, "miliardi": 9, "miljard": 9, "млрд": 9,
		"trillion": 12, "trillions": 12, "tn": 12, "billionen": 12,
		"quadrillion": 15,
	}
	// A letter multiplies money. After any other number it may be metres, kelvins, bytes or tonnes.
	letterMultipliers = map[string]int{"k": 3, "m": 6, "mm": 6, "mil": 6, "b": 9, "t": 12}
	powerNames        = map[int]string{3: "thousand", 6: "million", 9: "billion", 12: "trillion", 15: "quadrillion"}

	symbol = pattern.Whole(`[%‰], per ?cent, [°º] ?[cf]?, \p{Sc}, usd, eur, gbp, [kcmnµ]?m(?:[²³]|\^?[23])?,
		[km]?g, lbs?, oz, ft, mi, ml, mph, kph, km/[hs], m/s[²2]?, [kmgt]b, [kmg]?hz, [kmg]wh?, kcal, bpm, rpm, psi`)
	era = pattern.New(`(?i)^(?:B\.?C\.?(?:E\.?)?|A\.?D\.?|C\.?E\.?|[vn]\. ?Chr\.?)$`)
	// A unit is a few words. Digits in it would be a second number, as in 5 ft 10.
	unitWords = pattern.New(`^(?:[%‰°º/] ?)?(?:[\pL\p{Sc}][\pL\pM./²³'-]*(?: |$)){0,4}$`)
	// 3rd, 1960s, 3D and 49ers are not amounts, but 12h and 5kg are.
	touchingUnit = pattern.Whole(`[hlpvwx], /\pL+, hrs?, mins?, secs?, ms, in, yrs?, yds?, years?, days?, hours?,
		minutes, seconds, miles?, feet, met(?:re|er)s, \p{Han}+, \p{Hangul}+`)
	notAUnit = pattern.New(`(?i)^(?:and|or|to|by|x|out|hundred|dozen|lakhs?|crores?)(?: |$)`, `[万億亿만억]`,
		`\b(?:half|quarter|[a-z]+illions?)\b`)
	// These are a thousand times more, or less, in many other languages.
	englishOnly = pattern.Whole(`billions?, trillions?, quadrillion, mil, bill[oó]n, billones`)
)

// IsUnit reports whether text is surely a unit or a multiplier, such as km or millions.
func IsUnit(text string) bool {
	isWord := len(text) > 1 && text[0] < utf8.RuneSelf && touchingUnit.In(text)
	return isWord || isSymbol(text) || multiplierIn(text) > 0
}

func isSymbol(unit string) bool { return symbol.In(unit) || isEra(unit) }

func isEra(unit string) bool { return era.In(unit) }

func (f figure) hasPlausibleUnit() bool {
	first, rest, _ := strings.Cut(f.unit, " ")
	word := strings.ToLower(strings.TrimSuffix(first, "."))
	switch {
	case f.unit == "" || isSymbol(f.unit):
		return true
	case multipliers[word] > 0 || letterMultipliers[word] > 0:
		return figure{unit: rest}.hasPlausibleUnit()
	case f.touches && !isSymbol(first) && !touchingUnit.In(first):
		return false
	}
	return unitWords.In(f.unit) && (f.unit == "x" || !notAUnit.In(f.unit))
}

func multiplierIn(text string) int {
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if power := multipliers[strings.Trim(word, ".,()")]; power > 0 {
			return power
		}
	}
	return 0
}

// takeMultiplier moves "million", or a letter that stands for it, from the unit to the power.
func (a asked) takeMultiplier(f figure) (figure, error) {
	first, rest, _ := strings.Cut(f.unit, " ")
	power, err := a.powerOf(f, first, rest)
	if own, after := multiplierOf(a.Language, f.unit); a.isForeign() && own > 0 {
		power, rest = own, after
	} else if err != nil {
		return f, err
	}
	if power > 0 {
		f.power, f.unit, f.touches = power, strings.TrimPrefix(rest, "of "), false
	}
	if name, ok := currencies[f.unit]; ok {
		f.currency, f.unit = name, ""
	}
	// "$5 dollars" and "$5 USD" say it twice.
	if f.currency != "" && (strings.EqualFold(f.unit, f.currency) || f.unit == "USD") {
		f.currency, f.unit = f.unit, ""
	}
	return f, nil
}

func (a asked) isForeign() bool {
	return a.Mark == Comma || a.Language != "" && !strings.HasPrefix(strings.ToLower(a.Language), "en")
}

// powerOf gives the power of ten that the first word of a unit stands for, or 0.
func (a asked) powerOf(f figure, first, rest string) (int, error) {
	word := strings.ToLower(strings.TrimSuffix(first, "."))
	letter := letterMultipliers[word]
	switch {
	case a.isForeign() && englishOnly.In(word):
		return 0, ErrBillion
	case letter == 0:
		return multipliers[word], nil
	case f.currency != "" || currencies[rest] != "" || a.power == letter:
		return letter, nil
	case word == "mm" || word == "t" || a.measuresIn(word):
	case word == "k" && a.wantsNumber(), a.counts && word != "mil":
		return letter, nil
	case first != "m" || f.touches:
		return 0, ErrLetter
	}
	return 0, nil
}

// multiplierOf reads the one or two words of a language's own multiplier, such as "mil millones".
func multiplierOf(language, unit string) (power int, rest string) {
	words := strings.Fields(unit)
	for n := min(len(words), 2); n > 0 && language != "" && len(words[0]) > 1; n-- {
		power, _ = numerals.Of(language).Power(" "+strings.Join(words[:n], " "), "")
		if power > 0 && words[n-1] != "de" {
			return power, strings.TrimPrefix(strings.Join(words[n:], " "), "de ")
		}
	}
	return 0, unit
}
