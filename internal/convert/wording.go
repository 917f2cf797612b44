package convert

import (
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// What the wording of a line says about its job. These are cues, not proof:
// a guess that rests on one is named in the notes.
var (
	questionStart = pattern.New(`(?i)^(?:\w*[^s\W] |as )?(?:how|what|which|when|where|who|whose|why)\b.* .* `)
	listStart     = pattern.New(`(?i)(?:^|[,:.] )(?:name|list|tell me|give me|give an?|nenne|citez?|nombra) `)
	pluralAsk     = pattern.New(`(?i)^(?:what|which|who) (?:are|were) |^(?:what|which) (?:\w+ ){0,2}[a-z]+[^s\W]s (?:are|were|have|make|form|border)\b`)
	plural        = pattern.New(`(?i)\b(?:\pL{2,}[^\Wsuia\d]s|[a-z]+(?:eas|mas|ras|zas|tas)|men|women|people|children)(?:$|[ ,:])`)
	listNoun      = pattern.New(`(?i)^(?:(?:the|all|top|my|\d+) )*(?:[\pL.'’-]+ ){0,3}(?:countries|nations|(?:u\.?s\.?a?|american|australian|german|indian) states|provinces|counties|cities|capitals|continents|oceans|seas|lakes|rivers|planets|moons|elements|colou?rs|films|movies|novels|books|albums|songs|characters|presidents|ministers|monarchs|teams|clubs|players|sports|languages|animals|breeds|fruits|vegetables|cheeses|signs|gods|members|winners|instruments|dwarfs|dwarves|reindeer|sins|wonders|months|things|words|names|list)$` +
		`|^(?:(?:the|all|top|\d+) )*(?:\S+ ){0,3}\pL{2,}[^\Wsui]s (?:that|with|which|who|whose|beginning|starting|ending|containing|bordering|named|by) ` +
		`|^(?:list|types|kinds|members|countries|states|cities|capitals|signs|books|months|days|colou?rs|planets|moons|presidents|wives|parts) (?:of|in) `)
	totalLabel = pattern.New(`(?i)^(?:grand |sub)?(?:totals?|sum|summe|gesamt):?$`)

	refersToOptions = pattern.New(`(?i)\b(?:which|what|who|how many|one|none|all)\b[^.?]*\b(?:of|among|from) (?:the following|these|those listed|the (?:listed|below|above|options|choices))` +
		`|\b(?:which|what) following\b|^(?:out )?of (?:these|the following)|\b(?:listed|options|choices) (?:below|here)|\bodd one out\b`)
	asksForException = pattern.New(`(?:[Ww]hich|[Ww]hat)\b.*\b(?:NOT|not|isn.t|wasn.t|doesn.t|didn.t)\b|\bEXCEPT\b|^[Ww]hich (?:one|number) is\b`)
	englishWord      = pattern.New(`(?i)\b(?:the|how|what|which|when|who|many|of|year|number|and|did|does)\b`)
)

func endsInQuestionMark(text string) bool {
	return strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？") || strings.HasSuffix(text, "؟")
}

func isQuestion(text string) bool {
	return strings.ContainsAny(text, "?？؟") || questionStart.MatchString(text)
}

// isPrompt is for text that reads as a question or an order, not as an answer.
func isPrompt(text string) bool {
	return isQuestion(text) || listStart.MatchString(text)
}

// asksForList is false for "Name the capital of Peru".
func asksForList(text string) bool {
	if !isPrompt(text) {
		return isListTitle(text)
	}
	return pluralAsk.MatchString(text) || listStart.MatchString(text) && (plural.MatchString(strings.TrimRight(text, ".?!")) || asksForAny.MatchString(text))
}

// ordersList is for "Name the Great Lakes", which needs no question mark.
func ordersList(text string) bool {
	return listStart.MatchString(text) && asksForList(text)
}

var asksForAny = pattern.New(`(?i)\b(?:name|tell me|give me) (?:an?|some\w*|any|every|all|each) `)

// isListTitle is for text that could head a list, such as "Great Lakes".
func isListTitle(text string) bool {
	return isSureTitle(text) || plural.MatchString(text)
}

func isSureTitle(text string) bool {
	return listStart.MatchString(text) || pluralAsk.MatchString(text) || listNoun.MatchString(text)
}

func wordCount(text string) int {
	return len(strings.Fields(text))
}
