package spelling

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// saying is one rule of Rules.Said: letters, where they must stand, and their sound.
type saying struct {
	letters, sound string
	// before and after hold the letters that may stand beside; empty allows any.
	before, after  string
	atStart, atEnd bool
}

var sayingSyntax = regexp.MustCompile(`^(\^)?(?:\((\w+)\))?(\w+)(?:\[(\w+)\])?(\$)?=(\w*)$`)

func (s *Speller) indexSayings() {
	for rule := range strings.FieldsSeq(s.rules.Said) {
		parts := sayingSyntax.FindStringSubmatch(rule)
		if parts == nil {
			panic("no rule of how a word is said: " + rule) // the rules are built in, and a test reads them all
		}
		start := parts[3][0]
		s.said[start] = append(s.said[start], saying{
			atStart: parts[1] != "", before: parts[2], letters: parts[3], after: parts[4], atEnd: parts[5] != "",
			sound: parts[6],
		})
	}
}

// mayFit is a quick look at the second letter.
func (r *saying) mayFit(word string, at int) bool {
	return len(r.letters) == 1 || at+1 < len(word) && word[at+1] == r.letters[1]
}

func (r *saying) fits(word string, at int) bool {
	end := at + len(r.letters)
	switch {
	case !strings.HasPrefix(word[at:], r.letters), r.atStart && at > 0, r.atEnd && end < len(word):
		return false
	case r.before != "" && (at == 0 || strings.IndexByte(r.before, word[at-1]) < 0):
		return false
	}
	return r.after == "" || end < len(word) && strings.IndexByte(r.after, word[end]) >= 0
}

// appendSaid appends the sounds of a word, a byte for each.
func (s *Speller) appendSaid(said []byte, word string) []byte {
	for at := 0; at < len(word); {
		sound, length := word[at:at+1], 1
		rules := s.said[word[at]&127]
		for i := range rules {
			if rules[i].mayFit(word, at) && rules[i].fits(word, at) {
				sound, length = rules[i].sound, len(rules[i].letters)
				break
			}
		}
		for i := range len(sound) {
			if s.rules.KeepsDoubles || len(said) == 0 || said[len(said)-1] != sound[i] {
				said = append(said, sound[i])
			}
		}
		at += length
	}
	if s.rules.LongByE {
		return withoutSilentE(said, word)
	}
	return said
}

// withoutSilentE says the o of rhode as that of road.
func withoutSilentE(said []byte, word string) []byte {
	end := len(said) - 1
	if end < 2 || said[end] != 'e' || !bytes.ContainsFunc(said[:end], isVowelSound) {
		return said
	}
	oneConsonant := isVowelSound(rune(word[len(word)-3])) || word[len(word)-3] == 'y'
	if vowel := &said[end-2]; oneConsonant && isVowelSound(rune(*vowel)) {
		*vowel &^= 'a' - 'A'
	}
	return said[:end]
}

func isHiss(sound byte) bool {
	return sound == 's' || sound == 'z'
}

func isVowelSound(sound rune) bool {
	switch sound {
	case 'a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U', 'W', 'Q', 'Y':
		return true
	}
	return false
}

// Likeness is how two words compare when they are said.
type Likeness uint8

// The degrees of likeness.
const (
	Unlike Likeness = iota
	// SameConsonants words differ only in the vowels between their consonants: fezent, pheasant.
	SameConsonants
	// OneVowelOff words have three syllables or more, and differ in one such vowel: Rumania, Romania.
	OneVowelOff
	// NearlySame words differ only in how long a vowel is held, or in a
	// short one after the first syllable: silicone, silicon; carpel, carpal.
	NearlySame
	// Same words cannot be told apart by ear: road, Rhode.
	Same
)

// Compare says how alike two words sound. In a language with no rules for it, none do.
func (s *Speller) Compare(a, b string) Likeness {
	if s.rules.Said == "" {
		return Unlike
	}
	var buffers [2][32]byte
	x, y := s.appendSaid(buffers[0][:0], a), s.appendSaid(buffers[1][:0], b)
	switch {
	case bytes.Equal(x, y):
		return Same
	case !s.rules.LongByE:
		return Unlike
	case len(x) == len(y):
		return s.compareVowels(x, y)
	case strings.HasSuffix(a, "s") && strings.HasSuffix(b, "s"): // the s may hide a silent e: roads, Rhodes
		return s.Compare(a[:len(a)-1], b[:len(b)-1])
	}
	return Unlike
}

// compareVowels takes the sounds of two words. The first and the last are too plain to be misheard.
func (s *Speller) compareVowels(x, y []byte) Likeness {
	at, differing, end := 0, 0, len(x)-1
	for i := range x {
		if x[i] == y[i] || i == end && isHiss(x[i]) && isHiss(y[i]) {
			continue
		}
		if !isVowelSound(rune(x[i])) || !isVowelSound(rune(y[i])) || i == 0 || i == end {
			return Unlike
		}
		at, differing = i, differing+1
	}
	switch {
	case differing == 0 || syllablesOf(x) < 2: // princes, princess; ship, sheep
		return Unlike
	case differing > 1:
		return SameConsonants
	}
	return s.compareVowel(x, y, at)
}

// compareVowel takes words of several syllables that differ in the vowel at one place.
func (s *Speller) compareVowel(x, y []byte, at int) Likeness {
	const longWord = 6
	long, short := min(x[at], y[at]), max(x[at], y[at])
	heldLonger, after := short == long+'a'-'A', x[at+1:]
	// A short vowel without the stress is blurred, unless consonants close on it: impart, import.
	open := len(after) == 1 || after[0] == 'n' || isVowelSound(rune(after[1])) || isHiss(after[1])
	blurred := long >= 'a' && open && !s.isStressed(x, at) && len(x) >= longWord
	switch syllables := syllablesOf(x); {
	case blurred, heldLonger && syllables > 2, long == 'E' && (short == 'i' || heldLonger && string(after) == "z"):
		return NearlySame
	case syllables > 2:
		return OneVowelOff
	}
	return SameConsonants
}

// isStressed guesses that the stress is on the first syllable, or after a weak prefix on the second too.
func (s *Speller) isStressed(sounds []byte, at int) bool {
	startsWith := func(prefix string) bool { return bytes.HasPrefix(sounds, []byte(prefix)) }
	syllable := syllablesOf(sounds[:at+1])
	return syllable == 1 || syllable == 2 && slices.ContainsFunc(s.rules.WeakPrefixes, startsWith)
}

func syllablesOf(sounds []byte) (count int) {
	for i, sound := range sounds {
		if isVowelSound(rune(sound)) && (i == 0 || !isVowelSound(rune(sounds[i-1]))) {
			count++
		}
	}
	return count
}
