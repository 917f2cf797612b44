package source

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// Filter chooses cards. A card must fit each list that is not empty, and it
// fits a list by fitting any one of its entries.
type Filter struct {
	Tags       []string
	Categories []string
	// Kinds holds words that IsKind accepts.
	Kinds []string
	// IDs holds card ids, bare or as deck-id/card-id.
	IDs []string
}

var kindsByWord = map[string][]deck.Kind{
	"subject": {deck.Things, deck.People}, "subjects": {deck.Things, deck.People}, "lists": {deck.Things, deck.People},
	"question": {deck.Quantity, deck.Year}, "questions": {deck.Quantity, deck.Year}, "numbers": {deck.Quantity, deck.Year},
	"things": {deck.Things}, "people": {deck.People}, "number": {deck.Quantity}, "year": {deck.Year},
}

// IsKind reports whether word is subject, question or a value of a card's kind.
func IsKind(word string) bool {
	return kindsByWord[strings.ToLower(word)] != nil
}

// IsEmpty reports whether the filter keeps every card.
func (f Filter) IsEmpty() bool {
	return len(f.Tags)+len(f.Categories)+len(f.Kinds)+len(f.IDs) == 0
}

// Keeps reports whether the card fits the filter.
func (f Filter) Keeps(card *deck.Card) bool {
	return fitsAny(f.Tags, func(tag string) bool {
		return slices.ContainsFunc(card.Tags, func(own string) bool { return sameWords(own, tag) })
	}) && fitsAny(f.Categories, func(category string) bool {
		return sameWords(card.Category, category)
	}) && fitsAny(f.Kinds, func(word string) bool {
		return slices.Contains(kindsByWord[strings.ToLower(word)], card.Kind)
	}) && fitsAny(f.IDs, func(id string) bool {
		return strings.EqualFold(id, card.ID) || strings.EqualFold(id, card.Ref())
	})
}

// Apply gives copies of the decks that hold only the cards that fit.
func (f Filter) Apply(decks ...*deck.Deck) []*deck.Deck {
	kept := make([]*deck.Deck, len(decks))
	for i, d := range decks {
		fewer := *d
		fewer.Subjects = slices.DeleteFunc(slices.Clone(d.Subjects), func(s deck.Subject) bool { return !f.Keeps(&s.Card) })
		fewer.Questions = slices.DeleteFunc(slices.Clone(d.Questions), func(q deck.Question) bool { return !f.Keeps(&q.Card) })
		kept[i] = &fewer
	}
	return kept
}

func fitsAny(wanted []string, fits func(string) bool) bool {
	return len(wanted) == 0 || slices.ContainsFunc(wanted, fits)
}

func sameWords(a, b string) bool {
	folded := match.Fold(a)
	return a == b || folded != "" && folded == match.Fold(b)
}
