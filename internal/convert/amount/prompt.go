package amount

import (
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var (
	howMuch = pattern.New(`(?i)\bhow (?:many|much|long|old|tall|high|far|fast|deep|wide|heavy|big|large|hot|cold|often|thick|small)\b` +
		`|\b(?:number of|wie ?viele?|wie (?:hoch|lang|weit|alt|schwer|tief|schnell)|combien|cu[aá]nt[oa]s?|quant[ieoa]s?|hoeveel)\b`)
	measure = pattern.New(`(?i)\b(?:amount|age|length|height|width|depth|distance|diameter|radius|circumference|area|volume|weight|weighs?|mass` +
		`|speed|velocity|temperature|(?:boiling|melting|freezing) point|population|percent(?:age)?|price|cost|budget|duration|lifespan|capacity|size` +
		`|frequency|voltage|angle|altitude|elevation|maximum|minimum|average|total|sum|value|score|limit|(?:what|which|this) number)\b`)
	asksName = pattern.New(`(?i)^who\b|\b(?:name of|title of|called|(?:which|what) (?:\S+ ){0,2}(?:film|movie|song|album|band|rapper|artist|book|novel|game|show|series))\b`)

	whichYear = pattern.New(`(?i)\b(?:what|which|this|first|last|what (?:is|was) the) (?:\w+ )?year\b|welche[ms] jahr|quelle ann[ée]e|qu[ée] a[ñn]o|(?:che|quale) anno|welk jaar`)
	aboutTime = pattern.New(`(?i)\b(?:when|year|date|wann|jahr|quand|quando|cu[aá]ndo|ann[ée]e|a[ñn]o|anno|jaar|wanneer)\b|году|年|\bin _{3}`)

	inMultiples = pattern.New(`(?i)(?:\bin (?:\p{Sc} ?|USD |US\$ ?)?|\bhow many |\bwie viele |\ben |\()` +
		`(thousands?|tausend|millions?|millionen|mio|millones|billions?|billionen|milliarden|milliards|mrd|trillions?)\b|(?:\bin |\()(?:US)?\p{Sc} ?(k|mm?|bn?)\b`)

	counting = pattern.New(`(?i)\b(?:how many|number of|population|cost|budget|gross|sold|worth)\b`)
	// "How many metres" counts too, but "how many saw the longest final" asks for no length.
	namesUnit = pattern.New(`(?i)\b(?:met(?:re|er)s?|feet|minutes|kelvins?|degrees|bytes?|bits?)\b`)
	lengths   = pattern.New(`(?i)\b(?:met(?:re|er)s?|tall(?:est)?|high(?:est)?|height|long(?:est)?|length|far|distance|deep(?:est)?|depth|wide|width|altitude|elevation|diameter|wingspan|hoch|lang|tief)\b`)
	heat      = pattern.New(`(?i)\b(?:kelvins?|temperature|hot|cold|boil\w*|melt\w*|freez\w*|absolute zero)\b`)
	storage   = pattern.New(`(?i)\b(?:bytes?|bits?)\b`)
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
		quantity: howMuch.MatchString(q.Prompt),
		year:     whichYear.MatchString(q.Prompt),
		when:     aboutTime.MatchString(q.Prompt),
		name:     asksName.MatchString(q.Prompt),
		counts:   counting.MatchString(q.Prompt),
		power:    multiplierIn(q.Unit),
	}
	if parts := inMultiples.FindStringSubmatch(q.Prompt); parts != nil {
		a.power = max(multiplierIn(parts[1]+parts[2]), letterMultipliers[strings.ToLower(parts[2])])
	}
	return a
}

func (a asked) wantsNumber() bool {
	return a.quantity || a.year || !a.name && (a.Numeric || a.Unit != "" || measure.MatchString(a.Prompt))
}

// measuresIn reports whether the prompt is about what the letter is a unit of.
func (a asked) measuresIn(letter string) bool {
	if a.counts && !namesUnit.MatchString(a.Prompt) {
		return false
	}
	switch letter {
	case "m":
		return lengths.MatchString(a.Prompt) || a.counts
	case "k":
		return heat.MatchString(a.Prompt)
	}
	return letter == "b" && storage.MatchString(a.Prompt)
}

func (a asked) isYear(f figure) bool {
	value := f.digits.Float64()
	switch {
	case f.power > 0 || f.currency != "" || value != float64(int(value)) || value > 9999:
		return false
	case f.unit != "":
		return isEra(f.unit)
	case a.Unit != "" && !isEra(a.Unit) && !aboutTime.MatchString(a.Unit), a.quantity:
		return false
	}
	return a.year || a.when && f.plain && value >= 1000 && value < 2200 && !measure.MatchString(a.Prompt)
}
