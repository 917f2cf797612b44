// Package language holds all that the judge knows of each language, as data.
//
// A language is a folder named by its tag, with rules.yaml and words.txt. It is
// read when a card first needs it. The type Language explains the keys, and the
// folder named other stands for every language that has none.
package language

import (
	"bytes"
	"embed"
	"fmt"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

//go:generate go run ../lexicon/gen

//go:embed */rules.yaml */words.txt
var files embed.FS

const (
	english = "en"
	other   = "other"
)

// Language is one language's rules. It is safe for concurrent use.
type Language struct {
	phrase.Grammar `yaml:",inline"`
	Plurals        Plurals
	People         People
	Dates          Dates
	// SameNames are groups of names for one thing.
	SameNames [][]string `yaml:"same_names"`
	// OtherName starts a second name in brackets: Siam (or Thailand).
	OtherName []string `yaml:"other_name"`
	// SmallWords are those in which a slip makes no other name, unless it gives one of NoSlips.
	SmallWords phrase.Set `yaml:"small_words"`
	NoSlips    phrase.Set `yaml:"no_slips"`
	// LooseWords may be misremembered within a title, as SmallWords and Fillers may.
	LooseWords phrase.Set `yaml:"loose_words"`
	// Accents is set where players type accents freely, so that one shows no special care.
	Accents bool
	// FewWords is set where the word list has only words in common use. Any of them is then
	// taken as meant, and a short text that it lacks may still be a word.
	FewWords bool `yaml:"few_words"`
	// Inflections turn a word of the list into one that it may lack.
	Inflections Endings
	Spelling    spelling.Rules

	// Speller and Words take longer to make, and only misspellings need them.
	Speller func() *spelling.Speller `yaml:"-"`
	Words   func() *lexicon.List     `yaml:"-"`
	// Synonyms gives the groups of SameNames, in standard words, under each word that starts a name.
	Synonyms map[string][][]phrase.Words `yaml:"-"`

	folder    string
	wellKnown func() wellKnown
}

// People is what the parts of a person's name can be.
type People struct {
	Particles phrase.Set
	// Of comes before a place that is no surname: Joan of Arc.
	Of phrase.Set
	// CivilTitles go with a surname, and RoyalTitles with a first name.
	CivilTitles phrase.Set `yaml:"civil_titles"`
	RoyalTitles phrase.Set `yaml:"royal_titles"`
	Generations phrase.Set
	// Seniorities follow an article: the Younger.
	Seniorities phrase.Set
	// MiddleNames is set where people have two surnames, and holds what is not the first of them.
	MiddleNames phrase.Set `yaml:"middle_names"`
}

// Dates is how a day of the year is written.
type Dates struct {
	// Months gives each month's name and then its short forms.
	Months []string
	// MonthFirst is set where 12/25 is in use beside 25/12.
	MonthFirst bool `yaml:"month_first"`
}

var languages = func() map[string]func() *Language {
	folders, _ := files.ReadDir(".") // the top folder is always there
	loaders := map[string]func() *Language{}
	for _, folder := range folders {
		loaders[folder.Name()] = sync.OnceValue(func() *Language { return load(folder.Name()) })
	}
	return loaders
}()

// folderFor takes a tag such as de-AT. A card with no language is English.
func folderFor(tag string) string {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	switch {
	case tag == "":
		return english
	case languages[base] == nil:
		return other
	}
	return base
}

// For gives the rules for a tag, which may be empty, unknown or malformed.
func For(tag string) *Language {
	return languages[folderFor(tag)]()
}

// Neutral gives the rules that hold in any language.
func Neutral() *Language {
	return languages[other]()
}

// IsKnown reports whether a tag's language has rules and a word list of its own.
func IsKnown(tag string) bool {
	return folderFor(tag) != other
}

// IsEnglish reports whether a tag is judged as English.
func IsEnglish(tag string) bool {
	return folderFor(tag) == english
}

// IsSmall reports a word that adds little to a title.
func (l *Language) IsSmall(word string) bool {
	const longest = 4
	return len(word) <= longest && (l.SmallWords[word] || l.LooseWords[word] || l.Fillers[word])
}

// IsInflected reports what the Inflections make of an ordinary word.
func (l *Language) IsInflected(word string) bool {
	for _, endings := range l.Inflections {
		if stem, ok := strings.CutSuffix(word, endings[1]); ok && l.Words().Find(stem+endings[0]).Ordinary {
			return true
		}
	}
	return false
}

// HasWords is false for a language that has no word list.
func (l *Language) HasWords() bool {
	return l.folder != other
}

func load(folder string) *Language {
	l := &Language{folder: folder}
	decoder := yaml.NewDecoder(bytes.NewReader(read(folder + "/rules.yaml")))
	decoder.KnownFields(true)
	if err := decoder.Decode(l); err != nil {
		panic(fmt.Sprintf("%s/rules.yaml: %v", folder, err)) // the files are built in, and a test reads them all
	}
	l.Index()
	l.Plurals.index()
	l.indexSynonyms()
	l.wellKnown = sync.OnceValue(l.indexWellKnown)
	l.Speller = sync.OnceValue(func() *spelling.Speller { return spelling.New(l.Spelling) })
	l.Words = sync.OnceValue(func() *lexicon.List {
		if !l.HasWords() {
			return lexicon.Read(nil)
		}
		return lexicon.Read(read(folder + "/words.txt"))
	})
	return l
}

func read(name string) []byte {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}

func (l *Language) indexSynonyms() {
	l.Synonyms = map[string][][]phrase.Words{}
	for _, names := range l.SameNames {
		group, starts := make([]phrase.Words, len(names)), phrase.Set{}
		for i, name := range names {
			group[i] = l.Standard(l.Split(name), name)
			starts[group[i][0]] = true
		}
		for word := range starts {
			l.Synonyms[word] = append(l.Synonyms[word], group)
		}
	}
}
