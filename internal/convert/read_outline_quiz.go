package convert

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// However a quiz is typed, these steps leave each question on a line of its own, with its answer below.

var (
	answerLabel = pattern.New(`^A: `, `^(?i:ans|(?:correct )?answer|correct|antwort|respuesta|réponse) ?[:=-] ?`,
		`^(?i:(?:question \d+ )?answer)$`)
	numberAlone = pattern.New(`^(?i:question) ?\d+[.:)]?$`)
	keyHeading  = pattern.Whole(`(?:\S+ )*answers:?, answer key:?, solutions:?`)
	questionEnd = pattern.New(`^\p{Ll}.*\?$`)
	sentenceEnd = pattern.New(`[?.:!]$`)

	// A question and its answer, or a title and its list, on one line.
	askedInLine = pattern.New(
		`^(.+\?["”]?(?: \([^()]*\))?)(?: ?[-–—:=,;→>]+ |\s+|[,*])(?:(?i:a|ans|answer): ?)?(\S.*)$`)
	statedInLine = pattern.New(`^(\S+ \S+ .+?)(?:[.:]| [-–—=]| Answer:) (\S*\d.*)$`)
	listInLine   = pattern.New(`^([^:]{2,120}): (.+[,;|].+)$`)
	orderInLine  = pattern.New(`^(.+?)(?:[.:]| [-–—=]) (.+[,;|].+)$`)
)

// withQuestionsJoined puts a wrapped question, or one below its "Question 4", on one line.
func withQuestionsJoined(lines []*line) []*line {
	joined := lines[:1:1]
	for _, l := range lines[1:] {
		last := joined[len(joined)-1]
		goesOn := !l.apart && questionEnd.In(l.text) && isPrompt(last.text) && !sentenceEnd.In(last.text)
		switch {
		case l.marker == unmarked && numberAlone.In(last.text) && !numberAlone.In(l.text):
			last.text, last.marker, last.isTitle = l.text, numbered, true
		case l.marker == unmarked && goesOn:
			last.text += " " + l.text
		default:
			joined = append(joined, l)
		}
	}
	return joined
}

func isNumbered(l *line) bool {
	return l.marker == numbered
}

// withKeyMerged moves the answers at the foot of a quiz under their questions.
func withKeyMerged(lines []*line) []*line {
	// The first line may be a title such as "Questions and answers".
	at := 1 + slices.IndexFunc(lines[1:], func(l *line) bool { return keyHeading.In(l.text) })
	if at == 0 {
		return lines
	}
	isAsked := isNumbered
	if !slices.ContainsFunc(lines[:at], isNumbered) {
		isAsked = func(l *line) bool { return isPrompt(l.text) }
	}
	questions, key := filter(lines[:at], isAsked), lines[at+1:]
	if len(questions) != len(key) || lineShare(questions, isPrompt) < 0.5 {
		return lines
	}
	var merged []*line
	for _, l := range lines[:at] {
		if isAsked(l) {
			merged, key = append(merged, l.over(key[0].text)...), key[1:]
		} else {
			l.isTitle = true
			merged = append(merged, l)
		}
	}
	return merged
}

// over gives the line as a title, and a text below it.
func (l *line) over(text string) []*line {
	l.isTitle, l.apart = true, true
	return []*line{l, {number: l.number, text: text}}
}

// unfold gives a title and what follows it on the same line a line each.
func unfold(lines []*line) []*line {
	isQuiz := lineShare(lines, askedInLine.In) >= 0.4
	areLists := lineShare(lines, listInLine.In) >= 0.5
	var unfolded []*line
	for _, l := range lines {
		var parts []string
		if isQuiz {
			parts = questionIn(l.text)
			l.isTitle = l.isTitle || isNumbered(l) && isPrompt(l.text)
		}
		if parts == nil && areLists {
			parts = listInLine.Groups(l.text)
		}
		if parts == nil {
			unfolded = append(unfolded, l)
		} else {
			l.text = parts[1]
			unfolded = append(unfolded, l.over(parts[2])...)
		}
	}
	return unfolded
}

// questionIn gives the line, its question and its answer, or nil.
func questionIn(text string) []string {
	parts := askedInLine.Groups(text)
	if parts != nil && !strings.HasPrefix(parts[2], "(") {
		return parts
	}
	if order := orderInLine.Groups(text); order != nil && ordersList(order[1]) {
		return order
	}
	// Brackets may hold a hint, and a statement may just go on, so here only a number is an answer.
	if parts == nil {
		parts = statedInLine.Groups(text)
	} else {
		parts[2] = strings.Trim(parts[2], "()")
	}
	if parts == nil || !amount.Looks(parts[2]) {
		return nil
	}
	return parts
}
