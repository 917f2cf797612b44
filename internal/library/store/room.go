package store

import (
	"database/sql"
	"errors"
)

// SaveRoom replaces what the library keeps of a game night on phones.
func (l *Library) SaveRoom(body []byte) error {
	return l.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT OR REPLACE INTO room (id, body) VALUES (1, ?)`, string(body))
		return err
	})
}

// Room gives what SaveRoom last kept, or nil.
func (l *Library) Room() (body []byte, err error) {
	if err = l.db.QueryRow(`SELECT body FROM room`).Scan(&body); errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return body, err
}
