package match

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

// isMonarch spots "King George III" on a card that is not of people.
func (l *List) isMonarch(words phrase.Words) bool {
	return len(words) > 2 && l.lang.People.RoyalTitles[words[0]] && l.lang.IsNumber(words[len(words)-1])
}

// findPerson looks for an entry that says more of a person than the card does.
func (l *List) findPerson(words phrase.Words) (found finding, ok bool) {
	if len(words) < 2 {
		return found, false
	}
	last, names := len(words)-1, &l.lang.People
	switch {
	case names.CivilTitles[words[0]]:
		found, ok = l.findWords(words[1:], personal)
	case names.RoyalTitles[words[0]]:
		found, ok = l.findWords(words[1:], whole)
	}
	if !ok && last > 1 { // John Fitzgerald Kennedy for John F. Kennedy
		found, ok = l.findWords(slices.Concat(words[:1], initials(words[1:last]), words[last:]), whole)
	}
	if !ok && names.Generations[words[last]] {
		found, ok = l.findWords(words[:last], whole)
		found.close = true
	}
	return found, ok
}

// findNamesake takes an entry that has the right surname, and otherwise gives
// refused. A first name that is only misspelt or cut short scores. Another with
// the same initial is for the host to settle: Abe Lincoln and Barack Hussein Obama are
// on the card, but Jill Biden and John Quincy Adams need not be.
func (l *List) findNamesake(words phrase.Words, refused finding) finding {
	const maxWords, maxNamesakes = 4, 20
	if len(words) < 2 || len(words) > maxWords {
		return refused
	}
	found, _ := l.findWords(words[len(words)-1:], personal)
	initial := initials(words[:1])[0]
	for _, f := range found.forms[:min(len(found.forms), maxNamesakes)] {
		if f.rejected || f.level != personal || f.firstName {
			continue
		}
		name := l.lang.Split(f.written)
		if len(found.forms) == 1 && l.misspellsFirstName(words, name) {
			return finding{how: byTypo, forms: []*form{f}, close: true}.refuseIfExact()
		}
		if len(found.forms) == 1 && len(words) == 2 && len(name) > 1 && isShortForm(words[0], name[0]) {
			return finding{how: byForm, forms: []*form{f}, close: true}
		}
		if !refused.close && refused.how != byWrongNumber && strings.HasPrefix(name[0], initial) {
			refused = finding{how: byOtherFirstName, forms: []*form{f}, close: true}
		}
	}
	return refused
}

// isShortForm reports that one first name is the start of the other: Chris, Christopher.
func isShortForm(a, b string) bool {
	const minLetters, minCut = 3, 3 // Paul is not short for Paula
	short, long := min(len(a), len(b)), max(len(a), len(b))
	return short >= minLetters && long-short >= minCut && sharedStart(a, b) == short
}

// misspellsFirstName allows a first name more than the usual slips, if the rest is right and it is no well-known name.
func (l *List) misspellsFirstName(typed, name phrase.Words) bool {
	const minLetters = 4
	if min(len(typed[0]), len(name[0])) < minLetters || !l.lang.HasWords() {
		return false
	}
	hasMiddleName := len(typed) > 2
	if hasMiddleName && !typed[1:].Equal(name[1:]) {
		return false
	}
	vouchedFor := hasMiddleName && typed[0][:minLetters] == name[0][:minLetters] // Johannes Sebastian Bach
	if !vouchedFor && l.known(typed[0]).Rarity >= lexicon.Uncommon {
		return false
	}
	var meter spelling.Meter
	a, b := l.speller.Read(typed[0]), l.speller.Read(name[0])
	return meter.Distance(a, b, budgetForFirstName(a, b)) != spelling.TooFar
}
