package validate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

const (
	ruleDuplicateCard = "duplicate-card"

	// Shares of answers or words in common. The euro's members are 0.78 of the EU's.
	sameListShare     = 0.85
	samePromptShare   = 0.5
	sameQuestionShare = 0.7
	// In another language the small words cannot be left out, and most questions share them.
	sameWordingShare = 0.9
	// Two questions rarely have the same answer of four digits by chance.
	sameRareAnswerShare = 0.4
	// Years are no rare answers, whatever kind the card gives.
	firstLikelyYear, lastLikelyYear = 1000, 2100
)

// Words that rewording a question adds or drops freely.
var fillerWords = wordSet("standard full size sized typical normal regular usual modern total altogether count year make made contain contains exactly")

// likeness is what a card is compared by.
type likeness struct {
	card
	prompt string
	// members are a subject's answers, or the topic words of a question.
	members hashSet
}

func checkDuplicateCards(found *findings, decks []*deck.Deck) {
	index := candidateIndex{}
	var kept []likeness
	for _, c := range cardsOf(decks) {
		this, keys := likenessOf(c)
		if this.prompt == "" || len(this.members) == 0 {
			continue
		}
		other, reason := firstTwin(this, kept, index.candidates(keys))
		if reason == "" {
			index.add(keys, len(kept))
			kept = append(kept, this)
			continue
		}
		warning := deck.Diagnostic{Severity: deck.Warning, Rule: ruleDuplicateCard}
		if !other.Allows(warning) {
			found.warn(c.Card, c.Pos, ruleDuplicateCard, fmt.Sprintf(
				"this card has %s as `%s` %s; keep one of them", reason, other.Ref(), placeOf(other.Pos, c.Pos)))
		}
	}
}

// likenessOf also gives the keys under which a twin would have been indexed.
func likenessOf(c card) (likeness, []uint64) {
	words := foldedWords(c.Prompt)
	this := likeness{card: c, prompt: strings.Join(words, " ")}
	keys := []uint64{hashText(this.prompt)}
	if c.subject != nil {
		core := coreOf(c.subject)
		names := make([]string, len(c.subject.Answers))
		for i, answer := range c.subject.Answers {
			names[i] = core(answer.Name)
		}
		this.members = newHashSet(names)
		return this, append(keys, this.members.sketch()...)
	}
	words = slices.DeleteFunc(words, func(word string) bool { return commonWords[word] || fillerWords[word] })
	for i, word := range words {
		words[i] = stem(word)
	}
	this.members = newHashSet(words)
	answer := hashText(fmt.Sprint(c.question.Answer.Float64()))
	for _, word := range this.members {
		keys = append(keys, mix(word^answer))
	}
	return this, keys
}

func stem(word string) string {
	for _, ending := range []string{"ing", "ed", "es", "s", "e"} {
		if short, cut := strings.CutSuffix(word, ending); cut && len(short) >= 3 {
			return short
		}
	}
	return word
}

func firstTwin(this likeness, kept []likeness, candidates []int) (other card, reason string) {
	for _, i := range candidates {
		switch {
		case this.subject != nil && kept[i].subject != nil:
			reason = subjectsAlike(this, kept[i])
		case this.question != nil && kept[i].question != nil:
			reason = questionsAlike(this, kept[i])
		}
		if reason != "" {
			return kept[i].card, reason
		}
	}
	return card{}, ""
}

func subjectsAlike(a, b likeness) string {
	switch share := a.members.shareWith(b.members); {
	case share == 1:
		return "the same answers"
	case share >= sameListShare:
		return "nearly the same answers"
	case a.prompt == b.prompt && (share >= samePromptShare || a.Category == b.Category):
		return "the same prompt"
	}
	return ""
}

func questionsAlike(a, b likeness) string {
	sameAnswer := a.question.Answer.Cmp(b.question.Answer) == 0
	if a.prompt == b.prompt && (sameAnswer || a.Category == b.Category) {
		return "the same prompt"
	}
	if sameAnswer && wordsAlike(a, b) {
		return "the same answer and nearly the same words"
	}
	return ""
}

func wordsAlike(a, b likeness) bool {
	share := a.members.shareWith(b.members)
	switch {
	case !a.inEnglish() || !b.inEnglish():
		return share >= sameWordingShare
	case hasRareAnswer(a.question):
		return share >= sameRareAnswerShare
	}
	smaller := min(len(a.members), len(b.members))
	oneHoldsOther := smaller >= 2 && a.members.inCommon(b.members) == smaller
	return share >= sameQuestionShare || oneHoldsOther && share >= samePromptShare
}

func hasRareAnswer(q *deck.Question) bool {
	n := q.Answer.Float64()
	mayBeYear := q.Kind == deck.Year || firstLikelyYear <= n && n <= lastLikelyYear
	return !mayBeYear && len(strings.Trim(q.Answer.String(), "0")) >= 4
}
