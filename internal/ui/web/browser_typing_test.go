package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/play"
)

// startWriting opens Red's phone at the start of the writing, with Blue at the table.
func startWriting(t *testing.T) (n *night, red *caller, phone page) {
	n = startNight(t, play.Lists)
	players := n.seat("Red", "Blue")
	n.do(play.Check, players...)
	return n, players[0], n.openAs(browsertest.Start(t), players[0])
}

// touch puts a real pointer down on the middle of an element, at each of the given seconds after start.
func (p page) touch(selector string, start time.Time, seconds ...float64) {
	p.t.Helper()
	p.has(selector)
	const middle = `((box) => [box.x + box.width / 2, box.y + box.height / 2])
		(document.querySelector(%q).getBoundingClientRect())`
	at := browsertest.Eval[[2]float64](p.Page, fmt.Sprintf(middle, selector))
	for _, second := range seconds {
		for _, event := range []string{"mousePressed", "mouseReleased"} {
			const parameters = `{"type":%q,"x":%f,"y":%f,"button":"left","clickCount":1,"timestamp":%f}`
			timestamp := float64(start.Unix()) + second
			p.devTools("Input.dispatchMouseEvent", fmt.Sprintf(parameters, event, at[0], at[1], timestamp))
		}
	}
}

func TestWritingABoard(t *testing.T) {
	t.Parallel()
	n, red, phone := startWriting(t)
	phone.write(entryBox, "Erie\rOntaro\rChad\rHur")
	phone.run(`window.box = document.activeElement; box.addEventListener("blur", () => { window.blurred = true })`)

	// The page changes around the box, and buttons are tapped, with the keyboard up throughout.
	n.do(table.Pause, n.host)
	phone.has(entryBox + "[readonly]")
	n.do(table.Unpause, n.host)
	phone.write(entryBox, "on")
	start := time.Now()
	phone.touch(button("add-entry"), start, 1)
	red.awaitBoard("Erie", "Ontaro", "Chad", "Huron")

	// The second tap of a double tap lands on the next entry's cross.
	phone.touch(`[aria-label="Take off Huron"]`, start, 2)
	phone.lacks(`[aria-label="Take off Huron"]`)
	phone.touch(`[aria-label="Take off Chad"]`, start, 2.2)
	phone.touch(`.entries li:nth-child(2) [data-do="edit"]`, start, 3)
	assert.Equal(t, "Ontaro", phone.value(entryBox))
	phone.write(entryBox, "\bio\rerie\r")
	phone.shows(".notice", "Erie is already on the board")
	red.awaitBoard("Erie", "Ontario", "Chad")
	phone.Wait(`document.activeElement === box && !window.blurred`)

	// Gboard composes plain words, and its Enter adds them. The Enter that picks a Japanese word does not.
	phone.devTools("Input.imeSetComposition", `{"text":"michigan","selectionStart":8,"selectionEnd":8}`)
	phone.devTools("Input.dispatchKeyEvent", `{"type":"keyDown","key":"Enter","text":"\r","windowsVirtualKeyCode":13}`)
	phone.shows(".entries", "michigan")
	phone.devTools("Input.imeSetComposition", `{"text":"びわ","selectionStart":2,"selectionEnd":2}`)
	phone.devTools("Input.dispatchKeyEvent", `{"type":"keyDown","key":"Enter","text":"\r","windowsVirtualKeyCode":229}`)
	phone.devTools("Input.insertText", `{"text":"琵琶湖"}`)
	red.awaitBoard("Erie", "Ontario", "Chad", "michigan", "琵琶湖")
	assert.Equal(t, "琵琶湖", phone.value(entryBox))
}

func TestTeammatesShareABoardUpToItsLimit(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Lists)
	red, pink := n.admit(room.Joiner{Name: "Red", Team: "Owls"}), n.admit(room.Joiner{Name: "Pink", Team: "Owls"})
	n.do(play.Check, red, n.seat("Blue")[0])
	b := browsertest.Start(t)
	first, second := n.openAs(b, red), n.openAs(b, pink)

	// Each sees the other's answer while their own is still in the box.
	first.write(entryBox, "Erie")
	second.shows(".entries", "ErieRed")
	second.write(entryBox, "erie")
	first.shows(".entries", "eriePink")
	first.cut(wifiIsDown)
	second.write(entryBox, "\r")
	first.write(entryBox, "\r")
	first.reconnect()
	red.awaitBoard("Erie")
	first.inspect("phone-team")

	// Five answers make a limit of 20.
	second.write(entryBox, strings.ReplaceAll("abcdefghijklmnopqrs", "", "\r"))
	first.shows(".aside", "20 entries")
	first.write(entryBox, "Hur")
	first.shows(".missed", "HurThe board is full")
	first.write(entryBox, "on\r")
	first.shows(".missed", "This did not countHuronThe board is full")
}

func TestAPhoneWithNoSignalSaysWhatCountedAndWhatDidNot(t *testing.T) {
	t.Parallel()
	n, red, phone := startWriting(t)
	phone.cut(wifiIsSilent)
	phone.wifi.state.Store(wifiIsDown)
	phone.write(entryBox, "Erie\rHuron")
	phone.shows(".entries .unsent", "Erie")
	phone.inspect("phone-unsent")
	phone.reload()
	assert.Empty(t, red.held().Own.Board)
	phone.reconnect()
	phone.shows(".entries .sent", "Huron")
	red.awaitBoard("Erie", "Huron")

	phone.cut(wifiLosesAnswers)
	phone.write(entryBox, "Ontario\r")
	red.awaitBoard("Erie", "Huron", "Ontario")
	phone.cut(wifiIsDown)
	phone.write(entryBox, "Michigan\rSuperior")
	n.do(play.TimeUp, n.host)
	phone.reconnect()
	phone.shows(".missed", "These 2 did not countMichiganIt came too late.Superior")
	phone.shows(".entries .sent", "Ontario")
	phone.inspect("phone-missed")
	phone.press("seen")
	phone.reload()
	phone.in("second-betting")
	assert.Zero(t, phone.count(".missed"))
}

func TestAGuessIsNeverStaleNorHalfAWord(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Numbers, holdingTheTimer)
	red := n.seat("Red", "Blue")[0]
	phone := n.openAs(browsertest.Start(t), red)
	phone.run(`Date.now = () => 0`)
	phone.has(guessBox + "[readonly]")
	n.do(table.StartTimer, n.host)

	// A guess on a card that is voided, brought back and voided again.
	n.do(play.Void, n.host)
	n.do(table.StartTimer, n.host)
	phone.shows(".news", "voided")
	phone.write(guessBox, "12\r")
	phone.has(".locked")
	n.do(table.Undo, n.host)
	n.do(play.Void, n.host)
	n.do(table.StartTimer, n.host)
	phone.has(fmt.Sprintf("[data-scope=%q] %s", red.held().Scope, guessBox))
	assert.Empty(t, phone.value(guessBox))
	assert.Zero(t, phone.count(".reading .sent"))

	phone.write(guessBox, "26")
	phone.shows(".reading .sent", "26 beans")
	phone.write(guessBox, " m")
	phone.shows(".reading .unsent", "26 000 000")
	phone.inspect("phone-unsure")

	// The phone's zero ends nothing: the clock is the server's.
	n.clock.Advance(599 * time.Second)
	n.join("Green")
	phone.has(guessBox + "[readonly]")
	assert.Equal(t, play.Guessing, n.game().Phase)
	n.clock.Advance(3 * time.Second)
	phone.has(`[data-slot="26"]`)
	phone.shows(".missed", "26 mIt was not locked in")
}

func TestAScriptErrorLeavesTheRestOfThePageWorking(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Numbers)
	n.seat("Red", "Blue")
	host := n.openHost(browsertest.Start(t))
	host.run(`window.parse = JSON.parse;
		JSON.parse = (text) => parse(text, (key, value) => (key === "mat" ? null : value))`)
	n.do(play.TimeUp, n.host)
	host.has(".broken")
	assert.NotEmpty(t, host.ScriptErrors())

	host.run(`const more = document.querySelector('[data-do="add-time"]'); more.click(); more.click()`)
	host.press("pause")
	host.has(button("unpause"))
	assert.EqualValues(t, 615_000, n.game().Timer.LeftMillis, "two taps made one move")

	host.run(`JSON.parse = parse`)
	host.press("unpause")
	host.lacks(".broken")
	host.ScriptErrors()
}

func TestSoundsAndTheWakeLockStartWithATouch(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Lists)
	players := n.seat("Red", "Blue")
	b := browsertest.Start(t)
	screen, phone := n.openScreen(b), n.openAs(b, players[1])
	for _, p := range []page{screen, phone} {
		p.run(`window.notes = [];
			OscillatorNode.prototype.start = function () { notes.push(this.frequency.value) };
			OscillatorNode.prototype.stop = () => {};
			Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" })`)
	}
	// As in WebKit, the lock that was asked for on loading is not held.
	screen.run(`Object.defineProperty(WakeLockSentinel.prototype, "released", { get: () => true });
		navigator.wakeLock.request = async () => { window.isAwake = true }`)
	screen.touch(".card", time.Now(), 0)
	screen.Wait("window.isAwake")
	phone.touch(".card", time.Now(), 0)

	n.do(play.Check, players[0])
	phone.Wait(`notes.join() === "659,880"`)
	phone.press("mute")
	n.do(play.Check, players[1])
	screen.in("write")
	n.clock.Advance(596 * time.Second)
	n.host.command(room.Command{Do: "lock"})
	screen.Wait(`notes.at(-1) === 1047`)
	n.do(play.TimeUp, n.host)
	n.do(play.Check, players...)
	screen.Wait(`notes.slice(-4).join() === "523,659,784,1047"`)
	phone.in("reveal")
	assert.Equal(t, "659,880", browsertest.Eval[string](phone.Page, "notes.join()"), "a muted phone is quiet")
}

func TestAPageThatHasFallenBehindDrawsOnlyTheNewestState(t *testing.T) {
	t.Parallel()
	phone := startNight(t, play.Lists).openPhone(browsertest.Start(t))
	phone.run(`import("/assets/shared/link.js").then(({ link, connect }) => {
		const states = ["Red", "Blue", "Green"].map((name, i) =>
			({ ...link.state, version: link.state.version + 1 + i, you: { name } }));
		const events = states.map((state) => "data: " + JSON.stringify(state) + "\n\n");
		const backlog = new TextEncoder().encode(events.join(""));
		window.fetch = async () => new Response(new ReadableStream({ start: (stream) => stream.enqueue(backlog) }));
		window.drawn = new Set();
		link.events.addEventListener("state", () => drawn.add(link.state.you.name));
		connect();
	})`)
	phone.shows(".me", "Green")
	assert.Equal(t, []string{"Green"}, browsertest.Eval[[]string](phone.Page, "[...drawn]"))
}

func TestAPictureThatFailedIsAskedForAgain(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Numbers, withLook)
	phone := n.openAs(browsertest.Start(t), n.join("Red"))
	phone.devTools("Network.setBlockedURLs", `{"urls": ["*/media/*"]}`)
	n.seat("Blue")
	phone.Wait(`document.querySelector(".picture")?.complete`)
	assert.Zero(t, browsertest.Eval[int](phone.Page, `document.querySelector(".picture").naturalWidth`))

	phone.devTools("Network.setBlockedURLs", `{"urls": []}`)
	phone.Wait(`document.querySelector(".picture").naturalWidth`)
}

func TestManyTabsShareASeat(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Numbers)
	first := n.openAs(browsertest.Start(t), n.seat("Red", "Blue")[0])
	// Windows of their own stay visible, so each wants one of the browser's six connections.
	first.run(`window.tabs = []`)
	asUser := func(p *runtime.EvaluateParams) { p.UserGesture = new(true) }
	for range 3 {
		const openTab = `tabs.push(window.open("/", "", "popup,width=360,height=640")) > 0`
		browsertest.Run(first.Page, chromedp.Evaluate[bool](openTab, asUser))
		first.Wait(`tabs.at(-1).document.querySelector(".me")`)
	}
	first.run(`const box = tabs.at(-1).document.querySelector('[name="guess"]');
		box.value = "12";
		box.dispatchEvent(new Event("input"))`)
	first.shows(".reading .sent", "12")
	first.Wait(`performance.getEntriesByName(origin + "/api/state").length > 2`) // The oldest has made way, and polls.
	first.run(`for (const tab of tabs) tab.close()`)
}
