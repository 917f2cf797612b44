package deckfiles

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/safefile"
)

// Start writes a deck with no cards, unless path already holds one. A path that does not end
// as a deck's file does is a folder. It reports whether it wrote.
func Start(path string) (bool, error) {
	info, err := os.Stat(path)
	isFile := err == nil && !info.IsDir() || err != nil && isYAML(path)
	isEmptyFile := err == nil && isFile && info.Size() == 0
	if len(Names(path)) > 0 && !isEmptyFile {
		return false, nil
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return false, err
	}
	title, file := filepath.Base(absolute), filepath.Join(path, "deck.yaml")
	if isFile {
		title, file = strings.TrimSuffix(title, filepath.Ext(title)), path
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return false, err
	}
	return true, safefile.WriteBytes(file, nil, headerFor(title))
}

func headerFor(title string) []byte {
	id := strings.ReplaceAll(match.Fold(title), " ", "-")
	if !isID(id) || id == content.StarterID {
		id, title = "my-deck", ""
	}
	words := strings.NewReplacer("-", " ", "_", " ").Replace(cmp.Or(title, id))
	name := cases.Title(language.Und, cases.NoLower).String(words)
	return fmt.Appendf(nil, "format: 1\ndeck:\n  id: %s\n  name: %q\n", id, name)
}
