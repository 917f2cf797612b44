package match

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck/match/internal/language"
	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

// minCorrectedLetters is the length of the shortest word that is taken for the author's slip.
const minCorrectedLetters = 5

// budgetForWarning is what a card's word may cost as a slip for a well-known one, by its number of letters.
var budgetForWarning = []spelling.Cost{minCorrectedLetters: 25, 6: 40, 7: 75, 8: 80, 9: 100, 10: 110}

// suspicion is how sure it is that a card's word is a slip for a well-known one.
type suspicion uint8

const (
	unsuspected suspicion = iota
	// possible lets the well-known word score.
	possible
	// likely also gets a warning, where a false alarm costs the author time.
	likely
)

// suspect weighs a slip the other way round: the card's word as a misspelling of the common one that was typed.
func suspect(lang *language.Language, s slip, people bool) suspicion {
	right, written := s.typed.key, s.meant.key
	if len(written) < minCorrectedLetters || right[0] != written[0] {
		return unsuspected
	}
	listed := lang.Words().Find(written)
	if isWellAttested(listed) {
		return unsuspected
	}
	isName := lang.Words().Find(right).Name
	if people && !isName && !lang.FewWords { // Parton is no slip for pardon
		return unsuspected
	}
	var meter spelling.Meter
	s.cost = meter.Distance(s.meant.letters, s.typed.letters, budget(s.meant.letters, s.typed.letters))
	switch {
	case s.cost == spelling.TooFar:
		return unsuspected
	case listed.Rarity != lexicon.Absent:
		return suspectRareName(&s)
	}
	return suspectUnknown(lang, &s, isName)
}

func isWellAttested(entry lexicon.Entry) bool {
	return entry.Rarity == lexicon.Common || entry.Ordinary || entry.Variant
}

// suspectRareName is needed since word lists keep some misspellings among their rare names.
func suspectRareName(s *slip) suspicion {
	const mediumWord, longWord = 6, 9
	switch written := s.meant.key; {
	case len(written) >= longWord && onlyDoublesDiffer(s.typed.key, written):
		return likely
	case len(written) >= mediumWord && s.cost <= lightSlip:
		return possible
	}
	return unsuspected
}

func suspectUnknown(lang *language.Language, s *slip, isName bool) suspicion {
	const mediumWord, longWord = 6, 8
	letters, likeness := len(s.meant.key), lang.Speller().Compare(s.typed.key, s.meant.key)
	allowed := byLetters(budgetForWarning, letters)
	if lang.FewWords {
		allowed = min(allowed, lostVowel-1)
	}
	soundsSame, longSlip := likeness == spelling.Same && letters >= mediumWord, letters >= longWord && s.isOneEdit()
	switch {
	case !s.changesEnding() && (soundsSame || s.cost <= allowed):
		return likely
	case soundsSame && letters > longWord && !lang.FewWords:
		return likely
	case likeness >= spelling.NearlySame, longSlip && !s.changesLastVowel():
		return possible
	case !s.changesEnding() && (isName || s.isOneEdit()) && letters >= mediumWord && !lang.FewWords:
		return possible
	}
	return unsuspected
}

// changesEnding reports what is mostly another form of a word, or another name.
func (s *slip) changesEnding() bool {
	return sharedEnd(s.typed.key, s.meant.key) == 0
}

func onlyDoublesDiffer(a, b string) bool {
	return bytes.Equal(slices.Compact([]byte(a)), slices.Compact([]byte(b)))
}

// respell puts right each word of a name that looks like a slip for a well-known
// one. Of a person it reads only the surname, since first names are spelt in every way.
func respell(lang *language.Language, name string, people bool) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	for i, word := range words {
		if len(word) < minCorrectedLetters || people && i < len(words)-1 {
			continue
		}
		written := writtenWord{
			folded:   Fold(word),
			accented: phrase.HasAccent(word),
			surname:  people,
			inTitle:  len(words) > 1 && word != strings.ToLower(word),
		}
		if right := likelyWord(lang, written); right != "" {
			name = strings.Replace(name, word, patch(word, written.folded, right), 1)
		}
	}
	return name
}

// writtenWord is a word of an answer's name.
type writtenWord struct {
	folded                     string
	accented, surname, inTitle bool
}

// likelyWord is the well-known word that one is likeliest a slip for, if any.
func likelyWord(lang *language.Language, word writtenWord) (right string) {
	if len(word.folded) < minCorrectedLetters || utf8.RuneCountInString(word.folded) != len(word.folded) {
		return ""
	}
	listed := lang.Words().Find(word.folded)
	if isWellAttested(listed) || word.surname && listed.Rarity != lexicon.Absent {
		return ""
	}
	var meter spelling.Meter
	speller, limit := lang.Speller(), budgetForWarning[len(budgetForWarning)-1]
	written := spelled{key: word.folded, letters: speller.Read(word.folded)}
	for _, candidate := range lang.WellKnownLike(word.folded) {
		s := slip{typed: spelled{key: candidate, letters: speller.Read(candidate)}, meant: written}
		s.cost = meter.Distance(written.letters, s.typed.letters, limit)
		if s.cost != spelling.TooFar && word.couldMean(lang, &s) && suspect(lang, s, word.surname) == likely {
			right, limit = candidate, s.cost-1
		}
	}
	return right
}

// couldMean asks for a plain slip where a near miss is often meant: in a surname, or in a title's pun.
func (w writtenWord) couldMean(lang *language.Language, s *slip) bool {
	candidate := lang.Words().Find(s.typed.key)
	if candidate.Accented != w.accented {
		return false
	}
	oftenMeant := w.surname || w.inTitle && !candidate.Name
	return !oftenMeant || s.cost <= wrongVowel || lang.Speller().Compare(s.typed.key, w.folded) == spelling.Same
}

// patch changes in word only the letters in which folded differs from right, and so keeps its capitals and accents.
func patch(word, folded, right string) string {
	head := sharedStart(folded, right)
	tail := sharedEnd(folded[head:], right[head:])
	start, end := 0, len(word)
	for at := range word {
		before := len(Fold(word[:at]))
		if before <= head {
			start = at
		}
		if before >= len(folded)-tail {
			end = min(end, at)
		}
	}
	if head == len(folded) {
		start = len(word)
	}
	middle := right[head : len(right)-tail]
	if word == strings.ToUpper(word) {
		middle = strings.ToUpper(middle)
	}
	return word[:start] + middle + word[max(start, end):]
}
