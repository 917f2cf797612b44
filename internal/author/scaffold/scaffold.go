// Package scaffold starts a new deck, and holds the JSON Schema that editors use.
package scaffold

import (
	_ "embed" // for the files below
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/safefile"
)

// Schema describes a deck file.
//
//go:embed deck.schema.json
var Schema string

//go:embed first_deck.yaml
var firstDeck string

// Init writes a small commented deck and its schema into folder, making the
// folder if need be, and gives the deck file's path. It replaces nothing.
func Init(folder string) (string, error) {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	if err := checkUnused(folder); err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	isSchema := func(path string) bool {
		old, err := os.ReadFile(path)
		return err == nil && string(old) == Schema
	}
	if err := safefile.WriteBytes(filepath.Join(folder, "deck.schema.json"), isSchema, []byte(Schema)); err != nil {
		return "", err
	}
	path := filepath.Join(folder, "deck.yaml")
	return path, safefile.WriteBytes(path, nil, []byte(deckNamed(filepath.Base(absolute))))
}

// checkUnused guards the rule that a folder is one deck.
func checkUnused(folder string) error {
	if folder == "" {
		return errors.New("the folder's name is empty; give one such as my-deck")
	}
	if isYAML(folder) {
		return fmt.Errorf("init makes a folder, but %s is named like a file; leave the ending off", folder)
	}
	// A folder that cannot be listed is either made next, or fails there.
	entries, _ := os.ReadDir(folder)
	i := slices.IndexFunc(entries, func(entry os.DirEntry) bool { return isYAML(entry.Name()) && entry.Name()[0] != '.' })
	if i >= 0 {
		return fmt.Errorf("%s already exists, so nothing was written; name a new folder", filepath.Join(folder, entries[i].Name()))
	}
	return nil
}

func isYAML(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

func deckNamed(folderName string) string {
	const longestID = 60
	words := match.Fold(folderName)
	if words == "" || words == content.StarterID || len(words) > longestID {
		return firstDeck
	}
	name := cases.Title(language.Und, cases.NoLower).String(strings.NewReplacer("-", " ", "_", " ").Replace(folderName))
	return strings.NewReplacer(
		"id: my-deck", "id: "+strings.ReplaceAll(words, " ", "-"),
		"name: My Deck", "name: "+strconv.Quote(name),
	).Replace(firstDeck)
}
