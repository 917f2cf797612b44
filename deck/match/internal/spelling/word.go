package spelling

import (
	"strings"
	"unicode"
)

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
	// own is a bit for the letter, and recent has those of the two before it. They tell where a swap is possible.
	own, recent uint32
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
		if r >= 'a' && r <= 'z' {
			letters = append(letters, s.latin[r-'a'])
		} else {
			letters = append(letters, s.letterAt(r, inside))
		}
	}
	if len(letters) == 0 {
		return Word{letters, s}
	}
	end := len(letters) - 1
	letters[end] = s.letterAt(letters[end].r, last)
	letters[0] = s.letterAt(letters[0].r, first)
	for i := 1; i <= end; i++ {
		before, this := &letters[i-1], &letters[i]
		s.addSounds(before, this)
		this.recent = before.own | letters[max(0, i-2)].own
		if s.nearKey[before.code&127][this.code&127] {
			before.extra = min(before.extra, int16(costNearKey)+int16(before.edge))
			this.extra = min(this.extra, int16(costNearKey))
		}
		if this.r == before.r {
			this.lowerGaps(costDoubled)
		}
		if i > 2 && this.r == letters[i-2].r && before.r == letters[i-3].r { // a repeated pair: rember, positition
			before.lowerGaps(costEcho)
			this.lowerGaps(costEcho)
		}
	}
	return Word{letters, s}
}

// letterAt is a letter at a place in a word, whatever its neighbours.
func (s *Speller) letterAt(r rune, at place) letter {
	code, lost, extra, edge := s.code(r), costLost, costExtra, Cost(0)
	if s.vowel[code] {
		lost, extra = costLostVowel, costExtraVowel
	}
	switch {
	case at == first:
		lost, extra, edge = lost+costFirstLetter, extra+costFirstLetter, costFirstLetter
	case at == last && s.vowel[code]:
		edge = costLastVowel
	}
	fixed := r < 'a' || r > unicode.MaxLatin1 && (unicode.Is(unicode.Han, r) || !unicode.In(r, unicode.L, unicode.M))
	switch {
	case fixed:
		lost, extra = costForbidden, costForbidden
	case s.silent[code]&at != 0 || at != first && r > 'z' && strings.ContainsRune(otherSilent, r):
		lost, extra = costSilent, costSilent
	case r >= firstSyllable:
		lost, extra = costOther, costOther
	}
	l := letter{r: r, code: code, fixed: fixed, own: 1 << (r % 32)}
	l.edge, l.lost, l.extra = uint8(edge), int16(lost), int16(extra)
	if code < latinLetters {
		l.alone = s.letterSounds[r]
	}
	return l
}

// lowerGaps makes the letter cheaper to lose or add.
func (l *letter) lowerGaps(to Cost) {
	if !l.fixed {
		l.lost, l.extra = min(l.lost, int16(to)), min(l.extra, int16(to))
	}
}

// Len is the number of letters.
func (w Word) Len() int {
	return len(w.letters)
}
