// Package results writes what games and replay show of games that were played.
package results

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

func playerNames(game *store.GameSummary) []string {
	names := make([]string, len(game.Players))
	for i, player := range game.Players {
		names[i] = player.Name
	}
	return names
}

// WriteGames writes a line for each saved game.
func WriteGames(w io.Writer, games []store.GameSummary) error {
	rows := [][]string{{"ID", "GAME", "LAST PLAYED", "STATE", "PLAYERS"}}
	for _, game := range games {
		state := fmt.Sprintf("round %d of %d", game.Round, game.Settings.Rounds)
		if game.Over() {
			state = "won by " + strings.Join(game.Winners, " and ")
		}
		rows = append(rows, []string{
			strconv.FormatInt(game.ID, 10), string(game.Game), game.Updated.Format("2006-01-02 15:04"), state, strings.Join(playerNames(&game), ", "),
		})
	}
	return printable.Columns(w, rows)
}

// WriteGamesJSON writes {"games": [...]}.
func WriteGamesJSON(w io.Writer, games []store.GameSummary) error {
	type entry struct {
		ID      int64     `json:"id"`
		Game    play.Kind `json:"game"`
		Players []string  `json:"players"`
		Bots    []string  `json:"bots"`
		Round   int       `json:"round"`
		Rounds  int       `json:"rounds"`
		Over    bool      `json:"over"`
		Winners []string  `json:"winners"`
		Started time.Time `json:"started"`
		Updated time.Time `json:"updated"`
	}
	entries := make([]entry, len(games))
	for i, g := range games {
		entries[i] = entry{
			g.ID, g.Game, playerNames(&g), append([]string{}, g.Bots...), g.Round, g.Settings.Rounds,
			g.Over(), append([]string{}, g.Winners...), g.Started.UTC(), g.Updated.UTC(),
		}
	}
	return printable.JSON(w, map[string][]entry{"games": entries})
}
