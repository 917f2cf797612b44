// Package convert turns the files that hosts already have into decks, and
// decks into spreadsheets that it reads back.
//
// A reader for each format finds entries: a prompt with one answer or a list.
// One builder then makes cards of them, so every format gets the same numbers,
// ids and checks. An entry that gives no card is reported, never dropped.
package convert

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

// MaxFileBytes is the size of the largest file that is read.
const MaxFileBytes = deck.MaxFileBytes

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

// Skip is an entry, or one answer of a list, that was left out.
type Skip struct {
	At     Place
	Reason string
	Text   string
}

// Place is where an entry stands in its file.
type Place struct {
	Sheet string
	Line  int
	// Entry counts from 1 in JSON, which may be all on one line.
	Entry int
}

// String gives "line 4", "line 1, entry 37" or "sheet Films, row 4".
func (p Place) String() string {
	switch {
	case p.Sheet != "":
		return fmt.Sprintf("sheet %s, row %d", p.Sheet, p.Line)
	case p.Entry > 0:
		return fmt.Sprintf("line %d, entry %d", p.Line, p.Entry)
	}
	return fmt.Sprintf("line %d", p.Line)
}

// ImportFile reads the file at path, or stdin if path is "-".
func ImportFile(path string, stdin io.Reader, options Options) (*Result, error) {
	if path == "-" {
		return importFrom("", stdin, options)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; check the path", path, withoutPath(err))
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
		return nil, fmt.Errorf("cannot read it: %w; name one file", withoutPath(err))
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
		return nil, fmt.Errorf("it is over the limit of %d MB; split it into smaller files", MaxFileBytes>>20)
	}
	extension := filepath.Ext(name)
	r := &reader{
		options:   options,
		stem:      clean(strings.TrimSuffix(name, extension)),
		extension: strings.ToLower(strings.TrimPrefix(extension, ".")),
	}
	if err := r.read(data); err != nil {
		return nil, err
	}
	return r.build()
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
