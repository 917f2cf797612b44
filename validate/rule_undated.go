package validate

import (
	"fmt"
	"regexp"
	"strings"
)

const ruleUndated = "undated"

var (
	passingWords = regexp.MustCompile(`(?i)\b(?:current(?:ly)?|presently|latest|newest|most recent(?:ly)?|incumbent|nowadays|` +
		`(?:reigning|defending) (?:\w+ )?(?:champions?|monarchs?|king|queen)|still (?:alive|living)|(?:so|thus) far|to date|` +
		`this (?:year|season|month|week)|last (?:year|season)['’]s|(?:right|until|as of) now|at (?:present|the moment)|as of today|` +
		`in the past (?:\w+ years|decade)|(?-i:today's|today[.?)]*$))(?:\b|$)`)
	// The same words in other senses: a flow, a calendar, a distance, a way to find an age.
	lastingWords = regexp.MustCompile(`(?i)\b(?:electric(?:al)?|alternating|direct|ocean|sea|much|stream|rip|(?:amps|amperes|units?) of) current\b|` +
		`\bcurrent (?:in|of|is|was|does|do|can|will|flows?|that|which|at|through|from|and|each|accounts?)\b|` +
		`\b(?:the|a) current[.?]?$|\b(?:atlantic|pacific|humboldt|australian) current\b|\blongest.\w+|\blatest (?:possible|date|time)\b|` +
		`\bso far (?:from|away|that)\b|\b(?:used|use|how) to date\b`)
)

func checkUndated(found *findings, c card, _ Options) {
	if c.AsOf != "" || !c.inEnglish() {
		return
	}
	if phrase := passingPhrase(c.Prompt); phrase != "" {
		found.warn(c.Card, c.PosOf("prompt"), ruleUndated, fmt.Sprintf(
			"`%s` will go out of date; add `as_of` with the year in which the card was true, or name that year in the prompt instead", phrase))
	}
}

// passingPhrase gives the words that tie a prompt to the day it was written, or "".
func passingPhrase(prompt string) string {
	if !passingWords.MatchString(prompt) {
		return ""
	}
	return strings.ToLower(strings.TrimRight(passingWords.FindString(lastingWords.ReplaceAllString(prompt, "-")), ".?)"))
}
