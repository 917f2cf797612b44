// Package convert turns the files that hosts already have into decks, and
// decks into files that it reads back.
//
// An import has three steps. A reader (read*.go) gives a source: rows of named
// fields, whatever the format. A mapping (map*.go) gives each field its role, by
// flags, then names, then content, and makes an entry of each row. Last, the cards
// are doubted: an import that looks misread stops, and advice shows the flags that
// read it otherwise.
// An entry that gives no card is reported, never dropped.
package convert

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

var errTooLarge = fmt.Errorf("it is over the limit of %d MB; split it into smaller parts", deck.MaxFileBytes>>20)

// Result is what came of a file.
type Result struct {
	// Deck has no cards if no entry gave one.
	Deck *deck.Deck
	// YAML is Deck as a file. It passes check with no error.
	YAML []byte
	// Notes say how the file was read, and name each guess with the flag that overrides it.
	Notes   []string
	Skipped []Skip

	parseWarnings int
}

// ImportFile reads the file at path, or stdin if path is "-".
func ImportFile(path string, stdin io.Reader, options Options) (*Result, error) {
	name, input := "", stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w; check the path", path, errors.Unwrap(err))
		}
		defer func() { _ = file.Close() }()
		name, input = filepath.Base(path), file
	}
	data, err := io.ReadAll(io.LimitReader(input, deck.MaxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%w; name one file", err)
	}
	result, err := Import(name, data, options)
	if err != nil && name != "" {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return result, err
}

// Import converts a file's content. The name, which may be empty, names the
// deck and hints at the format.
func Import(name string, data []byte, options Options) (*Result, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	if len(data) > deck.MaxFileBytes {
		return nil, errTooLarge
	}
	file, err := readSource(name, data, options)
	if err != nil {
		return nil, err
	}
	advice := advice{*file, &grid{}}
	if len(file.grids) > 0 {
		advice.grid = file.grids[0].start()
	}
	im := &importer{source: file}
	err = im.makeCards()
	if errors.As(err, new(unclear)) {
		return nil, errors.New(strings.Join(slices.Concat([]string{err.Error()}, advice.columns(), advice.ways(true)), "\n"))
	}
	if err != nil {
		return nil, err
	}
	im.identify()
	result, err := im.finish()
	if err != nil {
		return nil, err
	}
	if result.Cards() == 0 {
		if ways := advice.ways(options.namesColumns()); ways != nil {
			im.notes = slices.Concat(im.notes, advice.columns(), ways)
		}
	}
	slices.SortStableFunc(im.skipped, func(a, b Skip) int {
		return cmp.Or(cmp.Compare(a.At.Sheet, b.At.Sheet), a.At.Line-b.At.Line, a.At.Entry-b.At.Entry)
	})
	result.Notes, result.Skipped = im.notes, im.skipped
	return result, nil
}

// importer takes a file's rows to cards.
type importer struct {
	*source
	// entries are the would-be cards, and after makeCards the cards.
	entries []*entry
	// keysFromOne says that the file marks correct options by position.
	keysFromOne bool
	// onTrial says that the flags are only a suggestion, which has to stand up to every doubt.
	onTrial bool
}

func (im *importer) makeCards() error {
	if im.deckText != "" {
		return im.takeOwnDeck()
	}
	if err := im.mapGrids(); err != nil {
		return err
	}
	if err := im.resolveKeys(); err != nil {
		return err
	}
	offered := slices.Clone(im.entries)
	if err := im.build(); err != nil {
		return err
	}
	return im.doubt(offered)
}
