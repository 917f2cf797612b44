// Package spelling weighs how likely one spelling is to be a slip for another.
package spelling

import "strings"

// Cost is the weight of some edits. An edit that nothing explains is about 100.
type Cost = int32

// The weights of single edits.
const (
	costDoubled     Cost = 25
	costSameSound   Cost = 35
	costSilent      Cost = 40
	costSwap        Cost = 40
	costEcho        Cost = 70
	costVowel       Cost = 55
	costLostVowel   Cost = 45
	costExtraVowel  Cost = 60
	costAlikeSound  Cost = 50
	costLost        Cost = 75
	costFarSwap     Cost = 80
	costNearKey     Cost = 75
	costExtra       Cost = 100
	costOther       Cost = 115
	costFirstLetter Cost = 35
	// costLastVowel is added for a changed last vowel, which often makes another name: Nidorino, Nidorina.
	costLastVowel Cost = 20
	costPairSound Cost = 35
	// costForbidden is more than any budget. A digit or a Han character is a word by itself.
	costForbidden Cost = 1000
)

const (
	alphabet = "abcdefghijklmnopqrstuvwxyz" + "абвгдежзиклмнопрстуфхцчшщъыьэюяіє" + "αβγδεζηθικλμνξοπρστυφχψω"
	vowels   = "aeiouy" + "аеиоуыэюяіє" + "αεηιουω"
	// otherLetter is the code of every letter outside the alphabet.
	otherLetter  = 127
	latinLetters = 26
	// From firstSyllable on, letters are kana and Hangul, and each says more than a Latin one.
	firstSyllable = 0x3040
)

// Rules is how a language is spelt and typed, in Latin letters. Groups have spaces between them.
type Rules struct {
	// Keyboard gives the rows of keys.
	Keyboard []string
	// Sounds has a row for each sound, at most 16, with its spellings of one or two letters.
	Sounds []string
	// Same and Alike are groups of letters that are often, and sometimes, written for one another.
	Same, Alike string
	// Silent gives the letters that are not heard, by their place in a word.
	Silent struct{ First, Inside, Last string }
	// Families are groups of consonants that a misspelling may be expected to mix up.
	Families string
	// Said is the rules that turn a word into its sounds.
	Said string
	// LongByE is set where a final e is silent and makes a vowel long. Such a language also blurs its other vowels.
	LongByE bool `yaml:"long_by_e"`
	// WeakPrefixes, as they are said, pass the stress on to the next syllable.
	WeakPrefixes []string `yaml:"weak_prefixes"`
	// KeepsDoubles is set where a doubled letter is heard.
	KeepsDoubles bool `yaml:"keeps_doubles"`
}

// What holds for Cyrillic and Greek holds on a card in any language. A dot is a key of no interest.
var otherKeyboards = [][]string{
	{".цукенгшщзхъ", "фывапролджэ", "ячсмитьбю"},
	{"..ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"},
}

const (
	otherSame   = "ао еи еэ иы иі шщ ъь ηιυ οω"
	otherAlike  = "дт бп вф гк зс жш ея"
	otherSilent = "ьー"
)

// Speller reads words by one language's Rules. It is safe for concurrent use.
type Speller struct {
	rules   Rules
	codes   map[rune]uint8
	vowel   [128]bool
	nearKey [128][128]bool
	replace [128][128]uint8
	// letterSounds holds the sounds of a Latin letter, and pairSounds those of two together.
	letterSounds [128]sounds
	pairSounds   [latinLetters][latinLetters]sounds
	// silent holds the places in a word where a letter is not heard.
	silent   [128]place
	families [128]uint8
	said     [128][]saying
	// latin holds each Latin letter as it is inside a word.
	latin [latinLetters]letter
}

// New makes the Speller for some rules.
func New(rules Rules) *Speller {
	s := &Speller{rules: rules, codes: map[rune]uint8{}}
	for code, r := range []rune(alphabet) {
		s.codes[r] = uint8(code)
		s.vowel[code] = strings.ContainsRune(vowels, r)
	}
	s.addKeyboard(rules.Keyboard)
	for _, rows := range otherKeyboards {
		s.addKeyboard(rows)
	}
	for a := range s.replace {
		for b := range s.replace[a] {
			switch {
			case s.vowel[a] && s.vowel[b]:
				s.replace[a][b] = uint8(costVowel)
			case s.nearKey[a][b]:
				s.replace[a][b] = uint8(costNearKey)
			default:
				s.replace[a][b] = uint8(costOther)
			}
		}
	}
	s.addGroups(rules.Alike+" "+otherAlike, costAlikeSound)
	s.addGroups(rules.Same+" "+otherSame, costSameSound)
	s.indexSounds()
	s.indexSilent()
	s.indexFamilies()
	s.indexSayings()
	for i := range s.latin {
		s.latin[i] = s.letterAt(rune('a'+i), inside)
	}
	return s
}

func (s *Speller) addKeyboard(rows []string) {
	type key struct {
		code        uint8
		row, column int
	}
	var keys []key
	for row, letters := range rows {
		for column, r := range []rune(letters) {
			if code, ok := s.codes[r]; ok {
				keys = append(keys, key{code, row, column})
			}
		}
	}
	for _, from := range keys {
		for _, to := range keys {
			// Each row stands half a key to the right of the one above.
			down, right := to.row-from.row, to.column-from.column
			if down == 0 && right == 1 || down == 1 && (right == 0 || right == -1) {
				s.nearKey[from.code][to.code], s.nearKey[to.code][from.code] = true, true
			}
		}
	}
}

func (s *Speller) addGroups(groups string, cost Cost) {
	for group := range strings.FieldsSeq(groups) {
		for _, a := range group {
			for _, b := range group {
				s.replace[s.codes[a]][s.codes[b]] = uint8(cost)
			}
		}
	}
}

func (s *Speller) code(r rune) uint8 {
	if r >= 'a' && r <= 'z' {
		return uint8(r - 'a')
	}
	if code, ok := s.codes[r]; ok {
		return code
	}
	return otherLetter
}
