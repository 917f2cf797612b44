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
func (l *Library) Decks() ([]Summary, error) {
	if err := l.refreshStarter(); err != nil {
		return nil, err
	}
	columns := func(s *Summary) []any { return []any{&s.ID, &s.Name, &s.Subjects, &s.Questions} }
	return collect(l.db, columns, `
		SELECT d.id, d.name, count(*) FILTER (WHERE c.type = 'subject'), count(*) FILTER (WHERE c.type = 'question')
		FROM decks d LEFT JOIN cards c ON c.deck_id = d.id GROUP BY d.id ORDER BY d.id`)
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
	query := `SELECT d.id, d.name, d.language, d.license, d.authors, d.look, d.assets,
		coalesce(c.type, ''), coalesce(c.body, ''), coalesce(c.assets, '{}')
		FROM decks d LEFT JOIN cards c ON c.deck_id = d.id WHERE ` + condition + ` ORDER BY d.id, c.position`
	scan := func(rows *sql.Rows) error {
		var d deck.Deck
		var authors, look []byte
		var assets, cardType string
		var card cardRow
		err := rows.Scan(&d.ID, &d.Name, &d.Language, &d.License, &authors, &look, &assets,
			&cardType, &card.body, &card.assets)
		if err != nil {
			return err
		}
		if len(decks) == 0 || decks[len(decks)-1].ID != d.ID {
			decks = append(decks, &d)
			err = errors.Join(json.Unmarshal(authors, &d.Authors), json.Unmarshal(look, &d.Look))
			err = errors.Join(err, l.attach(assets, d.Look.Assets()...))
		}
		if err = errors.Join(err, l.appendCard(decks[len(decks)-1], cardType, card)); err != nil {
			return fmt.Errorf("the library's copy of %s is damaged (%w); add the deck again from its YAML", d.ID, err)
		}
		return nil
	}
	err = eachRow(l.db, scan, query, values...)
	return decks, err
}

func (l *Library) appendCard(d *deck.Deck, cardType string, row cardRow) (err error) {
	card := deck.Card{DeckID: d.ID, DeckName: d.Name, Language: d.Language, Look: d.Look}
	var image *deck.Asset
	switch cardType {
	case subjectType:
		subject := deck.Subject{Card: card}
		err = json.Unmarshal([]byte(row.body), &subject)
		d.Subjects, image = append(d.Subjects, subject), subject.Image
	case questionType:
		question := deck.Question{Card: card}
		err = json.Unmarshal([]byte(row.body), &question)
		d.Questions, image = append(d.Questions, question), question.Image
	}
	return errors.Join(err, l.attach(row.assets, image))
}
