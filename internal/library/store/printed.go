package store

import (
	"database/sql"
	"errors"
)

// Printed is what has been printed of one deck in one format.
type Printed struct {
	DeckID, Format string
	// Digests holds, by card id, a digest of the text that was printed.
	Digests map[string]string
	// Looks holds the colour and pattern that each category was given.
	Looks map[string]int
}

// Printed gives what SavePrinted has kept, which is empty for a deck that was never printed.
func (l *Library) Printed(deckID, format string) (Printed, error) {
	const where = ` WHERE deck_id = ? AND format = ?`
	digests, digestsErr := readPairs[string](l.db.Query(`SELECT card_id, digest FROM printed_cards`+where, deckID, format))
	looks, looksErr := readPairs[int](l.db.Query(`SELECT category, look FROM printed_looks`+where, deckID, format))
	return Printed{deckID, format, digests, looks}, errors.Join(digestsErr, looksErr)
}

func readPairs[V string | int](rows *sql.Rows, err error) (map[string]V, error) {
	pairs := map[string]V{}
	return pairs, eachRow(rows, err)(func(row *sql.Rows) error {
		var key string
		var value V
		err := row.Scan(&key, &value)
		pairs[key] = value
		return err
	})
}

// SavePrinted adds to what is kept. Cards that it does not name stay as they
// were, since printing a few cards does not undo the others.
func (l *Library) SavePrinted(runs ...Printed) error {
	return l.write(func(tx *sql.Tx) error {
		for _, run := range runs {
			if err := writePairs(tx, `INSERT INTO printed_cards VALUES (?, ?, ?, ?)
				ON CONFLICT DO UPDATE SET digest = excluded.digest WHERE digest != excluded.digest`, run, run.Digests); err != nil {
				return err
			}
			if err := writePairs(tx, `INSERT INTO printed_looks VALUES (?, ?, ?, ?)
				ON CONFLICT DO UPDATE SET look = excluded.look WHERE look != excluded.look`, run, run.Looks); err != nil {
				return err
			}
		}
		return nil
	})
}

func writePairs[V string | int](tx *sql.Tx, upsert string, run Printed, pairs map[string]V) error {
	statement, err := tx.Prepare(upsert)
	if err != nil {
		return err
	}
	defer func() { _ = statement.Close() }()
	for key, value := range pairs {
		if _, err := statement.Exec(run.DeckID, run.Format, key, value); err != nil {
			return err
		}
	}
	return nil
}
