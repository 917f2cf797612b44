package spelling

import "unicode"

// letter is one character of a Word, with what its neighbours imply.
type letter struct {
	r    rune
	code uint8
	// fixed marks a character that no slip explains.
	fixed bool
	// edge is added to the cost of changing the letter.
	edge uint8
	// alone is what the letter can sound like, and pair what it and the one before can.
	alone, pair sounds
	// lost is the cost of leaving the letter out, and extra that of adding it.
	lost, extra int16
}

// Word is a text made ready for Distance.
type Word struct {
	letters []letter
	speller *Speller
}

// Read prepares a text that is in lower case, without accents or spaces.
func (s *Speller) Read(text string) Word {
	return s.read(make([]letter, 0, len(text)), text)
}

// Read is Speller.Read into the meter's own memory. The Word lasts until Reset.
func (m *Meter) Read(s *Speller, text string) Word {
	if cap(m.letters)-len(m.letters) < len(text) {
		m.letters = make([]letter, 0, max(len(text), 2*MaxLetters))
	}
	start := len(m.letters)
	m.letters = m.letters[:start+len(text)]
	return s.read(m.letters[start:start], text)
}

// Reset takes back the memory of the Words that the meter has read.
func (m *Meter) Reset() {
	m.letters = m.letters[:0]
}

func (s *Speller) read(letters []letter, text string) Word {
	for _, r := range text {
		fixed := r < 'a' || r > unicode.MaxLatin1 && (unicode.Is(unicode.Han, r) || !unicode.In(r, unicode.L, unicode.M))
		letters = append(letters, letter{r: r, code: s.code(r), fixed: fixed})
	}
	for i := range letters {
		s.addSounds(letters, i)
		lost, extra := s.gapCosts(letters, i)
		letters[i].lost, letters[i].extra = int16(lost), int16(extra)
		switch vowel := s.vowel[letters[i].code]; {
		case i == 0:
			letters[i].edge = uint8(costFirstLetter)
		case vowel && i == len(letters)-1:
			letters[i].edge = uint8(costLastVowel)
		}
	}
	return Word{letters, s}
}

func (s *Speller) gapCosts(letters []letter, i int) (lost, extra Cost) {
	this, atEnd := &letters[i], i == len(letters)-1
	switch {
	case this.fixed:
		return costForbidden, costForbidden
	case i > 0 && letters[i-1].r == this.r:
		return costDoubled, costDoubled
	case s.isSilent(letters, i):
		return costSilent, costSilent
	case this.r >= firstSyllable:
		return costOther, costOther
	case s.vowel[this.code]:
		lost, extra = costLostVowel, costExtraVowel
	case isEcho(letters, i):
		lost, extra = costEcho, costEcho
	case i > 0 && s.nearKey[this.code][letters[i-1].code], !atEnd && s.nearKey[this.code][letters[i+1].code]:
		lost, extra = costLost, costNearKey
	default:
		lost, extra = costLost, costExtra
	}
	if i == 0 {
		return lost + costFirstLetter, extra + costFirstLetter
	}
	return lost, extra
}

// isEcho reports a letter of a pair that repeats the pair before. Such pairs are often lost or added: rember.
func isEcho(letters []letter, i int) bool {
	repeats := func(at int) bool { return at >= 2 && at < len(letters) && letters[at].r == letters[at-2].r }
	return repeats(i) && (repeats(i-1) || repeats(i+1))
}

// Len is the number of letters.
func (w Word) Len() int {
	return len(w.letters)
}
