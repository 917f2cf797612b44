package match

import "github.com/antedeck/antedeck/deck/match/internal/spelling"

// Bounds on the work, so that no card makes a board slow.
const (
	// mostScanned is the number of spellings past which a card is not searched from end to end.
	mostScanned = 3000
	// mostBlended is how many of them are tried as halves of a blend.
	mostBlended = 500
	// mostLetters is the length of all the spellings that one entry is measured against.
	mostLetters = 800
)

// shortlist appends the places of the models that key could be a misspelling of. On a
// card of very many or very like names, they are those that share its rarest runs of letters.
func (l *List) shortlist(places []int, key string) []int {
	outline := l.speller.Outline(key)
	if outline.Letters() < minTypoLetters || outline.Letters() > spelling.MaxLetters {
		return places
	}
	most := mostLetters / outline.Letters()
	if len(l.models) <= mostScanned {
		sieve := outline.Sieve()
		if passing, few := sieve.AppendPassing(places, l.outlines, most); few {
			return passing
		}
	}
	return l.grams().AppendNearest(places, key, most)
}

func (l *List) indexGrams() *spelling.Grams {
	keys := make([]string, len(l.models))
	for i := range l.models {
		keys[i] = l.models[i].key
	}
	return spelling.IndexGrams(keys)
}
