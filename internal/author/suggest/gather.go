package suggest

import (
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/store"
)

// Gathered is all that there is to suggest for some decks.
type Gathered struct {
	Suggestions []Suggestion
	Offers      []Offer

	decks []*deck.Deck
}

// Gather looks at the library's saved games and cards.
func Gather(library *store.Library, decks []*deck.Deck) (*Gathered, error) {
	stored, err := library.AllDecks()
	if err != nil {
		return nil, err
	}
	known := Learn(stored...)
	g := &Gathered{decks: decks}
	for _, d := range decks {
		suggestions, err := For(library, d)
		if err != nil {
			return nil, err
		}
		g.Suggestions = append(g.Suggestions, suggestions...)
		g.Offers = append(g.Offers, known.OffersFor(d, suggestions)...)
	}
	return g, nil
}

// Amendments puts the suggestions into the decks' files, and the offers too if asked.
func (g *Gathered) Amendments(withOffers bool) (amendments []*Amendment, err error) {
	wanted := slices.Clone(g.Suggestions)
	if withOffers {
		for _, offer := range g.Offers {
			wanted = append(wanted, offer.Suggestion())
		}
	}
	for _, d := range g.decks {
		own := slices.DeleteFunc(slices.Clone(wanted), func(s Suggestion) bool { return s.Deck != d.ID })
		more, err := Amend(d, own)
		if err != nil {
			return nil, err
		}
		amendments = append(amendments, more...)
	}
	return amendments, nil
}
