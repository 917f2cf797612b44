package validate

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

const (
	ruleMisspelt    = "misspelt"
	ruleAliasInName = "alias-in-name"
)

var plainWords = regexp.MustCompile(`^\pL[\pL\d .-]*$`)

func checkDoubts(found *findings, c card, _ Options) {
	if c.subject == nil {
		return
	}
	for _, doubt := range match.Doubts(c.subject) {
		at := doubt.At
		switch {
		case doubt.Spelling != "":
			message := fmt.Sprintf(
				"`%s` looks like a misspelling of `%s`; correct it, or add `allow: [%s]` if it is right",
				at.Text, doubt.Spelling, ruleMisspelt)
			found.warnWithFix(c.Card, at.Pos, ruleMisspelt, message, &deck.Fix{Start: at.Pos, Text: doubt.Spelling})
		case doubt.OtherName != "":
			name, _, _ := strings.Cut(at.Text, "(")
			entry := fmt.Sprintf("{name: %s, aliases: [%s]}", inFlow(strings.TrimSpace(name)), inFlow(doubt.OtherName))
			message := fmt.Sprintf("`%s` holds a second name in brackets; make it an alias: `%s`", at.Text, entry)
			found.warnWithFix(c.Card, at.Pos, ruleAliasInName, message, replaceItem(c.source, at, entry))
		default:
			found.warn(c.Card, at.Pos, ruleDuplicateAnswer, fmt.Sprintf(
				"%s reads much the same as %s %s; remove one, or add `allow: [%s]` if they are two things",
				describeMention(at), describeMention(doubt.Twin), placeOf(doubt.Twin.Pos, at.Pos), ruleDuplicateAnswer))
		}
	}
}

// inFlow quotes a text unless it is plain words, which YAML leaves as they are inside brackets.
func inFlow(text string) string {
	if plainWords.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}

// replaceItem gives nil unless the text stands by itself, on one line, as an item of a list.
func replaceItem(files *source, at match.Mention, item string) *deck.Fix {
	before, from := files.around(at.Pos)
	before = strings.TrimSpace(before)
	if before != "-" && !strings.HasSuffix(before, "[") && !strings.HasSuffix(before, ",") {
		return nil
	}
	for _, quote := range []string{"", `"`, "'"} {
		if written := quote + at.Text + quote; strings.HasPrefix(from, written) {
			end := at.Pos
			end.Column += utf8.RuneCountInString(written)
			return &deck.Fix{Start: at.Pos, End: end, Text: item}
		}
	}
	return nil
}
