package match

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

// slip is a word of an answer beside what was typed in its place.
type slip struct {
	typed, meant spelled
	cost         spelling.Cost
	// context counts the letters of the words that were typed rightly: the more
	// there are, the less likely it is that another thing is meant.
	context int
}

func (s *slip) isOneEdit() bool {
	return spelling.OneEditApart(s.typed.letters, s.meant.letters)
}

// weighWord rules on one slip.
func (l *List) weighWord(s slip) ruling {
	if s.context >= ampleContext && (l.isInSmallWord(&s) || l.isInParticle(&s)) {
		return ruling{how: byTypo}
	}
	if refused, ok := l.refusal(s.typed, s.meant); ok {
		return refused
	}
	if withMac(s.typed.key) == withMac(s.meant.key) || s.context > 0 && l.differsByFinalS(&s) {
		return ruling{how: byTypo}
	}
	allowed, known := l.wordBudget(s.typed, s.meant, s.context), l.findKnown(&s)
	var ruled ruling
	if known.Rarity == lexicon.Absent {
		ruled = l.weighUnknownWord(&s, allowed)
	} else {
		ruled = l.weighKnownWord(&s, known, allowed)
	}
	if !ruled.scores() && s.cost <= budgetForEverydayWord(&s, known, allowed) && l.isEverydayWord(s.meant.key) {
		return ruling{how: byTypo, close: true}
	}
	return ruled
}

// weighUnknownWord rules on a slip that the word list lacks.
func (l *List) weighUnknownWord(s *slip, allowed spelling.Cost) ruling {
	switch {
	case s.cost > allowed && l.isSpeltByEar(s):
		return ruling{how: bySound, close: true}
	case s.cost > allowed:
		return ruling{how: byTooFar, close: s.cost <= allowed+closeMargin}
	case s.context == 0 && l.mayBeUnlistedName(s):
		return ruling{how: byOtherWord, close: true}
	}
	return ruling{how: byTypo, close: s.context == 0 && s.changesLastVowel()}
}

// isEverydayWord reports a word whose rivals are all in the word list, as those of a name are not.
func (l *List) isEverydayWord(word string) bool {
	const minLetters = 4
	if len(word) < minLetters || l.lang.FewWords {
		return false
	}
	known := l.known(word)
	return known.Ordinary && !known.Name && !l.invented()
}

// weighKnownWord rules on a slip that is itself a word or a name.
func (l *List) weighKnownWord(s *slip, known lexicon.Entry, allowed spelling.Cost) ruling {
	withinBudget := s.cost <= min(allowed, l.knownWordBudget(known, s.typed.key, s.meant.key, s.context))
	switch {
	case known.Rarity == lexicon.Common && suspect(l.lang, *s, l.people) != unsuspected && !l.invented():
		return ruling{how: byCorrection}
	case withinBudget && (s.context > 0 || known.Variant || s.isLikelierThanName()):
		return ruling{how: byTypo, close: known.Rarity >= lexicon.Uncommon || s.context == 0}
	case !known.Ordinary && s.cost <= byLetters(budgetAsName, len(s.typed.key)) && !s.changesEnding():
		return ruling{how: byTypo, close: true}
	case l.isSoundAlike(s, known):
		return ruling{how: bySound, close: true}
	}
	return ruling{how: byOtherWord, close: s.cost <= min(allowed, closeAsWord)}
}

// likeness compares the sounds of words that are long enough: short ones have too many sound-alikes.
func (l *List) likeness(s *slip) spelling.Likeness {
	const minAlone, minInContext = 4, 3
	shortest := min(len(s.typed.key), len(s.meant.key))
	if shortest < minInContext || s.context == 0 && shortest < minAlone {
		return spelling.Unlike
	}
	return l.speller.Compare(s.typed.key, s.meant.key)
}

// isSpeltByEar reports a text that is no word, and would be read aloud much as the answer is.
func (l *List) isSpeltByEar(s *slip) bool {
	const minLettersForConsonants = 6
	likeness := l.likeness(s)
	if likeness >= spelling.NearlySame {
		return true
	}
	longEnough := min(len(s.typed.key), len(s.meant.key)) >= minLettersForConsonants
	return likeness != spelling.Unlike && longEnough && !l.invented()
}

// isSoundAlike reports a word or name that a host would hear as the answer. Two
// everyday words that differ in a vowel or a doubled letter are rivals: diner, dinner.
func (l *List) isSoundAlike(s *slip, known lexicon.Entry) bool {
	switch l.likeness(s) {
	case spelling.Same, spelling.NearlySame:
		rival := s.cost == doubledLetter && known.Ordinary && !known.Variant && !l.lang.FewWords && l.known(s.meant.key).Ordinary
		return !rival
	case spelling.OneVowelOff:
		return !known.Ordinary && s.cost <= closeAsWord
	case spelling.SameConsonants:
		return !known.Ordinary && s.context > 0
	}
	return false
}

// isLikelierThanName tells a slip from a little-known name or word that is spelt
// the same. One light slip is likelier, and so is a lost letter. A letter changed
// mostly makes another name (Konya, Kenya), unless it is a vowel that a long word blurs.
func (s *slip) isLikelierThanName() bool {
	const longWord = 6
	if s.cost <= lightSlip {
		return true
	}
	if typed, meant, replaced := spelling.Replaced(s.typed.letters, s.meant.letters); replaced {
		return (typed == 'e' || meant == 'e') && s.cost <= wrongVowel && len(s.meant.key) >= longWord
	}
	return s.isOneEdit() && s.cost <= lostConsonant
}

// mayBeUnlistedName spots a name that no word list has: one with another first letter, a short one
// with another ending, or on a card of invented names anything but a plain slip after the first letter.
func (l *List) mayBeUnlistedName(s *slip) bool {
	const longName, veryLongName = 7, 11
	sameStart := s.typed.key[0] == s.meant.key[0]
	switch {
	case s.cost <= lightSlip, s.cost <= smallCost && len(s.meant.key) >= veryLongName:
		return false
	case s.changesLastVowel():
		return len(s.meant.key) < longName || l.invented()
	case !s.isOneEdit():
		return l.invented() && l.likeness(s) == spelling.Unlike
	}
	return !sameStart && (s.cost >= wrongFirstLetter || l.invented() && l.likeness(s) == spelling.Unlike)
}

// changesLastVowel reports a pair such as Nidorina and Nidorino, or Julia and Julio.
func (s *slip) changesLastVowel() bool {
	typed, meant := s.typed.key, s.meant.key
	last := len(typed) - 1
	isVowel := func(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }
	return len(meant) == len(typed) && typed[:last] == meant[:last] && isVowel(typed[last]) && isVowel(meant[last])
}

// isInSmallWord covers "Lord of he Rings", where the slip is a word but makes no other name.
func (l *List) isInSmallWord(s *slip) bool {
	small, typed := l.lang.SmallWords, s.typed.key
	return small[s.meant.key] && !small[typed] && !l.lang.NoSlips[typed] && !phrase.IsDigits(typed) && s.isOneEdit()
}

// isInParticle covers Charles da Gaulle and Leonardo de Vinci.
func (l *List) isInParticle(s *slip) bool {
	particles := l.lang.People.Particles
	if !particles[s.meant.key] || len(s.typed.key) < 2 {
		return false
	}
	if l.people {
		return particles[s.typed.key] || s.isOneEdit()
	}
	return particles[s.typed.key] && s.isOneEdit()
}

// findKnown also knows the inflections that a word list lacks, unless a light slip is likelier.
func (l *List) findKnown(s *slip) lexicon.Entry {
	known := l.known(s.typed.key)
	if known.Rarity == lexicon.Absent && s.cost > lightSlip && l.lang.IsInflected(s.typed.key) {
		return lexicon.Entry{Rarity: lexicon.Rare, Ordinary: true}
	}
	return known
}

// differsByFinalS covers a plural or a possessive on the wrong word of a name.
func (l *List) differsByFinalS(s *slip) bool {
	a, b := s.typed.key, s.meant.key
	return l.lang.HasWords() && min(len(a), len(b)) >= minTypoLetters && (a == b+"s" || b == a+"s")
}

// withMac spells McDonald as MacDonald, which few people can keep apart.
func withMac(word string) string {
	if rest, ok := strings.CutPrefix(word, "mc"); ok {
		return "mac" + rest
	}
	return word
}

// refusal covers the changes that no slip explains: a word more or fewer,
// another number, another initial, Sr for Jr.
func (l *List) refusal(typed, meant spelled) (ruling, bool) {
	generations := l.lang.People.Generations
	switch {
	case typed.key == "" || meant.key == "":
		return ruling{how: byTooFar, close: !phrase.IsNumeral(typed.key + meant.key)}, true
	case l.lang.IsNumber(typed.key) && l.lang.IsNumber(meant.key):
		return ruling{how: byWrongNumber}, true
	case slices.ContainsFunc(meant.words, l.isNumeralOrInitial),
		len(typed.words) > 1 && slices.ContainsFunc(typed.words, l.isNumeral),
		generations[typed.key] && generations[meant.key]:
		return ruling{how: byTooFar}, true
	}
	sequel, ok := strings.CutPrefix(typed.key, meant.key) // rockyii
	return ruling{how: byWrongNumber}, ok && len(sequel) > 1 && sequel[0] == 'i' && phrase.IsNumeral(sequel)
}

func (l *List) isNumeral(word string) bool {
	return phrase.IsNumeral(word) && !l.lang.Elided[word]
}

func (l *List) isNumeralOrInitial(word string) bool {
	return len(word) == 1 && !l.lang.Elided[word] || l.isNumeral(word)
}
