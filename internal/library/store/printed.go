package store

import (
	"database/sql"
	"errors"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

// Printed is what has been printed of one deck in one format.
type Printed struct {
	DeckID, Format string
	Cards          []PrintedCard
	// Looks holds the colour and pattern that each category was given.
	Looks map[string]int
}

// PrintedCard has a digest of a card's text, and one of its aliases and rejects.
type PrintedCard struct {
	ID, Digest, Extras string
}

// Printed gives what SavePrinted has kept, which is empty for a deck that was never printed.
func (l *Library) Printed(deckID, format string) (Printed, error) {
	const where = ` WHERE deck_id = ? AND format = ?`
	columns := func(c *PrintedCard) []any { return []any{&c.ID, &c.Digest, &c.Extras} }
	cards, cardsErr := collect(l.db, columns,
		`SELECT card_id, digest, coalesce(extras, '') FROM printed_cards`+where, deckID, format)
	looks, err := l.counts(`SELECT category, look FROM printed_looks`+where, deckID, format)
	return Printed{deckID, format, cards, looks}, errors.Join(cardsErr, err)
}

// counts adds up the rows of a query, each a key and a number.
func (l *Library) counts(query string, args ...any) (map[string]int, error) {
	counts := map[string]int{}
	scan := func(rows *sql.Rows) error {
		var key string
		var count int
		err := rows.Scan(&key, &count)
		counts[key] += count
		return err
	}
	return counts, eachRow(l.db, scan, query, args...)
}

// SavePrinted adds to what is kept. Cards that it does not name stay as they
// were, since printing a few cards does not undo the others.
func (l *Library) SavePrinted(runs ...Printed) error {
	return l.write(func(tx *sql.Tx) error {
		for _, run := range runs {
			if err := putPrintedCards(tx, run); err != nil {
				return err
			}
			for category, look := range run.Looks {
				const put = `REPLACE INTO printed_looks VALUES (?, ?, ?, ?)`
				if _, err := tx.Exec(put, run.DeckID, run.Format, category, look); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func putPrintedCards(tx *sql.Tx, run Printed) error {
	// A statement for each card would take twice as long.
	const cardsPerStatement = 100
	for cards := range slices.Chunk(run.Cards, cardsPerStatement) {
		values := []any{run.DeckID, run.Format}
		for _, card := range cards {
			values = append(values, card.ID, card.Digest, card.Extras)
		}
		rows := strings.Repeat(", (?1, ?2, ?, ?, ?)", len(cards))[1:]
		_, err := tx.Exec(`INSERT INTO printed_cards (deck_id, format, card_id, digest, extras) VALUES`+rows+`
			ON CONFLICT DO UPDATE SET digest = excluded.digest, extras = excluded.extras,
				times = times + 1, body_at_upgrade = NULL`, values...)
		if err != nil {
			return err
		}
	}
	return nil
}

// PrintedWithoutExtras gives, by id, a deck's cards that were last printed by a release that printed no
// aliases. A subject that has changed in the library since the upgrade is given as it was then; any other is nil.
func (l *Library) PrintedWithoutExtras(deckID string) (map[string]*deck.Subject, error) {
	cards := map[string]*deck.Subject{}
	scan := func(rows *sql.Rows) error {
		var id string
		var then *deck.Subject
		err := rows.Scan(&id, asJSON(&then))
		cards[id] = then
		return err
	}
	return cards, eachRow(l.db, scan, `
		SELECT card_id, CASE WHEN body_at_upgrade != body THEN body_at_upgrade ELSE 'null' END
		FROM printed_cards LEFT JOIN cards ON cards.deck_id = printed_cards.deck_id AND cards.id = card_id
		WHERE printed_cards.deck_id = ? AND extras IS NULL`, deckID)
}

// SaveExtras fills in, by id, what cards from PrintedWithoutExtras are to be compared with.
func (l *Library) SaveExtras(deckID string, extras map[string]string) error {
	return l.write(func(tx *sql.Tx) error {
		for id, digest := range extras {
			_, err := tx.Exec(`UPDATE printed_cards SET extras = ?, body_at_upgrade = NULL
				WHERE deck_id = ? AND card_id = ? AND extras IS NULL`, digest, deckID, id)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Uses says how often each card was printed, in any format, or dealt to a person. Its keys are Refs in lower case.
func (l *Library) Uses() (map[string]int, error) {
	counts, err := l.counts(`SELECT deck_id || '/' || card_id, times FROM printed_cards
		UNION ALL SELECT deck_id || '/' || card_id, 1` + dealtToPeople)
	uses := map[string]int{}
	for ref, count := range counts {
		uses[strings.ToLower(ref)] += count
	}
	return uses, err
}
