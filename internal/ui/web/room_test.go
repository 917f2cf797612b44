package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

func (n *night) choose(change func(*room.Choices)) {
	choices := n.host.state().Host.Choices
	change(&choices)
	n.host.command(room.Command{Do: "choose", Choices: &choices})
}

func TestTheHostArrangesTheNextGame(t *testing.T) {
	n := startNight(t, play.Lists)
	status, body := post(n.host, "/api/room", room.Command{Do: "start"})
	assert.Equal(t, http.StatusUnprocessableEntity, status)
	assert.Contains(t, body, "add a bot")

	for _, name := range []string{"Ann", "Bob", "Cy", "Dee", "Eve"} {
		n.join(name)
	}
	n.choose(func(c *room.Choices) { c.Bots = 3 })
	assert.Equal(t, []string{"Ann", "Bob", "Cy", "Dee", "Eve", "Ada Bot"}, n.host.state().Next.Players)
	for _, name := range []string{"\u0410NN", "ada bot"} {
		status, _ = post(n.public(), "/api/join", room.Joiner{Name: name})
		assert.NotEqual(t, http.StatusOK, status, name)
	}

	n.host.command(room.Command{Do: "go-first", Name: "Cy"})
	n.host.command(room.Command{Do: "sit-out", Name: "Ann"})
	n.host.command(room.Command{Do: "remove", Name: "Bob"})
	n.host.command(room.Command{Do: "lock"})
	status, body = post(n.public(), "/api/join", room.Joiner{Name: "Fay"})
	assert.Equal(t, http.StatusUnprocessableEntity, status, body)
	assert.Equal(t, []string{"Cy", "Dee", "Eve", "Ada Bot", "Basil Bot", "Cleo Bot"}, n.host.state().Next.Players)

	n.choose(func(c *room.Choices) { c.Settings.Rounds = 11 })
	assert.Contains(t, n.host.state().Host.Problem, "too few cards")
	for _, wrong := range []room.Command{{Do: "choose", Choices: &room.Choices{Game: "chess"}}, {Do: "show-url", URL: "http://other.example"}, {Do: "dance"}} {
		status, _ = post(n.host, "/api/room", wrong)
		assert.Equal(t, http.StatusUnprocessableEntity, status, wrong.Do)
	}
	assert.Equal(t, play.Lists, n.host.state().Next.Game)
}

func TestNothingHappensTwiceOrOutOfOrder(t *testing.T) {
	n := startNight(t, play.Numbers)
	ann := n.seat("Ann", "Bob")[0]
	status, _ := post(n.host, "/api/room", room.Command{Do: "start"})
	assert.Equal(t, http.StatusConflict, status)

	game := n.game()
	guess := func(id int64, seq int, value string) int {
		status, _ := post(ann, "/api/move", room.Move{Game: id, Command: table.Command{Step: game.Step, Seq: seq, Move: play.Move{Do: play.Guess, Value: value}}})
		return status
	}
	assert.Equal(t, http.StatusOK, guess(game.ID, 2, "12"))
	assert.Equal(t, http.StatusConflict, guess(game.ID, 2, "12"))
	assert.Equal(t, http.StatusConflict, guess(game.ID, 1, "1"))
	assert.Equal(t, http.StatusConflict, guess(game.ID, 1<<60, "1"))
	assert.Equal(t, "12", ann.state().Game.Own.Guess)

	n.host.command(room.Command{Do: "start", Game: game.ID})
	assert.Equal(t, http.StatusConflict, guess(game.ID, 3, "5"), "a move for the last game")
}

func TestTheLobbyOutlastsARestart(t *testing.T) {
	n := startNight(t, play.Lists)
	ann := n.join("Ann")
	n.choose(func(c *room.Choices) { c.Game = play.Numbers })
	n.restart()
	assert.Equal(t, "Ann", ann.state().You.Name)
	assert.Equal(t, play.Numbers, n.host.state().Host.Choices.Game)

	n.options.Choices.Settings.Rounds = 5
	n.restart()
	assert.Equal(t, 5, ann.state().Next.Rounds, "new flags are obeyed")

	n.options.Fresh = true
	n.restart()
	assert.Empty(t, ann.state().You.Name)
	assert.Nil(t, n.host.state().Host)
}

func TestAnotherEveningStartsEmptyButCanResume(t *testing.T) {
	n := startNight(t, play.Numbers, func(o *room.Options) { o.Clock = nil })
	ann := n.seat("Ann", "Bob")[0]
	ann.move(play.Move{Do: play.Guess, Value: "12"})
	id := n.game().ID

	n.clock.Advance(time.Since(n.clock.Now()) + 13*time.Hour)
	n.options.Clock = n.clock
	n.restart()
	assert.Nil(t, n.game())
	assert.Empty(t, ann.state().People)

	n.options.Resume = id
	n.restart()
	assert.Equal(t, "12", ann.state().Game.Own.Guess)
	assert.True(t, n.game().Paused)

	require.NoError(t, n.library.RemoveGames(id))
	n.options.Resume = 0
	n.restart()
	assert.Nil(t, n.game())
	assert.Equal(t, "Ann", ann.state().You.Name)
}

func TestASeatMovesToAnotherPhone(t *testing.T) {
	n := startNight(t, play.Numbers)
	old := n.seat("Ann", "Bob")[0]
	old.move(play.Move{Do: play.Guess, Value: "12"})
	oldStream := old.watch()
	fresh, impostor := n.admit(room.Joiner{Name: "ann", Claim: true}), n.admit(room.Joiner{Name: "Ann", Claim: true})
	n.host.command(room.Command{Do: "allow", Code: fresh.state().You.Claim.Code})

	assert.Equal(t, "12", fresh.state().Game.Own.Guess)
	assert.Equal(t, room.You{}, impostor.state().You)
	assert.Equal(t, http.StatusForbidden, old.try(play.Move{Do: play.Guess, Value: "1"}))
	fresh.move(play.Move{Do: play.Guess, Value: "77.25"})
	n.do(table.Pause, n.host)
	assert.NotContains(t, oldStream.until(t, func(s room.State) bool { return s.Game.Paused }), "77.25")
}

func TestATurnDoesNotHangOnAPhoneThatHasGone(t *testing.T) {
	n := startNight(t, play.Lists)
	players := n.seat("Ann", "Bob", "Cy")
	players[1].watch().next()
	n.do(table.Pause, n.host)
	n.clock.Advance(time.Minute)
	n.do(table.Unpause, n.host)
	n.clock.Advance(40 * time.Second)
	assert.Equal(t, "Ann", n.game().Turn)
	assert.Equal(t, []room.Person{
		{Name: "Ann", Phone: true, Seat: "Ann"}, {Name: "Bob", Phone: true, Online: true, Seat: "Bob"},
	}, n.host.state().People[:2])

	n.clock.Advance(10 * time.Second)
	assert.True(t, n.game().Seats[0].Absent)
	n.clock.Advance(2 * time.Minute)
	assert.Equal(t, "Bob", n.game().Turn, "a player who is there may think")

	players[0].state()
	n.clock.Advance(time.Second)
	assert.False(t, n.game().Seats[0].Absent)
}

func TestALatecomerPlaysTheNextGame(t *testing.T) {
	n := startNight(t, play.Numbers)
	n.seat("Ann", "Bob", "Cy")
	dee := n.join("Dee")
	assert.Empty(t, dee.state().Game.Legal)
	n.host.move(play.Move{Do: play.Remove, Player: "Bob"})
	n.host.command(room.Command{Do: "start", Game: n.game().ID})
	assert.Equal(t, []string{"Ann", "Cy", "Dee"}, dee.state().Game.Waiting)
}

func TestAStalledPhoneDelaysNobody(t *testing.T) {
	n := startNight(t, play.Lists)
	players := n.seat("Ann", "Bob")
	n.do(play.Check, players...)
	// Nobody ever takes from this channel, as when a stream's write is stuck.
	n.server.room.Watch(t.Context(), players[0].keys)
	live := players[0].watch()
	for i := range 20 {
		board := slices.Repeat([]string{strings.Repeat("x", 400)}, i+1)
		players[0].move(play.Move{Do: play.Write, Answers: board})
		live.until(t, func(s room.State) bool { return len(s.Game.Own.Board) == len(board) })
	}
}

func TestAFailedSaveChangesNothing(t *testing.T) {
	n := startNight(t, play.Numbers)
	ann := n.seat("Ann", "Bob")[0]
	require.NoError(t, n.library.Close())
	status, _ := post(n.public(), "/api/join", room.Joiner{Name: "Cy"})
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Equal(t, http.StatusServiceUnavailable, ann.try(play.Move{Do: play.Guess, Value: "1"}))
	state := ann.state()
	assert.Len(t, state.People, 2)
	assert.Contains(t, state.Game.Problem, "could not be saved")
}
