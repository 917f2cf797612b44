package deck

import (
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

var (
	endsInDigits     = regexp.MustCompile(`(?:^|\D)\d{1,3}$`)
	startsWithDigits = regexp.MustCompile(`^\d{3}(?:\D|$)`)
	// What follows the comma in "Washington, D.C." and "Me, Myself, and I".
	nameEnding = regexp.MustCompile(`^(?:(?:Jr|Sr|Inc|Ltd)\.?$|D\.C\.$|and )`)
	// What follows the comma in "Earth, Wind & Fire".
	joinedPair = regexp.MustCompile(`^\S+ & \S+$`)
)

// texts reads a list of short texts. One text alone may stand without brackets.
func (r *reader) texts(f field, what string) (texts []string, positions []Position) {
	if text := f.value.Value; yamltext.IsPlain(f.value) && strings.HasSuffix(text, "]") && !strings.Contains(text, "[") {
		r.errorOn(f.value, ruleSyntax, "the list has no opening bracket; write "+code("["+text))
		return nil, nil
	}
	items := []*yaml.Node{f.value}
	if f.value.Kind != yaml.ScalarNode || yamltext.IsAbsent(f.value) || f.value.Style == 0 && strings.Contains(f.value.Value, ",") {
		items = r.items(f, MaxAnswers)
		r.checkCommas(f.value, items, f.key != "aliases")
	}
	for _, item := range items {
		if text := r.requiredText(item, what, MaxAnswerRunes); text != "" {
			texts = append(texts, text)
			positions = append(positions, r.pos(item))
		}
	}
	return texts, positions
}

// checkCommas finds a text that a comma inside [ ] has cut in two. Only a
// number is sure to be one; names are left alone when their count is vouched for.
func (r *reader) checkCommas(list *yaml.Node, items []*yaml.Node, vouchedFor bool) {
	if list.Style&yaml.FlowStyle == 0 {
		return
	}
	for i := 1; i < len(items); i++ {
		left, right := items[i-1], items[i]
		if !yamltext.IsPlain(left) || !yamltext.IsPlain(right) || left.Line != right.Line {
			continue
		}
		const cause = "inside `[ ]` a comma starts a new entry; "
		tight := strings.HasPrefix(r.lines.From(left.Line, left.Column), left.Value+","+right.Value)
		switch {
		case tight && endsInDigits.MatchString(left.Value) && startsWithDigits.MatchString(right.Value):
			r.errorOn(left, ruleQuote, cause+"write "+quoted(left.Value+","+right.Value)+", or put a space after the comma if these are two")
		case vouchedFor:
		case nameEnding.MatchString(right.Value), joinedPair.MatchString(right.Value) && !strings.Contains(left.Value, " "):
			r.warnOn(left, ruleSplit, cause+"write "+quoted(left.Value+", "+right.Value)+" if that is one name, or else "+quoted(right.Value))
		}
	}
}

// mayBeCutName reports whether checkCommas could doubt text unless it is quoted.
func mayBeCutName(text string) bool {
	return nameEnding.MatchString(text) || joinedPair.MatchString(text)
}
