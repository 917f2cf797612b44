// Package convert turns the files that hosts already have into decks, and
// decks into files that it reads back.
//
// An import has three steps. Package read gives rows of named fields, whatever
// the format. A mapping gives each field its job, by flags, then names, then
// content, and makes an entry of each row. Last, the cards are doubted: an
// import that looks misread stops, and shows the flags that read it otherwise.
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
	"github.com/antedeck/antedeck/internal/convert/read"
)

// MaxFileBytes is the size of the largest file that is read.
const MaxFileBytes = deck.MaxFileBytes

var errTooLarge = fmt.Errorf("it is over the limit of %d MB; split it into smaller parts", MaxFileBytes>>20)

// Options settle what a file leaves open.
type Options = read.Options

// Result is what came of a file.
type Result struct {
	// Deck has no cards if no entry gave one.
	Deck *deck.Deck
	// YAML is Deck as a file. It passes check with no error.
	YAML []byte
	// Notes say how the file was read, and name each guess with the flag that overrides it.
	Notes   []string
	Skipped []read.Skip

	parseWarnings int
}

// ImportFile reads the file at path, or stdin if path is "-".
func ImportFile(path string, stdin io.Reader, options Options) (*Result, error) {
	if path == "-" {
		return importFrom("", stdin, options)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; check the path", path, errors.Unwrap(err))
	}
	defer func() { _ = file.Close() }()
	result, err := importFrom(filepath.Base(path), file, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return result, nil
}

func importFrom(name string, input io.Reader, options Options) (*Result, error) {
	data, err := io.ReadAll(io.LimitReader(input, MaxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read it: %w; name one file", cmp.Or(errors.Unwrap(err), err))
	}
	return Import(name, data, options)
}

// Import converts a file's content. The name, which may be empty, names the
// deck and hints at the format.
func Import(name string, data []byte, options Options) (*Result, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	if len(data) > MaxFileBytes {
		return nil, errTooLarge
	}
	file, err := read.Read(name, data, options)
	if err != nil {
		return nil, err
	}
	advice := adviceFor(file)
	im := &importer{File: file}
	err = im.makeCards()
	if stop, ok := errors.AsType[unclearError](err); ok {
		return nil, fmt.Errorf("%w\n%s", err, strings.Join(advice.lines(stop), "\n"))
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
		im.Notes = append(im.Notes, advice.lines(unclearError{})...)
	}
	result.Notes, result.Skipped = im.Notes, inOrder(im.Skipped)
	return result, nil
}

// importer takes a file's rows to cards.
type importer struct {
	*read.File
	header deck.Deck
	// entries are the would-be cards, and after makeCards the cards.
	entries []*entry
	// keysFromOne says that the file marks correct options by position.
	keysFromOne bool
	// onTrial says that the flags are only a suggestion, which has to stand up to every doubt.
	onTrial bool
}

func (im *importer) makeCards() error {
	im.header.Authors = im.Authors
	if im.DeckText != "" {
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

// inOrder sorts by place, with sheets as they came.
func inOrder(skipped []read.Skip) []read.Skip {
	sheets := map[string]int{}
	for _, skip := range skipped {
		sheets[skip.At.Sheet] = cmp.Or(sheets[skip.At.Sheet], len(sheets)+1)
	}
	slices.SortStableFunc(skipped, func(a, b read.Skip) int {
		return cmp.Or(sheets[a.At.Sheet]-sheets[b.At.Sheet], a.At.Line-b.At.Line, a.At.Entry-b.At.Entry)
	})
	return skipped
}

// Pasted is what a clipboard held, as rows of equal length. A list has one column.
type Pasted struct {
	Rows [][]string `json:"rows"`
	// Header says that the first row seems to name the columns.
	Header bool `json:"header"`
}

// Paste reads a clipboard's plain text, or its HTML if that holds a table.
// Bullets, numbering, footnote marks and markup are taken off.
func Paste(text, page string) (Pasted, error) {
	if len(text)+len(page) > MaxFileBytes {
		return Pasted{}, errTooLarge
	}
	rows, header, err := read.Paste(text, page)
	return Pasted{rows, header}, err
}
