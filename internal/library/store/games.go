package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/antedeck/antedeck/play"
)

// ErrGameTaken refuses a write from a process that no longer holds the game.
var ErrGameTaken = errors.New("this game was resumed somewhere else, or removed, so it stops here")

// GameSummary is what a list of saved games shows.
type GameSummary struct {
	ID       int64
	Game     play.Kind
	Players  []play.Player
	Settings play.Settings
	// Bots names the players that are bots.
	Bots  []string
	Round int
	// Winners is empty until the game is over.
	Winners          []string
	Started, Updated time.Time
}

// Over reports whether the game was played to its end.
func (s *GameSummary) Over() bool { return len(s.Winners) > 0 }

// Game is a saved game in full.
type Game struct {
	GameSummary
	Record play.Record
	// State is the live table's own JSON.
	State    []byte
	Revision int64
}

// Progress is a change to a saved game.
type Progress struct {
	ID int64
	// Revision is the one that the writer last read or was given.
	Revision int64
	// Moves replace all but the first Kept of the stored ones.
	Kept  int
	Moves []play.Move
	State []byte

	Round, Dealt int
	Winners      []string
}

// CreateGame stores a game's setup, Bots and State, and sets its ID.
func (l *Library) CreateGame(g *Game) error {
	setup, now := &g.Record.Setup, time.Now().UnixMilli()
	return l.write(func(tx *sql.Tx) error {
		err := tx.QueryRow(`INSERT INTO games (game, players, settings, bots, state, started, updated)
			VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			setup.Game, asJSON(&setup.Players), asJSON(&setup.Settings), asJSON(&g.Bots), string(g.State), now, now,
		).Scan(&g.ID)
		cards := cardsOf(setup.Subjects, setup.Questions)
		for i := 0; err == nil && i < len(cards); i++ {
			err = putGameCard(tx, g.ID, i, cards[i])
		}
		return err
	})
}

// SaveGame stores progress, all or nothing, and gives the new revision.
func (l *Library) SaveGame(p Progress) (revision int64, err error) {
	err = l.write(func(tx *sql.Tx) error {
		err := tx.QueryRow(`UPDATE games SET revision = revision + 1, state = ?, round = ?, dealt = ?, winners = ?, updated = ?
			WHERE id = ? AND revision = ? RETURNING revision`,
			string(p.State), p.Round, p.Dealt, asJSON(&p.Winners), time.Now().UnixMilli(), p.ID, p.Revision).Scan(&revision)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrGameTaken
		} else if err != nil {
			return err
		}
		_, err = tx.Exec(`DELETE FROM game_moves WHERE game_id = ? AND position >= ?`, p.ID, p.Kept)
		for i := 0; err == nil && i < len(p.Moves); i++ {
			_, err = tx.Exec(`INSERT INTO game_moves (game_id, position, body) VALUES (?, ?, ?)`, p.ID, p.Kept+i, asJSON(&p.Moves[i]))
		}
		return err
	})
	return revision, err
}

// Game reads a saved game.
func (l *Library) Game(id int64) (*Game, error) {
	return l.readGame(l.db, id)
}

// ClaimGame reads a saved game in order to go on with it. From then on,
// whoever held it before gets ErrGameTaken.
func (l *Library) ClaimGame(id int64) (g *Game, err error) {
	err = l.write(func(tx *sql.Tx) error {
		if _, err = tx.Exec(`UPDATE games SET revision = revision + 1 WHERE id = ?`, id); err == nil {
			g, err = l.readGame(tx, id)
		}
		return err
	})
	return g, err
}

// RemoveGames deletes saved games, all or none.
func (l *Library) RemoveGames(ids ...int64) error {
	return l.write(func(tx *sql.Tx) error {
		for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
			if err := tx.QueryRow(`DELETE FROM games WHERE id = ? RETURNING id`, id).Scan(&id); err != nil {
				return orNoGame(err, id)
			}
		}
		return dropUnusedAssets(tx)
	})
}

// ServerData gives what SaveRoom last kept with a game, or nil. No record holds it.
func (l *Library) ServerData(id int64) (data []byte, err error) {
	err = l.db.QueryRow(`SELECT server_data FROM games WHERE id = ?`, id).Scan(&data)
	return data, orNoGame(err, id)
}

func orNoGame(err error, id int64) error {
	if errors.Is(err, sql.ErrNoRows) {
		return fmt.Errorf("the library has no game %d; `antedeck games` lists those that it has", id)
	}
	return err
}
