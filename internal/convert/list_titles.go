package convert

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// findTitles says of each line whether it heads what follows.
func (r *reader) findTitles(lines []line, fallback string) []bool {
	titles := make([]bool, len(lines))
	if r.options.Header == noHeader {
		return titles
	}
	if isNumberedQuiz(lines) {
		return numberedQuizTitles(lines)
	}
	questions := share(lines, func(l line) bool { return endsInQuestionMark(l.text) }) >= 0.15 && isQuestion(lines[0].text+lines[min(1, len(lines)-1)].text)
	heads := headingLevels(lines)
	for i, l := range lines {
		titles[i] = l.heading || strings.HasSuffix(l.text, ":") || l.number == r.options.headerLine() ||
			questions && opensQuestion(lines, i) || i+1 < len(lines) && standsOver(l, lines[i+1]) && (heads[level{l.indent, l.marker}] > 0 || l.marker == unmarked || isPrompt(l.text))
	}
	r.titleGroups(lines, titles)
	titles[0] = titles[0] || r.isFirstLineTitle(lines, fallback)
	titleLabelledAnswers(lines, titles)
	return titles
}

// titleGroups makes lists of the groups between blank lines, if their first lines read as titles.
func (r *reader) titleGroups(lines []line, titles []bool) {
	var openers []int
	for i, l := range lines {
		if l.apart && i+1 < len(lines) && !lines[i+1].apart && l.marker == unmarked && (i == 0 || !titles[i-1]) {
			openers = append(openers, i)
		}
	}
	titled := share(openers, func(i int) bool { return titles[i] || isPrompt(lines[i].text) || isListTitle(lines[i].text) })
	switch several := len(openers) > 1 && openers[0] < 2; {
	case several && (titled >= 0.5 || r.options.headerLine() > 0):
		for _, i := range openers {
			titles[i] = true
		}
	case several && !slices.Contains(titles, true):
		r.note("Blank lines part the list, but no group seems to have a title (--header %d makes each first line one).", lines[0].number)
	}
}

// level is the place of a bullet or a number in an outline.
type level struct {
	indent int
	marker marker
}

// headingLevels is above 0 where most lines head a list, and not where just a few have a remark under them.
func headingLevels(lines []line) map[level]int {
	votes := map[level]int{}
	for i, l := range lines {
		if i+1 < len(lines) && standsOver(l, lines[i+1]) {
			votes[level{l.indent, l.marker}]++
		} else {
			votes[level{l.indent, l.marker}]--
		}
	}
	return votes
}

// standsOver reports whether next is marked or indented as being under l.
func standsOver(l, next line) bool {
	switch {
	case next.indent > l.indent+1 || next.indent > l.indent && next.marker != unmarked && l.marker != next.marker:
		return l.marker == unmarked || l.indent == 0 || next.marker != unmarked
	case l.marker == unmarked:
		return next.marker != unmarked && (l.apart || isListTitle(l.text)) && !answerLabel.MatchString(l.text)
	}
	return l.marker == numbered && next.marker != numbered && next.marker != unmarked
}

func (r *reader) isFirstLineTitle(lines []line, fallback string) bool {
	first := lines[0]
	if len(lines) < 2 || first.marker != unmarked {
		return false
	}
	alone := lines[1].apart && (len(lines) == 2 || !lines[2].apart)
	named := match.Fold(first.text) == match.Fold(cmp.Or(r.options.Title, fallback))
	unlikeRest := share(lines[1:], func(l line) bool { return isSureTitle(l.text) || isPrompt(l.text) }) < 0.3
	return named || r.options.Title == "" && (alone || describesRest(lines) || countAfter.MatchString(first.text) && !countAfter.MatchString(lines[1].text) ||
		unlikeRest && (isSureTitle(first.text) || endsInQuestionMark(first.text) || headerWord.MatchString(first.text) || roleOf(first.text) == roleAnswers))
}

var lowerCaseWord = pattern.New(`(?:^| )\p{Ll}{5}| (?:[a-z]{3}s|name|that|won) `)

// describesRest is for a phrase about several things that is plainly unlike the
// names below it: far longer, or in lower case where they have capitals.
func describesRest(lines []line) bool {
	first, rest := lines[0].text, lines[1:]
	words := wordCount(first)
	shorter := share(rest, func(l line) bool { return 2*wordCount(l.text) <= words })
	inCapitals := lowerCaseWord.MatchString(first) && share(rest, func(l line) bool { return lowerCaseWord.MatchString(l.text) }) < 0.3
	return len(rest) > 1 && isListTitle(first) && (words >= 4 && inCapitals || words >= 6 && shorter >= 0.8)
}

// mayStartWithTitle is for a plural over singulars, which may be "Beatles" or
// "Netherlands", where the file's name does not read as the title.
func mayStartWithTitle(lines []line, fallback string) bool {
	return len(lines) > 2 && lines[0].marker == unmarked && isListTitle(lines[0].text) && !isListTitle(humanise(fallback)) &&
		share(lines[1:], func(l line) bool { return isListTitle(l.text) }) < 0.3
}

// titleOfList gives the prompt of a list that has none in the file.
func (r *reader) titleOfList(fallback string) (string, error) {
	switch {
	case r.options.Title != "":
		return r.options.Title, nil
	case fallback == "":
		return "", errors.New("the list has no title to be its prompt; give one with --title, or --header 1 if its first line is the title")
	}
	r.note("The list has no title, so its prompt is %q (--title gives another).", humanise(fallback))
	return humanise(fallback), nil
}
