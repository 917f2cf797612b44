package phrase

import (
	"slices"
	"strconv"
	"strings"
)

// Numbers is how a language writes numbers.
type Numbers struct {
	// Cardinals and Ordinals give each number's spellings, the usual one first.
	// One of several words is written without its spaces.
	Cardinals, Ordinals map[int]string
	// Inflections may follow an ordinal, and each makes another spelling of it.
	Inflections []string
	// Suffixes make digits an ordinal. Each is given with the last digit that it needs, if any.
	Suffixes map[string]string
	// Glued is the "and" of a language that writes a number as one word, with units before tens.
	Glued string
	// Thousands holds the marks that group digits, beside the comma.
	Thousands string
	// NotAlone are no numbers as a card's whole answer: the second of time.
	NotAlone Set `yaml:"not_alone"`

	words   map[string]numberWord
	longest int
}

type numberWord struct {
	value   int
	ordinal bool
}

func (n *Numbers) index() {
	n.words = map[string]numberWord{}
	for value, spellings := range n.Ordinals {
		for spelling := range strings.FieldsSeq(spellings) {
			n.add(spelling, numberWord{value, true})
			for _, inflection := range n.Inflections {
				n.add(spelling+inflection, numberWord{value, true})
			}
		}
	}
	for value, spellings := range n.Cardinals {
		for spelling := range strings.FieldsSeq(spellings) {
			n.add(spelling, numberWord{value, false})
		}
	}
}

func (n *Numbers) add(spelling string, number numberWord) {
	n.words[spelling], n.longest = number, max(n.longest, len(spelling))
	if n.Glued == "" || number.value < 20 || number.value > 90 {
		return
	}
	for unit := 1; unit <= 9; unit++ {
		compound := usual(n.Cardinals, unit) + n.Glued + spelling
		n.words[compound], n.longest = numberWord{number.value + unit, number.ordinal}, max(n.longest, len(compound))
	}
}

func usual(spellings map[int]string, value int) string {
	first, _, _ := strings.Cut(spellings[value], " ")
	return first
}

// IsNumber reports digits, a Roman numeral or a word such as "six" or "sixth".
func (g *Grammar) IsNumber(word string) bool {
	_, spelled := g.Numbers.words[word]
	return spelled || IsNumeral(word)
}

// IsOrdinal reports a word such as "sixth".
func (g *Grammar) IsOrdinal(word string) bool {
	return g.Numbers.words[word].ordinal
}

// numberAt reads the number that starts at w[i]; used is 0 if none does.
func (g *Grammar) numberAt(w Words, i int, written string) (digits string, used int) {
	word, last := w[i], i == len(w)-1
	if IsDigits(word) {
		if !last && g.Numbers.isSuffix(word, w[i+1]) {
			return word, 2
		}
		return word, 1
	}
	if value := romanValue(word); value > 0 && (last || !g.Elided[word]) && meantAsRoman(word, i == 0, written) {
		return strconv.Itoa(value), 1
	}
	if written != "" && len(w) == 1 && g.Numbers.NotAlone[word] {
		return "", 0
	}
	// Numbers said in groups run together: nineteen eighty-four.
	for i+used < len(w) {
		number, length := g.spelledNumber(w[i+used:])
		if length == 0 {
			break
		}
		digits += strconv.Itoa(number.value)
		used += length
		if number.ordinal {
			break
		}
	}
	return digits, used
}

func (n *Numbers) isSuffix(digits, word string) bool {
	needs, isSuffix := n.Suffixes[word]
	teen := len(digits) > 1 && digits[len(digits)-2] == '1'
	return isSuffix && (needs == "" || !teen && strings.HasSuffix(digits, needs))
}

// spelledNumber reads the longest number in words that w starts with.
func (g *Grammar) spelledNumber(w Words) (number numberWord, used int) {
	total := sum{room: 100}
	for used < len(w) && !total.ordinal {
		next := used
		if used > 0 && total.room > 0 && g.And[w[used]] {
			next++ // a hundred and one
		}
		longer, length := g.Numbers.addWords(total, w[next:])
		if length == 0 {
			break
		}
		total, used = longer, next+length
	}
	return numberWord{total.thousands + total.group, total.ordinal}, used
}

// addWords adds the number word that w starts with, which may be written apart: quatre-vingt-dix.
func (n *Numbers) addWords(total sum, w Words) (longer sum, used int) {
	const mostWords = 4
	if len(w) == 0 {
		return total, 0
	}
	if _, ok := n.words[w[0]]; !ok {
		return n.addGlued(total, w[0])
	}
	for used = min(len(w), mostWords); used > 0; used-- {
		if number, ok := n.words[w[:used].Key()]; ok && total.add(number) {
			break
		}
	}
	return total, used
}

// addGlued adds a word made of number words: zweihundertelf.
func (n *Numbers) addGlued(total sum, word string) (longer sum, used int) {
	if n.Glued == "" {
		return total, 0
	}
	for longer = total; word != ""; {
		length := min(len(word), n.longest)
		for length > 0 && n.words[word[:length]].value == 0 {
			length--
		}
		if length == 0 || longer.ordinal || !longer.add(n.words[word[:length]]) {
			return total, 0
		}
		if word = word[length:]; word != n.Glued {
			word = strings.TrimPrefix(word, n.Glued)
		}
	}
	return longer, 1
}

// sum is a number that is being read word by word.
type sum struct {
	thousands, group int
	// room is more than any word that could still add to the group.
	room    int
	ordinal bool
}

// add reports false, and changes nothing, if the word cannot go on the number.
func (s *sum) add(word numberWord) bool {
	switch value := word.value; {
	case value == 100 && s.group < 100:
		s.group, s.room = max(s.group, 1)*100, 100
	case value > 100 && value < 1000 && s.group == 0: // doscientos
		s.group, s.room = value, 100
	case value >= 1000 && (s.thousands == 0 || s.thousands > value && s.group > 0):
		s.thousands, s.group, s.room = s.thousands+max(s.group, 1)*value, 0, 100
	case value < s.room && value >= 20 && value%10 == 0:
		s.group, s.room = s.group+value, 10
	case value < s.room:
		s.group, s.room = s.group+value, 0
	default:
		return false
	}
	s.ordinal = word.ordinal
	return true
}

// SpelledOut writes the first small number of standard words as a word, once as
// "eight" and once as "eighth", so that a misspelling of either can be met.
func (g *Grammar) SpelledOut(w Words) []Words {
	at := slices.IndexFunc(w, IsDigits)
	if at < 0 || len(w) == 1 {
		return nil
	}
	value, err := strconv.Atoi(w[at])
	if err != nil || value > 20 {
		return nil
	}
	var spellings []Words
	for _, words := range []map[int]string{g.Numbers.Cardinals, g.Numbers.Ordinals} {
		if word := usual(words, value); word != "" {
			spellings = append(spellings, slices.Concat(w[:at], Words{word}, w[at+1:]))
		}
	}
	return spellings
}
