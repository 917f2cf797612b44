package match

import (
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match/internal/language"
	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// KnowsLanguage reports whether the judge has rules and a word list for a BCP 47
// tag. In any other language it knows no grammar, and forgives fewer typos.
func KnowsLanguage(tag string) bool {
	return language.IsKnown(tag)
}

// Doubt is a text on a card that the judge can work with, but that its author should look at.
// One of the fields after At is set.
type Doubt struct {
	At Mention
	// Spelling is At's text with well-known words in place of those that look misspelt.
	Spelling string
	// OtherName is a second name that At's text holds in brackets.
	OtherName string
	// Twin is another answer's text that reads the same in the card's language, without being a Collision.
	Twin Mention
}

// Doubts finds what may be the author's own slips. Unlike Collisions, it reads the language's word list.
func Doubts(subject *deck.Subject) []Doubt {
	lang := language.For(subject.Language)
	doubts := twins(subject, lang)
	targets := make([]target, len(subject.Answers))
	for i, answer := range subject.Answers {
		targets[i].name = answer.Name
	}
	canRespell := lang.HasWords() && !hasInventedNames(lang, targets)
	for _, answer := range subject.Answers {
		at := Mention{Text: answer.Name, Answer: answer.Name, Pos: answer.Pos}
		if other := otherName(lang, answer.Name); other != "" && !hasAlias(answer, other) {
			doubts = append(doubts, Doubt{At: at, OtherName: other})
		}
		if !canRespell {
			continue
		}
		right := respell(lang, answer.Name, subject.Kind == deck.People)
		if right != answer.Name && !hasAlias(answer, right) {
			doubts = append(doubts, Doubt{At: at, Spelling: right})
		}
	}
	return doubts
}

func hasAlias(answer deck.Answer, text string) bool {
	return slices.ContainsFunc(answer.Aliases, func(alias string) bool { return Fold(alias) == Fold(text) })
}

func twins(subject *deck.Subject, lang *language.Language) (doubts []Doubt) {
	if language.IsEnglish(subject.Language) || !lang.HasWords() || len(Collisions(subject)) > 0 {
		return nil
	}
	for _, clash := range collisions(subject, lang) {
		if clash.Kind == SameAnswer {
			doubts = append(doubts, Doubt{At: clash.At, Twin: clash.With})
		}
	}
	return doubts
}

// hasInventedNames reports a card, of Pokémon say, on which many answers are in no word
// list. There an unknown word is no sign of a slip, by the author or by a player.
func hasInventedNames(lang *language.Language, targets []target) bool {
	const fewest, mostLookedAt = 4, 20
	answers := targets[:min(len(targets), mostLookedAt)]
	if at := slices.IndexFunc(answers, func(t target) bool { return t.rejected }); at >= 0 {
		answers = answers[:at]
	}
	isUnknown := func(word string) bool {
		return len(word) > 3 && !phrase.IsDigits(word) && lang.Words().Find(word).Rarity == lexicon.Absent
	}
	needed := max(fewest, len(answers)/2+1)
	for i := 0; needed > 0 && needed <= len(answers)-i; i++ {
		if slices.ContainsFunc(lang.Split(answers[i].name), isUnknown) {
			needed--
		}
	}
	return needed == 0 && lang.HasWords()
}
