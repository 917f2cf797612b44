package term

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// usualTable is how many seats bots make up when people are too few for a game.
const usualTable = 4

var colours = []string{"Red", "Blue", "Green", "Gold", "Purple", "Orange", "Silver"}

// Seating is who plays, as the command line gives it.
type Seating struct {
	// Players is a count, or names with commas between. A name may end in ":AGE".
	Players []string
	// Bots is nil for as many as are needed.
	Bots  *int
	Level bot.Level
	// First names who deals first, and may be empty.
	First string
}

// Fill gives a game its seats. Its errors are faults of the command line.
func (s Seating) Fill(setup *table.Setup) (err error) {
	if setup.Seats, err = parsePeople(strings.Join(s.Players, ","), setup.Game); err != nil {
		return fmt.Errorf("--players: %w", err)
	}
	people, bots := len(setup.Seats), 0
	switch {
	case s.Bots != nil:
		bots = *s.Bots
	case people < 2:
		bots = usualTable - people
	}
	if most := setup.Game.MaxPlayers(); people+bots < 2 || people+bots > most {
		return fmt.Errorf("%s is for 2 to %d players, bots included, not %d; change --players or --bots", setup.Game, most, people+bots)
	}
	setup.AddBots(bots, s.Level)
	if s.First == "" {
		return nil
	}
	return setup.GoFirst(strings.TrimSpace(s.First))
}

func parsePeople(text string, game play.Kind) ([]table.Seat, error) {
	names := strings.Split(text, ",")
	if count, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
		if count < 0 || count > game.MaxPlayers() {
			return nil, fmt.Errorf("%s seats 0 to %d people, not %d", game, game.MaxPlayers(), count)
		}
		names = colours[:count]
	}
	var seats []table.Seat
	for _, name := range names {
		player, err := parsePerson(name)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(seats, func(seat table.Seat) bool { return strings.EqualFold(seat.Name, player.Name) }) {
			return nil, fmt.Errorf("two players are called %s; give each a name of their own", player.Name)
		}
		seats = append(seats, table.Seat{Name: player.Name, Age: player.Age})
	}
	return seats, nil
}

func parsePerson(text string) (play.Player, error) {
	name, age, aged := strings.Cut(text, ":")
	player := play.Player{Name: strings.TrimSpace(name)}
	if aged {
		var err error
		if player.Age, err = strconv.Atoi(strings.TrimSpace(age)); err != nil || player.Age == 0 {
			return player, errors.New("after a colon comes an age in years, as in Ann:34")
		}
	}
	return player, player.Check()
}
