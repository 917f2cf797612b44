package home

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/studio"
)

func startHome(t *testing.T) (link, folder string) {
	t.Helper()
	library, err := store.Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	folder = filepath.Join(t.TempDir(), "decks")
	page := New(library, folder)
	page.host = "127.0.0.1"
	listener, err := guard.ListenLoopback("127.0.0.1:0", "")
	require.NoError(t, err)
	stopped := inBackground(func() error { return page.Serve(t.Context(), listener) })
	t.Cleanup(func() {
		assert.NoError(t, <-stopped)
		assert.NoError(t, library.Close())
	})
	return page.Link(listener), folder
}

type reply struct {
	status int
	header http.Header
	body   string
}

func send(t *testing.T, request *http.Request) reply {
	t.Helper()
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(t, errors.Join(err, response.Body.Close()))
	return reply{response.StatusCode, response.Header, string(body)}
}

func form(t *testing.T, address, fields string) *http.Request {
	request, err := http.NewRequest(http.MethodPost, address, strings.NewReader(fields))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

func get(t *testing.T, address string) reply {
	request, err := http.NewRequest(http.MethodGet, address, nil)
	require.NoError(t, err)
	return send(t, request)
}

func opened(t *testing.T, link, action string) string {
	t.Helper()
	got := send(t, form(t, link+action, "deck=starter"))
	require.Equal(t, http.StatusOK, got.status, got.body)
	return strings.TrimPrefix(got.header.Get("Refresh"), "0; url=")
}

func TestEachButtonReachesItsCommand(t *testing.T) {
	link, folder := startHome(t)
	host := opened(t, link, "play")
	assert.Contains(t, host, "/host#")
	assert.Equal(t, http.StatusOK, get(t, host).status)
	assert.Equal(t, host, opened(t, link, "play"), "a second tap starts no second server")

	shown := send(t, form(t, link+"referee", "deck=starter")).body
	referee := regexp.MustCompile(`<a href="(http[^"]+)"`).FindStringSubmatch(shown)
	require.NotNil(t, referee, shown)
	assert.Contains(t, get(t, referee[1]+"cards.json").body, `"id":"starter"`)
	assert.Contains(t, get(t, link+"qr.png?link="+url.QueryEscape(referee[1])).body, "PNG")

	editor := opened(t, link, "edit")
	assert.Equal(t, http.StatusOK, get(t, editor).status)
	assert.FileExists(t, filepath.Join(folder, "starter", "deck.yaml"))
	assert.Equal(t, editor, opened(t, link, "edit"), "a second tap makes no second copy")
}

func TestTheEditorIsAtItsUsualAddressWhereABrowserKeepsWhatWasNotSaved(t *testing.T) {
	usual, err := guard.ListenLoopback(studio.DefaultEditorAddr, "")
	if err != nil {
		t.Skip("another editor is running")
	}
	require.NoError(t, usual.Close())
	link, _ := startHome(t)
	assert.Contains(t, opened(t, link, "edit"), studio.DefaultEditorAddr)
}

func TestADoubleTapStartsOneDeck(t *testing.T) {
	link, folder := startHome(t)
	start := func() string { return send(t, form(t, link+"new", "name=Quiz")).header.Get("Refresh") }
	first := start()
	assert.Equal(t, first, start())
	assert.NoDirExists(t, filepath.Join(folder, "quiz-2"))

	written := "deck: {id: quiz, name: Quiz}\nquestions: [{id: legs, prompt: Legs of a cat, answer: 4}]\n"
	require.NoError(t, os.WriteFile(filepath.Join(folder, "quiz", "deck.yaml"), []byte(written), 0o600))
	assert.NotEqual(t, first, start(), "a deck with cards is not taken for the new one")
}

func TestOnlyThisPageCanActAndOnlyOnItsDecks(t *testing.T) {
	link, folder := startHome(t)
	elsewhere := filepath.Join(t.TempDir(), "deck.yaml")
	require.NoError(t, os.WriteFile(elsewhere, []byte("format: 1\ndeck: {id: elsewhere}\n"), 0o600))
	assert.Contains(t, send(t, form(t, link+"edit", "deck="+url.QueryEscape(elsewhere))).body, "no longer there")

	fromAnotherSite := form(t, link+"new", "name=x")
	fromAnotherSite.Header.Set("Sec-Fetch-Site", "cross-site")
	assert.Equal(t, http.StatusForbidden, send(t, fromAnotherSite).status)
	address, err := url.Parse(link)
	require.NoError(t, err)
	assert.Equal(t, http.StatusForbidden, send(t, form(t, "http://"+address.Host+"/new", "name=x")).status)
	assert.NoDirExists(t, folder)
}

func TestANewDeckOpensInTheEditorAndJoinsTheShelf(t *testing.T) {
	link, folder := startHome(t)
	page := browsertest.Start(t).Open(link, 900, 900)
	page.Type("[name=name]", "../<b>Café</b> Quiz\r")
	page.Wait(fmt.Sprintf("!location.href.startsWith(%q)", link))
	assert.FileExists(t, filepath.Join(folder, "b-café-b-quiz", "deck.yaml"))

	require.NoError(t, os.WriteFile(filepath.Join(folder, "broken.yaml"), []byte("deck: {id: [\n"), 0o600))
	page.Do(chromedp.Navigate(link))
	assert.Contains(t, page.Text("main"), "../<b>Café</b> Quiz")
	assert.Contains(t, page.Text("main"), "has problems")
	page.Click("summary")
	page.Screenshot("home")
	page.CheckAccessibility()
}

func TestEachPDFComesWithTheStepsToPrintIt(t *testing.T) {
	link, _ := startHome(t)
	for fields, want := range map[string]string{
		"what=kit&answers=back&opening=on":      "ends with a sleeve",
		"what=box&answers=cards&opening=on":     "fold and glue",
		"what=cards&duplex=manual&paper=a3":     "Put the paper back",
		"what=cards&answers=cards&duplex=short": "flipping on the short edge",
	} {
		steps := send(t, form(t, link+"print", "deck=starter&"+fields))
		assert.Contains(t, steps.body, want)
		assert.NotContains(t, steps.body, " --")
		pdf := get(t, link+strings.TrimPrefix(steps.header.Get("Refresh"), "0; url="))
		assert.True(t, strings.HasPrefix(pdf.body, "%PDF"), fields)
	}
	assert.Contains(t, get(t, link+"pdf?id=0").body, "make it again")
}
