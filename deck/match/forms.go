package match

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/language"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// innerArticle takes the article out of a title, but not the A out of a vitamin A pill.
var innerArticle = strings.NewReplacer(" a ", " ", ": A ", " ")

// addName adds every form of a name, alias or reject entry.
func (l *List) addName(f form) {
	words := l.lang.Split(f.written)
	l.addForm(f, whole, words)
	bare, qualifiers := phrase.CutQualifiers(f.written)
	if qualifiers != nil && phrase.Fold(bare) != "" {
		words = l.lang.Split(bare)
		l.addForm(f, shortened, words)
	}
	if other := otherName(l.lang, f.written); other != "" {
		l.addName(form{target: f.target, written: other, alias: true})
	}
	texts := []string{bare}
	if other := phrase.SpellUmlauts(bare); other != bare {
		texts = append(texts, other)
		l.addForm(f, shortened, l.lang.Split(other))
	}
	for _, text := range texts {
		if l.firstNames {
			l.addFirstNames(f, text)
		}
		if l.people {
			l.addPerson(f, text)
		} else if len(words) > 2 && slices.Contains(words[1:], "a") && l.lang.Articles["a"] {
			l.addForm(f, shortened, l.lang.Split(innerArticle.Replace(text)))
		}
		l.addWithoutSymbols(f, text)
	}
	if len(words) == 0 {
		return
	}
	standard := l.lang.Standard(words, f.written)
	l.addUnspaced(f, standard.Key())
	l.addSynonyms(f, standard)
	if len(words) > 1 {
		l.addWithoutBorrowedArticle(f, words)
		l.addSwappedPair(f, words)
		l.addDates(f, standard)
		l.addMainWords(f, standard)
	}
	if !f.rejected {
		l.addQualifiers(f, qualifiers)
		l.addFragments(f, l.lang.WithoutArticle(words))
	}
}

// otherName gives the Thailand of "Siam (or Thailand)", or nothing.
func otherName(lang *language.Language, text string) string {
	name, aside, found := strings.Cut(text, "(")
	aside, closed := strings.CutSuffix(aside, ")")
	if !found || !closed || strings.TrimSpace(name) == "" || strings.ContainsAny(aside, "()") {
		return ""
	}
	for _, lead := range lang.OtherName {
		other, ok := strings.CutPrefix(aside, lead+" ")
		if ok && !startsRemark(name, other) {
			return strings.TrimSpace(other)
		}
	}
	return ""
}

// startsRemark spots "Georgia (also a state)": a second name has a capital if the first has.
func startsRemark(name, other string) bool {
	return name != strings.ToLower(name) && other == strings.ToLower(other)
}

// addWithoutBorrowedArticle looks at the text itself, since thé vert is not the vert.
func (l *List) addWithoutBorrowedArticle(f form, words phrase.Words) {
	if l.lang.Borrowed[words[0]] && strings.HasPrefix(strings.ToLower(f.written), words[0]+" ") {
		l.addForm(f, shortened, words[1:])
	}
}

// addSwappedPair lets Hardy and Laurel stand for Laurel and Hardy.
func (l *List) addSwappedPair(f form, words phrase.Words) {
	const mostOnASide = 3
	isAnd := func(word string) bool { return l.lang.And[word] || word == "&" }
	at := slices.IndexFunc(words, isAnd)
	if at < 1 || at > mostOnASide {
		return
	}
	if second := words[at+1:]; len(second) > 0 && len(second) <= mostOnASide && !slices.ContainsFunc(second, isAnd) {
		l.addForm(f, shortened, slices.Concat(second, words[at:at+1], words[:at]))
	}
}

// addSynonyms lets WWII stand for the Second World War, also within a longer name.
func (l *List) addSynonyms(f form, standard phrase.Words) {
	const longestInitials = 5
	for at, word := range standard {
		for _, group := range l.lang.Synonyms[word] {
			length := longestAt(standard[at:], group)
			if length == 0 || length == 1 && len(word) == 2 && !strings.Contains(f.written, strings.ToUpper(word)) {
				continue // This Is Us
			}
			for _, name := range group {
				words := slices.Concat(standard[:at], name, standard[at+length:])
				if len(name.Key()) > longestInitials {
					l.addForm(f, shortened, words)
				} else { // WWI is no slip for WWII
					l.index(l.newForm(&f, shortened, words), words.Key(), false)
				}
			}
			return
		}
	}
}

// longestAt is the length of the longest of names that words start with.
func longestAt(words phrase.Words, names []phrase.Words) (length int) {
	for _, name := range names {
		if len(name) <= len(words) && words[:len(name)].Equal(name) {
			length = max(length, len(name))
		}
	}
	return length
}

// addWithoutSymbols lets Disney stand for Disney+, but not C for C++.
func (l *List) addWithoutSymbols(f form, text string) {
	const minLetters = 4
	if phrase.IsPlain(text) || !strings.ContainsAny(text, "+#%°@$!") {
		return
	}
	if folded := phrase.Fold(text); len(folded) >= minLetters {
		l.addForm(f, shortened, l.lang.Split(folded))
	}
}

// addUnspaced lets 911 stand for 9/11, and in scripts that have no spaces
// lets an optional word be left off either end: 富士 for 富士山.
func (l *List) addUnspaced(f form, key string) {
	if joined := strings.ReplaceAll(key, "/", ""); joined != key && joined != "" {
		l.index(l.newForm(&f, shortened, phrase.Words{key}), joined, false)
	}
	if bare := l.withoutOptionalEnd(key); bare != key {
		l.addForm(f, shortened, phrase.Words{bare})
	}
}

// withoutOptionalEnd takes the longest optional word of an unspaced script off a key.
func (l *List) withoutOptionalEnd(key string) string {
	bare := key
	for _, word := range l.unspaced {
		for _, rest := range []string{strings.TrimSuffix(key, word), strings.TrimPrefix(key, word)} {
			if rest != "" && (len(rest) < len(bare) || len(rest) == len(bare) && rest < bare) {
				bare = rest
			}
		}
	}
	return bare
}

// addQualifiers lets a host see the Burma of "Myanmar (Burma)". It cannot score, or the planet of "Mercury (planet)" would.
func (l *List) addQualifiers(f form, qualifiers []string) {
	f.qualifier = true
	for _, text := range qualifiers {
		if words := l.lang.WithoutArticle(l.lang.Split(text)); len(words) > 0 {
			l.index(l.newForm(&f, fragment, words), words.Key(), true)
		}
	}
}

// addFragments indexes the first and the last few words of a name, so that
// they are never taken for typos and can be shown to the host.
func (l *List) addFragments(f form, words phrase.Words) {
	const maxWords = 6
	for n := 1; n < len(words) && n <= maxWords; n++ {
		for _, part := range []phrase.Words{words[:n], l.lang.WithoutArticle(words[len(words)-n:])} {
			if !l.lang.IsFiller(part[0]) && !l.lang.IsFiller(part[len(part)-1]) {
				piece := l.newForm(&f, fragment, part)
				l.index(piece, piece.stem, true)
			}
		}
	}
}
