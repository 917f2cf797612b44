package match

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// These family names come first. The second kind are also Western first names.
var (
	leadingSurnames     = phrase.SetOf("mao xi deng zhou jiang hu zhang wang liu chen yao zhao wu huang li chiang ho")
	mayBeLeadingSurname = phrase.SetOf("kim park lee moon ban sun son choi bong")
)

// person is a name in its parts. A part is what stands between spaces, so a
// double-barrelled surname is one.
type person struct {
	parts []phrase.Words
	// generation is Jr, Sr, the Elder or the Younger, or nothing.
	generation phrase.Words
	titled     bool
}

func (l *List) readPerson(text string) person {
	var p person
	names := &l.lang.People
	for field := range strings.FieldsFuncSeq(text, partsName) {
		words := l.lang.Split(field)
		if len(words) > 1 && names.Particles[words[0]] { // al-Gaddafi
			p.parts, words = append(p.parts, words[:1]), words[1:]
		}
		if len(words) > 0 {
			p.parts = append(p.parts, words)
		}
	}
	switch last := len(p.parts) - 1; {
	case last > 0 && names.Generations[p.parts[last].Key()]:
		p.parts, p.generation = p.parts[:last], p.parts[last]
	case last > 1 && l.lang.Definite[p.parts[last-1].Key()] && names.Seniorities[p.parts[last].Key()]:
		p.parts, p.generation = p.parts[:last-1], slices.Concat(p.parts[last-1:]...)
	}
	for len(p.parts) > 1 && (names.CivilTitles[p.parts[0].Key()] || names.RoyalTitles[p.parts[0].Key()]) {
		p.parts, p.titled = p.parts[1:], true
	}
	return p
}

func partsName(r rune) bool {
	return unicode.IsSpace(r) || r == '.' || r == '・' || r == '·'
}

// hasSurname is false for Henry VIII, Malcolm X, Ivan the Terrible and Simon and Garfunkel.
func (l *List) hasSurname(p person, written string) bool {
	const maxParts = 8
	if len(p.parts) < 2 || len(p.parts) > maxParts {
		return false
	}
	for i, part := range p.parts {
		if l.startsByname(p, i, written) || l.joinsTwoPeople(p, i) || i > 0 && l.isRegnalNumber(part[0], written) {
			return false
		}
	}
	return len(p.parts[len(p.parts)-1].Key()) > 1
}

// startsByname tells the article of Philippe le Bel from those of Le Pen and von der Leyen.
func (l *List) startsByname(p person, i int, written string) bool {
	word, particles := p.parts[i].Key(), l.lang.People.Particles
	if !l.lang.Definite[word] {
		return false
	}
	return !particles[word] || i == 1 && strings.Contains(written, " "+word+" ")
}

// joinsTwoPeople is false for the y of Santiago Ramón y Cajal.
func (l *List) joinsTwoPeople(p person, i int) bool {
	word := p.parts[i].Key()
	isInitial := len(word) == 1 && word != "y"
	return word == "&" || l.lang.And[word] && !isInitial && (i < 2 || !l.lang.People.Particles[word])
}

func (l *List) isRegnalNumber(word, written string) bool {
	if len(word) > 1 && phrase.IsNumeral(word) {
		return strings.Contains(written, strings.ToUpper(word))
	}
	return l.lang.IsOrdinal(word)
}

// addFirstNames adds Mary and Mary Jane for Mary Jane Watson.
func (l *List) addFirstNames(f form, text string) {
	p := l.readPerson(text)
	if len(p.parts) < 2 || l.lang.IsFiller(p.parts[0][0]) || l.joinsTwoPeople(p, 1) {
		return
	}
	if f.alias && l.isNickname(p, f.name) {
		return
	}
	f.firstName = true
	given := p.parts[0]
	if p.startsWithSurname() {
		given = p.parts[1]
	}
	if len(given.Key()) > 1 {
		l.addForm(f, personal, given)
	}
	if len(p.parts) > 2 && !l.lang.People.Particles[p.parts[1].Key()] && !l.lang.IsFiller(p.parts[1].Key()) {
		l.addForm(f, personal, slices.Concat(p.parts[:2]...))
	}
}

// addPerson adds the shorter ways to name a person.
func (l *List) addPerson(f form, text string) {
	p, names := l.readPerson(text), &l.lang.People
	add := func(at level, parts ...phrase.Words) {
		words := slices.Concat(parts...)
		l.addForm(f, at, words)
		if p.generation != nil {
			l.addForm(f, at, slices.Concat(words, p.generation))
		}
	}
	if p.titled || p.generation != nil {
		add(shortened, p.parts...)
	}
	if !l.hasSurname(p, text) || f.alias && l.isNickname(p, f.name) {
		return
	}
	last := len(p.parts) - 1
	if slices.ContainsFunc(p.parts, func(part phrase.Words) bool { return names.Of[part.Key()] }) {
		// Aragon for Catherine of Aragon, but not Arc for Joan
		if len(p.parts[last].Key()) > 3 && names.Of[p.parts[last-1].Key()] {
			add(personal, p.parts[last])
		}
		return
	}
	for from := 1; from <= last; from++ {
		add(personal, p.parts[from:]...)
	}
	if p.startsWithSurname() {
		add(personal, p.parts[0])
	}
	family := last
	for family > 1 && names.Particles[p.parts[family-1].Key()] {
		family--
	}
	given, familyName := p.parts[:family], slices.Concat(p.parts[family:]...)
	add(shortened, given[0], familyName)
	add(shortened, given[0], p.parts[last])
	if first := given[len(given)-1]; len(given) > 1 && l.isFirstOfTwoSurnames(first.Key(), family < last) {
		add(personal, first)
		add(shortened, given[0], first)
	}
	l.addInitials(f, given, familyName)
	l.indexOnly(f, slices.Concat(familyName, slices.Concat(given...)))
	l.indexOnly(f, slices.Concat(familyName, given[0]))
	l.indexOnly(f, slices.Concat(p.parts[last], given[0]))
}

// isFirstOfTwoSurnames holds for Mario Vargas Llosa and Valéry Giscard d'Estaing,
// but not for Jorge Luis Borges or Johann Wolfgang von Goethe.
func (l *List) isFirstOfTwoSurnames(word string, beforeParticle bool) bool {
	const minLetters = 4
	switch middleNames := l.lang.People.MiddleNames; {
	case len(word) < minLetters:
		return false
	case middleNames != nil:
		return !middleNames[word]
	}
	if !beforeParticle || !l.lang.FewWords {
		return false
	}
	known := l.known(word)
	return !known.Name && !known.Variant
}

// addInitials adds J Bach, JS Bach and Johann S Bach.
func (l *List) addInitials(f form, given []phrase.Words, family phrase.Words) {
	letters := initials(slices.Concat(given...))
	l.indexOnly(f, slices.Concat(letters[:1], family))
	l.indexOnly(f, slices.Concat(letters, family))
	if middle := letters[len(given[0]):]; len(middle) > 0 {
		l.addForm(f, shortened, slices.Concat(given[0], middle, family))
		l.indexOnly(f, slices.Concat(given[0], given[1], family))
	}
}

// indexOnly adds a form that counts only as these very words, with no typo and
// no other spacing: "S Park" may be Sue Park, but "spark" is not.
func (l *List) indexOnly(f form, words phrase.Words) {
	l.index(l.newForm(&f, shortened, words), spacedKey(words), true)
}

// spacedKey keeps the space before the last word, so it equals no other key.
func spacedKey(words phrase.Words) string {
	last := len(words) - 1
	return words[:last].Key() + " " + words[last]
}

func initials(words phrase.Words) phrase.Words {
	letters := make(phrase.Words, len(words))
	for i, word := range words {
		_, size := utf8.DecodeRuneInString(word)
		letters[i] = word[:size]
	}
	return letters
}

func (p person) startsWithSurname() bool {
	first := p.parts[0].Key()
	return leadingSurnames[first] || mayBeLeadingSurname[first] && len(p.parts[1]) == 2 && len(p.parts[1][1]) <= 4
}

// isNickname tells an alias such as Iron Lady, whose last word is no surname,
// from one such as Cassius Clay.
func (l *List) isNickname(alias person, name string) bool {
	first := alias.parts[0][0]
	if slices.Contains(l.lang.Split(name), first) {
		return false
	}
	known := l.known(first)
	return alias.titled || known.Ordinary && !known.Name
}
