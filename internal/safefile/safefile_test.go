package safefile_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/safefile"
)

func isPDF(path string) bool {
	content, _ := os.ReadFile(path)
	return bytes.HasPrefix(content, []byte("%PDF"))
}

func assertHolds(t *testing.T, path, want string) {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, string(content))
}

func TestAFailedWriteLeavesNoTrace(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, safefile.WriteBytes("out.pdf", isPDF, []byte("%PDF old")))
	broken := errors.New("broken")
	require.ErrorIs(t, safefile.Write("out.pdf", isPDF, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return broken
	}), broken)
	assertHolds(t, "out.pdf", "%PDF old")
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func TestAnInterruptedWriteLeavesNoTrace(t *testing.T) {
	const variable = "ANTEDECK_TEST_INTERRUPT"
	if path := os.Getenv(variable); path != "" {
		_ = safefile.Write(path, nil, func(io.Writer) error {
			self, err := os.FindProcess(os.Getpid())
			require.NoError(t, err)
			require.NoError(t, self.Signal(os.Interrupt))
			time.Sleep(time.Minute)
			return nil
		})
	}
	folder := t.TempDir()
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+filepath.Join(folder, "out.pdf"))
	require.EqualError(t, child.Run(), "exit status 130")
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Empty(t, entries)
}

func TestOnlyOurOwnFilesAreReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("deck.yaml", []byte("format: 1"), 0o600))
	require.NoError(t, os.Symlink("deck.yaml", "link.pdf"))
	for path, want := range map[string]string{"deck.yaml": "left alone", "link.pdf": "left alone", ".": "is a folder", "missing/out.pdf": "no folder"} {
		require.ErrorContains(t, safefile.WriteBytes(path, isPDF, []byte("%PDF")), want)
	}
	assertHolds(t, "deck.yaml", "format: 1")
}

func TestLinksAndPermissionsAreKept(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("real.pdf", []byte("%PDF old"), 0o600))
	require.NoError(t, os.Symlink("real.pdf", "link.pdf"))
	require.NoError(t, safefile.WriteBytes("link.pdf", isPDF, []byte("%PDF new")))
	assertHolds(t, "real.pdf", "%PDF new")
	info, err := os.Stat("real.pdf")
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
}
