package testtool

import (
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type recorder struct {
	testing.TB
	outcome string
}

func (r *recorder) Skipf(format string, args ...any)  { r.end("skipped: "+format, args) }
func (r *recorder) Fatalf(format string, args ...any) { r.end("failed: "+format, args) }

func (r *recorder) end(format string, args []any) {
	r.outcome = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func outcomeOf(t *testing.T, test func(testing.TB)) string {
	r := &recorder{TB: t, outcome: "ran"}
	done := make(chan struct{})
	go func() {
		defer close(done)
		test(r)
	}()
	<-done
	return r.outcome
}

func TestAMissingToolSkipsUnlessToolsAreRequired(t *testing.T) {
	program := func(t testing.TB) { Path(t, "no-such-program", "nor-this") }
	font := func(t testing.TB) { File(t, "no-such.ttf") }

	t.Setenv(requireTools, "")
	assert.Equal(t, "skipped: no-such-program or nor-this is not installed", outcomeOf(t, program))
	assert.Equal(t, "skipped: no-such.ttf is not installed", outcomeOf(t, font))

	t.Setenv(requireTools, "1")
	assert.Contains(t, outcomeOf(t, program), "failed: no-such-program or nor-this is not installed")
	assert.Contains(t, outcomeOf(t, font), "failed: no-such.ttf is not installed")
}

func TestAnInstalledToolIsFound(t *testing.T) {
	t.Setenv(requireTools, "1")
	self, err := os.Executable()
	require.NoError(t, err)
	assert.Equal(t, self, Path(t, "no-such-program", self))
	assert.Equal(t, self, File(t, self))
}
