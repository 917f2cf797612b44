package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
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
