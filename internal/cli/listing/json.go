package listing

import (
	"io"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

// cardJSON is a card in the form of `export --json`, under its deck's id.
type cardJSON struct {
	Deck     string         `json:"deck"`
	Subject  *deck.Subject  `json:"subject,omitempty"`
	Question *deck.Question `json:"question,omitempty"`
}

// CardsJSON writes {"cards": [...]}.
func CardsJSON(w io.Writer, cards []source.Found) error {
	entries := make([]cardJSON, len(cards))
	for i, card := range cards {
		entries[i] = cardJSON{card.DeckID, card.Subject, card.Question}
	}
	return printable.JSON(w, map[string][]cardJSON{"cards": entries})
}

// DecksJSON writes {"decks": [...]}, with an entry about each.
func DecksJSON[T any](w io.Writer, entries []T) error {
	return printable.JSON(w, map[string][]T{"decks": entries})
}
