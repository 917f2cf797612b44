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

// addSounds adds what two letters sound like side by side.
func (s *Speller) addSounds(before, this *letter) {
	if before.code >= latinLetters || this.code >= latinLetters {
		return
	}
	this.pair = s.pairSounds[before.code][this.code]
	if (before.r == 'c' || before.r == 'g') && softens(this.r) {
		before.alone = s.letterSounds[before.r-'a'+'A']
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
