package studio

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
)

const (
	lakes = `[data-id="great-lakes"]`
	piano = `[data-id="piano-keys"]`
)

func shows(selector, text string) string {
	return "document.querySelector(`" + selector + ":not([hidden])`)?.innerText.includes(`" + text + "`)"
}

func facesLoaded(selector string) string {
	return "[...document.querySelectorAll(`" + selector + " img`)].filter((img) => img.naturalWidth > 0).length >= 2"
}

// listed holds when the page has the cards with these ids, in this order, and no others.
func listed(ids string) string {
	return `[...document.querySelectorAll("article")].map((card) => card.dataset.id).join(" ") === ` + quoted(ids)
}

func TestPage(t *testing.T) {
	t.Run("an author at work", func(t *testing.T) { testAuthoring(t, browsertest.Start(t)) })
	t.Run("a large deck", func(t *testing.T) { testLargeDeck(t, browsertest.Start(t)) })
}

func testAuthoring(t *testing.T, browser *browsertest.Browser) {
	path := filepath.Join(t.TempDir(), "pub.yaml")
	write(t, path, pubNight)
	url, stop := start(t, path, ":0")
	page := browser.Open(url, 1280, 960)
	page.Wait(facesLoaded(lakes))

	page.Type(lakes+" textarea", "erie\rMichigen\rSt Clair\rGitche Gumee\r<img src=x>")
	page.Wait(shows(lakes+" .verdicts", "<img src=x>"))
	assert.Equal(t, "Scores 2 of 5.", page.Text(lakes+" .score"))
	assert.Contains(t, page.Text(lakes+" .verdicts"), "Not one of the five")
	page.Type(piano+" textarea", "1k")
	page.Wait(shows(piano+" .score", "Read as 1\u00a0000: over"))

	// The alias counts as soon as it is saved, with the board still in its box.
	back := browsertest.Eval[string](page, "document.querySelectorAll('img')[1].src")
	edited := strings.NewReplacer("Lake Superior", "{name: Lake Superior, aliases: [Gitche Gumee]}",
		"Pub Night", "<b>Pub</b> Night", "a standard piano", "a current <i>piano</i>").Replace(pubNight)
	saveByRename(t, path, edited)
	page.Wait(shows(lakes+" .score", "Scores 3 of 5."))
	page.Wait(shows(piano+" .problems", "current"))
	page.Wait(facesLoaded(lakes) + "&&" + facesLoaded(piano))
	assert.NotEqual(t, back, browsertest.Eval[string](page, "document.querySelectorAll('img')[1].src"))
	assert.Equal(t, "<b>Pub</b> Night", page.Text("h1"))
	assert.Zero(t, browsertest.Eval[int](page, "document.querySelectorAll('h1 b, i, .side img').length"))
	page.Screenshot("preview")
	page.CheckAccessibility()

	// An enlarged face follows a save, and the list of problems holds the cards that have one now.
	fill(page, "#show", "problems")
	page.Wait(listed("piano-keys"))
	page.Click(piano + " .face")
	edited = strings.Replace(edited, "a current", "your current", 1)
	saveByRename(t, path, edited)
	page.Wait(`document.querySelector("#zoom[open] img").alt.includes("your current")`)
	page.Click("#zoom button")
	saveByRename(t, path, strings.NewReplacer("your current", "a", "The Great Lakes", "Erie and more").Replace(edited))
	page.Wait(listed("great-lakes"))
	fill(page, "#show", "")
	saveByRename(t, path, edited)
	page.Wait(shows(piano+" .problems", "current"))

	saveByRename(t, path, strings.Replace(edited, "answer: 88", "answer: [88", 1))
	page.Wait(shows("#trouble", "last good cards"))
	assert.Contains(t, page.Text("#trouble"), "pub.yaml:15")
	assert.Equal(t, 2, browsertest.Eval[int](page, "document.querySelectorAll('article').length"))
	page.Screenshot("preview-broken")

	write(t, path, edited)
	page.Wait("document.querySelector('#trouble').hidden")

	stop()
	page.Wait(shows("#link", "Stopped"))
	write(t, path, pubNight)
	start(t, path, strings.TrimPrefix(url, "http://"))
	page.Wait(shows("#link", "Live") + "&&" + shows(lakes+" .score", "Scores 2 of 5."))
}

func testLargeDeck(t *testing.T, browser *browsertest.Browser) {
	d, err := content.Starter()
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "starter.yaml")
	save := func(d *deck.Deck) {
		var text bytes.Buffer
		require.NoError(t, deck.Write(&text, d))
		saveByRename(t, path, text.String())
	}
	save(d)
	url, _ := start(t, path, ":0")
	page := browser.Open(url, 1900, 1000)
	page.Wait(facesLoaded("article"))
	assert.Equal(t, cardCount(d), browsertest.Eval[int](page, "document.querySelectorAll('article').length"))
	assert.Less(t, browsertest.Eval[int](page, "[...document.images].filter((img) => img.naturalWidth > 0).length"), cardCount(d)/4, "pictures load as they are needed")
	page.Screenshot("preview-large")

	changed := *d
	changed.Questions = append([]deck.Question{}, d.Questions...)
	question := &changed.Questions[len(changed.Questions)-20]
	question.Note = "Zzyzx is a place."
	save(&changed)
	card := `[data-id="` + question.ID + `"]`
	page.Wait(facesLoaded(card + ".edited"))
	assert.True(t, browsertest.Eval[bool](page, "(({top, bottom}) => top > 0 && bottom < innerHeight)(document.querySelector('"+card+"').getBoundingClientRect())"))

	page.Type("#filter", "zzyzx")
	page.Wait("document.querySelectorAll('article:not([hidden])').length === 1")
	page.Click(card + " .face")
	page.Wait("document.querySelector('#zoom').open")
	page.Screenshot("preview-zoom")

	narrow := browser.Open(url, 400, 800)
	narrow.Wait(facesLoaded("article"))
	assert.False(t, browsertest.Eval[bool](narrow, "document.documentElement.scrollWidth > innerWidth"))
	narrow.Screenshot("preview-narrow")
}
