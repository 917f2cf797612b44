package source

import (
	"fmt"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

// Named gives the cards meant by DECK CARD, by a CARD anywhere in the
// library, or by a DECK alone.
func Named(open OpenLibrary, args []string) ([]Found, error) {
	decks, err := Decks(open, args[0])
	if len(args) == 1 && err == nil {
		return All(decks...), nil
	}
	if len(args) == 1 && !hasDeckFile(args[0]) {
		decks, err = decksHolding(open, args[0])
	}
	if err != nil {
		return nil, err
	}
	card, err := Find(args[len(args)-1], decks...)
	return []Found{card}, err
}

func decksHolding(open OpenLibrary, cardName string) ([]*deck.Deck, error) {
	library, err := open()
	if err != nil {
		return nil, err
	}
	_, id := SplitRef(cardName)
	return library.CardsLike(id)
}

// ToAdd reads paths for storing. It refuses decks that have errors, and
// otherwise gives their warnings.
func ToAdd(paths []string) ([]*deck.Deck, []deck.Diagnostic, error) {
	decks, problems := deck.Load(paths...)
	problems = append(problems, validate.Check(decks, validate.Options{})...)
	deck.SortDiagnostics(problems)
	if err := Refuse(decks, problems); err != nil {
		return nil, nil, err
	}
	for _, d := range decks {
		// A file cut short by a failed save must not empty the library's copy.
		if len(d.Subjects)+len(d.Questions) == 0 {
			return nil, nil, fmt.Errorf("%s has no cards, so nothing was added; `antedeck remove %s` takes a deck out",
				d.Files[0].Name, d.ID)
		}
	}
	return decks, problems, nil
}

// DecksOrAll is Decks, except that no names means every deck in the library.
func DecksOrAll(open OpenLibrary, names ...string) ([]*deck.Deck, error) {
	if len(names) > 0 {
		return Decks(open, names...)
	}
	library, err := open()
	if err != nil {
		return nil, err
	}
	return library.AllDecks()
}
