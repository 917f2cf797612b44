package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// everything gives all that a caller has been sent, after it has asked every
// way it can: as itself, as each player, by stream, and with moves that are refused.
func everything(c *caller) string {
	for _, name := range []string{"Ann", "Bob", "Cy", ""} {
		c.keys.For = name
		c.state()
		events := c.watch()
		first, _ := events.next()
		c.heard.WriteString(first)
		events.close()
	}
	for _, action := range []play.Action{play.Raise, play.Settle, play.Judged, play.Overrule, "nonsense"} {
		require.NotEqual(c.t, http.StatusOK, c.try(play.Move{Do: action}))
	}
	for _, path := range []string{"/", "/host", "/screen", "/assets/qr.png"} {
		c.get(path)
	}
	return c.heard.String()
}

// onlyKnownTo checks that the insiders have been sent the secret, and nobody else has.
func onlyKnownTo(t *testing.T, all map[string]*caller) func(secret string, insiders ...string) {
	heard := map[string]string{}
	for name, c := range all {
		heard[name] = everything(c)
	}
	return func(secret string, insiders ...string) {
		t.Helper()
		var knowers []string
		for name, text := range heard {
			if strings.Contains(text, secret) {
				knowers = append(knowers, name)
			}
		}
		assert.ElementsMatch(t, insiders, knowers, secret)
	}
}

// whoNotices names those whose state differs in any byte, a version included, after something is done.
func whoNotices(all map[string]*caller, do func()) (names []string) {
	before := map[string]string{}
	for range 2 { // The first look brings each phone online.
		for name, c := range all {
			_, before[name] = c.get("/api/state")
		}
	}
	do()
	for name, c := range all {
		if _, after := c.get("/api/state"); after != before[name] {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func company(n *night) (ann, bob, cy *caller, all map[string]*caller) {
	players := n.seat("Ann", "Bob", "Cy")
	ann, bob, cy = players[0], players[1], players[2]
	bob.keys.Host = n.host.keys.Host
	return ann, bob, cy, map[string]*caller{
		"Ann": ann, "Bob, who hosts": bob, "Cy": cy, "host": n.host, "screen": n.public(),
		"latecomer": n.join("Dee"), "claimer": n.admit(room.Joiner{Name: "Ann", Claim: true}),
	}
}

func TestListsLeaksNoSecret(t *testing.T) {
	n := startNight(t, play.Lists)
	ann, bob, cy, all := company(n)
	known := onlyKnownTo(t, all)
	known("Great Lakes", "Ann")
	known("lakes-")

	n.do(play.Check, ann, bob)
	n.do(play.Fold, cy)
	ann.move(play.Move{Do: play.Write, Answers: []string{"Hurron", "Titicaca"}})
	bob.move(play.Move{Do: play.Write, Answers: []string{"Baikal"}})
	cy.move(play.Move{Do: play.SideBet, Player: "Ann"})
	onlyKnownTo(t, all)("withdraw", "Cy")
	n.do(play.TimeUp, n.host)
	known = onlyKnownTo(t, all)
	known("Titicaca", "Ann")
	known("Baikal", "Bob, who hosts")
	known("side_bet", "Cy")
	known("Huron")
	known("verdict")
	known("a fifth")
	known(n.host.keys.Host)
	known(ann.keys.Seat, "Ann")
	known(all["claimer"].state().You.Claim.Code+`"`, "claimer", "host", "Bob, who hosts")

	n.do(play.Check, ann, bob)
	_, shown := n.public().get("/api/state")
	assert.Contains(t, shown, "Titicaca")
	assert.Contains(t, shown, "Huron")
}

func TestNumbersLeaksNoSecret(t *testing.T) {
	n := startNight(t, play.Numbers)
	ann, bob, _, all := company(n)
	ann.move(play.Move{Do: play.Guess, Value: "4242.5"})
	bob.move(play.Move{Do: play.Guess, Value: "9191.5"})
	known := onlyKnownTo(t, all)
	known("242.5", "Ann")
	known("191.5", "Bob, who hosts")

	n.do(play.TimeUp, n.host)
	assert.Equal(t, []string{"Ann"}, whoNotices(all, func() {
		ann.move(play.Move{Do: play.Wager, Slots: []string{"9191.5"}})
	}))
	known = onlyKnownTo(t, all)
	known("beans-")
	known("7,321")
	known(`"7321"`)
	known("a fifth")
}

func TestATeamsSecretsReachItsPhonesAlone(t *testing.T) {
	n := startNight(t, play.Lists)
	all := map[string]*caller{
		"Ann": n.joinTeam("Ann", "Owls"), "Bob": n.joinTeam("Bob", "Owls"),
		"Cy": n.joinTeam("Cy", "Bees"), "Dee": n.joinTeam("Dee", "Bees"),
		"Eve": n.joinTeam("Eve", "Foxes"), "Fay": n.joinTeam("Fay", "Foxes"),
		"resting": n.joinTeam("Gus", "Owls"), "host": n.host, "screen": n.public(),
	}
	all["Cy"].keys.Host, all["Dee"].keys.Language = n.host.keys.Host, "fr"
	n.host.command(room.Command{Do: "sit-out", Name: "Gus"})
	n.startGame()
	onlyKnownTo(t, all)("Great Lakes", "Ann", "Bob")

	n.do(play.Check, all["Bob"], all["Cy"])
	n.do(play.Fold, all["Fay"])
	assert.Equal(t, []string{"Ann", "Bob"}, whoNotices(all, func() { all["Ann"].enter("Hurron, Titicaca") }))
	assert.Equal(t, []string{"Eve", "Fay"}, whoNotices(all, func() {
		all["Eve"].move(play.Move{Do: play.SideBet, Player: "Owls"})
	}))
	n.do(play.TimeUp, n.host)
	known := onlyKnownTo(t, all)
	known("Titicaca", "Ann", "Bob")
	known("own_by", "Eve", "Fay")
	known("Huron")
	known("Michigan")
}

func TestOnlyTheHolderActs(t *testing.T) {
	n := startNight(t, play.Numbers)
	ann, bob, cy, all := company(n)
	guess := play.Move{By: "Ann", Do: play.Guess, Value: "1"}
	for name, c := range all {
		if c.keys.For = "Ann"; c != ann {
			assert.Equal(t, http.StatusForbidden, c.try(guess), name)
		}
		if c != bob && c != n.host {
			assert.Equal(t, http.StatusForbidden, c.try(play.Move{Do: play.TimeUp}), name)
			assert.NotEqual(t, http.StatusOK, c.try(play.Move{Do: table.Pause}), name)
			status, _ := post(c, "/api/room", room.Command{Do: "grant-host", Name: "Cy"})
			assert.Equal(t, http.StatusForbidden, status, name)
			assert.Nil(t, c.state().Host, name)
		}
	}
	cy.keys.Host = cy.keys.Seat
	assert.Nil(t, cy.state().Host)
	ann.move(guess)
}

func TestTheLibraryHoldsNoSeatToken(t *testing.T) {
	n := startNight(t, play.Numbers)
	ann := n.seat("Ann", "Bob")[0]
	kept, err := n.library.Room()
	require.NoError(t, err)
	assert.Contains(t, string(kept), "Ann")
	assert.NotContains(t, string(kept), ann.keys.Seat)
}
