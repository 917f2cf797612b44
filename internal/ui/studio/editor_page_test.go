package studio

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	chrome "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/testtool"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/validate"
)

const isSaved = `document.querySelector("#status").innerText === "Saved"`

var countries = strings.Split(`Albania|Austria|Belgium|Bulgaria|Croatia|Czechia|Denmark|Estonia|Finland|France|`+
	`Germany|Greece|Hungary|Iceland|Italy|Latvia|Lithuania|Luxembourg|Montenegro|Netherlands|North Macedonia|Norway|`+
	`Poland|Portugal|Romania|Slovakia|Spain|Türkiye (Turkey)|United Kingdom|United States`, "|")

func TestEditorPage(t *testing.T) {
	for name, test := range map[string]func(*testing.T, *browsertest.Browser){
		"a newcomer": testNewcomer, "every key": testEveryKey, "two tabs": testTwoTabs,
		"a stopped editor": testStoppedEditor, "a broken file": testBrokenFile, "clumsy hands": testClumsyHands,
	} {
		t.Run(name, func(t *testing.T) { test(t, browsertest.Start(t)) })
	}
}

func quoted(text string) string {
	literal, _ := json.Marshal(text)
	return string(literal)
}

func holds(selector, value string) string {
	return fmt.Sprintf("document.querySelector(%s)?.value === %s", quoted(selector), quoted(value))
}

// pasteInto sends the event that a browser makes of Ctrl-V.
func pasteInto(page *browsertest.Page, selector, text, html string) {
	browsertest.Eval[bool](page, fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %s);
		clipboardData.setData("text/html", %s);
		document.querySelector(%s).dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
	}`, quoted(text), quoted(html), quoted(selector)))
}

// fill gives a field a whole new value, as a chooser or typing over a selection does.
func fill(page *browsertest.Page, selector, value string) {
	page.Wait("document.querySelector(" + quoted(selector) + ")")
	browsertest.Eval[bool](page, fmt.Sprintf(`{
		const box = Object.assign(document.querySelector(%s), {value: %s});
		["input", "change"].every((type) => box.dispatchEvent(new Event(type)));
	}`, quoted(selector), quoted(value)))
}

// press clicks the button or summary that has a label.
func press(page *browsertest.Page, label string) {
	find := `[...document.querySelectorAll("button:enabled, summary, label.tick")].find((one) =>
		one.checkVisibility() && (one.ariaLabel ?? one.innerText).includes(` + quoted(label) + `))`
	page.Wait(find)
	browsertest.Eval[bool](page, find+".click(), true")
}

func awaitFile(t *testing.T, path, want string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		data, _ := os.ReadFile(path)
		assert.Contains(c, string(data), want)
	}, 30*time.Second, 20*time.Millisecond)
}

func openEditor(t *testing.T, browser *browsertest.Browser, path string) *browsertest.Page {
	t.Helper()
	link, _ := serveEditor(t, editorOf(t, path, newLibrary(t)), ":0")
	return browser.Open(link, 1360, 860)
}

// acceptDownloads gives the folder that the page's downloads go to.
func acceptDownloads(t *testing.T, page *browsertest.Page) string {
	folder := t.TempDir()
	page.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.CallBrowser(ctx, chrome.SetDownloadBehavior, chrome.SetDownloadBehaviorParams{
			Behavior:         chrome.SetDownloadBehaviorBehaviorAllow,
			BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
			DownloadPath:     folder,
		})
		return err
	}))
	return folder
}

func testNewcomer(t *testing.T, browser *browsertest.Browser) {
	folder := filepath.Join(t.TempDir(), "pub-night")
	page := openEditor(t, browser, folder)
	page.Wait(shows("main", "Write your first card"))
	page.Screenshot("editor-welcome")
	page.CheckAccessibility()
	pdf := filepath.Join(acceptDownloads(t, page), "pub-night.pdf")

	started := time.Now()
	page.Click("#first-subjects")
	page.Wait(`document.activeElement.id === "field-prompt"`)
	page.Do(chromedp.KeyEvent("Members of NATO that we have visited\r"))
	page.Wait(`document.activeElement.id === "add-answers"`)
	pasteInto(page, "#add-answers", "• "+strings.Join(countries, "\n• "), "")
	page.Wait(shows("#keep-pasted:enabled", "Add 30 answers"))
	page.Screenshot("editor-paste")
	page.Click("#keep-pasted")
	page.Wait("document.querySelector('#accept-all')")
	page.Screenshot("editor-offers")
	page.Click("#accept-all")
	page.Click("#print")
	page.Click("#confirm")
	awaitFile(t, pdf, "%%EOF")
	t.Logf("7 actions from an empty deck to its PDF, in %v", time.Since(started))
	page.Screenshot("editor-print")
	page.CheckAccessibility()

	decks, problems := deck.Load(folder)
	assert.Empty(t, append(problems, validate.Check(decks, validate.Options{})...))
	require.Len(t, decks[0].Subjects[0].Answers, 30)
	text := read(t, filepath.Join(folder, "deck.yaml"))
	assert.Contains(t, text, "  - id: members-nato-visited\n")
	assert.Contains(t, text, "      - Albania\n")
	assert.Contains(t, text, "      - {name: Netherlands, aliases: [Holland]}\n")
	assert.Regexp(t, `United Kingdom, aliases: \[.*UK`, text)

	printed, err := exec.Command(testtool.Path(t, "pdftotext"), pdf, "-").Output()
	require.NoError(t, err)
	assert.Contains(t, string(printed), "Luxembourg")

	// What was typed for one kind of print is not sent with another, which would refuse it.
	fill(page, "#print-format", "shop")
	fill(page, "#print-bleed", "2mm")
	fill(page, "#print-count", "1")
	press(page, "Download the PDF")
	page.Wait(shows(".receipt", "2 mm of bleed"))
	fill(page, "#print-what", "kit")
	fill(page, "#print-mat", "offset")
	press(page, "Download the PDF")
	page.Wait(shows(".receipt", "pub-night-kit.pdf"))

	press(page, "Close")
	page.Type(".trial textarea", "holland\rUK, Norwey")
	page.Wait(shows(".score", "Scores 3 of 30."))
	page.Click("#add")
	page.Wait(shows("#notice", "The library now has 1 card"))
	page.CheckAccessibility()
}

func testEveryKey(t *testing.T, browser *browsertest.Browser) {
	path := filepath.Join(t.TempDir(), "fest.yaml")
	picture := filepath.Join(t.TempDir(), "Glas Bonbons.png")
	write(t, picture, string(smallPNG(t)))
	font, err := filepath.Abs("../../../render/internal/typeset/fonts/RobotoCondensed-Bold.ttf")
	require.NoError(t, err)
	page := openEditor(t, browser, path)
	choose := func(key, file string) {
		page.Do(chromedp.SetUploadFiles(chromedp.CSS("#field-"+key), []string{file}))
		page.Wait(shows(`[data-field="`+key+`"] .path`, "art/"))
	}

	page.Click("#deck")
	fill(page, "#field-name", "Fest 🎂")
	page.Wait(shows(`[data-field="name"]`, "cannot be printed") + "&& document.querySelector('#deck .mark')")
	assert.False(t, browsertest.Eval[bool](page, "document.querySelector('#trouble') !== null"))
	fill(page, "#field-name", "Fest: Nr. #1")
	fill(page, "#field-language", "de")
	fill(page, "input[type=color]", "#8a1538")
	choose("logo", picture)
	choose("cover", picture)
	choose("font", font)
	press(page, "Authors and licence")
	page.Type("#field-authors", "Red\rBlue\r")
	fill(page, "#field-license", "CC0-1.0")
	fill(page, "#field-id", "feier")
	page.Wait(shows("h1", "Fest: Nr. #1") + "&&" + facesLoaded(".proof"))

	page.Click("#new-number")
	fill(page, "#field-prompt", "Wie lang ist der Rhein?")
	page.Type("#field-answer", "1.233")
	page.Wait(shows(`[data-field="answer"]`, "Read as 1\u00a0233"))
	fill(page, "#field-unit", "km")
	fill(page, "#field-category", "Wasser")
	choose("image", picture)
	press(page, "Note, source and tags")
	fill(page, "#field-note", "Früher las man 1.320.")
	fill(page, "#field-source", "Atlas")
	fill(page, "#field-as_of", "2025")
	page.Type("#field-tags", "leicht\r")
	page.Type("#field-allow", "stale\r")
	page.Wait(isSaved + "&&" + facesLoaded(".proof"))
	page.Screenshot("editor-number")
	page.CheckAccessibility()

	page.Click("#new-list")
	page.Wait("document.querySelector('#add-answers')")
	fill(page, "#field-prompt", "Enkel")
	page.Click("#paste")
	page.Wait("document.querySelector('#paste-dialog[open]')")
	pasteInto(page, "#pasted", "x", `<table><tr><th>Nr.<th>Name<th>Kurz<tr><td>1<td>Rot Eins[1]<td>Ro; Rotchen
		<tr><td>2<td><b>Blau</b> Zwei<td><tr><td>3<td>Gelb Drei<td><tr><td>4<td>Summe<td></table>`)
	fill(page, "#paste-aliasColumn", "2")
	press(page, "Summe")
	page.Screenshot("editor-table")
	page.CheckAccessibility()
	press(page, "Add 3 answers")
	press(page, "More for Gelb Drei")
	press(page, "Must be spelt exactly")
	press(page, "Move up")
	press(page, "How answers are judged")
	fill(page, "#field-kind", "people")
	press(page, "A first name alone")
	page.Type("#field-optional_words", "Kleine\r")
	page.Type("#add-reject", "Grau Vier\r")
	fill(page, `[aria-label="Why it is wrong 1"]`, "Der Hund")
	fill(page, "#field-expect", "3")
	fill(page, "#field-order", "a-z")
	page.Screenshot("editor-judging")
	page.CheckAccessibility()

	page.Click("#deck")
	fill(page, `.swatch:last-child input`, "#1d4e89")
	awaitFile(t, path, "#1d4e89")
	page.Wait(isSaved + "&&" + facesLoaded(".proof"))
	page.Screenshot("editor-look")
	page.CheckAccessibility()
	assert.Equal(t, read(t, "testdata/every-key.yaml"), read(t, path))
}

func testTwoTabs(t *testing.T, browser *browsertest.Browser) {
	path := deckFile(t, pubNight)
	link, _ := serveEditor(t, editorOf(t, path, newLibrary(t)), ":0")
	red, blue := browser.Open(link, 1360, 860), browser.Open(link, 1360, 860)

	// A box that has the focus follows the other tab too.
	blue.Click("#field-prompt")
	fill(red, "#field-prompt", "The big lakes")
	blue.Wait(holds("#field-prompt", "The big lakes"))

	// Blue's saves are held back, as if both had typed in the same moment.
	browsertest.Eval[bool](blue, `{
		const fetchNow = fetch, held = new Promise((resolve) => window.release = resolve);
		window.fetch = async (path, options) => (path === "save" && await held, fetchNow(path, options));
		true
	}`)
	fill(blue, "#field-prompt", "The blue lakes")
	blue.Type("#add-answers", "Lake Blue\r")
	fill(red, "#field-prompt", "The red lakes")
	red.Type("#add-answers", "Lake Red\r")
	awaitFile(t, path, "Lake Red")
	browsertest.Eval[bool](blue, "release(), true")
	blue.Wait(shows(".conflict", "The red lakes") + "&&" + holds("#field-prompt", "The blue lakes"))
	awaitFile(t, path, "Lake Superior, Lake Red, Lake Blue]")
	blue.Wait(holds("#answer-5", "Lake Red"))
	assert.Contains(t, read(t, path), "The red lakes")
	blue.Screenshot("editor-conflict")
	blue.CheckAccessibility()
	press(blue, "Keep mine")
	red.Wait(holds("#field-prompt", "The blue lakes") + "&&" + holds("#answer-6", "Lake Blue"))

	red.Click("#undo")
	red.Wait(shows("#notice", "changed elsewhere"))
	red.Click("#delete")
	blue.Wait(holds("#field-answer", "88"))
}

func testStoppedEditor(t *testing.T, browser *browsertest.Browser) {
	path, library := deckFile(t, pubNight), newLibrary(t)
	link, stop := serveEditor(t, editorOf(t, path, library), ":0")
	page := browser.Open(link, 1360, 860)
	page.Wait(facesLoaded(".proof"))
	stop()
	page.Type("#add-answers", "Lake Late\r")
	page.Wait(shows("#status", "Not saved") + "&&" + shows("#trouble", "kept in this browser"))
	page.Screenshot("editor-stopped")
	page.Click("#print")
	page.Click("#confirm")
	page.Wait(shows("#output", "not saved yet"))

	write(t, path, strings.Replace(pubNight, "The Great Lakes", "The Greatest Lakes", 1))
	link, _ = serveEditor(t, editorOf(t, path, library), strings.Split(link, "/")[2])
	browsertest.Eval[bool](page, `BeforeUnloadEvent.prototype.preventDefault = () => {}, true`) // leave anyway
	page.Do(chromedp.Navigate(link))
	awaitFile(t, path, "Lake Late")
	page.Wait(holds("#field-prompt", "The Greatest Lakes") + "&&" + isSaved)
}

func testBrokenFile(t *testing.T, browser *browsertest.Browser) {
	path := deckFile(t, pubNight)
	page := openEditor(t, browser, path)
	page.Wait(facesLoaded(".proof"))
	broken := strings.Replace(pubNight, "How many keys", "Music: how many keys", 1)
	saveByRename(t, path, broken)
	page.Wait(shows("#trouble", "pub.yaml:14"))
	fill(page, "#field-category", "Wet")
	page.Wait(shows("#status", "Not saved"))
	page.Screenshot("editor-broken")
	page.CheckAccessibility()
	assert.Equal(t, broken, read(t, path))

	press(page, "Fix it")
	awaitFile(t, path, "category: Wet")
	assert.Contains(t, read(t, path), `prompt: "Music: how many keys`)

	// A card that is deleted elsewhere while its form holds something unsaved can be kept.
	fill(page, "#answer-0", strings.Repeat("x", deck.MaxAnswerRunes+1))
	page.Wait(shows(".refusal", "over the limit"))
	write(t, path, "format: 1\ndeck: {id: pub}\n")
	page.Wait(shows(".refusal", "deleted"))
	fill(page, "#answer-0", "Lake Kept")
	press(page, "Keep mine as a new card")
	awaitFile(t, path, "id: great-lakes")
	assert.Contains(t, read(t, path), "- Lake Kept")
}

func testClumsyHands(t *testing.T, browser *browsertest.Browser) {
	path := deckFile(t, pubNight)
	page := openEditor(t, browser, path)
	doubleTap := func(selector string) {
		page.Wait("document.querySelector(" + quoted(selector) + ")")
		at := browsertest.Eval[[]float64](page,
			"(({x, y}) => [x + 9, y + 9])(document.querySelector("+quoted(selector)+").getBoundingClientRect())")
		for count := range 2 {
			page.Do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(count+1)))
		}
	}
	undoTo := func(want string) {
		page.Wait(isSaved)
		page.Click("#undo:enabled")
		awaitFile(t, path, want)
	}

	doubleTap(".entry .remove")
	awaitFile(t, path, "answers: [Lake Huron, Lake Michigan")
	undoTo(pubNight)
	page.Wait(holds("#answer-0", "Lake Erie"))
	doubleTap("#copy")
	page.Wait("document.querySelector('.form[data-id=great-lakes-2]') && document.querySelector('.mark')")
	page.Wait(shows(".form", "same answers"))
	page.Screenshot("editor-copy")
	press(page, "Move the card up")
	page.Wait(`document.querySelector(".cards li").dataset.id === "great-lakes-2"`)
	page.Do(chromedp.DragAndDrop(chromedp.CSS(".cards li:nth-child(2)"), chromedp.CSS(".cards li")))
	awaitFile(t, path, "subjects:\n  - id: great-lakes\n")
	page.Wait(`document.querySelector(".cards li").dataset.id === "great-lakes"`)
	press(page, "Move the card up")
	awaitFile(t, path, "subjects:\n  - id: great-lakes-2\n")
	doubleTap("#delete")
	awaitFile(t, path, pubNight)
	undoTo("great-lakes-2")
	page.Click("#redo:enabled")
	awaitFile(t, path, pubNight)
	page.Wait(`document.querySelector("#redo:disabled") && !document.querySelector("[data-id=great-lakes-2]")`)

	// Empty boxes add nothing, and neither does a card that is left empty.
	page.Click(`[data-id="great-lakes"] button`)
	page.Wait("document.querySelector('.form[data-id=great-lakes]')")
	page.Type("#add-answers", " \r\r")
	page.Type(".entry .chips input", " \r")
	page.Click("#new-number")
	page.Wait(shows(".form", "Write the answer") + "&&" + shows(".no-face", "needs an answer"))
	page.Screenshot("editor-new")
	page.Click(`[data-id="piano-keys"] button`)
	page.Wait(holds("#field-answer", "88") + "&&" + isSaved)
	assert.Equal(t, pubNight, read(t, path))
	fill(page, "#field-answer", "")
	page.Click("#print")
	page.Click("#confirm")
	page.Wait(shows("#output", "need mending first"))
	page.Screenshot("editor-refused")
	press(page, "Close")

	page.Do(chromedp.EmulateViewport(360, 720))
	page.Click("#list")
	page.Screenshot("editor-narrow-list")
	page.Click(`[data-id="great-lakes"] button`)
	page.Wait(holds("#answer-0", "Lake Erie") + "&&" + facesLoaded(".proof"))
	page.Screenshot("editor-narrow")
	assert.False(t, browsertest.Eval[bool](page, `["html", "main"].map((tag) => document.querySelector(tag))
		.some((box) => box.scrollWidth > box.clientWidth)`))
	page.CheckAccessibility()
}
