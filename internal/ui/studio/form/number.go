package form

import (
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/numerals"
	"github.com/antedeck/antedeck/internal/yamltext"
)

var (
	// A guess may hold a currency sign or end in m, but on a card the sign would be lost, and m may be metres.
	mayHoldUnit   = regexp.MustCompile(`(?i)\p{Sc}|\d ?(?:m|b|mil|percent)$`)
	numberAndUnit = regexp.MustCompile(`^(\p{Sc}?)\s*([-+−]?\d(?:[\d.,' ]*\d)?)\s*(\D*)$`)
)

// question writes numbers in the deck's language, and as a year has no marks between thousands.
func (c Codec) question() *deck.Question {
	return &deck.Question{Card: deck.Card{Language: c.Language, Kind: deck.Year}}
}

// showNumber gives a file's number, which is always in English, in the deck's language.
func (c Codec) showNumber(written string) string {
	n, err := deck.ParseNumber(written)
	if err != nil || mayHoldUnit.MatchString(written) {
		return written
	}
	return c.question().Display(n) + percentOf(written)
}

// buildNumber keeps what is no number as it was typed, for the checks to point at.
func (c Codec) buildNumber(typed string) *yaml.Node {
	n, err := c.question().ReadGuess(typed)
	if err != nil || mayHoldUnit.MatchString(typed) {
		return yamltext.NewText(typed)
	}
	written := n.String()
	if !numerals.Of(c.Language).IsEnglish() {
		written = n.Portable()
	}
	if percent := percentOf(typed); percent != "" {
		return yamltext.NewText(written + percent)
	}
	return yamltext.Bare(written)
}

func percentOf(text string) string {
	if strings.HasSuffix(text, "%") {
		return "%"
	}
	return ""
}

// SplitUnit parts an answer such as "8849 m" or "£23,500" into its number and its unit.
func (c Codec) SplitUnit(typed string) (digits, unit string, ok bool) {
	parts := numberAndUnit.FindStringSubmatch(typed)
	if parts == nil || (parts[1] == "") == (parts[3] == "") {
		return "", "", false
	}
	_, err := c.question().ReadGuess(parts[2])
	return parts[2], parts[1] + parts[3], err == nil
}
