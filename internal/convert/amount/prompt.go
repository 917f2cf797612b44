package amount

import (
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var (
	howMuch = pattern.Words(`how (?:many|much|long|old|tall|high|far|fast|deep|wide|heavy|big|large),
		how (?:hot|cold|often|thick|small), number of, wie ?viele?, wie (?:hoch|lang|weit|alt|schwer|tief|schnell),
		combien, cu[aá]nt[oa]s?, quant[ieoa]s?, hoeveel`)
	measure = pattern.Words(`amount, age, length, height, width, depth, distance, diameter, radius, circumference,
		area, volume, weight, weighs?, mass, speed, velocity, temperature, (?:boiling|melting|freezing) point,
		population, percent(?:age)?, price, cost, budget, duration, lifespan, capacity, size, frequency, voltage,
		angle, altitude, elevation, maximum, minimum, average, total, sum, value, score, limit,
		(?:what|which|this) number`)
	works    = pattern.Any(`film, movie, song, album, band, rapper, artist, book, novel, game, show, series`)
	asksName = pattern.New(`(?i)^who\b`, `\b(?:name of|title of|called|(?:which|what) (?:\S+ ){0,2}`+works+`)\b`)

	whichYear = pattern.New(`(?i)\b(?:what|which|this|first|last|what (?:is|was) the) (?:\w+ )?year\b`,
		pattern.Any(`welche[ms] jahr, quelle ann[ée]e, qu[ée] a[ñn]o, (?:che|quale) anno, welk jaar`))
	timeWords = pattern.Any(`when, year, date, wann, jahr, quand, quando, cu[aá]ndo, ann[ée]e, a[ñn]o, anno,
		jaar, wanneer`)
	aboutTime = pattern.New(`(?i)\b`+timeWords+`\b`, `году`, `年`, `\bin _{3}`)
	odds      = pattern.Words(`odds, chances?, (?:1|one) in`)

	multiples = pattern.Any(`thousands?, tausend, millions?, millionen, mio, millones, billions?, billionen,
		milliarden, milliards, mrd, trillions?`)
	inMultiples = pattern.New(
		`(?i)(?:\bin (?:\p{Sc} ?|USD |US\$ ?)?|\bhow many |\bwie viele |\ben |\()(`+multiples+`)\b`,
		`(?:\bin |\()(?:US)?\p{Sc} ?(k|mm?|bn?)\b`)

	counting = pattern.Words(`how many, number of, population, cost, budget, gross, sold, worth`)
	// "How many metres" counts too, but "how many saw the longest final" asks for no length.
	namesUnit = pattern.Words(`met(?:re|er)s?, feet, minutes, kelvins?, degrees, bytes?, bits?`)
	lengths   = pattern.Words(`met(?:re|er)s?, (?:tall|high|long|deep)(?:est)?, height, length, far, distance, depth,
		wide, width, altitude, elevation, diameter, wingspan, hoch, lang, tief`)
	heat    = pattern.Words(`kelvins?, temperature, hot, cold, boil\w*, melt\w*, freez\w*, absolute zero`)
	storage = pattern.Words(`bytes?, bits?`)
	// A capital or a slash after the number is a sign of a name or a formula: 50 Cent, 1/t.
	unlikeUnit = pattern.New(`^[\p{Lu}/]`)
)

// asked is what a prompt says about its answer.
type asked struct {
	Question
	quantity, year, when, name, counts bool
	// power is 6 under "in millions".
	power int
}

func understand(q Question) asked {
	a := asked{
		Question: q,
		quantity: howMuch.In(q.Prompt),
		year:     whichYear.In(q.Prompt),
		when:     aboutTime.In(q.Prompt) && !odds.In(q.Prompt),
		name:     asksName.In(q.Prompt),
		counts:   counting.In(q.Prompt),
		power:    multiplierIn(q.Unit),
	}
	if parts := inMultiples.Groups(q.Prompt); parts != nil {
		a.power = max(multiplierIn(parts[1]+parts[2]), letterMultipliers[strings.ToLower(parts[2])])
	}
	return a
}

var asksPlaceOrThing = pattern.New(`(?i)\b(?:who|whose|where|why|capital)\b`)

// Fits is false for a number that is more likely an option's position or a question's points:
// one under a prompt that asks for a name, or a very small one under a prompt that asks for no number.
func Fits(value deck.Number, prompt string) bool {
	a := understand(Question{Prompt: prompt})
	isSmall := len(value.String()) == 1 && value.Float64() <= 5
	return a.asksNumber() || a.when || !isSmall && !a.name && !asksPlaceOrThing.In(prompt)
}

func (a asked) wantsNumber() bool {
	return a.asksNumber() || a.AmongNumbers && !a.name
}

func (a asked) asksNumber() bool {
	implied := a.NumericOptions || a.Unit != "" || measure.In(a.Prompt)
	return a.quantity || a.year || implied && !a.name
}

// takesUnit reports whether words after the number are its unit, and not the rest of a name.
func (a asked) takesUnit(words string) bool {
	if isSymbol(words) || a.asksNumber() {
		return true
	}
	isKnown := IsUnit(words) && words[0] != '/'
	return !a.name && (isKnown || a.AmongNumbers && !unlikeUnit.In(words))
}

// measuresIn reports whether the prompt is about what the letter is a unit of.
func (a asked) measuresIn(letter string) bool {
	if a.counts && !namesUnit.In(a.Prompt) {
		return false
	}
	switch letter {
	case "m":
		return lengths.In(a.Prompt) || a.counts
	case "k":
		return heat.In(a.Prompt)
	}
	return letter == "b" && storage.In(a.Prompt)
}

func (a asked) isYear(f figure) bool {
	value := f.digits.Float64()
	switch {
	case f.power > 0 || f.currency != "" || value != float64(int(value)) || value > 9999:
		return false
	case f.unit != "":
		return isEra(f.unit)
	case a.Unit != "" && !isEra(a.Unit) && !aboutTime.In(a.Unit), a.quantity:
		return false
	}
	looksLikeYear := f.plain && value >= 1000 && value < 2200
	return a.year || looksLikeYear && a.when && !measure.In(a.Prompt)
}
