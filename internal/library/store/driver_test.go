package store

import (
	"database/sql"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/content"
)

// A driver passes over an option that it does not know.
func TestTheDriverHasTakenItsOptions(t *testing.T) {
	path := scratchPath(t)
	library := libraryAt(t, path)
	for pragma, want := range map[string]string{
		"foreign_keys": "1", "synchronous": "2", "journal_mode": "delete", "busy_timeout": busyMilliseconds,
	} {
		var got string
		require.NoError(t, library.db.QueryRow("PRAGMA "+pragma).Scan(&got))
		assert.Equal(t, want, got, pragma)
	}

	other := libraryAt(t, path)
	other.db.SetMaxOpenConns(1)
	_, err := other.db.Exec("PRAGMA busy_timeout = 0")
	require.NoError(t, err)
	require.NoError(t, library.write(func(*sql.Tx) error {
		_, err := other.db.Exec("DELETE FROM room")
		assert.ErrorContains(t, err, "locked", "a transaction takes the lock before its first write")
		return nil
	}))
}

func TestAWriteThatAReaderHoldsUpFailsWhole(t *testing.T) {
	path := scratchPath(t)
	library, other := libraryAt(t, path), libraryAt(t, path)
	_, err := library.Deck(content.StarterID)
	require.NoError(t, err)
	reading, err := other.db.Query("SELECT id FROM cards")
	require.NoError(t, err)
	require.True(t, reading.Next())

	_, err = library.Add(deckOfNotes("d", 3, "note"))
	require.ErrorContains(t, err, "close the program that is holding the library")
	require.NoError(t, reading.Err())
	require.NoError(t, reading.Close())

	_, err = library.Deck("d")
	require.ErrorIs(t, err, ErrNoDeck)
	_, err = library.Add(deckOfNotes("d", 3, "note"))
	assert.NoError(t, err, "no transaction is left open")
}
