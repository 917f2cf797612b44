package store

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/antedeck/antedeck/play"
)

const summaryColumns = `id, game, players, settings, bots, round, winners, started, updated`

// dealtToPeople picks the cards that were dealt in games that a person took part in.
const dealtToPeople = ` FROM game_cards JOIN games ON games.id = game_id
	WHERE position < dealt AND json_array_length(bots) < json_array_length(players) `

type unixMillis time.Time

func (t *unixMillis) Scan(stored any) error {
	millis, _ := stored.(int64)
	*t = unixMillis(time.UnixMilli(millis))
	return nil
}

func (s *GameSummary) columns() []any {
	return []any{
		&s.ID, &s.Game, asJSON(&s.Players), asJSON(&s.Settings), asJSON(&s.Bots), &s.Round, asJSON(&s.Winners),
		(*unixMillis)(&s.Started), (*unixMillis)(&s.Updated),
	}
}

// Games lists the saved games, the one played last first.
func (l *Library) Games() ([]GameSummary, error) {
	return collect(l.db, (*GameSummary).columns, `SELECT `+summaryColumns+` FROM games ORDER BY updated DESC, id DESC`)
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
	return l.counts(`SELECT deck_id || '/' || card_id, count(*)`+dealtToPeople+`AND game = ? GROUP BY 1`, game)
}

// GamesWithDeck lists, oldest first, the games in which a person was dealt a card of the deck.
func (l *Library) GamesWithDeck(deckID string) ([]int64, error) {
	const query = `SELECT DISTINCT game_id` + dealtToPeople + `AND deck_id = ? COLLATE NOCASE ORDER BY game_id`
	return collect(l.db, func(id *int64) []any { return []any{id} }, query, deckID)
}

// readGame needs no transaction: the cards never change, and the moves come from one query.
func (l *Library) readGame(db querier, id int64) (*Game, error) {
	g := &Game{}
	row := db.QueryRow(`SELECT `+summaryColumns+`, state, revision FROM games WHERE id = ?`, id)
	err := row.Scan(append(g.columns(), &g.State, &g.Revision)...)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, orNoGame(err, id)
	}
	if err == nil {
		const moves = `SELECT body FROM game_moves WHERE game_id = ? ORDER BY position`
		g.Record.Setup = play.Setup{Game: g.Game, Players: g.Players, Settings: g.Settings}
		g.Record.Moves, err = collect(db, func(m *play.Move) []any { return []any{asJSON(m)} }, moves, id)
		err = errors.Join(l.readGameCards(db, g), err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read saved game %d: %w", id, err)
	}
	return g, nil
}
