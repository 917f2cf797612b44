// Package lexicon knows which words and names exist in a language, so that the
// judge can tell a misspelling from a different thing.
package lexicon

import (
	"bytes"
	"iter"
	"sort"
)

// List is a language's words, searched in their packed form.
//
// That is sorted, with many words to a line and a space between them. A word
// is one digit for the length of the start that it shares with the word before
// it, the rest of its letters, and a code for its Entry. A line starts afresh.
type List struct {
	lines [][]byte
	// starts holds the first eight letters of each line, as a number that sorts as they do.
	starts []uint64
}

// Read indexes a packed list, and keeps it.
func Read(packed []byte) *List {
	count := bytes.Count(packed, []byte("\n"))
	l := &List{make([][]byte, 0, count), make([]uint64, 0, count)}
	for line := range bytes.Lines(packed) {
		l.lines = append(l.lines, bytes.TrimRight(line, "\r\n"))
		l.starts = append(l.starts, startOf(firstWord(line)))
	}
	return l
}

// Rarity says how many people know a word.
type Rarity uint8

// Rarities, from a string that is no word to a word that everyone knows.
const (
	Absent Rarity = iota
	Obscure
	Rare
	Uncommon
	Common
)

// Entry is what the list says of a word.
type Entry struct {
	Rarity Rarity
	// Name is set for a well-known proper name, and Ordinary for a word that is
	// well known in lower case. Both hold for "turkey".
	Name, Ordinary bool
	// Variant is set for one of a word's several spellings: colour, yoghurt. In
	// another language's list it marks a name as English spells it.
	Variant bool
	// Accented is set for a word that is mostly written with an accent, which the list leaves off.
	Accented bool
}

const (
	firstCode   = '@'
	nameBit     = 1 << 2
	ordinaryBit = 1 << 3
	variantBit  = 1 << 4
	// accentShift is taken off the code, since the characters above it are letters.
	accentShift = 1 << 5
)

// Code is the character that stands for the entry in the list. Rarity must not be Absent.
func (e Entry) Code() byte {
	code := byte(e.Rarity - 1)
	for bit, set := range map[byte]bool{nameBit: e.Name, ordinaryBit: e.Ordinary, variantBit: e.Variant} {
		if set {
			code |= bit
		}
	}
	if e.Accented {
		code -= accentShift
	}
	return firstCode + code
}

func decode(code byte) Entry {
	code -= firstCode
	return Entry{
		Rarity:   Rarity(code&3) + 1,
		Name:     code&nameBit != 0,
		Ordinary: code&ordinaryBit != 0,
		Variant:  code&variantBit != 0,
		Accented: code&accentShift != 0,
	}
}

// Find looks up a word that is in lower case and has no accents.
func (l *List) Find(word string) Entry {
	start := startOf(word)
	after := sort.Search(len(l.lines), func(i int) bool {
		return l.starts[i] > start || l.starts[i] == start && string(firstWord(l.lines[i])) > word
	})
	if after == 0 {
		return Entry{}
	}
	return findInLine(l.lines[after-1], word)
}

func findInLine(line []byte, word string) Entry {
	// matched counts the letters that the listed word before has in common with word.
	for matched := 0; len(line) > 0; {
		shared, rest, code, more := cutItem(line)
		line = more
		if shared > matched {
			continue
		}
		for matched = shared; len(rest) > 0 && matched < len(word) && rest[0] == word[matched]; matched++ {
			rest = rest[1:]
		}
		switch {
		case len(rest) == 0 && matched == len(word):
			return decode(code)
		case len(rest) > 0 && (matched == len(word) || rest[0] > word[matched]):
			return Entry{} // the list has gone past it
		}
	}
	return Entry{}
}

// All yields every word in order. The bytes last only until the next.
func (l *List) All() iter.Seq2[[]byte, Entry] {
	return func(yield func([]byte, Entry) bool) {
		var word []byte
		for _, line := range l.lines {
			for len(line) > 0 {
				shared, rest, code, more := cutItem(line)
				word, line = append(word[:shared], rest...), more
				if !yield(word, decode(code)) {
					return
				}
			}
		}
	}
}

func cutItem(line []byte) (shared int, rest []byte, code byte, more []byte) {
	end := 1
	for line[end] >= 'a' { // the code that ends a word is no letter
		end++
	}
	return int(line[0] - '0'), line[1:end], line[end], line[min(end+2, len(line)):]
}

func firstWord(line []byte) []byte {
	_, word, _, _ := cutItem(line)
	return word
}

func startOf[Text string | []byte](word Text) (start uint64) {
	for i := range min(len(word), 8) {
		start |= uint64(word[i]) << (56 - 8*i)
	}
	return start
}
