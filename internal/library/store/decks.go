package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/antedeck/antedeck/deck"
)

// ErrNoDeck is wrapped by the error for a deck id that the library lacks.
var ErrNoDeck = errors.New("the library has no deck")

func noDeck(id string) error {
	return fmt.Errorf("%w %q; `antedeck list` shows those it has", ErrNoDeck, id)
}

// Summary describes a deck without its cards.
type Summary struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Subjects  int    `json:"subjects"`
	Questions int    `json:"questions"`
}

// Decks lists the library's decks by id.
func (l *Library) Decks() (summaries []Summary, err error) {
	if err := l.refreshStarter(); err != nil {
		return nil, err
	}
	err = eachRow(l.db.Query(`SELECT d.id, d.name, count(*) FILTER (WHERE c.type = 'subject'), count(*) FILTER (WHERE c.type = 'question')
		FROM decks d LEFT JOIN cards c ON c.deck_id = d.id GROUP BY d.id ORDER BY d.id`))(func(rows *sql.Rows) error {
		var s Summary
		err := rows.Scan(&s.ID, &s.Name, &s.Subjects, &s.Questions)
		summaries = append(summaries, s)
		return err
	})
	return summaries, err
}

// Deck reads one deck whole.
func (l *Library) Deck(id string) (*deck.Deck, error) {
	decks, err := l.decksWhere("d.id = ?", id)
	if err != nil {
		return nil, err
	}
	if len(decks) == 0 {
		return nil, noDeck(id)
	}
	return decks[0], nil
}

// AllDecks reads every deck whole.
func (l *Library) AllDecks() ([]*deck.Deck, error) {
	return l.decksWhere("true")
}

// decksWhere reads decks and their cards in one statement, so that a writer is never seen half way.
func (l *Library) decksWhere(condition string, values ...any) (decks []*deck.Deck, err error) {
	if err := l.refreshStarter(); err != nil {
		return nil, err
	}
	err = eachRow(l.db.Query(`SELECT d.id, d.name, d.language, d.license, d.authors, coalesce(c.type, ''), coalesce(c.body, '')
		FROM decks d LEFT JOIN cards c ON c.deck_id = d.id WHERE `+condition+" ORDER BY d.id, c.position", values...))(func(rows *sql.Rows) error {
		var d deck.Deck
		var cardType string
		var authors, body []byte
		if err := rows.Scan(&d.ID, &d.Name, &d.Language, &d.License, &authors, &cardType, &body); err != nil {
			return err
		}
		if len(decks) == 0 || decks[len(decks)-1].ID != d.ID {
			if err := json.Unmarshal(authors, &d.Authors); err != nil {
				return err
			}
			decks = append(decks, &d)
		}
		return appendCard(decks[len(decks)-1], cardType, body)
	})
	return decks, err
}

func appendCard(d *deck.Deck, cardType string, body []byte) (err error) {
	card := deck.Card{DeckID: d.ID}
	switch cardType {
	case subjectType:
		d.Subjects = append(d.Subjects, deck.Subject{Card: card})
		err = json.Unmarshal(body, &d.Subjects[len(d.Subjects)-1])
	case questionType:
		d.Questions = append(d.Questions, deck.Question{Card: card})
		err = json.Unmarshal(body, &d.Questions[len(d.Questions)-1])
	}
	if err != nil {
		return fmt.Errorf("the library's copy of %s is damaged (%w); add the deck again from its YAML", d.ID, err)
	}
	return nil
}
