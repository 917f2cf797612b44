package store

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// Rank is Search for decks in memory, with the best cards first: Oman comes before Roman.
// A word such as #family keeps only the cards that have a tag that starts so.
func Rank(query string, decks ...*deck.Deck) []*deck.Card {
	var words, tags []string
	for typed := range strings.FieldsSeq(query) {
		if strings.HasPrefix(typed, "#") {
			tags = append(tags, match.Fold(typed))
		} else {
			words = append(words, strings.Fields(match.Fold(typed))...)
		}
	}
	if len(words)+len(tags) == 0 {
		return nil
	}
	var found []*deck.Card
	scores := map[*deck.Card]int{}
	for _, d := range decks {
		for _, card := range cardsOf(d.Subjects, d.Questions) {
			if score, holdsAll := scoreOf(words, card); holdsAll && hasTags(card.Card, tags) {
				found, scores[card.Card] = append(found, card.Card), score
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *deck.Card) int { return scores[b] - scores[a] })
	return found
}

// scoreOf gives two points for a whole word, and one for the start of a word.
func scoreOf(words []string, card anyCard) (score int, holdsAll bool) {
	folded := " " + card.folded() + " "
	for _, word := range words {
		switch {
		case strings.Contains(folded, " "+word+" "):
			score += 2
		case strings.Contains(folded, " "+word):
			score++
		case !strings.Contains(folded, word):
			return 0, false
		}
	}
	return score, true
}

func hasTags(card *deck.Card, wanted []string) bool {
	lacks := func(start string) bool {
		fits := func(tag string) bool { return strings.HasPrefix(match.Fold(tag), start) }
		return !slices.ContainsFunc(card.Tags, fits)
	}
	return !slices.ContainsFunc(wanted, lacks)
}
