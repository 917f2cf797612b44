package match

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

// findLoosely is for an entry that names its answer twice, or is right but for small or optional words.
func (l *List) findLoosely(standard phrase.Words) (finding, bool) {
	if len(standard) < 2 {
		return finding{}, false
	}
	if found, ok := l.findNamedTwice(standard); ok {
		return found, true
	}
	if needed := l.withoutMisspeltOptional(standard); len(needed) > 0 && len(needed) < len(standard) {
		if found, ok := l.findWords(needed, personal); ok {
			found.how = byTypo
			return found, true
		}
	}
	key, _ := l.mainWordsKey(standard)
	best := ranking{worst: shortened}
	best.offer(l.forms[key], false)
	found, ok := best.finding()
	found.how, found.close = bySmallWords, true
	return found, ok
}

// findNamedTwice takes an answer with another of its own names after it: "Myanmar (Burma)".
func (l *List) findNamedTwice(words phrase.Words) (finding, bool) {
	const mostWords = 12
	for at := 1; at < len(words) && len(words) <= mostWords; at++ {
		found, ok := l.findKey(words[:at])
		if !ok || len(found.forms) > 1 {
			continue
		}
		second, ok := l.findWords(words[at:], personal)
		if ok && second.forms[0].target == found.forms[0].target && second.forms[0].written != found.forms[0].written {
			return found, true
		}
	}
	return finding{}, false
}

// withoutMisspeltOptional drops the weasly of "ginny weasly". It gives nil for a card with too many optional words.
func (l *List) withoutMisspeltOptional(words phrase.Words) phrase.Words {
	const minLetters, mostOptional, mostWords = 5, 64, 6
	if len(l.optional) == 0 || len(l.optional) > mostOptional || len(words) > mostWords {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		if l.optional[word] || len(word) < minLetters || l.known(word).Rarity >= lexicon.Uncommon {
			return l.optional[word]
		}
		typed := l.speller.Read(word)
		for optional := range l.optional {
			if optional[0] == word[0] && spelling.OneEditApart(typed, l.speller.Read(optional)) {
				return true
			}
		}
		return false
	})
}

// addMainWords lets the small words of a title be misremembered: The Sword and the Stone.
func (l *List) addMainWords(f form, standard phrase.Words) {
	if strings.Contains(f.written, " A ") && !strings.Contains(f.written, ": A ") { // Hepatitis A virus
		return
	}
	if key, dropped := l.mainWordsKey(standard); key != "" && dropped {
		l.index(l.newForm(&f, shortened, standard), key, false)
	}
}

// mainWordsKey equals no other key. It is empty unless at least two words are not small ones.
func (l *List) mainWordsKey(words phrase.Words) (key string, dropped bool) {
	var buffer [8]string
	main := append(phrase.Words(buffer[:0]), " ")
	for i, word := range words {
		if i == len(words)-1 || !l.lang.IsSmall(word) {
			main = append(main, word)
		}
	}
	if len(main) <= 2 {
		return "", false
	}
	return main.Key(), len(main) <= len(words)
}
