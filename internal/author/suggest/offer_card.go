package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// peopleOffer offers `kind: people` for a list of full names, if their surnames would then score.
func (k *Known) peopleOffer(card *deck.Subject) []Offer {
	if card.Kind == deck.People {
		return nil
	}
	var fullNames []string
	familiar := 0
	for _, answer := range card.Answers {
		if words := strings.Fields(withoutBrackets(answer.Name)); isShapedLikeAName(words) {
			fullNames = append(fullNames, answer.Name)
			if k.startsWithFirstName(words) {
				familiar++
			}
		}
	}
	asksForPeople := slices.ContainsFunc(strings.Fields(match.Fold(card.Prompt)), isPeopleWord)
	mostAreNames := 3*len(fullNames) >= 2*len(card.Answers) && len(fullNames) >= 2
	isLikely := 2*familiar >= len(fullNames) || asksForPeople && familiar > 0
	if !mostAreNames || !isLikely && !asksForPeople {
		return nil
	}
	offer := Offer{Add: addKind, Text: string(deck.People), From: fromNames, Doubtful: !isLikely}
	changed := offer.Suggestion().appliedTo(*card)
	before, after := match.Prepare(card), match.Prepare(&changed)
	for _, name := range fullNames {
		words := strings.Fields(withoutBrackets(name))
		surname := words[len(words)-1]
		if !verdictOn(before, surname).Counts && scoresFor(after, surname, name) {
			offer.Why = fmt.Sprintf("%s would count for %s", surname, name)
			return unlessItClashes(card, &changed, offer)
		}
	}
	return nil
}

func isPeopleWord(word string) bool {
	return peopleWords[word]
}

func isShapedLikeAName(words []string) bool {
	const mostWords = 5
	if len(words) < 2 || len(words) > mostWords || smallWords[strings.ToLower(words[0])] {
		return false
	}
	first, last := words[0], words[len(words)-1]
	isLabelled := labelWords[match.Fold(first)] || labelWords[match.Fold(last)]
	return isCapitalised(first) && isCapitalised(last) && !isLabelled && !slices.ContainsFunc(words, isAnd)
}

func (k *Known) startsWithFirstName(words []string) bool {
	first := match.Fold(words[0])
	return k.isFirstName(first) && !describingWords[first]
}

func unlessItClashes(card, changed *deck.Subject, offer Offer) []Offer {
	if len(match.Collisions(changed)) > len(match.Collisions(card)) {
		return nil
	}
	return []Offer{offer}
}

// optionalWordOffers offers the words that many answers begin or end with, if each then scores without it.
func optionalWordOffers(card *deck.Subject) (offers []Offer) {
	const mostTried = 5
	if card.Kind == deck.People {
		return nil
	}
	words := sharedEndWords(card)
	for _, word := range words[:min(len(words), mostTried)] {
		offer := Offer{Add: addOptionalWord, Text: word, From: fromSharedWord}
		changed := offer.Suggestion().appliedTo(*card)
		if offer.Why = gainWithout(word, card, &changed); offer.Why == "" {
			continue
		}
		if accepted := unlessItClashes(card, &changed, offer); accepted != nil {
			offers, card = append(offers, accepted...), &changed
		}
	}
	return offers
}

func sharedEndWords(card *deck.Subject) (shared []string) {
	counts := map[string]int{}
	for _, answer := range card.Answers {
		words := strings.Fields(withoutBrackets(answer.Name))
		if len(words) < 2 {
			continue
		}
		for _, word := range []string{words[0], words[len(words)-1]} {
			key := match.Fold(word)
			if counts[key]++; counts[key] == 1 {
				shared = append(shared, word)
			}
		}
	}
	return slices.DeleteFunc(shared, func(word string) bool {
		key := match.Fold(word)
		isLabel := labelWords[key] && counts[key] >= 2
		isOnMost := counts[key] >= 3 && 2*counts[key] >= len(card.Answers)
		return !isLabel && !isOnMost || key == "" || smallWords[key] || describingWords[key]
	})
}

// gainWithout describes an entry that would score once word is optional. It gives "" if there is none,
// or if leaving the word out would make some answer read as another.
func gainWithout(word string, card, changed *deck.Subject) (gain string) {
	isWord := func(other string) bool { return strings.EqualFold(other, word) }
	before, after := match.Prepare(card), match.Prepare(changed)
	for _, answer := range card.Answers {
		words := strings.Fields(withoutBrackets(answer.Name))
		rest := slices.DeleteFunc(slices.Clone(words), isWord)
		if len(rest) == len(words) || len(rest) == 0 {
			continue
		}
		short := strings.Join(rest, " ")
		verdict := verdictOn(after, short)
		if verdict.Counts && verdict.Answer != answer.Name {
			return ""
		}
		if gain == "" && verdict.Counts && !verdictOn(before, short).Counts {
			gain = fmt.Sprintf("%s would count for %s", short, answer.Name)
		}
	}
	return gain
}
