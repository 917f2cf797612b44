package deck

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/antedeck/antedeck/internal/numerals"
)

var (
	digitsAndWords = regexp.MustCompile(`^([^\d\pL]*[\d.,' _]*\d[.,]?(?:e[+-]?\d+)?)(.*)$`)
	currencySign   = regexp.MustCompile(`\p{Sc}`)
)

// ReadGuess reads a number as a player types it for this question. Marks and
// multipliers are those of the card's language: in German 1.233 is 1233. The
// card's unit may follow, and wins over a multiplier: in metres 300m is 300.
func (q *Question) ReadGuess(text string) (Number, error) {
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		return Number{decimal.NewFromInt(whole)}, nil
	}
	const longestGuess = 4*maxDigits + 100
	parts := digitsAndWords.FindStringSubmatch(tidyNumber(text[:min(len(text), longestGuess)]))
	if parts == nil || len(text) > longestGuess {
		return Number{}, q.unclearGuess(text)
	}
	style := numerals.Of(q.Language)
	digits, words := strings.TrimRight(parts[1], ".,"), currencySign.ReplaceAllString(parts[2], "")
	power, err := style.Power(words, q.Unit)
	if errors.Is(err, numerals.ErrHalfAWord) {
		return Number{}, fmt.Errorf("in %q, %q %w, %s; write the word in full, or only digits",
			text, strings.TrimSpace(words), err, q.Unit)
	}
	value, isNumber := parseTidyNumber(style.InEnglish(digits))
	if err != nil || !isNumber {
		return Number{}, q.unclearGuess(text)
	}
	return withinLimits(value.Shift(int32(power)))
}

func (q *Question) unclearGuess(text string) error {
	examples := "1200, 3.5 or 2 million"
	if style := numerals.Of(q.Language); !style.IsEnglish() {
		examples = "1200 or " + style.FromEnglish("3.5")
	}
	if strings.TrimSpace(text) == "" {
		return errors.New("no number was given; write one such as " + examples)
	}
	return fmt.Errorf("%.60q is no clear number; write one such as %s", text, examples)
}

// Display writes n as this question's language does: 1,969 or 1.969, and 1969 for a year.
func (q *Question) Display(n Number) string {
	if q.Kind == Year {
		return numerals.Of(q.Language).FromEnglish(n.String())
	}
	return numerals.Of(q.Language).FromEnglish(n.Grouped())
}

// WithUnit is Display with the question's unit in its place: £23,500 or 1.233 km.
func (q *Question) WithUnit(n Number) string {
	return numerals.Of(q.Language).WithUnit(q.Display(n), q.Unit)
}

// Echo writes n with its unit so that no reader can take it two ways: spaces
// separate thousands, and a zero is added to three decimals (3 142 and 3.1420).
func (q *Question) Echo(n Number) string {
	text := n.String()
	if looksGrouped.MatchString(text) {
		text += "0"
	} else if q.Kind != Year {
		text = strings.ReplaceAll(n.Grouped(), ",", "\u00a0")
	}
	style := numerals.Of(q.Language)
	return style.WithUnit(style.FromEnglish(text), q.Unit)
}

// secondReadings warns of answers that the deck's language would read as another number than its file means.
func secondReadings(d *Deck) (warnings []Diagnostic) {
	if numerals.Of(d.Language).IsEnglish() {
		return nil
	}
	inLanguage := Question{Card: Card{Language: d.Language}}
	for i := range d.Questions {
		q := &d.Questions[i]
		other, err := inLanguage.ReadGuess(q.writtenAnswer)
		if err != nil || other.Cmp(q.Answer) == 0 {
			continue
		}
		pos := q.PosOf("answer")
		warning := Diagnostic{Pos: pos, Severity: Warning, Rule: ruleNumber, Fix: &Fix{Start: pos, Text: other.Portable()}}
		warning.Message = fmt.Sprintf(
			"%s is read as %s, since deck files write numbers as English does, but in the deck's language it is %s; "+
				"write %s for the first or %s for the second",
			code(q.writtenAnswer), inWords(q.Answer), inWords(other), code(q.Answer.Portable()), code(other.Portable()))
		if !q.Allows(warning) {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

func inWords(n Number) string {
	return strings.Replace(n.String(), ".", " point ", 1)
}
