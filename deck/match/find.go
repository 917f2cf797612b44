package match

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// route is how an entry reached its forms, or why it does not score.
type route uint8

const (
	byNothing route = iota
	byEmpty
	byTooLong
	byTooMany
	byFragment
	byExtraWords
	byOtherFirstName
	byWrongNumber
	byOtherWord
	byExactOnly
	byTooFar
	// The routes from here on name their forms.
	byForm
	byPlural
	// The routes from here on are misspellings.
	byTypo
	bySound
	bySmallWords
	// byCorrection is the right spelling of what the card misspells.
	byCorrection
)

// finding is what one entry means, before the rest of the board is considered.
type finding struct {
	how route
	// forms fit equally well; each is of another target, in the card's order.
	// When the entry names nothing they are what it came near, if anything.
	forms []*form
	close bool
}

func (f finding) names() bool {
	return f.how >= byForm
}

func (f finding) namesAnswer() bool {
	return f.names() && !f.forms[0].rejected
}

// find tries each way to read an entry, from the surest to the least sure.
func (l *List) find(entry string) finding {
	if len(entry) > MaxEntryRunes && utf8.RuneCountInString(entry) > MaxEntryRunes {
		return finding{how: byTooLong}
	}
	words := l.lang.Split(entry)
	if len(words) == 0 {
		return finding{how: byEmpty}
	}
	standard := l.lang.Standard(words, "")
	if found, ok := l.findEither(words, standard, personal); ok {
		return found.preferLiteral(entry).preferAnswers()
	}
	readings := l.appendReadings(make([]phrase.Words, 0, 4), words, standard)
	if found, ok := l.findVariant(words, readings); ok {
		return found.preferAnswers().refuseIfExact()
	}
	if found, ok := l.findFragment(readings[0]); ok {
		return found
	}
	found := l.findTypo(readings, !l.lang.Accents && phrase.HasAccent(entry))
	if found.names() {
		return found
	}
	if loosely, ok := l.findLoosely(standard); ok {
		return loosely.preferAnswers().refuseIfExact()
	}
	if bare, qualifiers := phrase.CutQualifiers(entry); qualifiers != nil {
		if near, ok := l.findWords(l.lang.Split(bare), personal); ok && !near.forms[0].rejected {
			return finding{how: byExtraWords, forms: near.forms, close: true}
		}
	}
	if l.people {
		return l.findNamesake(words, found)
	}
	return found
}

// appendReadings appends the different ways to take an entry's words: as typed, in the
// standard way, and without those that may be left out.
func (l *List) appendReadings(readings []phrase.Words, words, standard phrase.Words) []phrase.Words {
	typed := l.lang.WithoutArticle(words)
	readings = append(readings, typed)
	add := func(reading phrase.Words) {
		if reading != nil && !slices.ContainsFunc(readings, reading.Equal) {
			readings = append(readings, reading)
		}
	}
	add(standard)
	add(l.withoutElided(words))
	if len(words) == 1 {
		if bare := l.withoutOptionalEnd(words[0]); bare != words[0] {
			add(phrase.Words{bare})
		}
		return readings
	}
	add(l.lang.Essential(standard, l.optional))
	add(l.lang.Essential(typed, l.optional))
	if l.lang.Borrowed[words[0]] {
		add(words[1:])
	}
	return readings
}

// withoutElided reads "lavocat" as l'avocat, but leaves "laine" alone. It gives nil for no change.
func (l *List) withoutElided(words phrase.Words) phrase.Words {
	const minLetters = 4
	if len(l.lang.Elided) == 0 || len(words[0]) < minLetters {
		return nil
	}
	article, rest := words[0][:1], words[0][1:]
	couldBeElided := l.lang.Elided[article] && l.lang.Articles[article] && strings.ContainsAny(rest[:1], "aeiouyh")
	if !couldBeElided || l.known(words[0]).Rarity != lexicon.Absent {
		return nil
	}
	return slices.Concat(phrase.Words{rest}, words[1:])
}

// findVariant looks for an entry that has words to spare, or is in the other number.
func (l *List) findVariant(words phrase.Words, readings []phrase.Words) (finding, bool) {
	for _, reading := range readings {
		if reading.Equal(words) { // it has been looked up
			continue
		}
		if found, ok := l.findKey(reading); ok {
			return found, true
		}
	}
	if l.people || l.isMonarch(readings[0]) {
		return l.findPerson(readings[0])
	}
	for _, reading := range readings {
		if found, ok := l.findPlural(reading); ok {
			return found, true
		}
	}
	return finding{}, false
}

// findWords gives the best forms, down to the worst level, that words spell as
// they stand or in the standard way.
func (l *List) findWords(words phrase.Words, worst level) (finding, bool) {
	return l.findEither(words, l.lang.Standard(words, ""), worst)
}

func (l *List) findEither(words, standard phrase.Words, worst level) (finding, bool) {
	best := ranking{worst: worst}
	best.offer(l.under(words), true)
	best.offer(l.spareUnder(words), true)
	if !standard.Equal(words) {
		best.offer(l.under(standard), false)
	}
	if l.people && len(words) > 1 {
		best.offer(l.forms[spacedKey(words)], true)
	}
	return best.finding()
}

func (l *List) findKey(words phrase.Words) (finding, bool) {
	best := ranking{worst: personal}
	best.offer(l.under(words), false)
	return best.finding()
}

func (l *List) under(words phrase.Words) []keyedForm {
	var buffer [64]byte
	return l.forms[string(words.AppendKey(buffer[:0]))]
}

// findFragment is close when the words are much of one answer and of no other.
func (l *List) findFragment(words phrase.Words) (finding, bool) {
	const minLetters = 4
	best := ranking{worst: fragment}
	best.offer(l.under(words), false)
	found, ok := best.finding()
	found.how = byFragment
	found.close = len(found.forms) == 1 && (found.forms[0].qualifier || len(found.forms[0].stem) >= minLetters)
	return found, ok
}

// ranking keeps the forms of the best rank that it is offered.
type ranking struct {
	worst level
	rank  int
	forms []*form
}

func (r *ranking) offer(forms []keyedForm, asTyped bool) {
	for _, f := range forms {
		rank := 2 * int(f.level)
		if !asTyped || !f.asWritten {
			rank++
		}
		switch {
		case f.level > r.worst:
		case len(r.forms) == 0 || rank < r.rank:
			r.rank, r.forms = rank, append(r.forms[:0], f.form)
		case rank == r.rank:
			r.forms = withTarget(r.forms, f.form)
		}
	}
}

func (r *ranking) finding() (finding, bool) {
	return finding{how: byForm, forms: r.forms}, len(r.forms) > 0
}

// withTarget adds f in the card's order, unless its target is there already.
func withTarget(forms []*form, f *form) []*form {
	if len(forms) == 0 || forms[len(forms)-1].index < f.index {
		return append(forms, f)
	}
	at, there := slices.BinarySearchFunc(forms, f, func(a, b *form) int { return a.index - b.index })
	if there {
		return forms
	}
	return slices.Insert(forms, at, f)
}

// preferLiteral tells apart answers that differ only by an accent, such as Е and Ё.
func (f finding) preferLiteral(entry string) finding {
	if len(f.forms) > 1 {
		entry = literal(entry)
		return f.prefer(func(candidate *form) bool { return literal(candidate.written) == entry })
	}
	return f
}

func literal(text string) string {
	return strings.ToLower(norm.NFC.String(strings.TrimSpace(text)))
}

// preferAnswers lets Adams score John Adams although Samuel Adams is rejected.
func (f finding) preferAnswers() finding {
	return f.prefer(func(candidate *form) bool { return !candidate.rejected })
}

// prefer keeps the forms that are wanted, if any is.
func (f finding) prefer(wanted func(*form) bool) finding {
	if slices.ContainsFunc(f.forms, wanted) {
		f.forms = slices.DeleteFunc(f.forms, func(candidate *form) bool { return !wanted(candidate) })
	}
	return f
}

// refuseIfExact withholds the point for a changed spelling of an exact answer.
func (f finding) refuseIfExact() finding {
	if f.how < byPlural {
		return f
	}
	f = f.prefer(func(candidate *form) bool { return !candidate.exact })
	if f.forms[0].exact {
		f.how, f.close = byExactOnly, true
	}
	return f
}
