package language

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// Plurals is how a language's words change with their number.
type Plurals struct {
	Regular Endings
	// Irregular endings hold only between ordinary words: "omen" is not Oman.
	Irregular Endings
	// Adjectives are endings that only a word before another can change.
	Adjectives Endings
	// Unrelated are the words that an irregular ending would turn into a different word.
	Unrelated phrase.Set
	// NoPlurals only look like the plural of another word.
	NoPlurals phrase.Set `yaml:"no_plurals"`
	// Compounds is set where any words may be written as one, so that no list has them all.
	Compounds bool
	// Agree is set where two words of a name change together: osos polares.
	Agree bool
	// Umlauts are the other spellings of a vowel that a plural changes.
	Umlauts map[string]string

	byLastByte [256][]Change
}

// Endings are pairs of a singular's ending and the plural's.
type Endings [][2]string

// UnmarshalText reads pairs such as "/s y/ies".
func (e *Endings) UnmarshalText(text []byte) error {
	for pair := range strings.FieldsSeq(string(text)) {
		singular, plural, ok := strings.Cut(pair, "/")
		if !ok {
			return fmt.Errorf("%q is not singular/plural", pair)
		}
		*e = append(*e, [2]string{singular, plural})
	}
	return nil
}

// Change is a pair of endings, taken one way.
type Change struct {
	ToPlural, Irregular, Adjective bool

	singular, plural string
}

func (p *Plurals) index() {
	p.add(p.Regular, Change{})
	p.add(p.Irregular, Change{Irregular: true})
	p.add(p.Adjectives, Change{Adjective: true})
}

func (p *Plurals) add(endings Endings, c Change) {
	for _, pair := range endings {
		c.singular, c.plural = pair[0], pair[1]
		for way, from := range []string{c.plural, c.singular} {
			c.ToPlural = way == 1
			for last := range p.byLastByte {
				if from == "" || from[len(from)-1] == byte(last) {
					p.byLastByte[last] = append(p.byLastByte[last], c)
				}
			}
		}
	}
}

// For gives the changes that a word's last letter allows.
func (p *Plurals) For(word string) []Change {
	return p.byLastByte[word[len(word)-1]]
}

// Apply gives the word in the other number as a stem and an ending, if it has the ending to change.
func (c *Change) Apply(word string) (stem, ending string, ok bool) {
	const minSingular = 3
	from, to := c.plural, c.singular
	if c.ToPlural {
		from, to = to, from
	}
	stem, ok = strings.CutSuffix(word, from)
	if !ok || phrase.IsDigits(word) || len(stem)+len(c.singular) < minSingular && !c.Irregular {
		return "", "", false
	}
	if c.plural == "s" && strings.HasSuffix(stem, "s") { // princes, princess
		return "", "", false
	}
	return stem, to, true
}
