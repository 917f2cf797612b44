package spelling

import "strings"

// sounds is a set of the rows of Rules.Sounds.
type sounds uint16

func (s *Speller) indexSounds() {
	for row, spellings := range s.rules.Sounds {
		for spelling := range strings.FieldsSeq(spellings) {
			if len(spelling) == 1 {
				s.letterSounds[spelling[0]] |= 1 << row
			} else {
				s.pairSounds[spelling[0]-'a'][spelling[1]-'a'] |= 1 << row
			}
		}
	}
}

func (s *Speller) addSounds(letters []letter, i int) {
	this := &letters[i]
	if this.code >= latinLetters {
		return
	}
	r := this.r
	if (r == 'c' || r == 'g') && i+1 < len(letters) && softens(letters[i+1].r) {
		r += 'A' - 'a'
	}
	this.alone = s.letterSounds[r]
	if i > 0 && letters[i-1].code < latinLetters {
		this.pair = s.pairSounds[letters[i-1].code][this.code]
	}
}

func softens(next rune) bool {
	return next == 'e' || next == 'i' || next == 'y'
}

// place is a set of places in a word.
type place uint8

const (
	first place = 1 << iota
	inside
	last
)

func (s *Speller) indexSilent() {
	silent := s.rules.Silent
	for at, letters := range map[place]string{first: silent.First, inside: silent.Inside, last: silent.Last} {
		for _, r := range letters {
			s.silent[s.code(r)] |= at
		}
	}
}

func (s *Speller) isSilent(letters []letter, i int) bool {
	at := inside
	switch i {
	case 0:
		at = first
	case len(letters) - 1:
		at = last
	}
	this := &letters[i]
	return s.silent[this.code]&at != 0 || i > 0 && this.code >= latinLetters && strings.ContainsRune(otherSilent, this.r)
}
