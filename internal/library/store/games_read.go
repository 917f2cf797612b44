package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

const summaryColumns = `id, game, players, settings, bots, round, winners, started, updated`

// jsonColumn stores and scans a value as JSON text.
type jsonColumn[T any] struct{ value *T }

func asJSON[T any](value *T) jsonColumn[T] { return jsonColumn[T]{value} }

func (c jsonColumn[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(c.value)
	return string(text), err
}

func (c jsonColumn[T]) Scan(stored any) error {
	text, _ := stored.(string)
	return json.Unmarshal([]byte(text), c.value)
}

func (s *GameSummary) scan(rows *sql.Rows, more ...any) error {
	var started, updated int64
	err := rows.Scan(append([]any{
		&s.ID, &s.Game, asJSON(&s.Players), asJSON(&s.Settings), asJSON(&s.Bots), &s.Round, asJSON(&s.Winners), &started, &updated,
	}, more...)...)
	s.Started, s.Updated = time.UnixMilli(started), time.UnixMilli(updated)
	return err
}

// Games lists the saved games, the one played last first.
func (l *Library) Games() (games []GameSummary, err error) {
	err = eachRow(l.db.Query(`SELECT ` + summaryColumns + ` FROM games ORDER BY updated DESC, id DESC`))(func(rows *sql.Rows) error {
		games = append(games, GameSummary{})
		return games[len(games)-1].scan(rows)
	})
	return games, err
}

// LatestUnfinishedGame gives the id of the game to resume when none is named.
func (l *Library) LatestUnfinishedGame() (id int64, err error) {
	err = l.db.QueryRow(`SELECT id FROM games WHERE winners = 'null' ORDER BY updated DESC, id DESC`).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		err = errors.New("the library has no unfinished game; start one with `antedeck play lists`")
	}
	return id, err
}

// PlayCounts says, by Ref, how often each card was dealt in games that a person took part in.
func (l *Library) PlayCounts(game play.Kind) (map[string]int, error) {
	counts := map[string]int{}
	return counts, eachRow(l.db.Query(`
		SELECT deck_id, card_id, count(*) FROM game_cards JOIN games ON games.id = game_id
		WHERE game = ? AND position < dealt AND json_array_length(bots) < json_array_length(players)
		GROUP BY deck_id, card_id`, game))(func(rows *sql.Rows) error {
		var card deck.Card
		var count int
		err := rows.Scan(&card.DeckID, &card.ID, &count)
		counts[card.Ref()] = count
		return err
	})
}

// GamesWithDeck lists, oldest first, the games in which a person was dealt a card of the deck.
func (l *Library) GamesWithDeck(deckID string) (ids []int64, err error) {
	err = eachRow(l.db.Query(`
		SELECT DISTINCT game_id FROM game_cards JOIN games ON games.id = game_id
		WHERE deck_id = ? COLLATE NOCASE AND position < dealt AND json_array_length(bots) < json_array_length(players)
		ORDER BY game_id`, deckID))(func(rows *sql.Rows) error {
		ids = append(ids, 0)
		return rows.Scan(&ids[len(ids)-1])
	})
	return ids, err
}

type queryFunc func(query string, args ...any) (*sql.Rows, error)

// readGame needs no transaction: the cards never change, and the moves come from one query.
func (l *Library) readGame(query queryFunc, id int64) (*Game, error) {
	var g *Game
	err := eachRow(query(`SELECT `+summaryColumns+`, state, revision FROM games WHERE id = ?`, id))(func(rows *sql.Rows) error {
		g = &Game{}
		return g.scan(rows, &g.State, &g.Revision)
	})
	if err == nil && g == nil {
		return nil, orNoGame(sql.ErrNoRows, id)
	}
	if err == nil {
		g.Record.Setup = play.Setup{Game: g.Game, Players: g.Players, Settings: g.Settings}
		err = errors.Join(l.readGameCards(query, g), g.readMoves(query))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read saved game %d: %w", id, err)
	}
	return g, nil
}

func (g *Game) readMoves(query queryFunc) error {
	return eachRow(query(`SELECT body FROM game_moves WHERE game_id = ? ORDER BY position`, g.ID))(func(rows *sql.Rows) error {
		var move play.Move
		err := rows.Scan(asJSON(&move))
		g.Record.Moves = append(g.Record.Moves, move)
		return err
	})
}
