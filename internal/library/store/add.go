package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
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
	result, err := tx.Exec("DELETE FROM decks WHERE id = ?", id)
	if err != nil {
		return err
	}
	removed, err := result.RowsAffected()
	if err == nil && removed == 0 {
		return noDeck(id)
	}
	return err
}

const (
	subjectType  = "subject"
	questionType = "question"
)

type cardRow struct {
	id, cardType, body, assets string
	position                   int
	texts                      func() []string
}

func (r cardRow) sameCard(other cardRow) bool {
	return r.body == other.body && r.assets == other.assets
}

func rowsOf(d *deck.Deck) ([]cardRow, error) {
	rows := make([]cardRow, 0, len(d.Subjects)+len(d.Questions))
	for i := range d.Subjects {
		s := &d.Subjects[i]
		body, err := json.Marshal(s)
		if err != nil {
			return nil, err
		}
		texts := func() []string { return subjectTexts(s) }
		rows = append(rows, cardRow{s.ID, subjectType, string(body), digestsOf(s.Image), len(rows), texts})
	}
	for i := range d.Questions {
		q := &d.Questions[i]
		body, err := json.Marshal(q)
		if err != nil {
			return nil, err
		}
		texts := func() []string { return questionTexts(q) }
		rows = append(rows, cardRow{q.ID, questionType, string(body), digestsOf(q.Image), len(rows), texts})
	}
	return rows, nil
}

func storedRows(tx *sql.Tx, deckID string) (map[string]cardRow, error) {
	stored := map[string]cardRow{}
	err := eachRow(tx.Query("SELECT id, position, body, assets FROM cards WHERE deck_id = ?", deckID))(func(rows *sql.Rows) error {
		var row cardRow
		err := rows.Scan(&row.id, &row.position, &row.body, &row.assets)
		stored[strings.ToLower(row.id)] = row
		return err
	})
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
	rows, err := rowsOf(d)
	if err != nil {
		return change, err
	}
	stored, err := storedRows(tx, d.ID)
	if err != nil {
		return change, err
	}
	for _, row := range rows {
		old, known := stored[strings.ToLower(row.id)]
		delete(stored, strings.ToLower(row.id))
		switch {
		case !known:
			change.New = append(change.New, row.id)
		case !old.sameCard(row):
			change.Changed = append(change.Changed, row.id)
		default:
			change.Unchanged++
		}
		if err := putCard(tx, d.ID, row, old); err != nil {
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

// putCard writes row over old, which is the zero cardRow for a new card.
func putCard(tx *sql.Tx, deckID string, row, old cardRow) (err error) {
	if old.sameCard(row) {
		if old.position != row.position {
			_, err = tx.Exec("UPDATE cards SET position = ? WHERE deck_id = ? AND id = ?", row.position, deckID, row.id)
		}
		return err
	}
	if old.id != "" {
		if err := deleteCard(tx, deckID, old.id); err != nil {
			return err
		}
	}
	_, err = tx.Exec("INSERT INTO cards (deck_id, id, position, type, folded, body, assets) VALUES (?, ?, ?, ?, ?, ?, ?)",
		deckID, row.id, row.position, row.cardType, match.Fold(strings.Join(row.texts(), " ")), row.body, row.assets)
	return err
}

func deleteCard(tx *sql.Tx, deckID, id string) error {
	_, err := tx.Exec("DELETE FROM cards WHERE deck_id = ? AND id = ?", deckID, id)
	return err
}
