package store

import (
	"encoding/json"
	"slices"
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
	list, err := json.Marshal(words)
	if err != nil {
		return nil, err
	}
	// Testing the first word directly spares most cards the subquery.
	return l.decksWhere(`instr(c.folded, ?) > 0
		AND NOT EXISTS (SELECT 1 FROM json_each(?) word WHERE instr(c.folded, word.value) = 0)`, words[0], string(list))
}

// CardsLike gives the cards whose id holds part, as decks that have only those cards.
func (l *Library) CardsLike(part string) ([]*deck.Deck, error) {
	return l.decksWhere("instr(lower(c.id), lower(?)) > 0", part)
}

func cardTexts(c *deck.Card) []string {
	return slices.Concat([]string{c.ID, c.Category, c.Prompt, c.Note}, c.Tags)
}

func subjectTexts(s *deck.Subject) []string {
	texts := cardTexts(&s.Card)
	for _, answer := range s.Answers {
		texts = append(append(texts, answer.Name), answer.Aliases...)
	}
	return texts
}

func questionTexts(q *deck.Question) []string {
	return append(cardTexts(&q.Card), q.Answer.String(), q.Answer.Grouped(), q.Unit)
}
