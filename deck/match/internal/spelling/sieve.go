package spelling

import (
	"iter"
	"math"
	"math/bits"
	"strings"
)

const (
	families = 32
	outlined = 16
	// latinConsonants has a letter of each family.
	latinConsonants = "bcdglmnprtv"
)

// Outline is the first letters of a word, and its first consonants with those
// that often stand for one another made the same. Misspellings keep most of it.
type Outline struct {
	// used has a bit for each letter of the word, and above those one for each family in consonants.
	used              uint64
	start, consonants [outlined]uint8
	count, letters    uint8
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

// Outline gives what a Sieve needs of a text that Read could take.
func (s *Speller) Outline(text string) (o Outline) {
	var used uint64
	letters, count, previous := 0, 0, uint8(noFamily)
	for _, r := range text {
		own := uint8(r) % families
		used |= 1 << own
		if letters < outlined {
			o.start[letters] = own
		}
		letters++
		family := own
		if code := s.code(r); code != otherLetter {
			family = s.families[code]
		}
		if family != noFamily && family != previous && count < outlined {
			o.consonants[count], previous = family, family
			count++
			used |= 1 << families << (family % families)
		}
	}
	o.used, o.count, o.letters = used, uint8(count), uint8(min(letters, math.MaxUint8))
	return o
}

// Letters is the length of the word.
func (o *Outline) Letters() int {
	return int(o.letters)
}

// places has, for each letter or family, a bit for each place in a row of them that holds it.
type places [families]uint16

func (p *places) mark(row []uint8) {
	for i, letter := range row {
		p[letter%families] |= 1 << (i % outlined)
	}
}

// shared is the length of the longest subsequence that a row has in common
// with the marked one, by Hyyrö's bit-parallel method.
func (p *places) shared(row []uint8) int {
	unmatched := ^uint32(0)
	for _, letter := range row {
		matched := unmatched & uint32(p[letter%families])
		unmatched = (unmatched + matched) | (unmatched - matched)
	}
	return bits.OnesCount32(^unmatched)
}

// Sieve quickly rules out most of the words that are not near one word.
type Sieve struct {
	Outline
	ofLetters, ofConsonants places
}

// Sieve makes the Sieve for the word.
func (o Outline) Sieve() (s Sieve) {
	s.Outline = o
	s.ofLetters.mark(o.start[:min(o.letters, outlined)])
	s.ofConsonants.mark(o.Consonants())
	return s
}

// AppendPassing appends the places of the outlines that are of about the word's
// length, and have nearly the same consonants and most of its letters in the
// same order. It gives up, and reports false, when more than most do.
func (s *Sieve) AppendPassing(passing []int, outlines []Outline, most int) ([]int, bool) {
	for i := s.next(outlines, 0); i < len(outlines); i = s.next(outlines, i+1) {
		if !s.passes(&outlines[i]) {
			continue
		}
		if most--; most < 0 {
			return passing, false
		}
		passing = append(passing, i)
	}
	return passing, true
}

// next finds an outline that uses much the same letters, in whatever order. Most of a search is spent here.
func (s *Sieve) next(outlines []Outline, from int) int {
	used, mostDiffering := s.used, 4+int(s.letters)/2
	rest := outlines[from:]
	for i := range rest {
		if bits.OnesCount64(used^rest[i].used) <= mostDiffering {
			return from + i
		}
	}
	return len(outlines)
}

func (s *Sieve) passes(o *Outline) bool {
	length := int(max(s.letters, o.letters))
	if gap := length - int(min(s.letters, o.letters)); gap > min(band, 1+length/4) {
		return false
	}
	otherConsonants := int(s.count) + int(o.count) - 2*s.ofConsonants.shared(o.Consonants())
	switch {
	case otherConsonants > 2+length/8:
		return false
	case otherConsonants == 0 || length > outlined: // it may sound the same with few of its letters: fezent
		return true
	}
	otherLetters := int(s.letters) + int(o.letters) - 2*s.ofLetters.shared(o.start[:o.letters])
	return otherLetters <= 2+length/2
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
