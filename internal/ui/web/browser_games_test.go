package web

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/play"
)

func TestAWholeGameOfLists(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Lists, holdingTheTimer)
	b := browsertest.Start(t)
	screen, red, blue, green := n.openScreen(b), n.openHost(b), n.openPhone(b), n.openPhone(b)
	assert.Empty(t, browsertest.Eval[string](red.Page, "location.hash"), "the host's token has left the address bar")
	red.join("Red")
	blue.join("Blue")
	green.join("<i>Green</i>")
	screen.shows(".players", "<i>Green</i>")
	red.press("start")

	red.shows(".card", "only you see the subject")
	blue.shows(".card.back", "Only Red has seen the subject")
	blue.shows(".turn-line", "ante")
	red.press("more", "more", "more", "more", "more")
	red.shows(".raise", "Costs 6, and leaves you 40")
	red.press("bet")
	blue.press("rules")
	blue.shows("dialog", "Call: match the highest bet")
	blue.press("close", "call")
	green.press("fold")
	blue.has(entryBox + "[readonly]")
	red.press("start-timer")
	green.press("side-bet")
	green.shows(`[aria-pressed="true"]`, "Red")
	red.write(entryBox, "Erie\rhurron\r<b>Chad</b>\r")
	blue.write(entryBox, "Erie, Ontario, Baikal\r")

	// What is typed while the laptop is down arrives once the game goes on.
	n.stop()
	red.write(entryBox, "Michigan\r")
	red.shows(".entries .unsent", "Michigan")
	n.serve()
	screen.shows("h1", "Paused")
	green.shows(".side-bet", "You back Red")
	red.press("unpause")
	red.shows(".entries .sent", "Michigan")
	blue.write(entryBox, "Superior")
	blue.has(".box .sent")
	n.clock.Advance(602 * time.Second)

	red.press("fold", "cancel", "check")
	blue.press("check")
	screen.shows(".headline", "Red and Blue split")
	screen.shows(".footnote", "<b>Chad</b>")
	red.tap(`[data-board="Blue"] summary`)
	red.tap(`[data-board="Blue"] [aria-label="Refuse: Ontario"]`)
	screen.shows(".headline", "Red takes the pot of 15")
	blue.shows(".verdict.wrong", "OntarioRefused by the host")
	blue.shows(".verdict.right", "Erie")
	blue.shows(".own-net .loss", "−7")
	green.shows(".working", "Won a side bet on Red")
	red.run(`scrollTo(0, 500)`)
	red.press("settle")
	red.in("first-betting")
	red.Wait("scrollY === 0")

	blue.press("fold", "confirm")
	green.press("fold", "confirm")
	red.press("settle")
	screen.shows(".winner", "Red wins")
	red.shows(".ending", "You win!")
	// Round 1: a pot of 15 to Red, and 5 for Green's side bet. Round 2: the three antes to Red.
	assert.Equal(t, map[string]string{"Red": "57", "Blue": "39", "<i>Green</i>": "50"}, n.stacks())

	blue.shows(".night .own", "1 point")
	red.press("crown")
	screen.shows(".crowning .winner", "Red")
	red.press("start")
	green.in("first-betting")
	red.press("lobby", "confirm")
	screen.shows(".tables", "ended early")
}

func TestAWholeGameOfNumbersInTeams(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Lists)
	b := browsertest.Start(t)
	screen, host, red, pink, blue := n.openScreen(b), n.openHost(b), n.openPhone(b), n.openPhone(b), n.openPhone(b)
	red.tap(`[data-team="Start a new team"]`)
	red.Type(`[name="team-name"]`, "Owls")
	red.join("Red")
	pink.tap(`[data-team="Owls"]`)
	pink.join("Pink")
	blue.join("Blue")
	screen.shows(".players", "OwlsRed, Pink")
	host.tap(`[data-game="numbers"]`)
	screen.shows(".pitch", "Numbers")
	host.press("start")

	// A multiplier may be tapped before the digits.
	red.tap(`[data-key="e3"]`)
	red.write(guessBox, "7")
	pink.shows(".reading .sent", "7 000 beans")
	pink.shows(".reading .by", "Red")
	pink.write(guessBox, "12")
	pink.shows(".reading .unsent", "12 beans")
	red.shows(".reading .sent", "7 000 beans")
	pink.write(guessBox, "\b\b")
	red.press("done")
	pink.shows(".locked", "Locked in by Red")
	blue.write(guessBox, "x")
	blue.shows(".reading .error", "no clear number")
	blue.write(guessBox, "\b40")
	blue.tap(`[data-key="sign"]`)
	blue.press("done")

	screen.shows(".mat", "-40")
	blue.in("wager")
	assert.NotContains(t, blue.Text(".seats"), "played by", "who locked the guess in is old news")
	red.tap(`[data-slot="7000"]`)
	pink.shows(".advice", "1 token left to placeby Red")
	pink.tap(`[data-slot="7000"]`)
	red.shows(".advice", "Both tokens are placedby Pink")
	n.restart()
	host.press("unpause")
	for _, slot := range []string{"all-too-high", "7000", "-40"} {
		blue.tap(`[data-slot="` + slot + `"]`)
	}
	blue.has(`.held[data-slot="-40"]`)
	blue.press("done")
	screen.preferMotion("no-preference")
	pink.press("done")
	screen.shows(".slot.wins", "7,000")
	screen.shows(".solution", "7,321")
	red.shows(".own-net", "+600")
	screen.shows(".receipts", "2 tokens on the winning slot, at 3:1")
	assert.Equal(t, map[string]string{"Owls": "600", "Blue": "300"}, n.stacks())

	host.tap(`[name="run_on"]`)
	red.has(".goes-on")
	n.clock.Advance(time.Minute)
	red.in("guess")
}

func TestTheHostTypesForAGuestAndMovesTheirSeat(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Numbers, func(o *room.Options) { o.Choices.Settings.Stakes = true })
	b := browsertest.Start(t)
	host := n.openHost(b)
	host.join("Red")
	host.Type(`[name="guest"]`, "Gold\r")
	host.shows(".person", "No phone")
	host.press("start")

	// The host's own guess stays their own, and their buttons go on working.
	host.write(guessBox, "5\b")
	host.press("done")
	host.shows(".notice", "Type a number first")
	host.write(guessBox, "9000")
	host.tap(`[data-for="Gold"]`)
	host.shows(".me", "Gold")
	assert.Empty(t, host.value(guessBox))
	host.press("pause", "unpause")
	host.write(guessBox, "7321\r")
	host.has(".locked")
	host.press("time-up", "confirm")
	host.has(`[data-slot="9000"]`)
	host.tap(`[data-slot="7321"]`)
	host.has(".slot.held")
	host.press("time-up", "confirm", "settle")

	host.write(guessBox, "55")
	host.shows(".reading .sent", "55")
	phone := n.openPhone(b)
	phone.Type(`[name="player"]`, "gold\r")
	phone.press("claim")
	host.shows(".claim", phone.Text(".code"))
	host.inspect("host-claim")
	host.press("allow")
	phone.shows(".reading .sent", "55")
	host.shows(".me", "Red")

	host.press("undo")
	host.shows("dialog", "throws away every guess")
	host.inspect("host-confirm")
	host.press("cancel", "time-up", "confirm")
	phone.tap(`[data-slot="55"]`)
	phone.write(`[name="stake"]`, "200")
	phone.shows(".stakes", "loses 200")
	phone.inspect("phone-stakes")
}

func TestAPageFollowsTheDecksLanguageUnlessItsReaderChoosesAnother(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Numbers, inLanguage("de"))
	red := n.seat("Red", "Blue")[0]
	phone := n.openAs(browsertest.Start(t), red)
	phone.shows(".phase", "Runde 1 von 2")

	// The decimal key is the card's, whatever the phone's own number pad would have.
	phone.write(guessBox, "3")
	phone.tap(`[data-key="decimal"]`)
	phone.write(guessBox, "142")
	phone.shows(".reading .sent", "3,1420")
	phone.tap(`[data-key="e6"]`)
	phone.shows(".reading .sent", "3 142 000")

	phone.choose(`[name="language"]`, "fr")
	phone.shows(".phase", "Manche 1")
	phone.reload()
	phone.shows(".reading", "C’est ton estimation")
	phone.Wait(`document.documentElement.lang === "fr"`)
}

func inLanguage(language string) func(*room.Options) {
	return func(o *room.Options) {
		o.Decks[0].Language = language
		for card := range o.Decks[0].Cards() {
			card.Language = language
		}
	}
}
