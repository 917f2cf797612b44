package convert

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// Not every question of a quiz ends in a question mark. One that is missed
// would pass for a remark on the answer above it, so its place has to show it.

var (
	numberAlone = pattern.New(`^(?i:question) ?\d+[.:)]?$`)
	questionEnd = pattern.New(`^\p{Ll}.*\?$`)
	sentenceEnd = pattern.New(`[?.:!]$`)
)

// withQuestionsJoined puts a wrapped question, or one below its "Question 4", on one line.
func withQuestionsJoined(lines []line) []line {
	var joined []line
	for _, l := range lines {
		last := len(joined) - 1
		switch {
		case last < 0 || l.marker != unmarked:
			joined = append(joined, l)
		case numberAlone.MatchString(joined[last].text) && !numberAlone.MatchString(l.text):
			l.marker, l.apart = numbered, joined[last].apart
			joined[last] = l
		case !l.apart && questionEnd.MatchString(l.text) && isPrompt(joined[last].text) && !sentenceEnd.MatchString(joined[last].text):
			joined[last].text += " " + l.text
		default:
			joined = append(joined, l)
		}
	}
	return joined
}

// isNumberedQuiz is for numbered questions, each with its answer on the lines below.
func isNumberedQuiz(lines []line) bool {
	var questions []int
	for i, l := range lines {
		if l.marker == numbered {
			questions = append(questions, i)
		}
	}
	answered := func(i int) bool { return i+1 < len(lines) && lines[i+1].marker != numbered }
	asks := func(i int) bool {
		return answered(i) && (isPrompt(lines[i].text) || answerLabel.MatchString(lines[i+1].text))
	}
	return len(questions) > 1 && share(questions, answered) > 0.8 && share(questions, asks) >= 0.5
}

// numberedQuizTitles marks the questions, and the headings of the rounds.
func numberedQuizTitles(lines []line) []bool {
	titles := make([]bool, len(lines))
	first := slices.IndexFunc(lines, func(l line) bool { return l.marker == numbered })
	for i, l := range lines {
		overQuestion := i+1 < len(lines) && lines[i+1].marker == numbered
		followsAnswer := i > 0 && lines[i-1].marker != numbered && !answerLabel.MatchString(l.text)
		headsRound := overQuestion && followsAnswer && l.marker == unmarked &&
			(strings.HasSuffix(l.text, ":") || l.apart && !strings.HasSuffix(l.text, "."))
		isTieBreaker := followsAnswer && i+1 < len(lines) && endsInQuestionMark(l.text) && amount.Looks(lines[i+1].text)
		titles[i] = i < first || l.marker == numbered || l.heading && followsAnswer || headsRound || isTieBreaker
	}
	titleLabelledAnswers(lines, titles)
	return titles
}

// opensQuestion reports whether a line of a quiz with no numbering is a question.
func opensQuestion(lines []line, i int) bool {
	l := lines[i]
	if endsInQuestionMark(l.text) {
		return true
	}
	if i == 0 || i+1 == len(lines) || answerLabel.MatchString(l.text) || isPrompt(lines[i-1].text) {
		return false
	}
	betweenNumbers := amount.Looks(lines[i-1].text) && amount.Looks(lines[i+1].text) && !amount.Looks(l.text)
	return betweenNumbers || l.apart && isPrompt(l.text) || ordersList(l.text)
}

// titleLabelledAnswers gives each "Answer:" line a question of its own, however that is worded.
func titleLabelledAnswers(lines []line, titles []bool) {
	question, asked := -1, false
	for i, l := range lines {
		switch {
		case answerLabel.MatchString(l.text):
			if question >= 0 {
				// A bare "Answer:" ends in a colon, but heads nothing.
				titles[question], titles[i] = titles[question] || !asked, false
			}
			question, asked = -1, false
		case titles[i]:
			question, asked = i, isPrompt(l.text) || l.marker == numbered
		case l.marker == unmarked && (question < 0 || isPrompt(l.text) || !isPrompt(lines[question].text)):
			question = i
		}
	}
}
