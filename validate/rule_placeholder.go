package validate

import (
	"fmt"
	"regexp"
	"strings"
)

const rulePlaceholder = "placeholder"

var (
	// Mostly capitals only: "todo" is Spanish, and XXX is a Super Bowl.
	markerInText = regexp.MustCompile(`\b(?:TODO|TB[ACD]|FIXME|XXXX+|PLACEHOLDER|(?:19|20)XX)\b|\?\?\?|\{\{.*\}\}|` +
		`(?i:\blorem ipsum\b.* dolor\b|\b(?:answer|question|prompt|text|name) goes here\b|^todo:|\((?:todo|tb[acd]|fixme)\)|[<\[]insert\b.*[>\]])`)
	wholeStandIn = regexp.MustCompile(`^(?:xxx+|todo|(?i:tb[acd]|fixme|placeholder(?: \w+)?|lorem ipsum|asdf|fill (?:me |this )?in|(?-i:etc\.?)|` +
		`\(?(?:add more|more to (?:come|add))\)?|answer ?\d+|(?:your|insert) \w+ here|[<\[](?:your|answer|prompt|question|subject)\b.*[>\]]))$`)
	markerHints = []string{"todo", "tb", "fixme", "xx", "placeholder", "???", "lorem", " here", "asdf", "fill ", "answer", "etc", "more", "<", "[", "{{"}
)

func checkPlaceholder(found *findings, c card, _ Options) {
	for p := range c.passages() {
		if marker := placeholderIn(p); marker != "" && !isSpanishTodo(c, marker) {
			found.warn(c.Card, p.pos, rulePlaceholder, fmt.Sprintf("`%s` looks like a placeholder; write the real text, or remove it", marker))
		}
	}
}

func isSpanishTodo(c card, marker string) bool {
	return baseOf(c.Language) == "es" && marker != "TODO" && strings.EqualFold(strings.TrimSuffix(marker, ":"), "todo")
}

func placeholderIn(p passage) string {
	if p.text == "..." || p.text == "…" || !p.isName && (p.text == "XXX" || p.text == "?" || p.text == "Todo" || p.text == "WIP") {
		return p.text
	}
	// The patterns are too slow to try on every answer of a big deck.
	lower := strings.ToLower(p.text)
	for _, hint := range markerHints {
		if !strings.Contains(lower, hint) {
			continue
		}
		if wholeStandIn.MatchString(p.text) {
			return p.text
		}
		return markerInText.FindString(p.text)
	}
	return ""
}
