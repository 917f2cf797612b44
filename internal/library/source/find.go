package source

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

// Found is one card. Either Subject or Question is set.
type Found struct {
	*deck.Card
	Subject  *deck.Subject
	Question *deck.Question
}

// All gives every card of the decks, each deck's subjects first.
func All(decks ...*deck.Deck) []Found {
	var all []Found
	for _, d := range decks {
		for i := range d.Subjects {
			all = append(all, Found{Card: &d.Subjects[i].Card, Subject: &d.Subjects[i]})
		}
		for i := range d.Questions {
			all = append(all, Found{Card: &d.Questions[i].Card, Question: &d.Questions[i]})
		}
	}
	return all
}

// Find gives the card known as deck-id/card-id, by its id alone, or by the
// start of its id where only one card's starts so. Case does not matter.
func Find(name string, decks ...*deck.Deck) (Found, error) {
	deckID, id := SplitRef(strings.ToLower(name))
	var same, starting, holding []Found
	for _, card := range All(decks...) {
		switch cardID := strings.ToLower(card.ID); {
		case id == "" || deckID != "" && !strings.EqualFold(deckID, card.DeckID):
		case cardID == id:
			same = append(same, card)
		case strings.HasPrefix(cardID, id):
			starting = append(starting, card)
		case strings.Contains(cardID, id):
			holding = append(holding, card)
		}
	}
	if len(same) == 0 {
		same = starting
	}
	switch {
	case len(same) == 1:
		return same[0], nil
	case len(same) > 1:
		return Found{}, fmt.Errorf("%q fits %d cards; name one of %s", name, len(same), someRefs(same))
	case len(holding) > 0:
		return Found{}, fmt.Errorf("there is no card %q; did you mean %s?", name, someRefs(holding))
	}
	return Found{}, fmt.Errorf("there is no card %q; `antedeck list DECK` shows a deck's ids", name)
}

// SplitRef splits deck-id/card-id. The deck's id is empty for a bare card id.
func SplitRef(name string) (deckID, cardID string) {
	if deckID, cardID, found := strings.Cut(name, "/"); found {
		return deckID, cardID
	}
	return "", name
}

func someRefs(cards []Found) string {
	const most = 8
	var refs []string
	for _, card := range cards[:min(len(cards), most)] {
		refs = append(refs, card.Ref())
	}
	if len(cards) > most {
		refs = append(refs, "...")
	}
	return strings.Join(refs, ", ")
}
