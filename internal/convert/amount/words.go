package amount

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var (
	ones = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
		fifteen sixteen seventeen eighteen nineteen`)
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

	onesWord      = `(?:` + strings.Join(ones[1:10], "|") + `)`
	tensWords     = `(?:` + strings.Join(tens, "|") + `)(?:[ -]?` + onesWord + `)?`
	belowHundred  = `(?:` + tensWords + `|` + strings.Join(ones, "|") + `)\b`
	belowThousand = `(?:(?:a|` + belowHundred + `) hundred(?:(?: and)? ` + belowHundred + `)?|` + belowHundred + `)`
	// A lone "thousand" or "million" stays in the text, where it is read as after digits.
	thousandsWords = `(?:a|` + belowThousand + `) thousand,?(?: and)? ` + belowThousand
	spelledOut     = pattern.New(`(?i)^(`+thousandsWords+`|(?:a|`+belowHundred+`) dozen|`+belowThousand+`)($|[ ,.;].*)`,
		`^(a)( (?:thousand|[mb]illion|trillion)\b.*)`)
	numberWord = pattern.New(strings.Join(slices.Concat(tens, ones[10:], ones[:10]), "|"),
		`hundred|thousand|dozen|^a`)
	// "Nineteen eighty-four", "two thirds" and "one point five" go on in words that are no unit.
	fractionWord = `(?:point|thirds?|quarters?|(?:four|fif|six|seven|eigh|nin|ten|hundred|thousand)ths?)\b`
	goesOn       = pattern.New(`(?i)^[^,.;(–-]*\b(?:` + belowHundred + `|` + fractionWord + `)`)
)

// fromWords turns "Twenty-two yards" into "22 yards".
func fromWords(text string) (string, bool) {
	parts := spelledOut.Groups(text)
	if parts == nil || goesOn.In(parts[2]+parts[4]) {
		return "", false
	}
	thousands, value := 0, 0
	for _, word := range numberWord().FindAllString(strings.ToLower(parts[1]+parts[3]), -1) {
		switch word {
		case "a":
			value = 1
		case "dozen":
			value *= 12
		case "hundred":
			value *= 100
		case "thousand":
			thousands, value = value, 0
		default:
			value += max(slices.Index(ones, word), 10*slices.Index(slices.Concat([]string{"", ""}, tens), word))
		}
	}
	return strconv.Itoa(1000*thousands+value) + parts[2] + parts[4], true
}
