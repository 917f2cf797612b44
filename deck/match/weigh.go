package match

import (
	"strings"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

// ruling is the call on one near miss: the sort of misspelling that it is, or why it is refused.
type ruling struct {
	how   route
	close bool
}

func (r ruling) scores() bool {
	return r.how >= byTypo
}

// weigh rules on a near miss, first as a whole and then word by word, since a
// long name has the budget to hide a different word: John Mayer, John Major.
func (l *List) weigh(meter *spelling.Meter, miss *nearMiss, accented bool) ruling {
	typed, meant := miss.typed, miss.meant
	oneEdit := spelling.OneEditApart(typed.letters, meant.letters)
	if !oneEdit && miss.cost > smallCost && (isCutOrPadded(typed.key, meant.key) || l.isBlend(miss)) {
		return ruling{how: byTooFar}
	}
	allowed := budget(typed.letters, meant.letters)
	if l.isOtherThing(miss, accented) {
		return ruling{how: byOtherWord, close: miss.cost <= min(allowed, closeAsWord)}
	}
	words := l.weighWords(meter, miss)
	switch {
	case !words.scores():
		words.close = words.close && miss.cost <= allowed+closeMargin
	case miss.cost <= allowed:
		words.close = words.close || miss.cost > smallCost && 4*miss.cost > 3*allowed
	case words.how == byTypo && len(meant.words) > 1:
		return ruling{how: byTooFar, close: miss.cost <= allowed+closeMargin}
	default: // the budget does not bind what sounds right or is right
		words.close = true
	}
	return words
}

// isOtherThing spots an entry that was written with care, as something else: it
// has an accent that the answer lacks, or is known words spaced another way
// (San Diego for Santiago, snappy for snap pea).
func (l *List) isOtherThing(miss *nearMiss, accented bool) bool {
	if accented && miss.cost > lostConsonant && !phrase.HasAccent(miss.written) {
		return true
	}
	typed, meant := miss.typed.words, miss.meant.words
	switch {
	case len(typed) == 1 && len(meant) > 1:
		known := l.known(typed[0])
		return known.Rarity != lexicon.Absent && miss.cost > budgetAsWord[known.Rarity]
	case len(typed) == 2 && len(meant) == 1:
		return miss.cost > smallCost && min(l.known(typed[0]).Rarity, l.known(typed[1]).Rarity) >= lexicon.Uncommon
	}
	return false
}

// isCutOrPadded reports a piece of an answer, or an answer with more stuck on.
func isCutOrPadded(typed, meant string) bool {
	return strings.Contains(meant, typed) || strings.Contains(typed, meant)
}

// lettersHeard counts the letters of the other word of two changed ones, if that sounds right: Karol Marks.
func (l *List) lettersHeard(changes []change, but int) int {
	if len(changes) != 2 {
		return 0
	}
	typed, meant := changes[1-but].typed.Key(), changes[1-but].meant.Key()
	if l.speller.Compare(typed, meant) != spelling.Same {
		return 0
	}
	return len(meant)
}

// weighWords rules on each word that differs.
func (l *List) weighWords(meter *spelling.Meter, miss *nearMiss) ruling {
	typed, meant := miss.typed, miss.meant
	if len(typed.words) == 1 && len(meant.words) == 1 {
		return l.weighWord(slip{typed: typed, meant: meant, cost: miss.cost})
	}
	changes := differences(typed.words, meant.words)
	context := meant.letters.Len()
	for _, c := range changes {
		context -= utf8.RuneCountInString(c.meant.Key())
	}
	if len(changes) > 1 {
		context = max(context, 1) // Carl Marks
	}
	if len(typed.words) < len(meant.words) {
		context = min(context, ampleContext-1) // the spare letter of "georgewbush" may be an initial
	}
	result := ruling{how: byTypo}
	for i, c := range changes {
		s := slip{typed: l.spell(meter, c.typed), meant: l.spell(meter, c.meant), context: context}
		s.context += l.lettersHeard(changes, i)
		s.cost = meter.Distance(s.typed.letters, s.meant.letters, miss.cost+2*closeMargin)
		word := l.weighWord(s)
		if !word.scores() {
			return word
		}
		if i == 0 || word.how < result.how {
			result.how = word.how
		}
		result.close = result.close || word.close
	}
	return result
}
