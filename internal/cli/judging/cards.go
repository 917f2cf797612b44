package judging

import (
	"strings"

	"github.com/antedeck/antedeck/internal/library/source"
)

// Choice is what the command line names.
type Choice struct {
	// Card is nil when the host is to be asked for one.
	Card    *source.Found
	Entries []string
	// Find looks for a card in the deck that was named, or else in the library.
	Find func(name string) (source.Found, error)
}

// Choose reads [DECK] [CARD] [ANSWER...]. Before answers, a CARD with no DECK
// must be written deck-id/card-id, or a mistyped deck could pass for a card.
func Choose(open source.OpenLibrary, args []string) (Choice, error) {
	choice := Choice{Find: func(name string) (source.Found, error) { return findInLibrary(open, name) }}
	if len(args) == 0 {
		return choice, nil
	}
	decks, err := source.Decks(open, args[0])
	if err != nil {
		deckID, _ := source.SplitRef(args[0])
		if len(args) > 1 && deckID == "" || strings.HasPrefix(deckID, ".") {
			return choice, err
		}
		cards, err := source.Named(open, args[:1])
		if err != nil {
			return choice, err
		}
		choice.Card, choice.Entries = &cards[0], args[1:]
		return choice, nil
	}
	choice.Find = func(name string) (source.Found, error) { return source.Find(name, decks...) }
	if len(args) == 1 {
		return choice, nil
	}
	card, err := choice.Find(args[1])
	choice.Card, choice.Entries = &card, args[2:]
	return choice, err
}

func findInLibrary(open source.OpenLibrary, name string) (source.Found, error) {
	library, err := open()
	if err != nil {
		return source.Found{}, err
	}
	_, id := source.SplitRef(name)
	decks, err := library.CardsLike(id)
	if err != nil {
		return source.Found{}, err
	}
	return source.Find(name, decks...)
}
