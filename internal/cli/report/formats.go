package report

import (
	"io"

	"github.com/antedeck/antedeck/deck"
)

// Formats are the ways to write diagnostics, by the name that --format takes.
var Formats = map[string]func(io.Writer, []deck.Diagnostic, []*deck.Deck) error{
	"text":   Text,
	"json":   func(w io.Writer, diagnostics []deck.Diagnostic, _ []*deck.Deck) error { return JSON(w, diagnostics) },
	"github": func(w io.Writer, diagnostics []deck.Diagnostic, _ []*deck.Deck) error { return GitHub(w, diagnostics) },
}
