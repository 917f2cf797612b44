package web

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

func (n *night) joinTeam(name, team string) *caller {
	n.t.Helper()
	return n.admit(room.Joiner{Name: name, Team: team})
}

// numbered has people join whose names start at P1.
func (n *night) numbered(count int) (people []*caller) {
	for i := range count {
		people = append(people, n.join(fmt.Sprint("P", i+1)))
	}
	return people
}

func (n *night) startGame() {
	n.t.Helper()
	command := room.Command{Do: "start"}
	if game := n.game(); game != nil {
		command.Game = game.ID
	}
	n.host.command(command)
}

func entryMove(game *room.Game, id, text string) room.Move {
	put := table.Command{Scope: game.Scope, Move: play.Move{Do: table.PutEntry}, ID: id, Rev: 1, Text: text}
	return room.Move{Game: game.ID, Command: put}
}

func (c *caller) enter(text string) {
	c.t.Helper()
	status, body := post(c, "/api/move", entryMove(c.state().Game, text, text))
	require.Equal(c.t, http.StatusOK, status, body)
}

// refusedAs gives a refusal's status and code: "409 stale".
func refusedAs[T any](c *caller, path string, value T) string {
	status, body := post(c, path, value)
	return fmt.Sprint(status, " ", decode[room.Refusal](c.t, body).Code)
}

func TestNoVerbHasToAgreeWithATeamsName(t *testing.T) {
	n := startNight(t, play.Lists)
	red, blue := n.joinTeam("Red", "Crabs"), n.joinTeam("Blue", "Puffins")
	n.startGame()
	n.do(play.Check, red)
	n.do(play.Fold, blue)
	for language, want := range map[string][]string{
		"de": {"Die Karte geht an Crabs", "Crabs: geschoben.", "Puffins: ausgestiegen.", "Für Crabs gibt es den Pot"},
		"es": {"Turno de repartir para Crabs", "Pase de Crabs.", "Retirada de Puffins.", "Para Crabs va el bote"},
		"fr": {"La donne est à Crabs", "Crabs\u00a0: parole.", "Puffins\u00a0: abandon.", "C’est à Crabs que va le pot"},
	} {
		_, told := blue.get("/api/state?lang=" + language)
		for _, words := range want {
			assert.Contains(t, told, words)
		}
	}
}

func TestATeamSharesASeatAndABoard(t *testing.T) {
	n := startNight(t, play.Lists)
	red, blue, green := n.joinTeam("Red", "Owls"), n.joinTeam("Blue", " OWLS"), n.join("Green")
	assert.Equal(t, []room.Team{{Name: "Owls", Members: []string{"Red", "Blue"}}}, green.state().Teams)
	n.startGame()
	n.do(play.Check, blue)
	assert.Equal(t, map[string]string{"Owls": "Blue"}, green.state().Game.Acted)
	n.do(play.Check, green)

	red.enter("Erie")
	blue.enter("Huron")
	late := n.joinTeam("Pink", "Owls")
	late.enter("Ontario")
	n.restart()
	assert.Equal(t, room.You{Name: "Pink", Team: "Owls", Seat: "Owls"}, late.state().You)
	assert.Equal(t, []table.Entry{
		{ID: "Erie", Rev: 1, Text: "Erie", By: "Red"},
		{ID: "Huron", Rev: 1, Text: "Huron", By: "Blue"},
		{ID: "Ontario", Rev: 1, Text: "Ontario", By: "Pink"},
	}, red.state().Game.Entries)

	assert.Equal(t, "422 team-in-play", refusedAs(green, "/api/room", room.Command{Do: "set-team", Team: "Owls"}))
	assert.Equal(t, "403 not-host", refusedAs(green, "/api/room", room.Command{Do: "set-team", Name: "Red"}))
	late.command(room.Command{Do: "leave"})
	blue.command(room.Command{Do: "leave"})
	assert.Equal(t, "422 has-a-seat", refusedAs(red, "/api/room", room.Command{Do: "leave"}))
}

func TestAnEntryForOneSeatNeverLandsOnAnother(t *testing.T) {
	n := startNight(t, play.Lists)
	red, blue := n.joinTeam("Red", "Owls"), n.joinTeam("Blue", "Owls")
	green := n.joinTeam("Green", "Bees")
	n.startGame()
	n.do(play.Check, red, green)
	before := blue.state()
	n.host.command(room.Command{Do: "set-team", Name: "Blue", Team: "Bees"})
	assert.NotEqual(t, before.Viewpoint, blue.state().Viewpoint)
	assert.Equal(t, "409 too-late", refusedAs(blue, "/api/move", entryMove(before.Game, "a", "Erie")))
	blue.enter("Huron")
	assert.Equal(t, []string{"Huron"}, green.state().Game.Own.Board)

	before = blue.state()
	n.startGame()
	assert.Equal(t, "409 too-late", refusedAs(blue, "/api/move", entryMove(before.Game, "a", "Erie")))
}

func TestNoSeatCanBeTakenByItsName(t *testing.T) {
	n := startNight(t, play.Lists, func(o *room.Options) { o.Choices.Bots = 1 })
	n.join("Red")
	blue := n.joinTeam("Blue", "Blue")
	n.joinTeam("Green", "Blue")
	n.joinTeam("Pink", "Owls")
	n.startGame()
	for joiner, want := range map[room.Joiner]string{
		{Name: "Grey", Team: "red"}:     "422 players-name",
		{Name: "Grey", Team: "Ada Bot"}: "422 players-name",
		{Name: "owls"}:                  "422 teams-name",
		{Name: "Grey", Team: "\u200b"}:  "422 no-name",
	} {
		assert.Equal(t, want, refusedAs(n.public(), "/api/join", joiner), joiner)
	}
	n.host.command(room.Command{Do: "no-teams"})
	assert.Equal(t, "Blue", blue.state().You.Seat, "teams end with the game")
	assert.Nil(t, n.join("Owls").state().Game.Story.Own)
}

func TestThirtyPeopleJoinAtOnceAndPlayInEvenTeams(t *testing.T) {
	n := startNight(t, play.Numbers)
	var joining sync.WaitGroup
	for i := range 30 {
		joining.Go(func() {
			status, body := post(n.public(), "/api/join", room.Joiner{Name: fmt.Sprint("P", i)})
			assert.Equal(t, http.StatusOK, status, body)
		})
	}
	joining.Wait()
	assert.Equal(t, 7, n.host.state().Host.OfferTeams)
	assert.Equal(t, "422 team-count", refusedAs(n.host, "/api/room", room.Command{Do: "make-teams", Count: 8}))
	n.host.command(room.Command{Do: "make-teams"})
	n.startGame()
	late := n.join("Late")

	state := n.host.state()
	var sizes []int
	for _, team := range state.Teams {
		sizes = append(sizes, len(team.Members))
	}
	assert.Equal(t, []int{5, 5, 5, 4, 4, 4, 4}, sizes)
	assert.Zero(t, state.Host.OfferTeams)
	for _, person := range state.People {
		assert.Equal(t, person.Team, person.Seat)
	}
	late.move(play.Move{Do: play.Guess, Value: "5"})
}

func TestATeamIsAwayOnlyWhenAllItsPhonesAreAndComesBackAfterARestart(t *testing.T) {
	n := startNight(t, play.Lists)
	n.joinTeam("Red", "Owls")
	blue := n.joinTeam("Blue", "Owls")
	green := n.join("Green")
	n.startGame()
	for range 4 {
		n.clock.Advance(30 * time.Second)
		blue.state()
	}
	assert.Equal(t, "Owls", n.game().Turn)
	n.clock.Advance(50 * time.Second)
	assert.True(t, n.game().Seats[0].Absent)
	n.host.move(play.Move{Do: play.Absent, Player: "Green"})

	n.restart()
	blue.state()
	green.state()
	n.clock.Advance(time.Second)
	assert.False(t, n.game().Seats[0].Absent)
	assert.True(t, n.game().Seats[1].Absent, "what the host marked stays")
}

func TestTheHostCanClearAFloodOfJoins(t *testing.T) {
	n := startNight(t, play.Lists)
	red := n.seat("Red", "Blue")[0]
	flood := func() {
		for i := 0; ; i++ {
			if _, err := n.server.room.Join(room.Joiner{Name: fmt.Sprint("Junk ", i), From: "pranks"}); err != nil {
				return
			}
		}
	}
	flood()
	assert.Equal(t, "422 room-full", refusedAs(n.public(), "/api/join", room.Joiner{Name: "Green"}))
	n.host.command(room.Command{Do: "add", Name: "Guest"})
	assert.Equal(t, []room.Crowd{{Name: "Junk 197", Count: 198}}, n.host.state().Host.Crowds)
	n.host.command(room.Command{Do: "remove-crowd", Name: "Junk 197"})
	assert.Len(t, red.state().People, 3)

	green := n.join("Green")
	green.state()
	for i := range 12 {
		n.join(fmt.Sprint("Junk ", i))
	}
	assert.Equal(t, 12, n.host.state().Host.Offline)
	n.host.command(room.Command{Do: "remove-offline"})
	assert.Len(t, green.state().People, 4, "those who are there, have a seat or have no phone stay")
}

func TestAFloodOfSeatRequestsPushesOutOnlyItsOwn(t *testing.T) {
	n := startNight(t, play.Lists)
	n.seat("Red", "Blue")
	ask := func(name, from string) *caller {
		token, err := n.server.room.Join(room.Joiner{Name: name, Claim: true, From: from})
		require.NoError(t, err)
		return &caller{night: n, keys: room.Keys{Seat: token}}
	}
	elsewhere, sameRouter := ask("Red", "home"), ask("Blue", "pub")
	for range 60 {
		ask("Red", "pub")
	}
	assert.NotNil(t, elsewhere.state().You.Claim)
	assert.NotNil(t, sameRouter.state().You.Claim)
	assert.Len(t, n.host.state().Host.Claims, 50)
	n.host.command(room.Command{Do: "refuse-all"})
	assert.Empty(t, n.host.state().Host.Claims)
}
