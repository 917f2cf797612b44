package amount

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// Mark is the character that a file puts before decimals.
type Mark byte

// With no Mark, 1.234 and 1,234 give ErrMark.
const (
	Point Mark = '.'
	Comma Mark = ','
)

const longestAmount = 200

var (
	roughly = pattern.Any(`about, approx\.?, approximately, around, roughly, circa, ca?\., etwa, environ, exactly,
		in, ~, ≈`)
	shape = pattern.New(`^(?i:` + roughly + ` ?)?` +
		`(?i:(AD|A\.D\.) ?)?([+-]?) ?([A-Z]{0,2}\p{Sc}|USD|EUR|GBP)? ?([+-]?)` +
		`(\d[\d.,' ]*\d|\d|\.\d+)([eE][+-]?\d{1,3}\b)?( ?)(.*?)(?: ?\(([^()]+)\))?$`)
	// EitherMark matches digits such as 1.234, whose mark may be for thousands or for decimals.
	EitherMark = pattern.New(`^[1-9]\d{0,2}([.,])\d{3}$`)
	commaMark  = pattern.New(`^[\d.' ]+,\d+$|^\d{1,3}(\.\d{3}){2,}$`)
	pointMark  = pattern.New(`^[\d,' ]*\.\d+$|^\d{1,3}(,\d{2,3})+,\d{3}$`)
	powerOfTen = pattern.New(` ?[x×*] ?10\^(-?\d)`)
	code       = pattern.New(`^0\d`)

	limits = pattern.Any(`over, under, above, below, nearly, almost, between, at least, at most, up to,
		(?:more|less|fewer) than`)
	bound = pattern.New(`(?i)^(?:`+limits+` |[<>≤≥] ?)\p{Sc}?\d`,
		`^\p{Sc}?\d[\d.,]*%?(?: ?(?:-|\.\.|to|or) ?\p{Sc}?\d|\+|(?: \S+)? or (?:more|less|fewer))`)
	months = pattern.Any(`jan(?:uary|uar|vier)?, feb(?:ruary|ruar)?, mar(?:ch)?, apr(?:il)?, ma[yi], jun[ei]?, jul[yi]?,
		aug(?:ust)?, sep(?:t|tember)?, o[ck]t(?:ober)?, nov(?:ember)?, de[cz](?:ember)?`)
	date = pattern.New(`(?i)^\d{1,2}(?:st|nd|rd|th|\.)?[ -](?:of )?`+months+`\b`, `^`+months+`[.,]?[ -]\d`,
		`^\d{4}-\d\d-\d\d`, `^\d{1,2}[/-]\d{1,2}[/-]\d{2,4}$`, `^\d{1,2}\.\d{1,2}\.\d{4}$`,
		`^\d{1,2}:\d\d`, `^\d{1,2} ?[ap]\.?m\.?$`)

	typography = strings.NewReplacer("−", "-", "–", "-", "—", "-", "’", "'",
		" ½", ".5", "½", ".5", " ¼", ".25", "¼", ".25", " ¾", ".75", "¾", ".75",
		" 1/2 ", ".5 ", " 1/4 ", ".25 ", " 3/4 ", ".75 ",
		"minus ", "-", "Minus ", "-", "negative ", "-", "Negative ", "-")
	// A footnote's mark, an "ish" or a tolerance leaves the number as it is.
	trimming    = pattern.New(`\[(?:\d{1,3}|[a-z])\]|[*†]+$|\b-ish$| ?(?:±|\+/-) ?[\d.,]*\d`)
	raisedPower = pattern.New(`10[⁻⁰¹²³⁴-⁹]+`)
)

// MarkIn gives the decimal mark that text is sure to use, or 0.
func MarkIn(text string) Mark {
	found, err := split(Spelling{Text: text}, 0)
	if err != nil || !found.hasPlausibleUnit() {
		return 0
	}
	return found.mark
}

func markOf(digits string) Mark {
	switch {
	case EitherMark.In(digits):
		return 0
	case commaMark.In(digits):
		return Comma
	case pointMark.In(digits):
		return Point
	}
	return 0
}

func tidy(text string) string {
	text = trimming.Replace(text, "")
	text = raisedPower().ReplaceAllStringFunc(text, func(power string) string {
		return "10^" + norm.NFKC.String(power[2:])
	})
	text = strings.Join(strings.Fields(typography.Replace(width.Fold.String(text)+" ")), " ")
	return powerOfTen.Replace(text, "e$1")
}

func split(spelling Spelling, mark Mark) (figure, error) {
	if len(spelling.Text) > longestAmount || strings.IndexFunc(spelling.Text, unicode.IsNumber) < 0 {
		return figure{}, ErrText
	}
	text := tidy(spelling.Text)
	parts := shape.Groups(text)
	switch {
	case date.In(text):
		return figure{}, ErrDate
	case bound.In(text):
		return figure{}, ErrRange
	case parts == nil || code.In(parts[5]):
		return figure{}, ErrText
	}
	era, sign, currency := parts[1], parts[2]+parts[4], parts[3]
	digits, exponent, gap, unit, remark := parts[5], parts[6], parts[7], parts[8], parts[9]
	if spelling.Machine {
		mark = Point
	}
	settled, err := settleMark(digits, mark)
	if err != nil {
		return figure{}, err
	}
	value, err := deck.ParseNumber(sign + settled + exponent)
	if err != nil {
		return figure{}, ErrText
	}
	if !isEra(unit) {
		unit = strings.TrimRight(unit, ".!")
	}
	if name, ok := currencies[unit]; ok && currency == "" {
		currency, unit = name, ""
	} else if name, ok := currencies[currency]; ok {
		currency = name
	}
	if unit == "" {
		unit = era
	}
	plain := sign == "" && exponent == "" && !strings.ContainsAny(strings.TrimSuffix(digits, ".0"), ".,' ")
	return figure{
		digits: value, mark: markOf(digits), currency: currency,
		unit: unit, touches: gap == "", plain: plain, remark: remark,
	}, nil
}

// settleMark rewrites 1.234 or 1,234 so that it can be read in one way only.
func settleMark(digits string, mark Mark) (string, error) {
	parts := EitherMark.Groups(digits)
	switch {
	case parts == nil:
		return digits, nil
	case mark == 0:
		return "", ErrMark
	case Mark(parts[1][0]) == mark:
		return strings.Replace(digits, parts[1], ".", 1), nil
	}
	return strings.Replace(digits, parts[1], "", 1), nil
}
