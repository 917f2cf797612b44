package studio

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/author/history/historytest"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/studio/deckfiles"
	"github.com/antedeck/antedeck/internal/ui/studio/form"
	"github.com/antedeck/antedeck/play"
	"github.com/antedeck/antedeck/render"
)

func newLibrary(t testing.TB) source.OpenLibrary {
	t.Helper()
	library, err := store.Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = library.Close() })
	return func() (*store.Library, error) { return library, nil }
}

func editorOf(t testing.TB, path string, open source.OpenLibrary) *Editor {
	t.Helper()
	e, err := NewEditor(path, open, render.Options{})
	require.NoError(t, err)
	return e
}

// serveEditor runs an editor until stop is called or the test ends.
func serveEditor(t testing.TB, e *Editor, addr string) (link string, stop func()) {
	t.Helper()
	listener, err := guard.ListenLoopback(addr, "")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(t, e.Serve(ctx, listener)) })
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return e.Link(listener), stop
}

func deckFile(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pub.yaml")
	write(t, path, text)
	return path
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func ask(e *Editor, method, path string, body io.Reader) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	e.handler().ServeHTTP(response, httptest.NewRequest(method, "http://localhost/"+string(e.token)+path, body))
	return response
}

func postJSON(t testing.TB, e *Editor, path string, request any) *httptest.ResponseRecorder {
	t.Helper()
	body, err := json.Marshal(request)
	require.NoError(t, err)
	return ask(e, http.MethodPost, path, bytes.NewReader(body))
}

func smallPNG(t testing.TB) []byte {
	t.Helper()
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 900, 600))))
	return data.Bytes()
}

func TestEditorGuards(t *testing.T) {
	path := deckFile(t, pubNight)
	e := editorOf(t, path, newLibrary(t))
	root := "http://localhost/" + string(e.token)
	change := `{"ref": {"section": "deck"}, "base": {"name": "Pub Night"}, "changes": {"name": "Changed"}}`
	status := func(method, url, origin string) int {
		r := httptest.NewRequest(method, url, strings.NewReader(change))
		r.Header.Set("Origin", origin)
		response := httptest.NewRecorder()
		e.handler().ServeHTTP(response, r)
		return response.Code
	}
	for _, url := range []string{"http://localhost/", "http://localhost/state", "http://localhost/about"} {
		assert.Equal(t, http.StatusForbidden, status(http.MethodGet, url, ""), url)
	}
	assert.Equal(t, http.StatusForbidden, status(http.MethodPost, "http://localhost/save", ""))
	assert.Equal(t, http.StatusForbidden, status(http.MethodPost, root+"/save", "https://example.org"))
	assert.Equal(t, http.StatusForbidden, status(http.MethodPost, "http://example.org/"+string(e.token)+"/save", ""))
	assert.Equal(t, http.StatusNotFound, status(http.MethodGet, root+"/pictures/pub.yaml", ""))
	assert.Equal(t, pubNight, read(t, path))

	assert.Equal(t, http.StatusOK, status(http.MethodPost, root+"/save", "http://localhost"))
	assert.Contains(t, read(t, path), "name: Changed")
}

func TestThePreviewCannotWrite(t *testing.T) {
	p := previewOf(t, deckFile(t, pubNight))
	for _, route := range []string{"save", "delete", "upload", "fix", "add"} {
		response := request(p, httptest.NewRequest(http.MethodPost, "http://localhost/"+route, nil))
		assert.Equal(t, http.StatusMethodNotAllowed, response.Code, route)
	}
}

func TestADeckInTheLibraryIsNotStartedAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := NewEditor("starter", newLibrary(t), render.Options{})
	assert.ErrorContains(t, err, "antedeck export starter -o starter.yaml")
	assert.NoDirExists(t, "starter")
	assert.True(t, editorOf(t, "family", newLibrary(t)).Started)
	assert.FileExists(t, filepath.Join("family", "deck.yaml"))
}

func TestUploads(t *testing.T) {
	path := deckFile(t, pubNight)
	e := editorOf(t, path, newLibrary(t))
	picture := smallPNG(t)
	upload := func(query string, data []byte) string {
		return ask(e, http.MethodPost, "/upload?"+query, bytes.NewReader(data)).Body.String()
	}
	assert.JSONEq(t, `"art/jar.png"`, upload("name=../../Jar.yaml", picture))
	assert.JSONEq(t, `"art/jar.png"`, upload("name=jar.png", picture), "the same picture is kept once")
	assert.JSONEq(t, `"art/jar-2.png"`, upload("name=jar.png", append(picture, 0)))
	assert.Contains(t, upload("name=a.png", []byte("<svg/>")), "not a PNG or JPEG")
	assert.Contains(t, upload("name=a.png", picture[:60]), "a.png is damaged")
	assert.Contains(t, upload("name=a.ttf&for=font", picture), "not a TrueType")
	assert.Contains(t, upload("name=a.png", make([]byte, deck.MaxAssetBytes+1)), "over the limit of 32 MB")
	kept, err := os.ReadDir(filepath.Join(filepath.Dir(path), "art"))
	require.NoError(t, err)
	assert.Len(t, kept, 2)
}

func answers(names ...string) (list []any) {
	for _, name := range names {
		list = append(list, form.Form{"name": name})
	}
	return list
}

func TestRemarksStandBesideTheirFieldsAndTheirCuresWork(t *testing.T) {
	e := editorOf(t, deckFile(t, pubNight), newLibrary(t))
	aliased := append(answers("Tin", "Iron"), form.Form{"name": "Lead", "aliases": []any{"Pb", "tin"}})
	metals := answers("Tin", "Iron", "Lead")
	for _, c := range []struct {
		values form.Form
		key    string
		index  int
		cure   string
	}{
		{form.Form{"prompt": "Metals", "answers": answers("Tin", "Iron", "TIN", "Lead")}, "answers", 2, "Remove this one"},
		{form.Form{"prompt": "Metals", "answers": answers("Tin", "", "Iron", "Lead")}, "answers", 1, "Remove this one"},
		{form.Form{"prompt": "Metals", "answers": aliased}, "answers", 2, "Remove the alias"},
		{form.Form{"prompt": "Metals", "answers": metals, "reject": answers("Oak", "iron")}, "reject", 1, "Remove this one"},
		{form.Form{"prompt": "Metals", "answers": metals, "expect": "4"}, "expect", -1, "Expect 3"},
		{form.Form{"prompt": "Metals like tin", "answers": metals}, "prompt", -1, "Keep it as it is"},
		{form.Form{"prompt": "Seas", "answers": answers("Red", "Dead", "Carribean")}, "answers", 2, "Change to “Caribbean”"},
		{form.Form{"prompt": "Lands", "answers": answers("Laos", "Siam (or Thailand)", "Peru")}, "answers", 1, "Fix it"},
		{form.Form{"prompt": "Age of the current champion", "answer": "24"}, "prompt", -1, "It is true in"},
		{form.Form{"prompt": "Height of Everest", "answer": "8,849m"}, "answer", -1, "Make “m” the unit"},
		{form.Form{"prompt": "Price of a car", "answer": "£23,500"}, "answer", -1, "Make “£” the unit"},
		{form.Form{"prompt": "In which year did the pier open?", "answer": "1899"}, "answer", -1, "It is a year"},
		{form.Form{"prompt": "¿Cuándo abrió el muelle?", "answer": "1899"}, "answer", -1, "It is a year"},
		{form.Form{"id": "crab legs", "prompt": "Legs on a crab", "answer": "10"}, "id", -1, "Change to “crab-legs”"},
	} {
		card := typed{Ref: deckfiles.Ref{Section: form.Subjects}, Values: c.values}
		if c.values["answer"] != nil {
			card.Ref.Section = form.Questions
		}
		r, err := e.review(card)
		require.NoError(t, err)
		require.Len(t, r.Remarks, 1, c.values)
		remark := r.Remarks[0]
		assert.Equal(t, []any{c.key, c.index}, []any{remark.Key, remark.Index}, c.values)
		assert.NotRegexp(t, "line \\d|allow|as_of|`expect`|`unit`|`reject`|YAML|--", remark.Message)
		require.NotEmpty(t, remark.Cures, remark)
		require.Contains(t, remark.Cures[0].Label, c.cure)

		for key, value := range remark.Cures[0].Changes {
			card.Values[key] = value
		}
		r, err = e.review(card)
		require.NoError(t, err)
		assert.Empty(t, r.Remarks, c.values)
	}
}

func TestAWarningAboutTheDecksNameStandsOnlyBesideThatName(t *testing.T) {
	for _, name := range []string{"Party 🎂", strings.Repeat("W", 200)} {
		e := editorOf(t, deckFile(t, strings.Replace(pubNight, "Pub Night", name, 1)), newLibrary(t))
		values := form.Form{"prompt": "Legs on a crab", "answer": "10", "category": "Shore"}
		r, err := e.review(typed{Ref: deckfiles.Ref{Section: form.Questions}, Values: values})
		require.NoError(t, err)
		assert.Empty(t, r.Remarks, name)

		r, err = e.review(typed{Ref: deckfiles.Ref{Section: form.Header}, Values: form.Form{"id": "pub", "name": name}})
		require.NoError(t, err)
		require.Len(t, r.Remarks, 1, name)
		assert.Equal(t, "name", r.Remarks[0].Key)
		assert.NotContains(t, r.Remarks[0].Message, "`print`")
	}
}

func TestACardThatShowsAnUnprintableNameIsAskedForACategory(t *testing.T) {
	e := editorOf(t, deckFile(t, strings.Replace(pubNight, "Pub Night", "Party 🎂", 1)), newLibrary(t))
	values := form.Form{"prompt": "Legs on a crab", "answer": "10"}
	r, err := e.review(typed{Ref: deckfiles.Ref{Section: form.Questions}, Values: values})
	require.NoError(t, err)
	require.Len(t, r.Remarks, 1)
	assert.Equal(t, "category", r.Remarks[0].Key)
}

func TestANumberWithTwoReadingsInTheFileCanBeSettled(t *testing.T) {
	german := strings.NewReplacer("name: Pub Night", "language: de", "88", "2.962").Replace(pubNight)
	e := editorOf(t, deckFile(t, german), newLibrary(t))
	ref := e.preview.latest().Cards[1].Ref
	r, err := e.review(typed{Ref: ref, Values: form.Form{"prompt": "Wie hoch?", "answer": "2,962"}})
	require.NoError(t, err)
	require.Len(t, r.Remarks, 1)
	assert.Equal(t, "answer", r.Remarks[0].Key)
	assert.Equal(t, cure{"Change to 2962", form.Form{"answer": "2962"}}, r.Remarks[0].Cures[0])
}

func TestADraftIsDrawnAsItsSavedCardIs(t *testing.T) {
	for _, folder := range []string{"../../../examples/seaside", "../../../content"} {
		e := editorOf(t, folder, newLibrary(t))
		require.NotEmpty(t, e.preview.latest().Cards)
		for _, saved := range e.preview.latest().Cards {
			opened, err := e.files.Save(deckfiles.Save{Ref: saved.Ref})
			require.NoError(t, err)
			drawn, err := e.draw(typed{Ref: saved.Ref, Values: opened.News})
			require.NoError(t, err)
			assert.Equal(t, saved.Key, drawn.Key, saved.ID)
		}
	}
}

func TestOverrulesAreOffered(t *testing.T) {
	pub := historytest.Open(t)
	overrule := play.Move{Do: play.Overrule, Player: "Ann", Entry: 1, Counts: true, Answer: "Superior"}
	pub.Save(play.Lists, 1, nil, historytest.Showdown("The Big One", "", overrule)...)
	e := editorOf(t, deckFile(t, pubNight), func() (*store.Library, error) { return pub.Library, nil })
	values := form.Form{"id": "lakes", "prompt": "Lakes", "answers": answers("Erie", "Huron", "Superior")}
	r, err := e.review(typed{Ref: deckfiles.Ref{Section: form.Subjects}, Values: values})
	require.NoError(t, err)
	require.NotEmpty(t, r.Offers)
	assert.Equal(t, []string{"The Big One", "Superior"}, []string{r.Offers[0].Text, r.Offers[0].Answer})
}

func TestAddingAsksBeforeItRemovesCards(t *testing.T) {
	path := deckFile(t, pubNight)
	e := editorOf(t, path, newLibrary(t))
	add := func(replace bool) string { return postJSON(t, e, "/add", addRequest{replace}).Body.String() }
	assert.Contains(t, add(false), `"new":["great-lakes","piano-keys"]`)
	subjects, _, _ := strings.Cut(pubNight, "questions:")
	write(t, path, subjects)
	assert.JSONEq(t, `{"wouldRemove": ["How many keys does a standard piano have?"]}`, add(false))
	assert.Contains(t, add(true), `"removed":["piano-keys"]`)
	write(t, path, strings.Replace(pubNight, "88", "many", 1))
	assert.Contains(t, add(false), `"title":"How many keys does a standard piano have?"`)
}

func TestEveryPrintChoiceGivesAPDF(t *testing.T) {
	path := deckFile(t, pubNight+"    tags: [lake]\n")
	e := editorOf(t, path, newLibrary(t))
	requests := []map[string]any{{"what": "card", "card": "piano-keys", "inkSaver": true, "offset": "1,1"}}
	for _, what := range []string{"booklet", "kit", "box"} {
		requests = append(requests, map[string]any{"what": what, "paper": "a4", "size": "poker", "inkSaver": true})
	}
	requests = append(requests, map[string]any{"what": "box", "answers": "cards"})
	requests = append(requests, map[string]any{"link": "https://example.org/pub/"}, map[string]any{"tag": "lake"})
	for option, choices := range e.about().Print {
		for _, choice := range choices {
			request := map[string]any{option: choice}
			if option == "mat" {
				request["what"] = "kit"
			}
			requests = append(requests, request)
		}
	}
	for _, request := range requests {
		response := postJSON(t, e, "/pdf", request)
		assert.True(t, strings.HasPrefix(response.Body.String(), "%PDF"), "%v: %.200s", request, response.Body)
		assert.NotContains(t, response.Header().Get("Antedeck-Receipt"), "--", request)
	}

	changed := map[string]any{"what": "changed"}
	assert.Contains(t, postJSON(t, e, "/pdf", changed).Body.String(), "message")
	write(t, path, strings.Replace(read(t, path), "88", "85", 1))
	assert.Contains(t, postJSON(t, e, "/pdf", changed).Header().Get("Antedeck-Receipt"), "1%20poker%20card%20")
}

func TestPrintingSpeaksOfTheDialogsOptionsAndOfNoFlag(t *testing.T) {
	e := editorOf(t, deckFile(t, pubNight), newLibrary(t))
	for _, c := range []struct {
		request printRequest
		want    string
	}{
		{printRequest{Count: "1"}, "1 poker card on"},
		{printRequest{What: "unplayed", Count: "9"}, "you asked for 9, and there are only 1 card"},
		{printRequest{What: "unplayed"}, "choose the whole deck"},
		{printRequest{Format: "shop", Bleed: "2mm"}, "with 2 mm of bleed"},
		{printRequest{What: "box", Count: "1"}, "for 1 poker card,"},
		{printRequest{What: "box", Opening: true}, "for 8 poker cards"},
		{printRequest{Count: "some"}, "the number of cards cannot be"},
		{printRequest{Format: "shop", Bleed: "lots"}, "the bleed cannot be"},
		{printRequest{Offset: "left"}, "the shift cannot be"},
		{printRequest{Link: "my site"}, "is not a web address"},
	} {
		response := postJSON(t, e, "/pdf", c.request)
		said, err := url.PathUnescape(response.Header().Get("Antedeck-Receipt"))
		require.NoError(t, err)
		if response.Code != http.StatusOK {
			said = response.Body.String()
		}
		assert.Contains(t, said, c.want)
		assert.NotContains(t, said, "--")
	}
}
