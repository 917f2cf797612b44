package web

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/play"
)

const (
	entryBox = `[name="entry"]`
	guessBox = `[name="guess"]`
)

func (n *night) chips() map[string]int {
	chips := map[string]int{}
	for _, seat := range n.game().Seats {
		chips[seat.Name] = seat.Chips
	}
	return chips
}

// await waits until the server holds what a player typed.
func (p page) await(n *night, holds func(play.Secrets) bool) {
	p.t.Helper()
	c := n.public()
	c.keys.Seat = browsertest.Eval[string](p.Page, `JSON.parse(localStorage.getItem("antedeck-seat"))`)
	assert.Eventually(p.t, func() bool { return holds(n.server.room.State(c.keys).Game.Own) }, patience, moment)
}

func lastEntry(text string) func(play.Secrets) bool {
	return func(own play.Secrets) bool { return len(own.Board) > 0 && own.Board[len(own.Board)-1] == text }
}

func TestAWholeGameOfLists(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Lists)
	screen, ann := n.open(b, "/screen", 1280, 720), n.openHost(b, 360, 640)
	assert.Empty(t, browsertest.Eval[string](ann.Page, "location.hash"), "the host's token has left the address bar")
	ann.join("Ann")
	bob, cy := n.openPhone(b, "Bob"), n.openPhone(b, "<i>Cy</i>")
	screen.shows(".players", "<i>Cy</i>")
	ann.press("start")

	ann.shows(".card", "The Great Lakes (5)")
	bob.shows(".card.back", "Water, Water Everywhere")
	ann.tap(`[aria-label="Five more"]`)
	ann.press("bet")
	bob.press("call")
	cy.press("fold")
	ann.press("start-timer")
	cy.press("side-bet")
	cy.shows(`[aria-pressed="true"]`, "Ann")
	ann.Type(entryBox, "Erie\rhurron\r<b>Chad</b>\r")
	bob.Type(entryBox, "Erie\rOntario\rSup")
	bob.reload()
	bob.shows(".entries", "Ontario")
	assert.Equal(t, "Sup", bob.value(entryBox))
	bob.await(n, lastEntry("Sup"))

	n.stop()
	ann.Type(entryBox, "Michigan\r")
	n.serve()
	screen.shows("h1", "Paused")
	ann.await(n, lastEntry("Michigan"))
	ann.press("unpause")
	screen.shows("h1", "Name as many")
	bob.run(`const box = document.querySelector('[name="entry"]'); box.focus(); box.setSelectionRange(3, 3)`)
	bob.Type(entryBox, "erior")
	bob.await(n, lastEntry("Superior"))
	n.clock.Advance(602 * time.Second)

	ann.press("check")
	bob.press("check")
	screen.shows(".verdict", "split the pot")
	screen.shows(".footnote", "<b>Chad</b>")
	ann.tap(`[data-board="Bob"] summary`)
	ann.tap(`[data-board="Bob"] [aria-label="Refuse Ontario"]`)
	screen.shows(".verdict", "Ann takes the pot")
	bob.shows(".verdict", "Refused by the host")
	ann.press("settle")

	bob.press("fold")
	cy.press("fold")
	ann.press("settle")
	screen.shows(".winner", "Ann wins!")
	ann.shows(".ending", "You win!")
	// Round 1: a pot of 15 to Ann, and 5 for Cy's side bet. Round 2: the three antes to Ann.
	assert.Equal(t, map[string]int{"Ann": 57, "Bob": 39, "<i>Cy</i>": 50}, n.chips())

	ann.press("start")
	cy.in("first-betting")
}

func TestAWholeGameOfNumbers(t *testing.T) {
	t.Parallel()
	b, n := browsertest.Start(t), startNight(t, play.Lists)
	screen, host := n.open(b, "/screen", 1280, 720), n.openHost(b, 1280, 800)
	ann, bob, cy := n.openPhone(b, "Ann"), n.openPhone(b, "Bob"), n.openPhone(b, "Cy")
	host.tap(`[data-game="numbers"]`)
	screen.shows(".pitch", "Numbers")
	host.press("start")
	host.press("start-timer")

	ann.Type(guessBox, "7")
	ann.tap(".keys :nth-child(2)")
	ann.shows(".reading", "Read as 7,000 beans")
	ann.press("done")
	bob.Type(guessBox, "40")
	bob.tap(".keys :first-child")
	bob.shows(".reading", "Read as -40")
	bob.reload()
	assert.Equal(t, "-40", bob.value(guessBox))
	bob.press("done")
	cy.Type(guessBox, "x")
	cy.shows(".reading", "not a clear number")
	cy.Type(guessBox, "\b9000\r")

	screen.shows(".mat", "9,000")
	ann.tap(`[data-slot="7000"]`)
	ann.tap(`[data-slot="7000"]`)
	ann.await(n, func(own play.Secrets) bool { return len(own.Slots) == 2 })
	n.restart()
	host.press("unpause")
	ann.shows(".advice", "Both placed")
	for _, slot := range []string{"all-too-high", "7000", "9000"} {
		bob.tap(`[data-slot="` + slot + `"]`)
	}
	cy.tap(`[data-slot="-40"]`)
	for _, phone := range []page{ann, bob, cy} {
		phone.press("done")
	}
	screen.shows(".solution", "7,321")
	screen.shows(".slot.wins", "7,000")
	ann.shows(".gain", "+400")
	host.press("settle")

	cy.Type(guessBox, "7321")
	cy.shows(".reading", "7,321")
	host.press("time-up")
	cy.tap(`[data-slot="7321"]`)
	cy.press("done")
	cy.has(`[data-do="not-done"]`)
	host.press("time-up")
	host.press("settle")
	screen.shows(".winner", "Cy wins!")
	// Two tokens and one at 2:1 in round 1; one at 2:1 and the bonus in round 2.
	assert.Equal(t, map[string]int{"Ann": 400, "Bob": 200, "Cy": 500}, n.chips())
}
