package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
)

// Change is what adding one deck did, by card id.
type Change struct {
	Deck      string   `json:"deck"`
	New       []string `json:"new"`
	Changed   []string `json:"changed"`
	Removed   []string `json:"removed"`
	Unchanged int      `json:"unchanged"`
}

// Add makes the library's copy of each deck the same as the one given: all of
// them, or none. The decks must have been checked.
func (l *Library) Add(decks ...*deck.Deck) ([]Change, error) {
	if err := l.refreshStarter(); err != nil {
		return nil, err
	}
	changes := make([]Change, len(decks))
	err := l.write(func(tx *sql.Tx) (err error) {
		for i, d := range decks {
			if changes[i], err = putDeck(tx, d); err != nil {
				return fmt.Errorf("storing %s: %w", d.ID, err)
			}
		}
		return dropUnusedAssets(tx)
	})
	return changes, err
}

// Remove takes decks out: all of them, or none. Saved games keep their own
// cards. Removing a replaced starter deck brings back the built-in one.
func (l *Library) Remove(ids ...string) error {
	if err := l.refreshStarter(); err != nil {
		return err
	}
	return l.write(func(tx *sql.Tx) error {
		for _, id := range ids {
			if err := removeDeck(tx, id); err != nil {
				return err
			}
		}
		return dropUnusedAssets(tx)
	})
}

func removeDeck(tx *sql.Tx, id string) error {
	if strings.EqualFold(id, content.StarterID) {
		return restoreStarter(tx)
	}
	err := tx.QueryRow("DELETE FROM decks WHERE id = ? RETURNING id", id).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return noDeck(id)
	}
	return err
}

const (
	subjectType  = "subject"
	questionType = "question"
)

// anyCard is a subject or a question, which whole points to.
type anyCard struct {
	*deck.Card
	cardType string
	whole    any
}

func cardsOf(subjects []deck.Subject, questions []deck.Question) (cards []anyCard) {
	for i := range subjects {
		cards = append(cards, anyCard{&subjects[i].Card, subjectType, &subjects[i]})
	}
	for i := range questions {
		cards = append(cards, anyCard{&questions[i].Card, questionType, &questions[i]})
	}
	return cards
}

type cardRow struct {
	id, body, assets string
	position         int
}

func storedRows(tx *sql.Tx, deckID string) (map[string]cardRow, error) {
	columns := func(r *cardRow) []any { return []any{&r.id, &r.body, &r.assets, &r.position} }
	rows, err := collect(tx, columns, "SELECT id, body, assets, position FROM cards WHERE deck_id = ?", deckID)
	stored := map[string]cardRow{}
	for _, row := range rows {
		stored[strings.ToLower(row.id)] = row
	}
	return stored, err
}

func putDeck(tx *sql.Tx, d *deck.Deck) (Change, error) {
	if err := putHeader(tx, d); err != nil {
		return Change{}, err
	}
	if err := putAssets(tx, d.Assets()); err != nil {
		return Change{}, err
	}
	change, err := putCards(tx, d)
	if err == nil && len(change.New)+len(change.Changed)+len(change.Removed) > 0 {
		_, err = tx.Exec("UPDATE decks SET builtin_digest = '' WHERE id = ?", d.ID)
	}
	return change, err
}

func putHeader(tx *sql.Tx, d *deck.Deck) error {
	_, err := tx.Exec(`
		INSERT INTO decks (id, name, language, license, authors, look, assets) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
		ON CONFLICT (id) DO UPDATE SET
			id = ?1, name = ?2, language = ?3, license = ?4, authors = ?5, look = ?6, assets = ?7, builtin_digest = ''
		WHERE (name, language, license, authors, look, assets) != (?2, ?3, ?4, ?5, ?6, ?7) OR id != ?1 COLLATE BINARY`,
		d.ID, d.Name, d.Language, d.License, asJSON(&d.Authors), asJSON(&d.Look), digestsOf(d.Look.Assets()...))
	return err
}

func putCards(tx *sql.Tx, d *deck.Deck) (Change, error) {
	change := Change{Deck: d.ID, New: []string{}, Changed: []string{}, Removed: []string{}}
	stored, err := storedRows(tx, d.ID)
	if err != nil {
		return change, err
	}
	for position, card := range cardsOf(d.Subjects, d.Questions) {
		body, err := json.Marshal(card.whole)
		if err != nil {
			return change, err
		}
		row := cardRow{card.ID, string(body), digestsOf(card.Image), position}
		old, known := stored[strings.ToLower(card.ID)]
		delete(stored, strings.ToLower(card.ID))
		switch {
		case !known:
			change.New = append(change.New, card.ID)
			err = insertCard(tx, d.ID, card, row)
		case old.body != row.body || old.assets != row.assets:
			change.Changed = append(change.Changed, card.ID)
			if err = deleteCard(tx, d.ID, card.ID); err == nil {
				err = insertCard(tx, d.ID, card, row)
			}
		default:
			change.Unchanged++
			if old.position != position {
				_, err = tx.Exec("UPDATE cards SET position = ? WHERE deck_id = ? AND id = ?", position, d.ID, card.ID)
			}
		}
		if err != nil {
			return change, err
		}
	}
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		change.Removed = append(change.Removed, stored[key].id)
		if err := deleteCard(tx, d.ID, stored[key].id); err != nil {
			return change, err
		}
	}
	return change, nil
}

func insertCard(tx *sql.Tx, deckID string, card anyCard, row cardRow) error {
	_, err := tx.Exec(`
		INSERT INTO cards (deck_id, id, position, type, folded, body, assets) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		deckID, card.ID, row.position, card.cardType, card.folded(), row.body, row.assets)
	return err
}

func deleteCard(tx *sql.Tx, deckID, id string) error {
	_, err := tx.Exec("DELETE FROM cards WHERE deck_id = ? AND id = ?", deckID, id)
	return err
}
