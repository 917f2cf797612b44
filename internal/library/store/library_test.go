package store

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
)

func libraryAt(t *testing.T, path string) *Library {
	t.Helper()
	library, err := Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, library.Close()) })
	return library
}

func scratchPath(t *testing.T) string {
	return filepath.Join(t.TempDir(), "library.db")
}

// deckOfNotes has count questions that all carry the same note.
func deckOfNotes(id string, count int, note string) *deck.Deck {
	d := &deck.Deck{ID: id, Name: id}
	for i := range count {
		d.Questions = append(d.Questions, deck.Question{Card: deck.Card{ID: fmt.Sprint("q", i), Prompt: "How many?", Kind: deck.Quantity, Note: note}})
	}
	return d
}

func exported(t *testing.T, d *deck.Deck) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, deck.Write(&text, d))
	return text.String()
}

func storedText(t *testing.T, library *Library, id string) string {
	t.Helper()
	d, err := library.Deck(id)
	require.NoError(t, err)
	return exported(t, d)
}

func TestStarterIsStoredWholeAndFollowsTheRelease(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "odd ?#%20.db")
	starter, err := content.Starter()
	require.NoError(t, err)
	library := libraryAt(t, path)
	require.FileExists(t, path)
	_, err = library.Add(starter)
	require.NoError(t, err)
	assert.ErrorContains(t, library.Remove("starter"), "always in the library")

	_, err = library.db.Exec("DELETE FROM cards WHERE position > 3; UPDATE decks SET builtin_digest = 'an older release'")
	require.NoError(t, err)
	assert.Equal(t, exported(t, starter), storedText(t, libraryAt(t, path), "starter"))

	own := deckOfNotes("starter", 1, "mine")
	_, err = library.Add(own)
	require.NoError(t, err)
	assert.Equal(t, exported(t, own), storedText(t, libraryAt(t, path), "starter"))
	require.NoError(t, library.Remove("starter"))
	assert.Equal(t, exported(t, starter), storedText(t, library, "starter"))
}

func TestAddReportsEachSortOfChange(t *testing.T) {
	library := libraryAt(t, scratchPath(t))
	_, err := library.Add(deckOfNotes("d", 4, ""))
	require.NoError(t, err)
	edited := deckOfNotes("d", 4, "")
	edited.Questions[0].ID = "fresh"
	edited.Questions[1].Note = "edited"
	edited.Questions[2], edited.Questions[3] = edited.Questions[3], edited.Questions[2]
	changes, err := library.Add(edited)
	require.NoError(t, err)
	assert.Equal(t, []Change{{Deck: "d", New: []string{"fresh"}, Changed: []string{"q1"}, Removed: []string{"q0"}, Unchanged: 2}}, changes)
	assert.Equal(t, exported(t, edited), storedText(t, library, "d"))
}

func TestAFailedAddOrRemoveChangesNothing(t *testing.T) {
	library := libraryAt(t, scratchPath(t))
	kept, clashing := deckOfNotes("a", 2, "old"), deckOfNotes("b", 2, "")
	clashing.Questions[1].ID = "q0"
	_, err := library.Add(kept)
	require.NoError(t, err)
	_, err = library.Add(deckOfNotes("a", 5, "new"), clashing)
	require.Error(t, err)
	require.ErrorIs(t, library.Remove("a", "b"), ErrNoDeck)
	assert.Equal(t, exported(t, kept), storedText(t, library, "a"))
}

func TestWritersBesideEachOtherAllSucceed(t *testing.T) {
	path := scratchPath(t)
	var writers errgroup.Group
	for writer := range 4 {
		writers.Go(func() error {
			library, err := Open(path)
			for round := 0; round < 3 && err == nil; round++ {
				_, err = library.Add(deckOfNotes(fmt.Sprint("own", writer), 20, ""), deckOfNotes("shared", 20, fmt.Sprint(writer, round)))
			}
			if err != nil {
				return err
			}
			return library.Close()
		})
	}
	require.NoError(t, writers.Wait())
	library := libraryAt(t, path)
	summaries, err := library.Decks()
	require.NoError(t, err)
	assert.Len(t, summaries, 6)
	requireOneVersion(t, library, "shared", 20)
}

func requireOneVersion(t *testing.T, library *Library, id string, count int) {
	t.Helper()
	d, err := library.Deck(id)
	require.NoError(t, err)
	require.Equal(t, exported(t, deckOfNotes(id, count, d.Questions[0].Note)), exported(t, d))
}

func TestForeignAndNewerFilesAreRefusedUntouched(t *testing.T) {
	database := func(script string) string {
		path := scratchPath(t)
		db, err := sql.Open(driverName, path)
		require.NoError(t, err)
		_, err = db.Exec(script)
		require.NoError(t, err)
		require.NoError(t, db.Close())
		return path
	}
	text := scratchPath(t)
	require.NoError(t, os.WriteFile(text, []byte("format: 1\n"), 0o600))
	for path, want := range map[string]string{
		text: "not an antedeck library",
		database("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)"):                              "not an antedeck library",
		database(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = 999", applicationID)): "newer antedeck",
	} {
		before, err := os.ReadFile(path)
		require.NoError(t, err)
		_, err = Open(path)
		require.ErrorContains(t, err, want)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, before, after)
		beside, err := os.ReadDir(filepath.Dir(path))
		require.NoError(t, err)
		assert.Len(t, beside, 1)
	}
}

func TestAFailedUpgradeLeavesTheOldVersion(t *testing.T) {
	path := scratchPath(t)
	library := libraryAt(t, path)
	const upgrade = "ALTER TABLE decks ADD COLUMN extra TEXT"
	require.ErrorContains(t, library.migrate(append(migrations(), upgrade, "NOT SQL")), "upgrading")
	before := storedText(t, libraryAt(t, path), "starter")
	require.NoError(t, library.migrate(append(migrations(), upgrade)))
	assert.Equal(t, before, storedText(t, library, "starter"))
}

func TestADamagedLibrarySaysWhatToDo(t *testing.T) {
	path := scratchPath(t)
	library, err := Open(path)
	require.NoError(t, err)
	require.NoError(t, library.Close())
	require.NoError(t, os.Truncate(path, 20_000))
	_, err = Open(path)
	assert.ErrorContains(t, err, "put back a copy of it, or name another with --library")
}
