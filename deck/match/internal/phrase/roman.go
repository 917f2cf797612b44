package phrase

import "strings"

// IsNumeral reports a word of digits or a Roman numeral.
func IsNumeral(word string) bool {
	return IsDigits(word) || romanValue(word) > 0
}

// meantAsRoman keeps X-Men, Xi and Jet Li from being numbers on a card.
func meantAsRoman(word string, first bool, written string) bool {
	switch {
	case written == "":
		return true
	case first && len(word) == 1:
		return false
	case strings.Contains(written, strings.ToUpper(word)):
		return true
	case !isASCII(written) && !strings.Contains(strings.ToLower(written), word): // Ⅷ
		return true
	}
	return !first && written == strings.ToLower(written)
}

var romanPlaces = [...][]string{
	{"", "m", "mm", "mmm"},
	{"", "c", "cc", "ccc", "cd", "d", "dc", "dcc", "dccc", "cm"},
	{"", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"},
	{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"},
}

// romanValue is the value of a well-formed Roman numeral, or 0. Short ones with
// C, D or M are left out, as they are nearly always letters: DC, Mix, Vitamin C.
func romanValue(word string) int {
	for i := range len(word) {
		switch word[i] {
		case 'i', 'v', 'x', 'l', 'c', 'd', 'm':
		default:
			return 0
		}
	}
	if len(word) < 4 && strings.ContainsAny(word, "cdm") {
		return 0
	}
	value := 0
	for _, place := range romanPlaces {
		digit := 0
		for d, letters := range place {
			if len(letters) > len(place[digit]) && strings.HasPrefix(word, letters) {
				digit = d
			}
		}
		value, word = value*10+digit, word[len(place[digit]):]
	}
	if word != "" {
		return 0
	}
	return value
}
