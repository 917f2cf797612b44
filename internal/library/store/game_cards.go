package store

import (
	"database/sql"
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

func assetsOf(card *deck.Card) []*deck.Asset {
	return append(card.Look.Assets(), card.Image)
}

func putGameCard(tx *sql.Tx, gameID int64, position int, card anyCard) error {
	assets := assetsOf(card.Card)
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
	setup := &g.Record.Setup
	scan := func(rows *sql.Rows) error {
		if g.Game == play.Lists {
			var subject deck.Subject
			err := l.scanGameCard(rows, asJSON(&subject), &subject.Card)
			setup.Subjects = append(setup.Subjects, subject)
			return err
		}
		var question deck.Question
		err := l.scanGameCard(rows, asJSON(&question), &question.Card)
		setup.Questions = append(setup.Questions, question)
		return err
	}
	return eachRow(db, scan, cards, g.ID)
}

func (l *Library) scanGameCard(rows *sql.Rows, body sql.Scanner, card *deck.Card) error {
	var from cardsDeck
	var assets string
	if err := rows.Scan(body, &card.DeckID, asJSON(&from), &assets); err != nil {
		return err
	}
	card.DeckName, card.Language, card.Look = from.Name, from.Language, from.Look
	return l.attach(assets, assetsOf(card)...)
}
