package match

import (
	"slices"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match/internal/language"
	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

// List is a subject made ready for judging. It is safe for concurrent use.
type List struct {
	lang               *language.Language
	speller            *spelling.Speller
	people, firstNames bool
	optional           phrase.Set
	// unspaced holds the optional words of scripts that have no spaces.
	unspaced []string
	targets  []target
	// forms holds every form under each of its keys.
	forms map[string][]keyedForm
	// spare is nil on all but the very largest cards.
	spare *spareAliases
	// models are the spellings that a typo is weighed against.
	models []model
	// outlines runs beside models, packed tightly because every typo scans it.
	outlines []spelling.Outline
	// letters runs beside models too, and is filled in as typos come near them.
	letters []atomic.Pointer[spelling.Word]

	// These are the rest of the blocks that forms are taken from.
	unusedForms []form
	unusedKeyed []keyedForm

	// These are worked out if an entry needs them.
	grams    func() *spelling.Grams
	numbered func() map[string]*form
	invented func() bool
}

// target is an answer or a reject entry.
type target struct {
	// index is the place on the card, with reject entries after the answers.
	index    int
	name     string
	exact    bool
	rejected bool
	why      string
	// spare holds the aliases past mostAliasBytes.
	spare []string
}

// level says how much of a name a form keeps. The fullest form that fits wins.
type level uint8

const (
	whole level = iota
	shortened
	// personal is a surname, or a first name where those count.
	personal
	// fragment is a part of a name. It does not score.
	fragment
)

// form is one way to write a target.
type form struct {
	*target
	// written is the name or alias that the form comes from.
	written string
	alias   bool
	// firstName is set for a personal form that is no surname.
	firstName bool
	// qualifier is set for a fragment that stood in brackets.
	qualifier bool
	level     level
	// stem is the same for forms that differ only in how they are written.
	stem string
}

type keyedForm struct {
	*form
	// asWritten is set when the key is the form's own spelling and not its standard one.
	asWritten bool
}

// model is a right spelling of a form.
type model struct {
	*form
	words phrase.Words
	key   string
}

// Prepare indexes a subject, by the rules of its Language. Later changes to
// the subject do not affect the List.
func Prepare(subject *deck.Subject) *List {
	lang := language.For(subject.Language)
	l := &List{
		lang:       lang,
		speller:    lang.Speller(),
		people:     subject.Kind == deck.People,
		firstNames: subject.FirstNames,
		targets:    make([]target, len(subject.Answers)+len(subject.Reject)),
	}
	keys, models := 2*len(subject.Answers), len(subject.Answers)*3/2
	if l.people { // a name has many shorter forms
		keys, models = 3*keys, 2*models
	}
	l.forms, l.models = make(map[string][]keyedForm, keys), make([]model, 0, models)
	l.addOptional(subject.OptionalWords)
	for i, answer := range subject.Answers {
		t := &l.targets[i]
		*t = target{index: i, name: answer.Name, exact: answer.Exact}
		l.addName(form{target: t, written: answer.Name})
		l.addAliases(t, answer.Aliases, mostAliasBytes/len(subject.Answers))
	}
	for i, reject := range subject.Reject {
		t := &l.targets[len(subject.Answers)+i]
		*t = target{index: len(subject.Answers) + i, name: reject.Name, rejected: true, why: reject.Why}
		l.addName(form{target: t, written: reject.Name})
	}
	l.indexSpareAliases()
	l.outlines = make([]spelling.Outline, len(l.models))
	for i := range l.models {
		l.outlines[i] = l.speller.Outline(l.models[i].key)
	}
	l.letters = make([]atomic.Pointer[spelling.Word], len(l.models))
	l.grams = sync.OnceValue(l.indexGrams)
	l.numbered = sync.OnceValue(l.indexNumbered)
	l.invented = sync.OnceValue(func() bool { return hasInventedNames(lang, l.targets) })
	return l
}

// known is what the language's word list says of a word.
func (l *List) known(word string) lexicon.Entry {
	return l.lang.Words().Find(word)
}

func (l *List) addOptional(texts []string) {
	const firstUnspaced = "\u0e00" // Thai; CJK and Hangul come later
	l.optional = phrase.Set{}
	for _, text := range texts {
		// An abbreviation is read by its place beside a name: St Paul, Baker St.
		words := l.lang.Split(text)
		before, after := append(slices.Clone(words), "name"), append(phrase.Words{"name"}, words...)
		for _, word := range slices.Concat(words, l.lang.Standard(before, text), l.lang.Standard(after, text)) {
			if word != "name" || slices.Contains(words, word) {
				l.optional[word] = true
			}
		}
		for _, word := range words {
			for _, other := range l.inOtherNumber(word) {
				l.optional[other] = true
			}
		}
	}
	for word := range l.optional {
		if word >= firstUnspaced {
			l.unspaced = append(l.unspaced, word)
		}
	}
}

// addForm indexes words as written, in their standard way, and without those
// that may be left out.
func (l *List) addForm(f form, at level, words phrase.Words) {
	if len(words) == 0 {
		return
	}
	bare, standard := l.lang.WithoutArticle(words), l.lang.Standard(words, f.written)
	full := l.newForm(&f, at, standard)
	l.index(full, words.Key(), true)
	l.addModels(full, bare)
	if !standard.Equal(words) {
		l.index(full, full.stem, false)
		l.addModels(full, standard)
	}
	l.addModels(full, l.lang.SpelledOut(standard)...)
	if len(words) == 1 {
		return
	}
	if l.lang.Definite[words[0]] {
		l.addModels(full, words) // for a slip in the article itself
	}
	for _, source := range []phrase.Words{standard, bare} {
		if essential := l.lang.Essential(source, l.optional); essential != nil {
			short := l.newForm(&f, max(at, shortened), l.lang.Standard(essential, f.written))
			l.index(short, essential.Key(), false)
			l.addModels(short, essential)
		}
	}
}

func (l *List) newForm(like *form, at level, standard phrase.Words) *form {
	f := &takeOne(&l.unusedForms)[0]
	*f = *like
	f.level, f.stem = at, standard.Key()
	return f
}

// takeOne gives a slice of one item out of a block, since an allocation for each is much of the cost of Prepare.
func takeOne[T any](block *[]T) []T {
	const blockLength = 32
	if len(*block) == 0 {
		*block = make([]T, blockLength)
	}
	one := (*block)[:1:1]
	*block = (*block)[1:]
	return one
}

func (l *List) index(f *form, key string, asWritten bool) {
	known := l.forms[key]
	if known == nil {
		known = takeOne(&l.unusedKeyed)[:0]
	}
	for _, other := range slices.Backward(known) {
		if other.target != f.target {
			break
		}
		if other.level <= f.level && (other.asWritten || !asWritten) {
			return
		}
	}
	l.forms[key] = append(known, keyedForm{f, asWritten})
}

func (l *List) addModels(f *form, spellings ...phrase.Words) {
next:
	for _, words := range spellings {
		for _, other := range slices.Backward(l.models) {
			if other.target != f.target || other.written != f.written {
				break
			}
			if other.words.Equal(words) {
				continue next
			}
		}
		if key := words.Key(); len(key) >= minTypoLetters && utf8.RuneCountInString(key) <= spelling.MaxLetters {
			l.models = append(l.models, model{f, words, key})
		}
	}
}
