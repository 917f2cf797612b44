package validate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

const ruleGiveaway = "giveaway"

var (
	// After one of these a name is part of another: South Sudan does not give away Sudan.
	qualifiers     = wordSet("north south east west northern southern eastern western central new equatorial")
	numbersInProse = regexp.MustCompile(`\b\d+(?:[,.]\d+)*(?:\b(?: (?:thousand|million|billion)\b)?|(?:st|nd|rd|th|k?m)\b)`)
	groupedDigits  = regexp.MustCompile(`\b\d+(?:[,.]\d+|\pZ\d{3}\b)*\b`)
	// After one of these a number is the scope of the list: squares from 1 to 100.
	bounds = wordSet("from to and between below under above over than")
)

func checkGiveaway(found *findings, c card, _ Options) {
	var tells []tell
	if c.subject != nil {
		tells = tellsOf(c.subject)
	}
	for _, shown := range []struct{ key, text string }{{"category", c.Category}, {"prompt", c.Prompt}} {
		var answer string
		switch {
		case c.subject != nil:
			answer = answerIn(c, shown.text, tells)
		case c.inEnglish():
			answer = numberIn(shown.text, c.question.Answer)
		default:
			answer = digitsIn(shown.text, c.question)
		}
		if answer != "" {
			found.warn(c.Card, c.PosOf(shown.key), ruleGiveaway, fmt.Sprintf(
				"the %s gives away the answer `%s`; reword it, or add `allow: [%s]` if that is meant", shown.key, answer, ruleGiveaway))
		}
	}
}

// tell is folded words that would score an answer.
type tell struct{ words, answer string }

func tellsOf(s *deck.Subject) []tell {
	core := coreOf(s)
	tells := make([]tell, 0, len(s.Answers))
	var surnames []tell
	bearers := map[string]int{}
	for _, answer := range s.Answers {
		name := core(answer.Name)
		tells = append(tells, tell{name, answer.Name})
		if s.Kind == deck.People {
			surnames = append(surnames, tell{lastWord(name), answer.Name})
			bearers[lastWord(name)]++
		}
		if first, _, more := strings.Cut(name, " "); more && s.FirstNames {
			tells = append(tells, tell{first, answer.Name})
		}
		for _, alias := range answer.Aliases {
			tells = append(tells, tell{core(alias), answer.Name})
		}
	}
	// A shared surname, as in "The Marx Brothers", is the subject, not a hint.
	surnames = slices.DeleteFunc(surnames, func(t tell) bool { return bearers[t.words] > 1 })
	return append(tells, surnames...)
}

func lastWord(words string) string {
	return words[strings.LastIndexByte(words, ' ')+1:]
}

func answerIn(c card, text string, tells []tell) string {
	folded := " " + match.Fold(text) + " "
	for _, t := range tells {
		if !strings.Contains(folded, t.words) || commonWords[t.words] {
			continue
		}
		first, _ := utf8.DecodeRuneInString(t.words)
		if unicode.IsDigit(first) && !c.inEnglish() { // it may be the scope of the list
			continue
		}
		length := utf8.RuneCountInString(t.words)
		if length >= 2 && unicode.In(first, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			return t.answer
		}
		forms := []string{t.words}
		if c.inEnglish() {
			forms = append(forms, t.words+"s")
		}
		for _, words := range forms {
			before, _, whole := strings.Cut(folded, " "+words+" ")
			// UK and U2 are names, but most words of two letters are not.
			if whole && (length >= 3 || length == 2 && strings.Contains(text, strings.ToUpper(words))) && standsAlone(lastWord(before), words) {
				return t.answer
			}
		}
	}
	return otherFormIn(strings.Fields(folded), tells, c.Language)
}

func standsAlone(previous, words string) bool {
	first, _ := utf8.DecodeRuneInString(words)
	return !qualifiers[previous] && (!unicode.IsDigit(first) || !bounds[previous])
}

// otherFormIn asks the judge about "St Lucia", "Henry 8" and "wolves". That is
// too slow for every answer, so it asks only where two words start alike.
func otherFormIn(words []string, tells []tell, language string) string {
	for _, t := range tells {
		if strings.HasPrefix(t.words, "the ") { // the thé of thé vert, which folding has made an article
			continue
		}
		var list *match.List
		for at, word := range words {
			if !startsAlike(word, t.words) || commonWords[word] {
				continue
			}
			if list == nil {
				// Exact keeps the King of "King James Bible" from giving away Kings.
				answer := deck.Answer{Name: t.words, Exact: strings.HasSuffix(t.words, "s")}
				list = match.Prepare(&deck.Subject{Card: deck.Card{Language: language}, Answers: []deck.Answer{answer}})
			}
			if namedAround(list, words, at, strings.Count(t.words, " ")+2) {
				return t.answer
			}
		}
	}
	return ""
}

func startsAlike(word, name string) bool {
	const stem = 3
	if len(word) <= stem {
		return false
	}
	at := strings.Index(name, word[:stem])
	return at == 0 || at > 0 && name[at-1] == ' '
}

// namedAround tries each run of up to longest words that holds the word at.
func namedAround(list *match.List, words []string, at, longest int) bool {
	for start := max(0, at-longest+1); start <= at; start++ {
		if commonWords[words[start]] || start > 0 && !standsAlone(words[start-1], words[start]) {
			continue
		}
		for end := at + 1; end <= min(len(words), start+longest); end++ {
			run := strings.Join(words[start:end], " ")
			if list.Judge([]string{run}).Verdicts[0].Kind == match.Exact {
				return true
			}
		}
	}
	return false
}

// digitsIn reads numbers as the card's language writes them.
func digitsIn(text string, q *deck.Question) string {
	for _, written := range groupedDigits.FindAllString(text, -1) {
		if n, err := q.ReadGuess(written); err == nil && n.Cmp(q.Answer) == 0 {
			return written
		}
	}
	return ""
}

func numberIn(text string, answer deck.Number) string {
	for _, written := range numbersInProse.FindAllString(text, -1) {
		digits := written
		if !strings.Contains(written, " ") {
			digits = strings.TrimRightFunc(written, unicode.IsLetter)
		}
		if n, err := deck.ParseNumber(digits); err == nil && n.Cmp(answer) == 0 {
			return written
		}
	}
	// "One" and "two" are in too many prompts to be a hint.
	for _, word := range foldedWords(text) {
		if n := slices.Index(smallNumbers, word); n > 2 && float64(n) == answer.Float64() {
			return word
		}
	}
	return ""
}
