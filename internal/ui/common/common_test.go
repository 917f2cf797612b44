package common_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/internal/ui/common"
)

const testPage = `<!doctype html><html lang="en"><title>test</title><link rel="stylesheet" href="common/theme.css">
<body><main id="app"></main><script>%s</script><script src="common/old-browser.js"></script>
<script type="module">
for (const name of ["dom", "say", "look"]) Object.assign(window, await import("./common/" + name + ".js"));
window.ready = true;
</script>`

func open(t *testing.T, firstScript string) *browsertest.Page {
	t.Helper()
	mux := http.NewServeMux()
	mux.Handle("GET /common/", common.Handler("/common/", common.Files))
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		common.Serve(w, r, "index.html", fmt.Appendf(nil, testPage, firstScript))
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	page := browsertest.Start(t).Open(server.URL, 360, 640)
	page.Wait("window.ready")
	return page
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	page := open(t, "delete window.HTMLDialogElement")
	browsertest.Eval[bool](page, `mount(() => h("p", "the game")), true`)
	assert.Contains(t, page.Text("body"), "too old")
	assert.Contains(t, page.Text("body"), "15.4")
	assert.NotContains(t, page.Text("body"), "the game")
}

func TestAPageWritesMessagesAsTheServerDoes(t *testing.T) {
	const messages = `won: {one: "{2}: {1} x", other: "{2}: {1} xs"}`
	files := fstest.MapFS{}
	for _, language := range locale.Languages {
		files["messages/"+language+".yaml"] = &fstest.MapFile{Data: []byte(messages)}
	}
	page := open(t, "")
	for _, language := range locale.Languages {
		printer := locale.NewCatalog(files).In(language)
		asJSON, err := json.Marshal(printer)
		require.NoError(t, err)
		for _, count := range []int{0, 1, 2, 1200, 1_000_000} {
			// French groups digits with one no-break space in Go, and with another in browsers.
			script := fmt.Sprintf(`speak(%s), say("won", %d, "$& {1}").replaceAll("\u202f", "\u00a0")`, asJSON, count)
			assert.Equal(t, printer.Text("won", count, "$& {1}"), browsertest.Eval[string](page, script))
		}
	}
}

func TestARedrawKeepsWhatIsBeingTypedAndTextStaysText(t *testing.T) {
	page := open(t, "")
	browsertest.Eval[bool](page, `mount(() => [window.note && h("p", note), h("input", { value: "" })]), true`)
	page.Type("input", "half a wo")
	browsertest.Eval[bool](page, `window.note = "<b>bold</b>", redraw(), true`)
	assert.Equal(t, "<b>bold</b>", page.Text("p"))
	assert.Equal(t, "half a wo", browsertest.Eval[string](page, "document.activeElement.value"))
}

func TestAnyColourGivesReadableText(t *testing.T) {
	page := open(t, "")
	browsertest.Eval[bool](page, `mount(() => [
		h("h1", "cream"),
		h("p", { style: "background: var(--panel); color: var(--haze)" }, "haze"),
		h("p", { style: "background: var(--panel); color: var(--coral)" }, "coral"),
		h("p", { style: "background: var(--coral); color: var(--ink)" }, "ink"),
		h(".card", h("p.category", "category"), h("p", { style: "color: var(--faint-ink)" }, "faint")),
	]), true`)
	for _, color := range []string{"", "#ffffff", "#000000", "#ffff00", "#0000ff", "#808080", "#00ff7f", "#8a1538"} {
		browsertest.Eval[bool](page, fmt.Sprintf(`wear({ color: %q }), true`, color))
		page.CheckAccessibility()
	}
}
