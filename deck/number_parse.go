package deck

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
	"golang.org/x/text/width"

	"github.com/antedeck/antedeck/internal/numerals"
)

// A number has at most this many digits on each side of the point, so that
// 1e999999999 cannot exhaust memory.
const maxDigits = 40

var (
	numberShape = regexp.MustCompile(`^([+-]?) ?\p{Sc}? ?([+-]?)([\d.,' _]*\d)\.?(?:e([+-]?\d{1,9}))? ?([a-z]*|%) ?\p{Sc}?$`)
	// Groups of three, or the Indian 1,00,000, with the mark replaced by "|".
	groupedDigits = regexp.MustCompile(`^(?:[1-9]\d{0,2}(?:\|\d{3})+|[1-9]\d?(?:\|\d\d)+\|\d{3})$`)
	plainDigits   = regexp.MustCompile(`^\d*$`)

	typography = strings.NewReplacer("\u2212", "-", "\u2013", "-", "\u2019", "'")

	errTooManyDigits = fmt.Errorf("a number has at most %d digits on each side of the point", maxDigits)
)

// ParseNumber reads a number as people type it: 1,000, 1 000, 1e3, 1k, 50%,
// 3,14, 1.234,5, $20, 2.5 million or -40. One comma before exactly three
// digits separates thousands; one point is always the decimal point.
func ParseNumber(text string) (Number, error) {
	if len(text) > 4*maxDigits {
		return Number{}, errTooManyDigits
	}
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		return Number{decimal.NewFromInt(whole)}, nil
	}
	tidy := tidyNumber(text)
	if tidy == "" {
		return Number{}, errors.New("no number was given; write one such as 1200, 3.5 or 2 million")
	}
	value, ok := parseTidyNumber(tidy)
	if !ok {
		return Number{}, fmt.Errorf("%q is no clear number; write one such as 1200, 3.5 or 2 million", text)
	}
	return withinLimits(value)
}

func tidyNumber(text string) string {
	text = typography.Replace(width.Fold.String(text))
	return strings.Join(strings.Fields(strings.ToLower(text)), " ")
}

func withinLimits(value decimal.Decimal) (Number, error) {
	if exponent := int(value.Exponent()); exponent < -maxDigits || exponent+value.NumDigits() > maxDigits {
		return Number{}, errTooManyDigits
	}
	return Number{value}, nil
}

func parseTidyNumber(text string) (decimal.Decimal, bool) {
	parts := numberShape.FindStringSubmatch(text)
	if parts == nil {
		return decimal.Zero, false
	}
	sign, digits, exponentText, scale := parts[1]+parts[2], parts[3], parts[4], parts[5]
	power, scaleErr := numerals.Of("en").Power(scale, "")
	whole, fraction, plain := splitAtDecimalMark(digits)
	if scaleErr != nil || !plain || len(sign) > 1 {
		return decimal.Zero, false
	}
	exponent, _ := strconv.Atoi(exponentText) // empty is 0
	value, err := decimal.NewFromString(sign + whole + fraction)
	return value.Shift(int32(exponent + power - len(fraction))), err == nil
}

// splitAtDecimalMark gives the bare digits on each side of the decimal mark.
func splitAtDecimalMark(digits string) (whole, fraction string, ok bool) {
	if strings.Count(digits, ".") != 1 {
		if whole, ok = ungroup(digits); ok {
			return whole, "", true
		}
	}
	mark := strings.LastIndexAny(digits, ".,")
	if mark < 0 || strings.Count(digits, digits[mark:mark+1]) > 1 {
		return "", "", false
	}
	whole, ok = ungroup(digits[:mark])
	fraction = digits[mark+1:]
	return whole, fraction, ok && plainDigits.MatchString(fraction)
}

// ungroup takes out one kind of thousands mark, if it stands where it should.
func ungroup(digits string) (string, bool) {
	first := strings.IndexAny(digits, ".,' _")
	if first < 0 {
		return digits, true
	}
	mark := digits[first : first+1]
	return strings.ReplaceAll(digits, mark, ""), groupedDigits.MatchString(strings.ReplaceAll(digits, mark, "|"))
}
