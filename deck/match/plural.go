package match

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/language"
	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// findPlural looks for the entry in the other number.
func (l *List) findPlural(words phrase.Words) (finding, bool) {
	const maxWords, maxAgreeing = 8, 4
	if len(words) > maxWords {
		return finding{}, false
	}
	changes := 1
	if l.lang.Plurals.Agree && len(words) <= maxAgreeing {
		changes = 2
	}
	var buffer [maxWords]string
	changed := append(buffer[:0], words...)
	found, ok := l.changeNumber(changed, len(changed), changes)
	if !ok && l.foldUmlauts(changed) {
		found, ok = l.changeNumber(changed, len(changed), changes)
		if !ok {
			found, ok = l.findUmlautPlural(changed)
		}
	}
	found.how = byPlural
	return found, ok
}

// changeNumber tries the other number of up to changes words before end. It leaves words as they were.
func (l *List) changeNumber(words phrase.Words, end, changes int) (finding, bool) {
	for i, word := range slices.Backward(words[:end]) {
		for _, change := range l.lang.Plurals.For(word) {
			stem, ending, ok := change.Apply(word)
			if !ok || change.Adjective && i == len(words)-1 {
				continue
			}
			if (changes == 1 || i == 0) && !l.hasKey(words[:i], stem, ending, words[i+1:]) {
				continue
			}
			words[i] = stem + ending
			other := words[i]
			found, ok := l.findKey(words)
			if !ok && changes > 1 {
				found, ok = l.changeNumber(words, i, changes-1)
			}
			words[i] = word
			if ok && l.isOtherNumber(change, word, other, len(words) == 1, found.forms[0]) {
				return found, true
			}
		}
	}
	return finding{}, false
}

// hasKey spares making the many changed words that are not on the card.
func (l *List) hasKey(before phrase.Words, stem, ending string, after phrase.Words) bool {
	var buffer [64]byte
	key := append(append(before.AppendKey(buffer[:0]), stem...), ending...)
	return l.forms[string(after.AppendKey(key))] != nil
}

// foldUmlauts writes Wuerste as wurste, and reports whether anything changed.
func (l *List) foldUmlauts(words phrase.Words) (changed bool) {
	for spelt, plain := range l.lang.Plurals.Umlauts {
		for i, word := range words {
			words[i] = strings.ReplaceAll(word, spelt, plain)
			changed = changed || words[i] != word
		}
	}
	return changed
}

// findUmlautPlural is for a plural that has no ending: Aepfel.
func (l *List) findUmlautPlural(folded phrase.Words) (finding, bool) {
	last := folded[len(folded)-1]
	takesNoEnding := strings.HasSuffix(last, "el") || strings.HasSuffix(last, "er") || strings.HasSuffix(last, "en")
	if !takesNoEnding {
		return finding{}, false
	}
	return l.findKey(folded)
}

// inOtherNumber gives the regular singulars and plurals that a word may have.
func (l *List) inOtherNumber(word string) []string {
	var others []string
	for _, change := range l.lang.Plurals.For(word) {
		if stem, ending, ok := change.Apply(word); ok && !change.Irregular && !change.Adjective {
			others = append(others, stem+ending)
		}
	}
	return others
}

// isOtherNumber refuses changes that only look like a plural: Mars is not several of "mar".
func (l *List) isOtherNumber(change language.Change, typed, listed string, alone bool, f *form) bool {
	plurals := &l.lang.Plurals
	if plurals.NoPlurals[typed] && !change.ToPlural || plurals.NoPlurals[listed] && change.ToPlural {
		return false
	}
	if change.Irregular {
		return !plurals.Unrelated[typed] && !plurals.Unrelated[listed] && l.isOrdinary(typed) && l.isOrdinary(listed)
	}
	if !change.ToPlural || !alone || f.written == strings.ToLower(f.written) {
		return true
	}
	const longWord, longName = 5, 6 // Psalm, Beatle
	singular, plural := l.known(typed), l.known(listed)
	if !plural.Ordinary {
		return len(typed) >= longName && !singular.Name
	}
	return singular.Rarity != lexicon.Absent && (!plural.Name || len(typed) >= longWord)
}

// isOrdinary also knows a compound by its last part, in a language that writes them as one word.
func (l *List) isOrdinary(word string) bool {
	const minPart = 3
	entry := l.known(word)
	if entry.Rarity != lexicon.Absent || !l.lang.Plurals.Compounds {
		return entry.Ordinary
	}
	for at := minPart; at+minPart <= len(word); at++ {
		if l.known(word[at:]).Ordinary {
			return true
		}
	}
	return false
}
