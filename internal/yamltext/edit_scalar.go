package yamltext

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

var (
	needsNoQuotes = regexp.MustCompile(`^\pL[\pL\d'_-]*(?: [\pL\d'-]+)*$`)
	// These would be no string, or look like the end of a name that a comma has cut.
	doubtfulBare = regexp.MustCompile(`(?i)^(?:(?:y|n|yes|no|on|off|true|false|null|jr|sr|inc|ltd)$|and )`)

	// JSON has these escapes too.
	shortEscapes = map[rune]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\t': `\t`}
)

func (f *File) printScalar(node *yaml.Node, inFlow bool) string {
	spelling := f.spellings[node]
	switch {
	case spelling != "" && (!inFlow || fitsInFlow(spelling)):
		return spelling
	case node.Kind == yaml.AliasNode:
		return "*" + node.Value
	case isNullNode(node):
		return "null"
	case node.ShortTag() != "!!str", f.canStandBare(node.Value):
		return node.Value
	}
	return f.quoted(node.Value)
}

func fitsInFlow(spelling string) bool {
	isQuoted := strings.HasPrefix(spelling, `"`) || strings.HasPrefix(spelling, "'")
	return isQuoted || !strings.ContainsAny(spelling, ",[]{}?") && !strings.HasPrefix(spelling, ":")
}

func (f *File) canStandBare(text string) bool {
	return !f.isJSON && needsNoQuotes.MatchString(text) && !doubtfulBare.MatchString(text) && f.canHold(text)
}

func (f *File) canHold(text string) bool {
	_, err := f.encoding.NewEncoder().String(text)
	return err == nil
}

func (f *File) quoted(text string) string {
	const lastShortRune = 0xffff
	holdsAll := f.canHold(text)
	var out strings.Builder
	for _, r := range text {
		holds := holdsAll || f.canHold(string(r))
		switch {
		case shortEscapes[r] != "":
			out.WriteString(shortEscapes[r])
		case holds && (unicode.IsPrint(r) || r > lastShortRune):
			out.WriteRune(r)
		case r <= lastShortRune:
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			fmt.Fprintf(&out, `\U%08x`, r)
		}
	}
	return `"` + out.String() + `"`
}
