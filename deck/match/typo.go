package match

import (
	"cmp"
	"slices"
	"sync"

	"github.com/antedeck/antedeck/deck/match/internal/phrase"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

// minTypoLetters is the length of the shortest text that is corrected.
const minTypoLetters = 3

// spelled is some words in each shape that weighing a typo needs.
type spelled struct {
	words   phrase.Words
	key     string
	letters spelling.Word
}

func (l *List) spell(meter *spelling.Meter, words phrase.Words) spelled {
	key := words.Key()
	return spelled{words, key, meter.Read(l.speller, key)}
}

// nearMiss is a model that an entry is spelt somewhat like.
type nearMiss struct {
	*form
	typed, meant spelled
	cost         spelling.Cost
	ruling
}

// workspace is the memory that weighing one entry needs. A batch would otherwise allocate it for each line.
type workspace struct {
	meter  spelling.Meter
	misses []nearMiss
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// findTypo weighs an entry against the spellings on the card. Only the
// nearest can score, so a slip for one answer is never given to another.
func (l *List) findTypo(readings []phrase.Words, accented bool) finding {
	const mostWeighed = 8
	work := workspaces.Get().(*workspace)
	defer workspaces.Put(work)
	work.meter.Reset()
	work.misses = l.appendNearMisses(work.misses[:0], &work.meter, readings)
	misses := work.misses
	if len(misses) == 0 {
		return l.findWrongNumber(readings)
	}
	slices.SortStableFunc(misses, func(a, b nearMiss) int { return cmp.Compare(a.cost, b.cost) })
	accepted := make([]nearMiss, 0, 2)
	for i, weighed := 0, 0; i < len(misses) && weighed < mostWeighed; i++ {
		miss := &misses[i]
		if miss.cost > misses[0].cost+tieMargin && miss.target != misses[0].target {
			break
		}
		if i > 0 && miss.isLike(&misses[i-1]) {
			miss.ruling = misses[i-1].ruling
		} else {
			miss.ruling = l.weigh(&work.meter, miss, accented)
			weighed++
		}
		if miss.scores() {
			accepted = append(accepted, *miss)
		}
	}
	if len(accepted) > 0 {
		return tied(accepted)
	}
	nearest := misses[0]
	if nearest.rejected || !nearest.close && nearest.how != byWrongNumber {
		return l.findWrongNumber(readings)
	}
	return finding{how: nearest.how, forms: []*form{nearest.form}, close: nearest.close}
}

// isLike holds for two answers' shared surname.
func (m *nearMiss) isLike(other *nearMiss) bool {
	return m.typed.words.Equal(other.typed.words) && m.meant.words.Equal(other.meant.words)
}

func (l *List) appendNearMisses(misses []nearMiss, meter *spelling.Meter, readings []phrase.Words) []nearMiss {
	var buffer [32]int
	nearest := spelling.TooFar
	for _, reading := range readings {
		key := reading.Key()
		places := l.shortlist(buffer[:0], key)
		if len(places) == 0 {
			continue
		}
		typed := spelled{reading, key, meter.Read(l.speller, key)}
		for _, i := range places {
			m, letters := &l.models[i], l.lettersOf(i)
			limit := min(searchLimit(typed.letters, letters), nearest+smallCost)
			if cost := meter.Distance(typed.letters, letters, limit); cost <= limit {
				nearest = min(nearest, cost)
				meant := spelled{m.words, m.key, letters}
				misses = append(misses, nearMiss{form: m.form, typed: typed, meant: meant, cost: cost})
			}
		}
	}
	return misses
}

func (l *List) lettersOf(model int) spelling.Word {
	if letters := l.letters[model].Load(); letters != nil {
		return *letters
	}
	letters := l.speller.Read(l.models[model].key)
	l.letters[model].Store(&letters)
	return letters
}

// tied makes a finding of the typos that fit as well as the best. A known wrong
// answer wins a tie, unless it is spelt just as the answer is (a shared surname).
func tied(accepted []nearMiss) finding {
	best := accepted[0]
	bestLevel := fullest(accepted, best.meant.key)
	found := finding{how: best.how, close: best.close}
	for _, miss := range accepted {
		sameSpelling := miss.meant.key == best.meant.key
		if miss.cost > best.cost+tieMargin || sameSpelling && miss.level > bestLevel {
			continue
		}
		if miss.rejected && !sameSpelling {
			return finding{how: byTypo, forms: []*form{miss.form}, close: true}
		}
		found.close = found.close || !sameSpelling && miss.target != best.target
		if sameSpelling || !best.rejected {
			found.forms = withTarget(found.forms, miss.form)
		}
	}
	return found.preferAnswers().refuseIfExact()
}

func fullest(misses []nearMiss, key string) level {
	best := fragment
	for _, miss := range misses {
		if miss.meant.key == key {
			best = min(best, miss.level)
		}
	}
	return best
}

// findWrongNumber explains an entry that is an answer but for its number.
func (l *List) findWrongNumber(readings []phrase.Words) finding {
	for _, reading := range readings {
		if key := withoutNumbers(reading); key != "" && l.numbered()[key] != nil {
			return finding{how: byWrongNumber, forms: []*form{l.numbered()[key]}}
		}
	}
	return finding{}
}

func (l *List) indexNumbered() map[string]*form {
	numbered := map[string]*form{}
	for _, m := range l.models {
		if !m.rejected {
			numbered[withoutNumbers(m.words)] = m.form
		}
	}
	return numbered
}

// withoutNumbers is the same for names that differ only in a number, and empty for a name that has none.
func withoutNumbers(words phrase.Words) string {
	if len(words) < 2 || !slices.ContainsFunc(words, phrase.IsDigits) {
		return ""
	}
	masked := slices.Clone(words)
	for i, word := range masked {
		if phrase.IsDigits(word) {
			masked[i] = "0"
		}
	}
	return masked.Key()
}

// isBlend reports an entry that starts as one answer and ends as another, with about half of each.
func (l *List) isBlend(miss *nearMiss) bool {
	const minPiece = 3
	typed, meant := miss.typed.key, miss.meant.key
	if min(sharedStart(typed, meant), sharedEnd(typed, meant)) > minPiece && miss.cost <= closeAsWord {
		return false // a slip in the middle: Kyrgistan
	}
	var head, tail int
	var first, second *target
	for i := range min(len(l.models), mostBlended) {
		m := &l.models[i]
		if m.key[0] != typed[0] && m.key[len(m.key)-1] != typed[len(typed)-1] {
			continue
		}
		half := max(minPiece-1, len(m.key)/2)
		if n := sharedStart(typed, m.key); n >= half && n > head {
			head, first = n, m.target
		}
		if n := sharedEnd(typed, m.key); n >= half && n > tail {
			tail, second = n, m.target
		}
	}
	return head+tail >= len(typed) && first != nil && second != nil && first != second
}

func sharedStart(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func sharedEnd(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}
