package language

import (
	"hash/maphash"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
)

// wellKnown holds the language's common words by a hash of their consonants.
type wellKnown struct {
	seed  maphash.Seed
	words map[uint64][]string
}

func (l *Language) indexWellKnown() wellKnown {
	const minLetters = 6
	index := wellKnown{maphash.MakeSeed(), map[uint64][]string{}}
	for letters, entry := range l.Words().All() {
		if entry.Rarity == lexicon.Common && len(letters) >= minLetters {
			word := string(letters)
			outline := l.Speller().Outline(word)
			hash := maphash.Bytes(index.seed, outline.Consonants())
			index.words[hash] = append(index.words[hash], word)
		}
	}
	return index
}

// WellKnownLike gives the common words that have a word's consonants, or nearly.
func (l *Language) WellKnownLike(word string) (like []string) {
	index, outline := l.wellKnown(), l.Speller().Outline(word)
	for consonants := range outline.Nearby() {
		for _, other := range index.words[maphash.Bytes(index.seed, consonants)] {
			if other[0] == word[0] && len(other) <= len(word)+2 && len(word) <= len(other)+2 {
				like = append(like, other)
			}
		}
	}
	return like
}
