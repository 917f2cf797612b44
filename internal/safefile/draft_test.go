package safefile

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const stallIn = "ANTEDECK_TEST_STALL_IN"

// stalledWriter starts another process, and waits until it is half way through a file.
func stalledWriter(t *testing.T, folder string) *exec.Cmd {
	t.Helper()
	if path := os.Getenv(stallIn); path != "" {
		_ = Write(filepath.Join(path, "stalled"), nil, func(io.Writer) error {
			fmt.Println("writing")
			time.Sleep(time.Minute)
			return nil
		})
		os.Exit(1)
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), stallIn+"="+folder, "TMPDIR="+t.TempDir())
	output, err := child.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, child.Start())
	line, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	require.Equal(t, "writing\n", line)
	return child
}

func draftsIn(t *testing.T, folder string) []string {
	drafts, err := filepath.Glob(filepath.Join(folder, ".antedeck-*"))
	require.NoError(t, err)
	return drafts
}

func TestAKilledWritersDraftGoesAtTheNextWriteAndALiveOneStays(t *testing.T) {
	folder := t.TempDir()
	child := stalledWriter(t, folder)
	require.NoError(t, WriteBytes(filepath.Join(folder, "first"), nil, nil))
	assert.Len(t, draftsIn(t, folder), 1)

	require.NoError(t, child.Process.Kill())
	require.Error(t, child.Wait())
	require.NoError(t, WriteBytes(filepath.Join(folder, "second"), nil, nil))
	assert.Empty(t, draftsIn(t, folder))
}

func TestAClosedTerminalLeavesNoDraft(t *testing.T) {
	if signal.Ignored(syscall.SIGHUP) {
		// A child inherits what is ignored, but not what is caught.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	folder := t.TempDir()
	child := stalledWriter(t, folder)
	require.NoError(t, child.Process.Signal(syscall.SIGHUP))
	require.Error(t, child.Wait())
	assert.Empty(t, draftsIn(t, folder))
}
