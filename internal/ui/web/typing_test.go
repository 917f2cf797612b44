package web

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/play"
)

func TestTypingIsNeverDisturbed(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Lists)
	players := n.seat("Ann", "Bob")
	n.do(play.Check, players...)
	ann := n.openAs(b, players[0])
	ann.Type(entryBox, "Erie\rHur")
	ann.run(`window.box = document.activeElement; box.addEventListener("blur", () => { window.blurred = true })`)

	// The page changes around the box.
	n.do(table.Done, players[1])
	n.do(table.Pause, n.host)
	ann.shows(".phase", "Paused")
	ann.Type(entryBox, "on")
	ann.tap(".entry button")
	ann.tap(`[aria-label="Take off Erie"]`)
	ann.Wait(`document.activeElement === box && box.name === "entry" && !window.blurred`)

	// The Enter that ends a composition adds nothing.
	ann.devTools("Input.imeSetComposition", `{"text":"びわ","selectionStart":2,"selectionEnd":2}`)
	ann.devTools("Input.dispatchKeyEvent", `{"type":"keyDown","key":"Enter","text":"\r","windowsVirtualKeyCode":229}`)
	ann.devTools("Input.insertText", `{"text":"琵琶湖"}`)
	ann.await(n, lastEntry("琵琶湖"))
	assert.Equal(t, "琵琶湖", ann.value(entryBox))
	assert.Equal(t, []string{"Huron", "琵琶湖"}, players[0].state().Game.Own.Board)
}

func TestAPhoneWithNoSignalCatchesUp(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Lists)
	players := n.seat("Ann", "Bob")
	n.do(play.Check, players...)
	ann := n.openAs(b, players[0])
	ann.devTools("Network.enable", `{}`)
	ann.devTools("Network.setBlockedURLs", `{"urls":["*/api/*"]}`)
	ann.run(`dispatchEvent(new Event("online"))`)
	ann.shows(".trouble", "Reconnecting")
	ann.Type(entryBox, "Erie\rHuron")
	// The block does not catch what a page sends as it closes.
	ann.run(`window.fetch = () => Promise.reject(); window.old = true; location.reload()`)
	ann.Wait(`!window.old && document.querySelector(".trouble")`)
	assert.Empty(t, players[0].state().Game.Own.Board)

	ann.devTools("Network.setBlockedURLs", `{"urls":[]}`)
	ann.await(n, lastEntry("Huron"))
	ann.lacks(".trouble")
	assert.Equal(t, []string{"Erie", "Huron"}, players[0].state().Game.Own.Board)
}

func TestASilentStreamIsReplaced(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Lists)
	screen := n.open(b, "/screen", 1280, 720)
	// The next stream gives one state and then nothing, not even an error, until it is given up.
	screen.run(`const real = fetch;
		window.fetch = async (url, options) => {
			window.fetch = real;
			const reader = (await real(url, options)).body.getReader();
			const { value } = await reader.read();
			window.silent = true;
			return new Response(new ReadableStream({ start(stream) {
				stream.enqueue(value);
				options.signal.addEventListener("abort", () => stream.error());
			} }));
		};
		dispatchEvent(new Event("online"))`)
	screen.Wait("window.silent")
	n.join("Ann")
	screen.shows(".players", "Ann")
}

func TestTheClockIsTheServers(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Numbers)
	ann := n.openAs(b, n.seat("Ann", "Bob")[0])
	ann.run(`Date.now = () => 0`)
	ann.shows(".timer", "600")
	ann.Type(guessBox, "12")
	ann.shows(".reading", "Read as 12")

	n.do(table.StartTimer, n.host)
	n.clock.Advance(599 * time.Second)
	n.join("Cy")
	ann.has(guessBox + "[readonly]")
	assert.Equal(t, play.Guessing, n.game().Phase, "the phone's zero ends nothing")
	n.host.move(play.Move{Do: table.AddTime})
	ann.has(guessBox + ":not([readonly])")
}

func TestADoubleTapMakesOneMove(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Numbers)
	n.seat("Ann", "Bob")
	host := n.openHost(b, 1280, 800)
	host.has(`[data-do="add-time"]`)
	host.run(`const button = document.querySelector('[data-do="add-time"]'); button.click(); button.click()`)
	host.shows(".timer", "615")
	host.idle()
	assert.EqualValues(t, 615_000, n.game().Timer.LeftMillis)
}

func TestManyTabsShareASeat(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Numbers)
	first := n.openAs(b, n.seat("Ann", "Bob")[0])
	// Windows of their own stay visible, so each wants one of the browser's six connections.
	first.run(`window.tabs = []`)
	for range 3 {
		browsertest.Run(first.Page, asUser(`tabs.push(window.open("/", "", "popup,width=360,height=640")) > 0`))
		first.Wait(`tabs.at(-1).document.querySelector(".me")`)
	}
	first.run(`const box = tabs.at(-1).document.querySelector('[name="guess"]'); box.value = "12"; box.dispatchEvent(new Event("input"))`)
	first.Wait(`tabs.at(-1).document.querySelector(".reading").textContent.includes("12")`)
	first.shows(".reading", "Your guess is 12")
	first.Wait(`performance.getEntriesByName(origin + "/api/state").length > 2`) // The oldest has made way, and polls.
	first.run(`for (const tab of tabs) tab.close()`)
}

func TestTheHostTypesForAGuestAndMovesTheirSeat(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Numbers, func(o *room.Options) { o.Choices.Settings.Stakes = true })
	host := n.openHost(b, 1280, 800)
	host.Type(`[name="guest"]`, "Gran\r")
	host.shows(".person", "no phone")
	host.tap(`[aria-label="Add a bot"]`)
	host.shows(".person", "Ada Bot")
	host.press("start")
	host.tap(`[data-for="Gran"]`)
	host.Type(guessBox, "7321\r")
	host.tap(`[data-slot="7321"]`)
	host.press("done")
	host.press("settle")

	host.Type(guessBox, "55")
	host.shows(".reading", "Read as 55")
	phone := n.open(b, "/", 360, 640)
	phone.Type(`[name="player"]`, "gran\r")
	phone.press("claim")
	host.shows(".warning", phone.Text(".code"))
	host.inspect("host-claim")
	host.press("allow")
	phone.shows(".reading", "Your guess is 55")
	host.lacks(guessBox)

	phone.press("done")
	phone.tap(`[data-slot="55"]`)
	phone.Type(`.round input[type="number"]`, "200")
	phone.await(n, func(own play.Secrets) bool { return len(own.Stakes) == 1 && own.Stakes[0] == 200 })
	phone.inspect("phone-stakes")

	host.press("void")
	host.inspect("host-confirm")
	host.tap("dialog .danger")
	phone.in("guess")
}
