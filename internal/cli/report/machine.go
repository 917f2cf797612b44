package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/printable"
)

// Formats are the ways to write diagnostics, by the name that --format takes.
var Formats = map[string]func(io.Writer, []deck.Diagnostic, []*deck.Deck) error{
	"text": Text, "json": asJSON, "github": forGitHub,
}

// asJSON writes {"diagnostics": [...]}.
func asJSON(w io.Writer, diagnostics []deck.Diagnostic, _ []*deck.Deck) error {
	type entry struct {
		File     string        `json:"file"`
		Line     int           `json:"line"`
		Column   int           `json:"column"`
		Severity deck.Severity `json:"severity"`
		Rule     string        `json:"rule"`
		Message  string        `json:"message"`
	}
	entries := make([]entry, len(diagnostics))
	for i, d := range diagnostics {
		entries[i] = entry{d.Pos.File, d.Pos.Line, d.Pos.Column, d.Severity, d.Rule, d.Message}
	}
	return printable.JSON(w, map[string][]entry{"diagnostics": entries})
}

var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// forGitHub writes the workflow commands that annotate a pull request.
func forGitHub(w io.Writer, diagnostics []deck.Diagnostic, _ []*deck.Deck) error {
	for _, d := range diagnostics {
		place := "file=" + escapeProperty.Replace(d.Pos.File)
		if d.Pos.Line > 0 {
			place += fmt.Sprintf(",line=%d,col=%d", d.Pos.Line, d.Pos.Column)
		}
		command := fmt.Sprintf("::%s %s,title=%s::%s", d.Severity, place, d.Rule, escapeMessage.Replace(d.Message))
		if _, err := fmt.Fprintln(w, printable.Line(command)); err != nil {
			return err
		}
	}
	return nil
}
