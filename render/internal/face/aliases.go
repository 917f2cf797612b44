package face

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// host stands for someone who judges fairly from the names alone.
type host struct{ names *match.List }

func newHost(subject *deck.Subject) host {
	bare := *subject
	bare.Answers = slices.Clone(subject.Answers)
	for i := range bare.Answers {
		bare.Answers[i].Aliases = nil
	}
	return host{match.Prepare(&bare)}
}

// surprises gives the indexes of the aliases that the host would not guess. The judge says
// which are only another form or spelling. The host also takes an alias that adds words to
// the name, or to an alias that is printed: Boston Celtics for Celtics.
func (h host) surprises(answer *deck.Answer) (indexes []int) {
	var words []string
	for i, alias := range answer.Aliases {
		verdict := h.names.Judge([]string{alias}).Verdicts[0]
		isGuessed := verdict.Counts && !verdict.Close && verdict.Answer == answer.Name
		if !isGuessed {
			indexes, words = append(indexes, i), append(words, wordsOf(alias))
		}
	}
	words = append(words, wordsOf(answer.Name))
	return slices.DeleteFunc(indexes, func(i int) bool {
		alias := wordsOf(answer.Aliases[i])
		return slices.ContainsFunc(words, func(other string) bool { return other != alias && strings.Contains(alias, other) })
	})
}

// wordsOf has a space on each side of every word.
func wordsOf(text string) string {
	return " " + match.Fold(text) + " "
}
