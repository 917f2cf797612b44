package web

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

func oneRound(o *room.Options) { o.Choices.Settings.Rounds = 1 }

// winRound plays a round of numbers in which the winners guess exactly, and nobody wagers.
func (n *night) winRound(winners ...*caller) {
	for _, c := range winners {
		c.move(play.Move{Do: play.Guess, Value: "7321"})
	}
	n.do(play.TimeUp, n.host, n.host)
	n.do(play.Settle, n.host)
}

func (n *night) standings() (lines []string) {
	for _, s := range n.public().state().Night.Standings {
		lines = append(lines, fmt.Sprint(s.Place, " ", s.Name, " ", s.Points))
	}
	return lines
}

func TestTheNightAddsUpFinishedGames(t *testing.T) {
	n := startNight(t, play.Numbers, oneRound)
	_, body := n.public().get("/api/state")
	assert.Contains(t, body, `"night":{"games":[],"standings":[]}`)
	red, blue := n.joinTeam("Red", "Owls"), n.joinTeam("Blue", "Owls")
	green := n.join("Green")
	n.join("Pink")
	n.startGame()
	n.winRound(red)
	assert.Equal(t, []string{"1st Red 3", "1st Blue 3", "3rd Green 1", "3rd Pink 1"}, n.standings())

	n.joinTeam("Grey", "Owls")
	n.do(table.Undo, n.host)
	assert.Empty(t, n.standings(), "a game that is open again is not finished")
	n.do(play.Settle, n.host)
	blue.command(room.Command{Do: "leave"})
	n.restart()
	assert.Equal(t, []string{"1st Red 3", "1st Blue 3", "3rd Green 1", "3rd Pink 1"}, n.standings())

	n.startGame()
	n.winRound(red, green)
	n.host.command(room.Command{Do: "crown"})
	n.restart()
	assert.Equal(t, []string{"1st Red 5", "2nd Blue 3", "2nd Green 3", "4th Pink 2", "4th Grey 2"}, n.standings())
	assert.Equal(t, []string{"Red"}, green.state().Crowned)
	assert.Len(t, green.state().Night.Games, 2)
	green.command(room.Command{Do: "leave"})
	n.restart()
	assert.Len(t, red.state().People, 3, "a restart brings nobody back")

	n.options.Fresh = true
	n.restart()
	assert.Empty(t, n.standings())
}

func TestAGameEndedEarlyShowsItsStandingsAndGivesNoPoints(t *testing.T) {
	n := startNight(t, play.Numbers)
	blue := n.seat("Red", "Blue")[1]
	n.winRound(blue)
	n.host.command(room.Command{Do: "lobby", Game: n.game().ID})
	state := blue.state()
	assert.False(t, state.LastGame.Finished)
	assert.Equal(t, room.SeatResult{
		Name: "Blue", Members: []string{"Blue"}, Chips: 300, Position: room.Position{Rank: 1, Place: "1st"},
	}, state.LastGame.Seats[0])
	assert.Empty(t, state.Night.Games)
	assert.Empty(t, state.You.Seat)
}

func TestThoseWhoWaitedPlayNext(t *testing.T) {
	n := startNight(t, play.Numbers, oneRound)
	n.numbered(12)
	n.startGame()
	n.join("P13")
	n.restart()
	next := n.host.state().Next
	assert.Equal(t, []string{"P8", "P9", "P10", "P11", "P12", "P13", "P1"}, next.Players)
	n.startGame()
	assert.Equal(t, next.Players, n.game().Waiting)

	n.host.command(room.Command{Do: "go-first", Name: "P9"})
	assert.Equal(t, []string{"P9", "P2", "P3", "P4", "P5", "P6", "P7"}, n.host.state().Next.Players)
}

func TestAGameRunsOnWithNoHost(t *testing.T) {
	n := startNight(t, play.Numbers, func(o *room.Options) {
		o.Choices.HoldTimer = true
		o.Choices.Settings.GuessSeconds, o.Choices.Settings.WagerSeconds = 5, 5
	})
	n.seat("Red", "Blue")
	n.clock.Advance(time.Minute)
	assert.Equal(t, play.Guessing, n.game().Phase)
	n.choose(func(c *room.Choices) { c.RunOn = true })
	n.clock.Advance(2 * time.Minute)
	assert.Equal(t, play.Over, n.game().Phase)
}
