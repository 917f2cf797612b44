package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"github.com/antedeck/antedeck/deck"
)

const noAssets = "{}"

// storedAsset reads a picture or font from the library when it is needed.
type storedAsset struct {
	library *Library
	digest  string
}

func (a storedAsset) Bytes() (data []byte, err error) {
	err = a.library.db.QueryRow("SELECT data FROM assets WHERE digest = ?", a.digest).Scan(&data)
	if err != nil {
		return nil, fmt.Errorf("cannot read it from the library (%w); add the deck again from its YAML", err)
	}
	return data, nil
}

// digestsOf gives a row's `assets` column. Nil assets are passed over.
func digestsOf(assets ...*deck.Asset) string {
	digests := map[string]string{}
	for _, asset := range assets {
		if asset != nil && asset.Digest != "" {
			digests[asset.Path] = asset.Digest
		}
	}
	text, _ := json.Marshal(digests) // A map of strings cannot fail.
	return string(text)
}

// attach gives assets, which have only their paths, the content that a row's `assets` column names.
func (l *Library) attach(column string, assets ...*deck.Asset) error {
	if column == noAssets {
		return nil
	}
	var digests map[string]string
	err := json.Unmarshal([]byte(column), &digests)
	for _, asset := range assets {
		if asset != nil && digests[asset.Path] != "" {
			asset.Digest = digests[asset.Path]
			asset.Source = storedAsset{l, asset.Digest}
		}
	}
	return err
}

func putAssets(tx *sql.Tx, assets iter.Seq[*deck.Asset]) error {
	for asset := range assets {
		if asset == nil || asset.Digest == "" {
			continue
		}
		if err := putAsset(tx, asset); err != nil {
			return fmt.Errorf("%s: %w", asset.Path, err)
		}
	}
	return nil
}

func putAsset(tx *sql.Tx, asset *deck.Asset) error {
	var isStored bool
	err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM assets WHERE digest = ?)", asset.Digest).Scan(&isStored)
	if err != nil || isStored {
		return err
	}
	data, err := asset.Bytes()
	if err != nil {
		return err
	}
	if sum := sha256.Sum256(data); hex.EncodeToString(sum[:]) != asset.Digest {
		return errors.New("it has changed since its deck was read; run the command again")
	}
	_, err = tx.Exec("INSERT INTO assets (digest, data) VALUES (?, ?)", asset.Digest, data)
	return err
}

func dropUnusedAssets(tx *sql.Tx) error {
	_, err := tx.Exec(`DELETE FROM assets WHERE digest NOT IN (
		SELECT value FROM decks, json_each(decks.assets)
		UNION SELECT value FROM cards, json_each(cards.assets)
		UNION SELECT value FROM game_cards, json_each(game_cards.assets))`)
	return err
}
