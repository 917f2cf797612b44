package store

import (
	"database/sql"
	"errors"

	"github.com/antedeck/antedeck/content"
)

// refreshStarter stores the built-in deck if it is missing or from another
// release. A starter deck that the user has replaced stays theirs.
// It runs before decks are read or written, not on opening, because storing
// the starter deck would double the time of a first small `print`.
func (l *Library) refreshStarter() error {
	if stale, err := starterIsStale(l.db); err != nil || !stale {
		return err
	}
	return l.write(func(tx *sql.Tx) error {
		if stale, err := starterIsStale(tx); err != nil || !stale {
			return err
		}
		return putStarter(tx)
	})
}

const starterDigestQuery = "SELECT builtin_digest FROM decks WHERE id = ?"

func starterIsStale(db querier) (bool, error) {
	var digest string
	err := db.QueryRow(starterDigestQuery, content.StarterID).Scan(&digest)
	if errors.Is(err, sql.ErrNoRows) {
		return true, nil
	}
	return digest != "" && digest != content.Digest(), err
}

func putStarter(tx *sql.Tx) error {
	starter, err := content.Starter()
	if err != nil {
		return err
	}
	if _, err := putDeck(tx, starter); err != nil {
		return err
	}
	_, err = tx.Exec("UPDATE decks SET builtin_digest = ? WHERE id = ?", content.Digest(), starter.ID)
	return err
}

// restoreStarter is what removing the starter deck does, since it is always there.
func restoreStarter(tx *sql.Tx) error {
	var digest string
	if err := tx.QueryRow(starterDigestQuery, content.StarterID).Scan(&digest); err != nil {
		return err
	}
	if digest != "" {
		return errors.New("the starter deck is always in the library; to play without it, name your own decks")
	}
	return putStarter(tx)
}
