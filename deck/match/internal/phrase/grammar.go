package phrase

import "strings"

// Grammar is how one language writes its small words. Every word in it is in
// lower case and has no accents. The zero value knows none.
type Grammar struct {
	// Articles may be left off the front of a name.
	Articles Set
	// Definite are the articles that stand before a monarch's number or byname.
	Definite Set
	// Borrowed are another language's articles, as in The Beatles.
	Borrowed Set
	// Elided are the words that an apostrophe joins to the next: l'île.
	Elided Set
	// AfterLetter shows that an article of one letter is a note or a blood group: A minor.
	AfterLetter Set `yaml:"after_letter"`
	// And joins a pair, or two answers on a line.
	And Set
	// Fillers may be left out anywhere.
	Fillers Set
	// Instalments may be left out before a number: The Godfather 2.
	Instalments Set
	// Symbols gives the word for a spoken symbol, under its English name.
	Symbols       map[string]string
	Abbreviations Abbreviations
	Numbers       Numbers

	// shapes holds each abbreviation and number word.
	shapes Shapes
	// fillerShapes does the same for Fillers and Articles.
	fillerShapes Shapes
}

// Index must be called once the Grammar is filled in.
func (g *Grammar) Index() {
	g.Numbers.index()
	a := &g.Abbreviations
	for _, abbreviations := range []map[string]string{a.Anywhere, a.First, a.Inside, a.Last, a.BeforeNumber} {
		for word := range abbreviations {
			g.shapes.Add(word)
		}
	}
	for word := range g.Numbers.words {
		g.shapes.Add(word)
	}
	for _, set := range []Set{g.Fillers, g.Articles} {
		for word := range set {
			g.fillerShapes.Add(word)
		}
	}
}

// mayChange is false for a word that Standard is sure to leave as it is.
func (g *Grammar) mayChange(word string) bool {
	return g.shapes.MayHave(word) || g.Numbers.Glued != "" || IsNumeral(word)
}

// Abbreviations gives the word that another stands for, by its place in a name.
type Abbreviations struct {
	Anywhere, First, Inside, Last map[string]string
	BeforeNumber                  map[string]string `yaml:"before_number"`
}

// Shapes notes the length and the first letter of some words. It spares most other words a look-up.
type Shapes [32]uint32

// Add notes a word.
func (s *Shapes) Add(word string) {
	s[len(word)%32] |= 1 << (word[0] % 32)
}

// MayHave is false only for a word that was not added.
func (s *Shapes) MayHave(word string) bool {
	return s[len(word)%32]&(1<<(word[0]%32)) != 0
}

// Set is a fixed group of words.
type Set map[string]bool

// SetOf makes a Set of the space-separated words.
func SetOf(words string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// UnmarshalText reads space-separated words.
func (s *Set) UnmarshalText(text []byte) error {
	*s = SetOf(string(text))
	return nil
}
