package store

import (
	"bytes"
	"database/sql"
	"errors"
)

// ErrRoomTaken refuses to overwrite what another process has saved.
var ErrRoomTaken = errors.New("another antedeck has taken over this library's game night; stop one of the two")

// RoomChange is a change to what the library keeps of a game night on phones.
type RoomChange struct {
	// Before is the body that the writer last read or saved, and After replaces it.
	Before, After []byte
	// ServerData is kept with Game, if the library has that game.
	Game       int64
	ServerData []byte
}

// SaveRoom stores a change, all or nothing.
func (l *Library) SaveRoom(change RoomChange) error {
	return l.write(func(tx *sql.Tx) error {
		stored, err := roomBody(tx)
		if err != nil {
			return err
		}
		if !bytes.Equal(stored, change.Before) {
			return ErrRoomTaken
		}
		_, err = tx.Exec(`INSERT OR REPLACE INTO room (id, body) VALUES (1, ?)`, string(change.After))
		if err != nil {
			return err
		}
		_, err = tx.Exec(`UPDATE games SET server_data = ? WHERE id = ?`, change.ServerData, change.Game)
		return err
	})
}

// Room gives what SaveRoom last kept, or nil.
func (l *Library) Room() ([]byte, error) {
	return roomBody(l.db)
}

func roomBody(db querier) (body []byte, err error) {
	err = db.QueryRow(`SELECT body FROM room`).Scan(&body)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return body, withAdvice(err)
}
