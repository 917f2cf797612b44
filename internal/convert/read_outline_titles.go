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
	index       int
	above, next *line
}

func withNeighbours(lines []line) []neighbours {
	padded := slices.Concat([]line{{}}, lines, []line{{}})
	all := make([]neighbours, len(lines))
	for i := range lines {
		all[i] = neighbours{&padded[i+1], i, &padded[i], &padded[i+2]}
	}
	return all
}

// findTitles says of each line whether it heads what follows.
func (o typedText) findTitles(lines []line, fallback string) []bool {
	titles := make([]bool, len(lines))
	if o.Header == noHeader {
		return titles
	}
	all := withNeighbours(lines)
	if isNumberedQuiz(all) {
		first := slices.IndexFunc(lines, isNumbered)
		for i, n := range all {
			titles[i] = i < first || isNumbered(*n.line) || n.standsBetweenQuestions()
		}
	} else {
		quiz, inPairs, heads := o.isQuiz(all), isInPairs(all), headingLevels(all)
		for i, n := range all {
			marked := n.heading || strings.HasSuffix(n.text, ":") || n.number == o.headerLine()
			mayHead := heads[level{n.indent, n.marker}] > 0 || n.marker == unmarked || isPrompt(n.text)
			asks := quiz && n.opensQuestion() || !quiz && inPairs && n.isOverNumber()
			titles[i] = marked || asks || mayHead && n.standsOverNext()
		}
		o.titleGroups(all, titles)
		titles[0] = titles[0] || o.isFirstLineTitle(lines, fallback)
	}
	titleLabelledAnswers(lines, titles)
	return titles
}

// isNumberedQuiz is for numbered questions, each with its answer on the lines below.
func isNumberedQuiz(all []neighbours) bool {
	questions := filter(all, func(n neighbours) bool { return isNumbered(*n.line) })
	answered := func(n neighbours) bool { return n.next.text != "" && !isNumbered(*n.next) }
	asks := func(n neighbours) bool {
		return answered(n) && (isPrompt(n.text) || answerLabel.In(n.next.text))
	}
	return len(questions) > 1 && shareOf(questions, answered) > 0.8 && shareOf(questions, asks) >= 0.5
}

// standsBetweenQuestions is for the heading of a round, or a tie-breaker, in a numbered quiz.
func (n neighbours) standsBetweenQuestions() bool {
	if isNumbered(*n.above) || answerLabel.In(n.text) || answerLabel.In(n.above.text) && n.above.heading && n.isBare() {
		return false
	}
	setOff := strings.HasSuffix(n.text, ":") || n.apart && !strings.HasSuffix(n.text, ".")
	headsRound := setOff && n.marker == unmarked && isNumbered(*n.next)
	return n.heading || headsRound || endsInQuestionMark(n.text) && amount.Looks(n.next.text)
}

// isBare is for an answer on the line below its label.
func (n neighbours) isBare() bool {
	return answerLabel.Replace(n.above.text, "") == ""
}

// isQuiz tells questions over their answers from a list that has "Who Framed Roger Rabbit?" on it.
func (o typedText) isQuiz(all []neighbours) bool {
	questions := filter(all, func(n neighbours) bool { return endsInQuestionMark(n.text) })
	startsWithOne := slices.ContainsFunc(all[:min(2, len(all))], func(n neighbours) bool {
		return isQuestion(n.text)
	})
	often := float64(len(questions)) >= 0.15*float64(len(all))
	answered := slices.ContainsFunc(questions, neighbours.isOverNumber)
	return o.Layout == layoutBlocks || often && (startsWithOne || answered)
}

// isInPairs is for phrases that take turns with numbers.
func isInPairs(all []neighbours) bool {
	return len(all) > 3 && shareOf(all, func(n neighbours) bool {
		return wordCount(n.text) >= 3 && !isTitleCase(n.text) && n.isOverNumber()
	}) >= 0.35
}

func (n neighbours) isOverNumber() bool {
	return amount.Looks(n.next.text) && !amount.Looks(n.text)
}

// opensQuestion also finds the questions with no question mark, which would pass for remarks.
func (n neighbours) opensQuestion() bool {
	switch {
	case endsInQuestionMark(n.text):
		return true
	case n.index == 0, n.next.text == "", answerLabel.In(n.text), isPrompt(n.above.text):
		return false
	}
	betweenNumbers := amount.Looks(n.above.text) && n.isOverNumber()
	return betweenNumbers || n.apart && isPrompt(n.text) || ordersList(n.text)
}

// titleLabelledAnswers gives each "Answer:" line a question of its own, however that is worded.
func titleLabelledAnswers(lines []line, titles []bool) {
	question, asked := -1, false
	for i, l := range lines {
		switch {
		case answerLabel.In(l.text):
			if question >= 0 {
				// A bare "Answer:" ends in a colon, but heads nothing.
				titles[question], titles[i] = titles[question] || !asked, false
			}
			question, asked = -1, false
		case titles[i]:
			question, asked = i, isPrompt(l.text) || isNumbered(l)
		case l.marker != unmarked:
		case question < 0, isPrompt(l.text), !isPrompt(lines[question].text):
			question = i
		}
	}
}

// titleGroups makes lists of the groups between blank lines, if their first lines read as titles.
func (o typedText) titleGroups(all []neighbours, titles []bool) {
	openers := filter(all, func(n neighbours) bool {
		opens := n.apart && n.next.text != "" && !n.next.apart
		return opens && n.marker == unmarked && (n.index == 0 || !titles[n.index-1])
	})
	if len(openers) < 2 || openers[0].index > 1 {
		return
	}
	titled := shareOf(openers, func(n neighbours) bool {
		return titles[n.index] || isPrompt(n.text) || mayBeTitle(n.text)
	})
	if titled >= 0.5 || o.headerLine() > 0 || o.Layout == layoutBlocks {
		for _, n := range openers {
			titles[n.index] = true
		}
	} else if !slices.Contains(titles, true) {
		o.note("Blank lines break up the list, but no group seems to have a title "+
			"(--header %d makes each first line one).", all[0].number)
	}
}

// level is the place of a bullet or a number in an outline.
type level struct {
	indent int
	marker marker
}

// headingLevels is above 0 where most lines head a list, and not where just a few have a remark under them.
func headingLevels(all []neighbours) map[level]int {
	votes := map[level]int{}
	for _, n := range all {
		if n.standsOverNext() {
			votes[level{n.indent, n.marker}]++
		} else {
			votes[level{n.indent, n.marker}]--
		}
	}
	return votes
}

// standsOverNext reports whether the next line is marked or indented as being under this one.
func (n neighbours) standsOverNext() bool {
	nextMarked := n.next.marker != unmarked
	otherMark := nextMarked && n.next.marker != n.marker
	switch {
	case n.next.indent > n.indent+1, n.next.indent > n.indent && otherMark:
		return n.marker == unmarked || n.indent == 0 || nextMarked
	case n.marker == unmarked:
		return nextMarked && (n.apart || mayBeTitle(n.text)) && !answerLabel.In(n.text)
	}
	return isNumbered(*n.line) && otherMark
}

func (o typedText) isFirstLineTitle(lines []line, fallback string) bool {
	first, rest := lines[0].text, lines[1:]
	switch {
	case len(rest) == 0 || lines[0].marker != unmarked:
		return false
	case match.Fold(first) == match.Fold(cmp.Or(o.Title, fallback)):
		return true
	case o.Title != "":
		return false
	}
	alone := rest[0].apart && (len(rest) == 1 || !rest[1].apart)
	counts := countAfter.In(first) && !countAfter.In(rest[0].text)
	heads := isTitle(first) || endsInQuestionMark(first) || namesColumn(first)
	unlikeRest := lineShare(rest, func(text string) bool { return isTitle(text) || isPrompt(text) }) < 0.3
	return alone || counts || heads && unlikeRest || describes(first, rest)
}

var lowerCaseWord = pattern.New(`(?:^| )\p{Ll}{5}| (?:[a-z]{3}s|name|that|won) `)

// describes is for a phrase about several things that is plainly unlike the
// names below it: far longer, or in lower case where they have capitals.
func describes(first string, rest []line) bool {
	words := wordCount(first)
	longer := words >= 6 && lineShare(rest, atLeast(words/2+1)) <= 0.2
	lower := words >= 4 && lowerCaseWord.In(first) && lineShare(rest, lowerCaseWord.In) < 0.3
	return len(rest) > 1 && mayBeTitle(first) && (longer || lower)
}

// mayStartWithTitle is for a plural over singulars, which may be "Beatles" or
// "Netherlands", where the file's name does not read as the title.
func mayStartWithTitle(lines []line, fallback string) bool {
	if len(lines) < 3 || lines[0].marker != unmarked || mayBeTitle(humanise(fallback)) {
		return false
	}
	return mayBeTitle(lines[0].text) && lineShare(lines[1:], mayBeTitle) < 0.3
}
