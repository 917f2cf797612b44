package convert

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var (
	terminalCode = pattern.New(`\x1b\[[0-9;]*[A-Za-z]`)
	// A lone <b> may be what a question asks about; a closed one is markup.
	surelyHTML = pattern.New(`(?i)</[a-z][a-z0-9]*>|\S\s*<br ?/?>\S|\S<br ?/?>|<img\b[^>]*\bsrc`)
	blockTag   = pattern.New(`(?i)</?(?:br|p|div|li|ul|ol|tr|td|h\d)\b[^>]*>`)
	inlineTag  = pattern.New(`(?i)</?` + pattern.Any(`a, b, i, u, s, em, strong, span, font, sub, sup, small, big,
		mark, code, pre, img, table, tbody`) + `\b[^>]*>`)
	exponent = pattern.New(`(?i)<sup>(-?\d)`)
	entity   = pattern.New(`&(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});`)
	emphasis = pattern.New(`\*\*([^*\s](?:(?:\*?[^*])*\*?[^*\s])?)\*\*|\[([^\[\]]+)\]\(https?://\S*\)`)
	// Light emphasis stands between words, unlike the stars of 2*3*4 and M*A*S*H.
	lightEmphasis = pattern.New("(^| )(?:\\*(\\pL[^*]*\\pL)\\*|`([^`]+)`)($|[ .,?!:])")
	footnote      = pattern.New(` ?(?:\[(?:\d{1,3}|[a-z]|(?:note|nb) \d+|edit|citation needed)\])+($|[ ,?:])`,
		`(\pL\pL|\)) ?[*†‡]{1,3}$`)
)

// clean gives the text that a person would see, on one line.
func clean(text string) string {
	if strings.Contains(text, "\x1b") {
		text = terminalCode.Replace(text, "")
	}
	text = withoutTags(text)
	if strings.Contains(text, "&") {
		text = entity().ReplaceAllStringFunc(text, html.UnescapeString)
	}
	if strings.Contains(text, "**") || strings.Contains(text, "](") {
		text = emphasis.Replace(text, "$1$2")
	}
	if strings.ContainsAny(text, "*`") {
		text = lightEmphasis.Replace(text, "$1$2$3$4")
	}
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(visible, text)), " "))
}

// withoutTags turns HTML into lines of text.
func withoutTags(text string) string {
	if !strings.Contains(text, "<") || !surelyHTML.In(text) {
		return text
	}
	text = exponent.Replace(text, "^$1")
	return inlineTag.Replace(blockTag.Replace(text, "\n"), "")
}

// cleanPrompt also drops a footnote mark at the end. One within a prompt may be code, as in a[1].
func cleanPrompt(text string) string {
	text = clean(text)
	if strings.HasSuffix(text, "]") {
		return cleanName(text)
	}
	return text
}

// cleanName also drops an answer's footnote marks.
func cleanName(text string) string {
	text = clean(text)
	if !strings.ContainsAny(text, "[*†‡") {
		return text
	}
	// "[1] Paris" is numbered, not annotated.
	return text[:1] + footnote.Replace(text[1:], "$1$2")
}

func visible(r rune) rune {
	switch {
	case r >= ' ' && r <= '~', r == '\u200c', r == '\u200d':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf), r == 0xFFFE, r == 0xFFFF:
		return -1
	}
	return r
}

func shorten(text string, limit int) string {
	return cut(clean(text[:min(len(text), 8*limit)]), limit)
}

// splitAt splits text at any of the separators that is outside brackets.
func splitAt(text, separators string) []string {
	var parts []string
	depth := 0
	balanced := strings.Count(text, "(") == strings.Count(text, ")")
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool {
		switch {
		case r == '(' && balanced:
			depth++
		case r == ')' && depth > 0:
			depth--
		}
		return depth == 0 && strings.ContainsRune(separators, r)
	}) {
		if part = clean(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// humanise makes "West Asia" of "West_Asia", and "Pub night" of "pub-night".
func humanise(name string) string {
	if !strings.Contains(name, " ") {
		name = strings.TrimSpace(strings.NewReplacer("_", " ", "-", " ").Replace(name))
	}
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + name[size:]
}
