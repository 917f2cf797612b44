package face

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// withoutAliases stands for a host who judges fairly from the names alone.
func withoutAliases(subject *deck.Subject) *match.List {
	bare := *subject
	bare.Answers = slices.Clone(subject.Answers)
	for i := range bare.Answers {
		bare.Answers[i].Aliases = nil
	}
	return match.Prepare(&bare)
}

// surprises gives the indexes of the aliases that the host would not guess. The judge says
// which are only another form or spelling. The host also takes an alias that adds words to
// the name, or to an alias that is printed: Boston Celtics for Celtics.
func surprises(names *match.List, answer *deck.Answer) (indexes []int) {
	known := [][]string{wordsOf(answer.Name)}
	for i, alias := range answer.Aliases {
		verdict := names.Judge([]string{alias}).Verdicts[0]
		if !verdict.Counts || verdict.Answer != answer.Name {
			indexes, known = append(indexes, i), append(known, wordsOf(alias))
		}
	}
	return slices.DeleteFunc(indexes, func(i int) bool {
		alias := wordsOf(answer.Aliases[i])
		return slices.ContainsFunc(known, func(shorter []string) bool { return addsWords(alias, shorter) })
	})
}

func wordsOf(text string) []string {
	return strings.Fields(match.Fold(text))
}

// addsWords reports whether longer has all of shorter's words, in order, and more.
func addsWords(longer, shorter []string) bool {
	if len(shorter) == 0 || len(longer) <= len(shorter) {
		return false
	}
	for _, word := range longer {
		if len(shorter) > 0 && word == shorter[0] {
			shorter = shorter[1:]
		}
	}
	return len(shorter) == 0
}
