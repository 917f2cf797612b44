package web

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/play"
)

func TestARoundOfEachGameInWebKit(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Lists, bigCards(t), func(o *room.Options) { o.Choices.Settings.Rounds = 1 })
	screen, host := browsertest.StartWebKit(t, 1280, 760), browsertest.StartWebKit(t, 480, 800)
	press := func(actions ...string) {
		t.Helper()
		for _, action := range actions {
			host.Wait(tapping(button(action)))
		}
	}
	look := func(name string) {
		t.Helper()
		screen.Wait(`document.fonts.status === "loaded" && ` + flaws + `.length === 0`)
		host.Wait(flaws + `.length === 0`)
		screen.Screenshot("webkit-" + name + "-screen")
		host.Screenshot("webkit-" + name + "-host")
	}
	screen.Open(n.url + "/screen")
	host.Open(n.url + "/host#" + n.host.keys.Host)
	host.Type(`[name="player"]`, "Red\r")
	screen.Wait(showing(".players", "Red"))
	blue := n.join("Blue")
	look("lobby")

	press("start", "more", "bet")
	screen.Wait(showing(".news", "Red bets 2"))
	blue.move(play.Move{Do: play.Call})
	host.Type(entryBox, "Texas\rOhio, Utah\rIowa")
	host.Wait(`document.querySelector(".box .sent")`)
	look("write")
	press("time-up", "confirm", "check")
	screen.Wait(showing(".news", "Red checks"))
	blue.move(play.Move{Do: play.Check})
	host.Wait(showing(".result", "Red takes the pot of 6, with 4 right"))
	screen.Wait(showing(".headline:not(.waits)", "Red takes the pot of 6"))
	look("answers")
	press("settle")

	host.Wait(tapping(`[data-game="numbers"]`))
	host.Wait(`document.querySelector('[data-game="numbers"][aria-pressed="true"]')`)
	press("start")
	host.Type(guessBox, "380")
	host.Wait(tapping(`[data-key="e3"]`))
	host.Wait(showing(".reading .sent", "380 000 km"))
	blue.move(play.Move{Do: play.Guess, Value: "1234567"})
	press("time-up", "confirm")
	host.Wait(tapping(`[data-slot="380000"]`))
	host.Wait(`document.querySelector(".slot.held")`)
	look("wager")
	press("time-up", "confirm")
	host.Wait(showing(".own-net", "+300"))
	screen.Wait(showing(".rail", "+300"))
	look("mat")
	assert.Empty(t, screen.ScriptErrors())
	assert.Empty(t, host.ScriptErrors())
}
