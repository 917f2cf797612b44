// Package report writes diagnostics for people, programs and pull requests.
package report

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/yamltext"
)

const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
)

// Text writes each diagnostic with its source line, taken from decks, and a caret.
func Text(w io.Writer, diagnostics []deck.Diagnostic, decks []*deck.Deck) error {
	useColour := printable.WantsColour(w)
	paint := func(style, text string) string {
		if !useColour {
			return text
		}
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	linesOf := sourceLines(decks)
	out := bufio.NewWriter(w)
	for _, d := range diagnostics {
		style := yellow
		if d.Severity == deck.Error {
			style = red
		}
		fmt.Fprintf(out, "%s: %s: %s [%s]\n", paint(bold, printable.Line(d.Pos.String())), paint(style, string(d.Severity)), printable.Line(d.Message), d.Rule)
		if before, after := excerpt(linesOf(d.Pos.File), d.Pos); strings.TrimSpace(before+after) != "" {
			number := strconv.Itoa(d.Pos.Line)
			fmt.Fprintf(out, "  %s | %s%s\n", number, before, after)
			fmt.Fprintf(out, "  %*s | %*s%s\n", len(number), "", uniseg.StringWidth(before), "", paint(style, "^"))
		}
	}
	return out.Flush()
}

func sourceLines(decks []*deck.Deck) func(file string) *yamltext.Lines {
	texts, indexed := map[string]string{}, map[string]*yamltext.Lines{}
	for _, d := range decks {
		for _, file := range d.Files {
			texts[file.Name] = file.Text
		}
	}
	return func(file string) *yamltext.Lines {
		if indexed[file] == nil {
			indexed[file] = yamltext.IndexLines(texts[file])
		}
		return indexed[file]
	}
}

// excerpt splits a line at a position, keeping a screenful of it.
func excerpt(lines *yamltext.Lines, pos deck.Position) (before, after string) {
	const reach = 60
	fromStart := lines.From(pos.Line, pos.Column-reach)
	fromCaret := lines.From(pos.Line, pos.Column)
	cutOff := lines.From(pos.Line, max(pos.Column, reach)+reach)
	before = printable.Line(fromStart[:len(fromStart)-len(fromCaret)])
	after = printable.Line(fromCaret[:len(fromCaret)-len(cutOff)])
	if len(fromStart) < len(lines.Line(pos.Line)) {
		before = "…" + before
	}
	if cutOff != "" {
		after += "…"
	}
	return before, after
}

// Tally counts the diagnostics in words: "2 errors, 1 warning".
func Tally(diagnostics []deck.Diagnostic) string {
	errors := 0
	for _, d := range diagnostics {
		if d.Severity == deck.Error {
			errors++
		}
	}
	var parts []string
	if errors > 0 {
		parts = append(parts, printable.Count(errors, "error"))
	}
	if warnings := len(diagnostics) - errors; warnings > 0 {
		parts = append(parts, printable.Count(warnings, "warning"))
	}
	if len(parts) == 0 {
		return "no problems"
	}
	return strings.Join(parts, ", ")
}
