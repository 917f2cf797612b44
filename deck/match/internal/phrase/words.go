// Package phrase reads a name or an entry as words, so that two ways to write
// the same thing come out equal.
package phrase

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words is a text in lower case, without accents or punctuation. Each word is
// all digits or has none.
type Words []string

// Split reads text as words. Symbols that are spoken become words ("C++" is
// c plus plus), and a text of symbols alone ("!!!") is one word.
func (g *Grammar) Split(text string) Words {
	return g.AppendSplit(make(Words, 0, 1+strings.Count(text, " ")), text)
}

// AppendSplit is Split into the empty slice words, to save its allocation.
func (g *Grammar) AppendSplit(words Words, text string) Words {
	if plain, ok := appendPlain(words, text); ok {
		return plain
	}
	text = strings.ToLower(plainLetters(text))
	if strings.ContainsFunc(text, maySplitAWord) || strings.ContainsAny(text, g.Numbers.Thousands) {
		text = g.closeUp(text)
	}
	start, digits := -1, false
	for i, r := range text {
		inWord := isWordRune(r)
		if start >= 0 && (!inWord || isDigit(r) != digits) {
			words, start = append(words, text[start:i]), -1
		}
		switch {
		case inWord && start < 0:
			start, digits = i, isDigit(r)
		case !inWord && r != ' ':
			if word := spoken(r, text[:i], text[i:]); word != "" {
				words = append(words, cmp.Or(g.Symbols[word], word))
			}
		}
	}
	if start >= 0 {
		words = append(words, text[start:])
	}
	if len(words) == 0 {
		return appendSymbols(words, text)
	}
	return words
}

// IsPlain reports a text of Latin letters and spaces alone. Most names are, and are spared most of the work.
func IsPlain(text string) bool {
	for i := range len(text) {
		if !isLatin(rune(text[i]|0x20)) && text[i] != ' ' {
			return false
		}
	}
	return true
}

// appendPlain splits a text that IsPlain, and reports false for any other.
func appendPlain(words Words, text string) (Words, bool) {
	start := 0
	for i := range len(text) {
		switch c := rune(text[i]); {
		case isLatin(c):
		case c == ' ':
			words, start = appendWord(words, text[start:i]), i+1
		case IsPlain(text):
			return appendPlain(words[:0], strings.ToLower(text))
		default:
			return nil, false
		}
	}
	return appendWord(words, text[start:]), true
}

func appendWord(words Words, word string) Words {
	if word == "" {
		return words
	}
	return append(words, word)
}

func isApostrophe(r rune) bool {
	return r == '\'' || r == '`' || r == '’' || r == '‘'
}

func maySplitAWord(r rune) bool {
	return isApostrophe(r) || r == ',' || r == '$' || r == '!'
}

// closeUp mends words that punctuation would split: O'Brien, 20,000, Ke$ha, P!nk.
func (g *Grammar) closeUp(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	previous := ' '
	for i, r := range text {
		_, size := utf8.DecodeRuneInString(text[i:])
		after := text[i+size:]
		next, _ := utf8.DecodeRuneInString(after)
		inside := isLatin(previous) && isLatin(next)
		switch {
		case isApostrophe(r) && g.endsElided(text[:i]):
			out.WriteByte(' ')
		case isApostrophe(r) && isWordRune(previous):
		case (r == ',' || strings.ContainsRune(g.Numbers.Thousands, r)) && groupsDigits(text, i):
		case r == '$' && inside:
			out.WriteByte('s')
		case r == '!' && inside:
			out.WriteByte('i')
		default:
			out.WriteRune(r)
		}
		previous = r
	}
	return out.String()
}

func (g *Grammar) endsElided(text string) bool {
	return g.Elided[text[len(strings.TrimRightFunc(text, isWordRune)):]]
}

func groupsDigits(text string, mark int) bool {
	return mark > 0 && isDigit(rune(text[mark-1])) && leadingDigits(text[mark+1:]) == 3
}

func leadingDigits(text string) int {
	return len(text) - len(strings.TrimLeft(text, "0123456789"))
}

var symbolNames = map[rune]string{
	'&': "and", '@': "at", '%': "percent", '°': "degrees", '♯': "sharp", '♭': "flat",
	'$': "$", '£': "£", '€': "€", '¥': "¥", '¢': "¢",
}

// spoken is the English word for the symbol that starts rest, or "" for mere punctuation.
func spoken(symbol rune, before, rest string) string {
	_, size := utf8.DecodeRuneInString(rest)
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(rest[size:])
	switch symbol {
	case '+':
		return spokenPlus(previous, next)
	case '#':
		if isDigit(next) {
			return "number"
		} else if isLatin(previous) {
			return "sharp"
		}
	case '-', '−':
		bloodGroup := len(before) <= 2 && isLatin(previous) && strings.TrimSpace(rest[size:]) == ""
		if bloodGroup || before == "" && isDigit(next) {
			return "minus"
		}
	case '.':
		if isDigit(previous) && isDigit(next) {
			return "point"
		}
	}
	return symbolNames[symbol]
}

// spokenPlus tells Romeo + Juliet from Disney+.
func spokenPlus(previous, next rune) string {
	if previous == ' ' && next == ' ' || isLatin(previous) && isLatin(next) {
		return "and"
	}
	return "plus"
}

func appendSymbols(words Words, text string) Words {
	symbols := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsControl(r) || r == utf8.RuneError {
			return -1
		}
		return r
	}, text)
	if symbols == "" {
		return words
	}
	return append(words, symbols)
}

// Key joins the words so that spacing does not matter, except between two
// numbers: "1 1" is not 11.
func (w Words) Key() string {
	if len(w) == 1 {
		return w[0]
	}
	var buffer [64]byte
	return string(w.AppendKey(buffer[:0]))
}

// AppendKey appends what Key gives.
func (w Words) AppendKey(key []byte) []byte {
	for i, word := range w {
		if i > 0 && IsDigits(word) && IsDigits(w[i-1]) {
			key = append(key, '/')
		}
		key = append(key, word...)
	}
	return key
}

// Equal reports whether the words are the same, in the same order.
func (w Words) Equal(other Words) bool {
	return slices.Equal(w, other)
}

// IsDigits reports whether one of a text's words is a run of digits.
func IsDigits(word string) bool {
	return word != "" && isDigit(rune(word[0]))
}

// CutQualifiers takes the bracketed parts out of text: "Mercury (planet)".
func CutQualifiers(text string) (bare string, qualifiers []string) {
	const opening, closing = "([（【", ")]）】"
	if IsPlain(text) || !strings.ContainsAny(text, opening) {
		return text, nil
	}
	var outside strings.Builder
	depth, start := 0, 0
	for at, r := range text {
		switch {
		case strings.ContainsRune(opening, r):
			depth, start = depth+1, at+utf8.RuneLen(r)
		case strings.ContainsRune(closing, r) && depth > 0:
			qualifiers = append(qualifiers, text[start:at])
			depth, start = depth-1, at+utf8.RuneLen(r)
		case depth == 0:
			outside.WriteRune(r)
		}
	}
	if depth > 0 {
		qualifiers = append(qualifiers, text[start:])
	}
	return outside.String(), qualifiers
}
