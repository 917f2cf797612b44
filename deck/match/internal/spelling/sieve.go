package spelling

import (
	"iter"
	"math"
	"math/bits"
	"strings"
)

const (
	families = 32
	// latinConsonants has a letter of each family.
	latinConsonants = "bcdglmnprtv"
)

// Outline is the first consonants of a word, with those that often stand for
// one another made the same. Misspellings keep most of it.
type Outline struct {
	consonants [16]uint8
	count      uint8
	letters    uint8
	// present has a bit for each family in consonants, and used for each letter of the word.
	present, used uint32
}

// noFamily marks the letters that an Outline leaves out.
const noFamily = families

func (s *Speller) indexFamilies() {
	for r, code := range s.codes {
		s.families[code] = uint8(r % families)
		if s.vowel[code] || r == 'h' || r == 'w' {
			s.families[code] = noFamily
		}
	}
	for group := range strings.FieldsSeq(s.rules.Families) {
		for _, r := range group {
			s.families[s.code(r)] = group[0] % families
		}
	}
}

func (s *Speller) family(r rune) uint8 {
	if code := s.code(r); code != otherLetter {
		return s.families[code]
	}
	return uint8(r % families)
}

// Outline gives what a Sieve needs of a text that Read could take.
func (s *Speller) Outline(text string) Outline {
	var o Outline
	letters := 0
	for _, r := range text {
		letters++
		o.used |= 1 << (r % families)
		f := s.family(r)
		if f != noFamily && int(o.count) < len(o.consonants) && (o.count == 0 || o.consonants[o.count-1] != f) {
			o.consonants[o.count] = f
			o.count++
			o.present |= 1 << f
		}
	}
	o.letters = uint8(min(letters, math.MaxUint8))
	return o
}

// Letters is the length of the word.
func (o *Outline) Letters() int {
	return int(o.letters)
}

// Sieve quickly rules out most of the words that are not near one word.
type Sieve struct {
	Outline
	// places has, for each family, a bit for each place in the outline that holds it.
	places [families]uint32
}

// Sieve makes the Sieve for the word.
func (o Outline) Sieve() Sieve {
	s := Sieve{Outline: o}
	for i, f := range s.consonants[:s.count] {
		s.places[f] |= 1 << i
	}
	return s
}

// AppendPassing appends the places of the outlines that are of about the word's
// length, use most of its letters, and have nearly the same consonants in the
// same order. It gives up, and reports false, when more than most do.
func (s *Sieve) AppendPassing(places []int, outlines []Outline, most int) ([]int, bool) {
	otherFamilies, otherLetters := 2+(int(s.letters)+band)/8, max(int(s.letters), 4)
	for i := range outlines {
		o := &outlines[i]
		if bits.OnesCount32(s.used^o.used) > otherLetters || bits.OnesCount32(s.present^o.present) > otherFamilies {
			continue
		}
		if !s.passes(o) {
			continue
		}
		if most--; most < 0 {
			return places, false
		}
		places = append(places, i)
	}
	return places, true
}

func (s *Sieve) passes(o *Outline) bool {
	length := int(max(s.letters, o.letters))
	allowed := 2 + length/8
	gap := length - int(min(s.letters, o.letters))
	if gap > min(band, 1+length/4) || bits.OnesCount32(s.present^o.present) > allowed {
		return false
	}
	// The longest common subsequence, by Hyyrö's bit-parallel method.
	unmatched := ^uint32(0)
	for _, f := range o.consonants[:o.count] {
		matched := unmatched & s.places[f%families]
		unmatched = (unmatched + matched) | (unmatched - matched)
	}
	return int(s.count)+int(o.count)-2*bits.OnesCount32(^unmatched) <= allowed
}

// Consonants gives the outline's consonants, a byte for each family.
func (o *Outline) Consonants() []byte {
	return o.consonants[:o.count]
}

// Nearby yields the consonants as they are, and with one lost, added or moved
// after the first. The bytes last only until the next.
func (o *Outline) Nearby() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		own, other := o.Consonants(), make([]byte, 0, len(o.consonants)+1)
		more := yield(own)
		for at := 1; more && at < len(own); at++ {
			more = yield(append(append(other, own[:at]...), own[at+1:]...))
			if more && at+1 < len(own) {
				more = yield(append(append(append(other, own[:at]...), own[at+1], own[at]), own[at+2:]...))
			}
			for i := 0; more && i < len(latinConsonants); i++ {
				more = yield(append(append(append(other, own[:at]...), latinConsonants[i]%families), own[at:]...))
			}
		}
	}
}
