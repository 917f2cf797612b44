package store

import (
	"database/sql"
	"errors"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// cardsDeck is what a saved game keeps of a card's deck. Its JSON is a stored format.
type cardsDeck struct {
	Name     string     `json:"name,omitempty"`
	Language string     `json:"language,omitempty"`
	Look     *deck.Look `json:"look,omitempty"`
}

func putGameCard(tx *sql.Tx, gameID int64, position int, card anyCard) error {
	assets := append(card.Look.Assets(), card.Image)
	if err := putAssets(tx, slices.Values(assets)); err != nil {
		return err
	}
	from := cardsDeck{card.DeckName, card.Language, card.Look}
	_, err := tx.Exec(`
		INSERT INTO game_cards (game_id, position, deck_id, card_id, body, deck, assets) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		gameID, position, card.DeckID, card.ID, asJSON(card.whole), asJSON(&from), digestsOf(assets...))
	return err
}

func (l *Library) readGameCards(db querier, g *Game) error {
	const cards = `SELECT body, deck_id, deck, assets FROM game_cards WHERE game_id = ? ORDER BY position`
	cardType := questionType
	if g.Game == play.Lists {
		cardType = subjectType
	}
	// It gathers the cards, and takes the header of each one's deck in turn.
	var d deck.Deck
	scan := func(rows *sql.Rows) error {
		var from cardsDeck
		var row cardRow
		if err := rows.Scan(&row.body, &d.ID, asJSON(&from), &row.assets); err != nil {
			return err
		}
		d.Name, d.Language, d.Look = from.Name, from.Language, from.Look
		return errors.Join(l.attach(row.assets, d.Look.Assets()...), l.appendCard(&d, cardType, row))
	}
	err := eachRow(db, scan, cards, g.ID)
	g.Record.Subjects, g.Record.Questions = d.Subjects, d.Questions
	return err
}
