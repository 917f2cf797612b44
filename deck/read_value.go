package deck

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

var (
	idShape  = regexp.MustCompile(`^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$`)
	notForID = regexp.MustCompile(`[^\p{L}\p{M}\p{N}]+`)
	// In a guess 5m is five million, but on a card it may as well be metres.
	unitOrScale = regexp.MustCompile(`(?i)\p{Sc}|\d ?(?:m|b|mil|percent)$`)
)

// word reads a value in which a `#` can only start a comment.
func (r *reader) word(f field) string {
	if f.value.Kind != yaml.ScalarNode || f.value.Anchor != "" || f.value.Style&yaml.TaggedStyle != 0 {
		return r.text(f.value, code(f.key), maxTextRunes)
	}
	return strings.TrimSpace(f.value.Value)
}

func (r *reader) id(f field) string {
	before := len(r.problems)
	id := r.word(f)
	switch {
	case len(r.problems) > before:
	case utf8.RuneCountInString(id) > maxIDRunes:
		r.errorOn(f.value, ruleLimit, fmt.Sprintf("the id is over the limit of %d characters; shorten it", maxIDRunes))
		return ""
	case !idShape.MatchString(id):
		example := strings.Trim(notForID.ReplaceAllString(strings.ToLower(id), "-"), "-")
		if example == "" {
			example = "great-lakes"
		}
		message := "an id is letters and digits, with `-`, `_` or `.` between them; write one such as " + code(example)
		r.errorWithFix(f.value, ruleID, message, &Fix{Start: r.pos(f.value), Text: example})
	}
	return id
}

// choice reads one of a few words. The first is the default.
func choice[T ~string](r *reader, f field, choices ...T) T {
	if yamltext.IsAbsent(f.value) {
		return choices[0]
	}
	word := strings.ToLower(r.word(f))
	if slices.Contains(choices, T(word)) {
		return T(word)
	}
	r.errorOn(f.value, ruleStructure, fmt.Sprintf(
		"%s cannot be %s here; write `%s` or `%s`", code(f.key), code(word), choices[0], choices[1]))
	return choices[0]
}

func (r *reader) flag(f field) bool {
	word := choice(r, f, "false", "true", "no", "yes", "off", "on")
	return word == "true" || word == "yes" || word == "on"
}

func (r *reader) count(f field) int {
	if yamltext.IsAbsent(f.value) {
		return 0
	}
	word := r.word(f)
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 {
		r.errorOn(f.value, ruleNumber, fmt.Sprintf("%s is a whole number from 1 up, not %s; write it in plain digits", code(f.key), code(word)))
		return 0
	}
	return n
}

// number also gives the unit that was written as part of the number.
func (r *reader) number(f field) (n Number, unit string) {
	if f.value.Kind != yaml.ScalarNode {
		r.errorOn(f.value, ruleNumber, "a question's `answer` is one number; a card with a list of `answers` goes under `subjects`")
		return Number{}, ""
	}
	word := r.word(f)
	n, err := ParseNumber(word)
	switch {
	case err == nil && unitOrScale.MatchString(word), err != nil && hasWordsAfterDigits(word):
		r.errorOn(f.value, ruleNumber, code(word)+" is not just a number; write the whole number in digits, and put any unit under `unit`")
	case err != nil:
		r.errorOn(f.value, ruleNumber, err.Error())
	case strings.HasSuffix(word, "%"):
		unit = "%"
	}
	return n, unit
}

func hasWordsAfterDigits(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsDigit(first) && unicode.IsLetter(last)
}
