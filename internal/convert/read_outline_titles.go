package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// neighbours is a line with those above and below it, which are empty at the ends of the text.
type neighbours struct {
	*line
	above, next *line
}

// level is the place of a bullet or a number in an outline.
type level struct {
	indent int
	marker marker
}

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
func (o typedText) markTitles(lines []line) {
	padded := slices.Concat([]line{{}}, lines, []line{{}})
	f := titleFinder{votes: map[level]int{}}
	var all []neighbours
	for i := range lines {
		n := neighbours{&padded[i+1], &padded[i], &padded[i+2]}
		all = append(all, n)
		n.isTitle = n.isTitle || plainTitle.In(n.text) || n.number == o.headerLine()
		if n.standsOverNext() {
			f.votes[n.level()]++
		} else {
			f.votes[n.level()] -= 2
		}
	}
	inBlocks := o.Layout == layoutBlocks
	questions, openers := filter(all, neighbours.asks), filter(all, neighbours.opensGroup)
	opensWithQuestion := isPrompt(all[0].text) || isPrompt(all[0].next.text)
	areAsked := opensWithQuestion || slices.ContainsFunc(questions, neighbours.isOverAnswer)
	f.isQuiz = inBlocks || areAsked && 7*len(questions) >= len(all)
	titled := shareOf(openers, func(n neighbours) bool { return isPrompt(n.text) || mayBeTitle(n.text) })
	f.inGroups = len(openers) > 1 && (titled >= 0.5 || inBlocks || o.headerLine() > 0)

	for i, n := range all {
		isLabel := answerLabel.In(n.text)
		n.isTitle = !isLabel && f.heads(n)
		if n.isTitle || isLabel {
			f.unanswered = !isLabel && (n.isQuestion() || n.isOverAnswer())
		}
		lines[i].isTitle = o.Header != noHeader && (n.isTitle || i == 0 && o.startsWithTitle(lines))
	}
}

func (f *titleFinder) heads(n neighbours) bool {
	isAnswer := n.above.isTitle && n.above.isQuestion() || n.above.isBareLabel()
	isItem := n.marker == numbered || n.marker == bulleted
	switch {
	case n.isTitle:
		// An answer may be in bold.
		return !isAnswer || n.apart || n.marker != unmarked
	case f.isQuiz && (endsInQuestionMark(n.text) || isItem && n.asks()):
		return true
	case answerLabel.In(n.next.text):
		return !f.unanswered && n.marker != lettered
	case n.marker != unmarked:
		isAsked := n.next.marker == unmarked && n.isPhraseOverNumber(false)
		return isAsked || f.votes[n.level()] > 0 && n.standsOverNext()
	case isAnswer, n.next.text == "":
		return false
	case f.isQuiz && n.asks(), f.inGroups && n.opensGroup(), n.isPhraseOverNumber(f.isQuiz):
		return true
	case f.votes[n.next.level()] > 0 && n.next.marker == numbered:
		// The name of a round stands apart from the question before, and a remark does not.
		return n.apart && !strings.HasSuffix(n.text, ".")
	}
	return n.standsOverNext()
}

func (l *line) level() level {
	return level{l.indent, l.marker}
}

func (l *line) isQuestion() bool {
	return l.marker == numbered || isPrompt(l.text)
}

// isBareLabel is for an "Answer:" whose answer is below it.
func (l *line) isBareLabel() bool {
	return l.text != "" && answerLabel.Find(l.text) == l.text
}

// asks is false for the name of a work, such as "What Women Want".
func (n neighbours) asks() bool {
	isWorded := command.In(n.text) || (n.apart || n.marker != unmarked) && isQuestion(n.text)
	return endsInQuestionMark(n.text) || ordersList(n.text) || isWorded && !isTitleCase(n.text)
}

func (n neighbours) opensGroup() bool {
	return n.apart && n.next.text != "" && !n.next.apart && n.marker == unmarked && !n.above.isTitle
}

func (n neighbours) isOverAnswer() bool {
	return amount.Looks(n.next.text) && !amount.Looks(n.text) || answerLabel.In(n.next.text)
}

// isPhraseOverNumber finds the questions that are worded as statements.
func (n neighbours) isPhraseOverNumber(inQuiz bool) bool {
	isPhrase := wordCount(n.text) >= 3 && !isTitleCase(n.text)
	return n.isOverAnswer() && (n.apart && isPhrase || amount.Looks(n.above.text) && (isPhrase || inQuiz))
}

// standsOverNext reports whether the next line is marked or indented as being under this one.
func (n neighbours) standsOverNext() bool {
	switch {
	case n.next.indent > n.indent+1:
		return true
	case n.next.marker == n.marker, n.next.text == "":
		return false
	case n.marker == unmarked:
		return n.apart || mayBeTitle(n.text) || n.next.marker == lettered
	}
	return n.marker == numbered
}

var lowerCaseWord = pattern.New(`(?:^| )\p{Ll}{5}| (?:[a-z]{3}s|name|that|won|in) `)

// startsWithTitle reports whether the first line is plainly unlike the names below it.
func (o typedText) startsWithTitle(lines []line) bool {
	first, rest := lines[0].text, lines[1:]
	switch {
	case len(rest) == 0 || lines[0].marker != unmarked:
		return false
	case match.Fold(first) == match.Fold(cmp.Or(o.Title, o.grid.title)):
		return true
	}
	unlikeRest := func(test func(string) bool) bool { return test(first) && lineShare(rest, test) < 0.3 }
	words := wordCount(first)
	alone := rest[0].apart && (len(rest) == 1 || !rest[1].apart)
	longer := words >= 6 && unlikeRest(atLeast(words/2+1))
	describes := mayBeTitle(first) && (longer || words >= 4 && unlikeRest(lowerCaseWord.In))
	heads := unlikeRest(isTitle) || unlikeRest(countAfter.In) || namesColumn(first)
	return o.Title == "" && (alone || describes || heads || unlikeRest(endsInQuestionMark))
}
