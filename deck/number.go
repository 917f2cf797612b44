package deck

import (
	"regexp"
	"strings"

	"github.com/shopspring/decimal"
)

// Number is an exact decimal. Its zero value is 0. Compare numbers with Cmp:
// 1.5 and 1.50 are equal, though each is written as it was typed.
type Number struct {
	value decimal.Decimal
}

// Cmp gives -1, 0 or 1 as n is less than, equal to or greater than other.
func (n Number) Cmp(other Number) int {
	return n.value.Cmp(other.value)
}

// Float64 is the nearest float, for estimates. Nothing that pays may use it.
func (n Number) Float64() float64 {
	return n.value.InexactFloat64()
}

// String writes plain digits, such as -1234.50, which ParseNumber reads back.
func (n Number) String() string {
	return n.value.StringFixed(max(0, -n.value.Exponent()))
}

// Grouped writes the number with commas between thousands: -1,234.50.
func (n Number) Grouped() string {
	text := n.String()
	whole, _, _ := strings.Cut(text, ".")
	firstDigit := len(whole) - len(strings.TrimPrefix(whole, "-"))
	for i := len(whole) - 3; i > firstDigit; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// looksGrouped matches a decimal that half the world would take for thousands.
var looksGrouped = regexp.MustCompile(`^-?[1-9]\d{0,2}\.\d{3}$`)

// Portable writes the number so that ParseNumber, and ReadGuess in any
// language, read it back. That is String, except that 1.233 becomes 1233e-3.
func (n Number) Portable() string {
	text := n.String()
	if looksGrouped.MatchString(text) {
		return strings.Replace(text, ".", "", 1) + "e-3"
	}
	return text
}

// MarshalText writes the number as String does.
func (n Number) MarshalText() ([]byte, error) {
	return []byte(n.String()), nil
}

// UnmarshalText reads the number as ParseNumber does.
func (n *Number) UnmarshalText(text []byte) (err error) {
	*n, err = ParseNumber(string(text))
	return err
}
