package store

import (
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// Search gives the cards that hold every word of the query somewhere,
// whatever the case and accents, as decks that have only those cards.
func (l *Library) Search(query string) ([]*deck.Deck, error) {
	words := strings.Fields(match.Fold(query))
	if len(words) == 0 {
		return nil, nil
	}
	// Testing the first word directly spares most cards the subquery.
	return l.decksWhere(`instr(c.folded, ?) > 0
		AND NOT EXISTS (SELECT 1 FROM json_each(?) word WHERE instr(c.folded, word.value) = 0)`,
		words[0], asJSON(&words))
}

// CardsLike gives the cards whose id holds part, as decks that have only those cards.
func (l *Library) CardsLike(part string) ([]*deck.Deck, error) {
	return l.decksWhere("instr(lower(c.id), lower(?)) > 0", part)
}

// folded is all the text by which a card can be found.
func (c anyCard) folded() string {
	texts := append([]string{c.ID, c.Category, c.Prompt, c.Note}, c.Tags...)
	switch card := c.whole.(type) {
	case *deck.Subject:
		for _, answer := range card.Answers {
			texts = append(append(texts, answer.Name), answer.Aliases...)
		}
	case *deck.Question:
		texts = append(texts, card.Answer.String(), card.Answer.Grouped(), card.Unit)
	}
	return match.Fold(strings.Join(texts, " "))
}
