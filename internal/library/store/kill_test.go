package store

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	addUntilKilled = "ANTEDECK_TEST_ADD_UNTIL_KILLED"
	killedCards    = 600
)

// A kill counts only if it left a hot journal and a half-written file, which opening then rolled back.
func TestAKilledAddLeavesOneWholeVersion(t *testing.T) {
	if path := os.Getenv(addUntilKilled); path != "" {
		addVersions(t, path)
		return
	}
	path := scratchPath(t)
	for kills, rollbacks := 0, 0; rollbacks < 3; kills++ {
		require.Less(t, kills, 40, "only %d kills hit a transaction", rollbacks)
		killAnAdd(t, path, time.Duration(kills%4)*2*time.Millisecond)
		wasHot := hasHotJournal(path)
		asKilled := fileBytes(t, path)

		requireSoundLibrary(t, path)
		require.False(t, hasHotJournal(path))
		if wasHot && !bytes.Equal(asKilled, fileBytes(t, path)) {
			rollbacks++
		}
	}
}

func addVersions(t *testing.T, path string) {
	library := libraryAt(t, path)
	for version := range 1000 {
		// Long notes overflow SQLite's cache, so the file is written to before the commit.
		note := strings.Repeat(fmt.Sprint(version, " "), 2000)
		_, err := library.Add(deckOfNotes("d", killedCards, note))
		require.NoError(t, err)
		fmt.Println("added")
	}
}

// killAnAdd lets another process commit one version, and kills it delay after it starts writing another.
func killAnAdd(t *testing.T, path string, delay time.Duration) {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), addUntilKilled+"="+path)
	output, err := child.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, child.Start())
	line, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	require.Equal(t, "added\n", line)

	writing := func() bool { return hasHotJournal(path) }
	require.Eventually(t, writing, time.Minute, time.Millisecond, "no journal was written")
	time.Sleep(delay)
	require.NoError(t, child.Process.Kill())
	require.Error(t, child.Wait())
}

// hasHotJournal looks for the mark that SQLite puts on its journal just before it changes the main file.
func hasHotJournal(path string) bool {
	const mark = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7"
	journal, err := os.Open(path + "-journal")
	if err != nil {
		return false
	}
	defer func() { _ = journal.Close() }()
	start := make([]byte, len(mark))
	_, err = io.ReadFull(journal, start)
	return err == nil && string(start) == mark
}

func requireSoundLibrary(t *testing.T, path string) {
	t.Helper()
	library, err := Open(path)
	require.NoError(t, err)
	requireOneVersion(t, library, "d", killedCards)
	var verdict string
	require.NoError(t, library.db.QueryRow("PRAGMA integrity_check").Scan(&verdict))
	require.Equal(t, "ok", verdict)
	require.NoError(t, library.Close())
}

func fileBytes(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}
