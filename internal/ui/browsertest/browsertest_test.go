package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPagesShareNoStorage(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><input><button onclick="localStorage.seat = document.querySelector('input').value">Join</button>`)
	}))
	t.Cleanup(server.Close)
	browser := Start(t)

	red := browser.Open(server.URL, 360, 640)
	red.Type("input", "Red")
	red.Click("button")
	red.Wait(`localStorage.seat === "Red"`)

	blue := browser.Open(server.URL, 360, 640)
	assert.Equal(t, "Join", blue.Text("button"))
	assert.Zero(t, Eval[int](blue, "localStorage.length"))
}

// failures keeps what would have failed a test.
type failures struct {
	testing.TB
	messages []string
}

func (f *failures) Errorf(format string, args ...any) {
	f.messages = append(f.messages, fmt.Sprintf(format, args...))
}

// serveStrictPage serves a sound page with a policy like the product's.
func serveStrictPage(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		fmt.Fprint(w, `<!doctype html><html lang="en"><title>Quiz</title><main><h1>Quiz</h1></main>`)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAnInaccessiblePageFailsTheTest(t *testing.T) {
	page := Start(t).Open(serveStrictPage(t), 360, 640)
	page.CheckAccessibility()

	failed := &failures{TB: t}
	page.t = failed
	Eval[bool](page, `document.querySelector("main").append(document.createElement("button")); true`)
	page.CheckAccessibility()
	require.Len(t, failed.messages, 1)
	assert.Contains(t, failed.messages[0], "button-name at button")
}

func TestScriptErrorsFailTheTestUnlessTaken(t *testing.T) {
	browser := Start(t)
	failed := &failures{TB: t}
	browser.t = failed
	// Cleanups run last to first, so this one follows the page's own.
	t.Cleanup(func() {
		require.Len(t, failed.messages, 1)
		assert.Contains(t, failed.messages[0], "not taken")
	})
	page := browser.Open(serveStrictPage(t), 360, 640)
	for script, want := range map[string]string{
		`setTimeout(() => { throw new Error("thrown") })`: "thrown",
		`Promise.reject(new Error("rejected"))`:           "rejected",
		`console.log("fine"); console.error("logged")`:    "logged",
	} {
		Eval[bool](page, script+"; true")
		messages := page.ScriptErrors()
		require.Len(t, messages, 1, script)
		assert.Contains(t, messages[0], want)
	}
	Eval[bool](page, `console.error("not taken"); true`)
}
