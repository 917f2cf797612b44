package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// titleFinder has what a text as a whole says about its titles.
type titleFinder struct {
	// isQuiz tells questions over their answers from a list that has "Who Framed Roger Rabbit?" on it.
	isQuiz bool
	// inGroups says that the groups between blank lines start with titles.
	inGroups bool
	// votes is above 0 where most lines head a list, and not where just a few have a remark under them.
	votes map[level]int
	// unanswered says that the last title may be a question, and has had no "Answer:" line.
	unanswered bool
}

var plainTitle = pattern.New(`:$`, `^(?i:round) \d`)

// markTitles marks each line that heads what follows.
func (o typedText) markTitles(lines []*line) {
	padded := slices.Concat([]*line{{}}, lines, []*line{{}})
	for i, l := range lines {
		l.above, l.next = padded[i], padded[i+2]
		l.isTitle = l.isTitle || plainTitle.In(l.text) || l.number == o.headerLine()
	}
	f := o.survey(lines)
	for _, l := range lines {
		isLabel := answerLabel.In(l.text)
		l.isTitle = !isLabel && f.heads(l)
		if l.isTitle || isLabel {
			f.unanswered = !isLabel && (l.isQuestion() || l.isOverAnswer())
		}
	}
	lines[0].isTitle = lines[0].isTitle || o.startsWithTitle(lines)
}

func (o typedText) survey(lines []*line) *titleFinder {
	f := &titleFinder{votes: map[level]int{}}
	for _, l := range lines {
		if l.standsOverNext() {
			f.votes[l.level]++
		} else {
			f.votes[l.level] -= 2
		}
	}
	questions, openers := filter(lines, (*line).asks), filter(lines, (*line).opensGroup)
	opensWithQuestion := isPrompt(lines[0].text) || isPrompt(lines[0].next.text)
	areAsked := opensWithQuestion || slices.ContainsFunc(questions, (*line).isOverAnswer)
	f.isQuiz = o.Layout == layoutBlocks || areAsked && 7*len(questions) >= len(lines)
	areTitled := lineShare(openers, func(text string) bool { return isPrompt(text) || mayBeTitle(text) }) >= 0.5
	f.inGroups = len(openers) > 1 && (areTitled || o.Layout == layoutBlocks || o.headerLine() > 0)
	return f
}

func (f *titleFinder) heads(l *line) bool {
	switch {
	case l.isTitle:
		// An answer may be in bold.
		return !l.isAnswer() || l.apart || l.marker != unmarked
	case f.isQuiz && (endsInQuestionMark(l.text) || l.marker != unmarked && l.marker != lettered && l.asks()):
		return true
	case answerLabel.In(l.next.text):
		return !f.unanswered && l.marker != lettered
	case l.marker != unmarked:
		return l.next.marker == unmarked && l.isPhraseOverNumber() || f.votes[l.level] > 0 && l.standsOverNext()
	}
	return !l.isAnswer() && l.next.text != "" && f.headsUnmarked(l)
}

func (f *titleFinder) headsUnmarked(l *line) bool {
	switch {
	case f.isQuiz && l.asks(), f.inGroups && l.opensGroup(), l.isPhraseOverNumber():
		return true
	case f.votes[l.next.level] > 0 && l.next.marker == numbered:
		// The name of a round stands apart from the question before, and a remark does not.
		return l.apart && !strings.HasSuffix(l.text, ".")
	}
	return l.standsOverNext()
}

func (l *line) isQuestion() bool {
	return l.marker == numbered || isPrompt(l.text)
}

// isAnswer is for the line below a question, or below a bare "Answer:".
func (l *line) isAnswer() bool {
	above := l.above
	return above.isTitle && above.isQuestion() || above.text != "" && answerLabel.Find(above.text) == above.text
}

// asks is false for the name of a work, such as "What Women Want".
func (l *line) asks() bool {
	isWorded := command.In(l.text) || (l.apart || l.marker != unmarked) && isQuestion(l.text)
	return endsInQuestionMark(l.text) || ordersList(l.text) || isWorded && !isTitleCase(l.text)
}

func (l *line) opensGroup() bool {
	return l.apart && l.next.text != "" && !l.next.apart && l.marker == unmarked && !l.above.isTitle
}

func (l *line) isOverAnswer() bool {
	return amount.Looks(l.next.text) && !amount.Looks(l.text) || answerLabel.In(l.next.text)
}

// isPhraseOverNumber finds the questions that are worded as statements.
func (l *line) isPhraseOverNumber() bool {
	isPhrase := wordCount(l.text) >= 3 && !isTitleCase(l.text)
	return l.isOverAnswer() && isPhrase && (l.apart || amount.Looks(l.above.text))
}

// standsOverNext reports whether the next line is marked or indented as being under this one.
func (l *line) standsOverNext() bool {
	switch {
	case l.next.indent > l.indent+1:
		return true
	case l.next.marker == l.marker, l.next.text == "":
		return false
	case l.marker == unmarked:
		return l.apart || isTitle(l.text) || namesSeveral(l.text) || l.next.marker == lettered
	}
	return l.marker == numbered
}

var lowerCaseWord = pattern.New(`(?:^| )\p{Ll}{5}| (?:[a-z]{3}s|name|that|won|in) `)

// startsWithTitle reports whether the first line is plainly unlike the names below it.
func (o typedText) startsWithTitle(lines []*line) bool {
	first, rest := lines[0].text, lines[1:]
	if len(rest) == 0 || lines[0].marker != unmarked {
		return false
	}
	unlikeRest := func(test func(string) bool) bool { return test(first) && lineShare(rest, test) < 0.3 }
	words := wordCount(first)
	named := match.Fold(first) == match.Fold(cmp.Or(o.Title, o.grid.title))
	alone := rest[0].apart && !rest[0].next.apart
	longer := words >= 6 && unlikeRest(atLeast(words/2+1))
	describes := namesSeveral(first) && (longer || words >= 4 && unlikeRest(lowerCaseWord.In))
	heads := unlikeRest(isTitle) || unlikeRest(countAfter.In) || unlikeRest(endsInQuestionMark) || namesColumn(first)
	return named || o.Title == "" && (alone || describes || heads)
}
