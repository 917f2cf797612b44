// Package source turns what the user names on the command line into checked
// decks and cards.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/validate"
)

// OpenLibrary is called only when a name is not a path, so that working on
// files never touches the library.
type OpenLibrary func() (*store.Library, error)

// InvalidError is the errors that make decks unfit for use.
type InvalidError struct {
	Diagnostics []deck.Diagnostic
	// Decks hold the texts that the diagnostics point into.
	Decks []*deck.Deck
}

func (e *InvalidError) Error() string {
	return e.Diagnostics[0].String()
}

// Refuse gives an InvalidError for the errors among diagnostics, or nil.
func Refuse(decks []*deck.Deck, diagnostics []deck.Diagnostic) error {
	errs := slices.DeleteFunc(slices.Clone(diagnostics), func(d deck.Diagnostic) bool { return d.Severity != deck.Error })
	if len(errs) == 0 {
		return nil
	}
	deck.SortDiagnostics(errs)
	return &InvalidError{Diagnostics: errs, Decks: decks}
}

// IsPath reports whether a DECK argument means a file or folder, not a deck in the library.
func IsPath(name string) bool {
	return hasDeckFile(name) || strings.ContainsAny(name, `/\`)
}

func hasDeckFile(name string) bool {
	_, err := os.Stat(name)
	extension := strings.ToLower(filepath.Ext(name))
	return err == nil || extension == ".yaml" || extension == ".yml"
}

// Decks gives the named decks, files and folders first, or an InvalidError
// if any has an error. Warnings are not looked for.
func Decks(open OpenLibrary, names ...string) ([]*deck.Deck, error) {
	paths, ids := splitNames(names)
	decks, problems := deck.Load(paths...)
	if err := Refuse(decks, append(problems, validate.Errors(decks)...)); err != nil {
		return nil, err
	}
	stored, err := storedDecks(open, ids)
	return append(decks, stored...), err
}

// DecksOrStarter is Decks, except that no names means the library's starter deck, and not a folder of that name.
func DecksOrStarter(open OpenLibrary, names ...string) ([]*deck.Deck, error) {
	if len(names) > 0 {
		return Decks(open, names...)
	}
	return storedDecks(open, []string{content.StarterID})
}

// Unchecked gives the named decks with what reading them found. A deck from
// the library is read from its exported YAML, so that problems have lines.
func Unchecked(open OpenLibrary, names ...string) ([]*deck.Deck, []deck.Diagnostic, error) {
	paths, ids := splitNames(names)
	decks, problems := deck.Load(paths...)
	stored, err := storedDecks(open, ids)
	if err != nil {
		return nil, nil, err
	}
	for _, d := range stored {
		var exported bytes.Buffer
		if err := deck.Write(&exported, d); err != nil {
			return nil, nil, err
		}
		if exported.Len() <= deck.MaxFileBytes {
			reread, more := deck.Parse(d.ID, exported.Bytes())
			copyAssets(reread, d)
			d, problems = reread, append(problems, more...)
		}
		decks = append(decks, d)
	}
	return decks, problems, nil
}

func copyAssets(to, from *deck.Deck) {
	byPath := map[string]deck.Asset{}
	for asset := range from.Assets() {
		byPath[asset.Path] = *asset
	}
	for asset := range to.Assets() {
		asset.Digest, asset.Source = byPath[asset.Path].Digest, byPath[asset.Path].Source
	}
}

func splitNames(names []string) (paths, ids []string) {
	for _, name := range names {
		if IsPath(name) {
			paths = append(paths, name)
		} else if !slices.Contains(ids, name) {
			ids = append(ids, name)
		}
	}
	return paths, ids
}

func storedDecks(open OpenLibrary, ids []string) ([]*deck.Deck, error) {
	var decks []*deck.Deck
	for _, id := range ids {
		library, err := open()
		if err != nil {
			return nil, err
		}
		d, err := library.Deck(id)
		if errors.Is(err, store.ErrNoDeck) {
			return nil, fmt.Errorf("there is no file or folder %q, and %w", id, err)
		} else if err != nil {
			return nil, err
		}
		decks = append(decks, d)
	}
	return decks, nil
}

// DeckIDsStarting serves shell completion, so an unreadable library gives none.
func DeckIDsStarting(open OpenLibrary, typed string) (ids []string) {
	library, err := open()
	if err != nil {
		return nil
	}
	summaries, _ := library.Decks()
	for _, summary := range summaries {
		if strings.HasPrefix(summary.ID, typed) {
			ids = append(ids, summary.ID)
		}
	}
	return ids
}
