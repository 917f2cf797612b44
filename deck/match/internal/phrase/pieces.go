package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Span is a piece of a text, in bytes.
type Span struct {
	Start, End int
}

// Of gives the piece itself.
func (s Span) Of(text string) string {
	return text[s.Start:s.End]
}

// AtCommas cuts text at commas and semicolons, but not inside 20,000.
func AtCommas(text string) []Span {
	if IsPlain(text) {
		return nil
	}
	return cut(text, func(r rune, at int) int {
		if r == ',' && groupsDigits(text, at) || !isComma(r) {
			return 0
		}
		return utf8.RuneLen(r)
	})
}

func isComma(r rune) bool {
	return r == ',' || r == ';' || r >= utf8.RuneSelf && strings.ContainsRune("，；、،؛", r)
}

// AtAnd cuts text at the language's "and" and at &, and at the commas that AtCommas leaves.
func (g *Grammar) AtAnd(text string) []Span {
	if IsPlain(text) && strings.Count(text, " ") < 2 {
		return nil
	}
	return cut(text, func(r rune, at int) int {
		if r == '&' || r == ',' {
			return 1
		}
		if !unicode.IsSpace(r) {
			return 0
		}
		word, _, more := strings.Cut(text[at+utf8.RuneLen(r):], " ")
		if more && g.And[strings.ToLower(word)] {
			return utf8.RuneLen(r) + len(word)
		}
		return 0
	})
}

// cut gives the pieces that are not blank, or nil if nothing separates any.
// separator gives the length of the one that starts with r, or 0. Brackets are never cut.
func cut(text string, separator func(r rune, at int) int) []Span {
	var pieces []Span
	start, depth := 0, 0
	for at, r := range text {
		switch {
		case r == '(' && strings.Contains(text[at:], ")"):
			depth++
		case r == ')':
			depth = max(0, depth-1)
		case depth == 0 && at >= start:
			if length := separator(r, at); length > 0 {
				pieces, start = appendTrimmed(pieces, text, start, at), at+length
			}
		}
	}
	if pieces == nil {
		return nil
	}
	return appendTrimmed(pieces, text, start, len(text))
}

func appendTrimmed(pieces []Span, text string, start, end int) []Span {
	start = end - len(strings.TrimLeftFunc(text[start:end], unicode.IsSpace))
	if piece := strings.TrimSpace(text[start:end]); piece != "" {
		return append(pieces, Span{start, start + len(piece)})
	}
	return pieces
}
