package studio

import (
	"context"
	"encoding/json"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/render"
)

const pubNight = `format: 1
deck: {id: pub, name: Pub Night}
subjects:
  - id: great-lakes
    category: Water, Water Everywhere
    prompt: The Great Lakes
    optional_words: [Lake]
    answers: [Lake Erie, Lake Huron, Lake Michigan, Lake Ontario, Lake Superior]
    reject:
      - {name: Lake St. Clair, why: Not one of the five}
questions:
  - id: piano-keys
    category: Music
    prompt: How many keys does a standard piano have?
    answer: 88
`

func write(t testing.TB, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

// saveByRename saves as many editors do, giving the path a new file.
func saveByRename(t testing.TB, path, text string) {
	t.Helper()
	write(t, path+"~", text)
	require.NoError(t, os.Rename(path+"~", path))
}

func previewOf(t *testing.T, path string) *Preview {
	t.Helper()
	layout, err := render.NewLayout(render.Options{})
	require.NoError(t, err)
	load, err := Loader(nil, path)
	require.NoError(t, err)
	p, err := New(load, layout)
	require.NoError(t, err)
	return p
}

// start runs a preview of path until stop is called or the test ends.
func start(t *testing.T, path, addr string) (url string, stop func()) {
	t.Helper()
	p := previewOf(t, path)
	listener, err := guard.ListenLoopback(addr, "")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { p.Watch(ctx, path, func(string) {}) })
	running.Go(func() { assert.NoError(t, p.Serve(ctx, listener)) })
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return "http://" + listener.Addr().String(), stop
}

// await follows the state, as the page does, until it passes a test.
func await(t *testing.T, url string, holds func(*snapshot) bool) *snapshot {
	t.Helper()
	client := http.Client{Timeout: time.Minute}
	for version := ""; ; {
		response, err := client.Get(url + "/state?after=" + version)
		require.NoError(t, err)
		var state snapshot
		require.NoError(t, json.NewDecoder(response.Body).Decode(&state))
		require.NoError(t, response.Body.Close())
		if holds(&state) {
			return &state
		}
		version = state.Version
	}
}

func TestFollowsAFolder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "pub")
	write(t, filepath.Join(folder, "a.yaml"), pubNight)
	url, _ := start(t, folder, ":0")

	write(t, filepath.Join(folder, "new", "b.yaml"), "format: 1\ndeck: {id: pub}\nquestions:\n  - {id: bones, prompt: Bones in an adult, answer: 206}\n")
	await(t, url, func(s *snapshot) bool { return len(s.Cards) == 3 })

	require.NoError(t, os.RemoveAll(folder))
	gone := await(t, url, func(s *snapshot) bool { return s.Stale })
	assert.NotEmpty(t, gone.Cards)
	assert.Contains(t, gone.Problems[0].Message, "cannot read a deck here")

	write(t, filepath.Join(folder, "c.yml"), pubNight)
	await(t, url, func(s *snapshot) bool { return !s.Stale && len(s.Cards) == 2 })
}

func TestProblemsStandBesideTheirCards(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pub.yaml")
	write(t, path, strings.Replace(pubNight, "    prompt: The Great", "    expect: 6\n    prompt: The Great", 1))
	p := previewOf(t, path)
	state := p.latest()
	assert.False(t, state.Stale, "a card that reads is shown, whatever check says")
	assert.Empty(t, state.Problems)
	require.Len(t, state.Cards[0].Problems, 1)
	assert.Equal(t, "expect: 6", state.Cards[0].Problems[0].Source)
	assert.Empty(t, state.Cards[1].Problems)

	write(t, path, strings.Replace(pubNight, "answer: 88", "answer: many", 1))
	p.reload()
	state = p.latest()
	assert.True(t, state.Stale)
	assert.Equal(t, "88", state.Cards[1].Back)
	assert.Empty(t, state.Cards[0].Problems)
	assert.Equal(t, state.Problems, state.Cards[1].Problems)
}

func TestADeckThatStartsBrokenShowsWhatItCan(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pub.yaml")
	write(t, path, pubNight+"  - id: piano-keys\n  - {}\n")
	p := previewOf(t, path)
	require.Len(t, p.latest().Cards, 4)
	for _, c := range p.latest().Cards {
		response := request(p, httptest.NewRequest(http.MethodGet, "http://localhost/cards/"+c.Key+"/faces/0", nil))
		size, err := png.DecodeConfig(response.Body)
		require.NoError(t, err)
		assert.Equal(t, p.width, size.Width)
	}
	assert.Equal(t, "piano-keys 2", p.latest().Cards[2].Slot)
	assert.NotEmpty(t, p.latest().Cards[2].Problems)
}

func TestAnUnreadableAnswerIsNeitherDrawnNorJudged(t *testing.T) {
	for _, answer := range []string{"answer: lots", "answer: 5m", "answer: [1, 2]", "answer:", "unit: keys"} {
		p := previewOf(t, deckFile(t, strings.Replace(pubNight, "answer: 88", answer, 1)))
		piano := p.latest().Cards[1]
		assert.Equal(t, 1, piano.Faces, answer)
		assert.Empty(t, piano.Back, answer)
		assert.Contains(t, piano.try("0").Summary, "cannot be read", answer)
	}
	zero := previewOf(t, deckFile(t, strings.Replace(pubNight, "answer: 88", "answer: 0", 1))).latest().Cards[1]
	assert.Contains(t, zero.try("0").Summary, "exactly right")
}

func TestTheErrorThatStopsReadingComesFirst(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "a.yaml"), pubNight+strings.Repeat("  - {id: q, prompt: Q, answer: x}\n", 60))
	write(t, filepath.Join(folder, "b.yaml"), "format: 1\ndeck: {id: pub}\nsubjects: ]]{{\n\t- '\n")
	first := previewOf(t, folder).latest().Problems[0]
	assert.Equal(t, "syntax", first.Rule)
	assert.Contains(t, first.Where, "b.yaml")
}

func TestFindIsTheLibrarysSearch(t *testing.T) {
	state := previewOf(t, deckFile(t, `format: 1
deck: {id: finds}
subjects:
  - {id: a, prompt: Romanian towns, answers: [Arad, Iasi], note: A family trip}
  - {id: b, prompt: Lands, answers: [Oman, {name: Côte d'Ivoire, aliases: [Ivory Coast]}], tags: [family fun]}
questions:
  - {id: c, prompt: Steps, answer: "27,182"}
`)).latest()
	for query, want := range map[string]string{
		"oman": "b a", "27182": "c", "27,182": "c", "ivory": "b", "d’Ivoire": "b", "#fam": "b", "family": "a b",
		"#family arad": "", "?": "",
	} {
		assert.Equal(t, want, strings.Join(state.search(query), " "), query)
	}
}

func TestAChangedPictureIsDrawnAgain(t *testing.T) {
	path := deckFile(t, pubNight+"    image: keys.png\n")
	picture := filepath.Join(filepath.Dir(path), "keys.png")
	write(t, picture, string(smallPNG(t)))
	url, _ := start(t, path, ":0")
	first := await(t, url, func(s *snapshot) bool { return !strings.HasSuffix(s.Version, "-1") })
	saveByRename(t, picture, string(smallPNG(t))+"\n")
	await(t, url, func(s *snapshot) bool { return s.Cards[1].Key != first.Cards[1].Key })
}

func request(p *Preview, r *http.Request) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	p.handler().ServeHTTP(response, r)
	return response
}

func TestGuards(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pub.yaml")
	write(t, path, pubNight)
	p := previewOf(t, path)
	card := "http://localhost:4747/cards/" + p.latest().Cards[0].Key
	post := func(body io.Reader) *http.Request { return httptest.NewRequest(http.MethodPost, card+"/try", body) }
	get := func(url string) *http.Request { return httptest.NewRequest(http.MethodGet, url, nil) }
	crossSite := post(strings.NewReader("Erie"))
	crossSite.Header.Set("Origin", "https://example.org")

	for r, want := range map[*http.Request]int{
		get("http://localhost:4747/"):              http.StatusOK,
		get("http://[::1]:4747/state"):             http.StatusOK,
		get("http://example.org:4747/state"):       http.StatusForbidden,
		get("http://127.0.0.1.example.org/state"):  http.StatusForbidden,
		get(card + "/faces/2"):                     http.StatusNotFound,
		get("http://localhost/cards/none/faces/0"): http.StatusNotFound,
		post(strings.NewReader("Erie")):            http.StatusOK,
		post(strings.NewReader(huge)):              http.StatusRequestEntityTooLarge,
		crossSite:                                  http.StatusForbidden,
	} {
		assert.Equal(t, want, request(p, r).Code, r.URL)
	}
}

var huge = strings.Repeat("a", maxTypedBytes+1)
