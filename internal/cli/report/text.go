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
	lineAt := sourceLines(decks)
	out := bufio.NewWriter(w)
	for _, d := range diagnostics {
		style := yellow
		if d.Severity == deck.Error {
			style = red
		}
		fmt.Fprintf(out, "%s: %s: %s [%s]\n", paint(bold, printable.Line(d.Pos.String())), paint(style, string(d.Severity)), printable.Line(d.Message), d.Rule)
		if line := lineAt(d.Pos); strings.TrimSpace(line) != "" {
			before, after := excerpt(line, d.Pos.Column)
			number := strconv.Itoa(d.Pos.Line)
			fmt.Fprintf(out, "  %s | %s%s\n", number, before, after)
			fmt.Fprintf(out, "  %*s | %*s%s\n", len(number), "", uniseg.StringWidth(before), "", paint(style, "^"))
		}
	}
	return out.Flush()
}

func sourceLines(decks []*deck.Deck) func(deck.Position) string {
	texts, split := map[string]string{}, map[string][]string{}
	for _, d := range decks {
		for _, file := range d.Files {
			texts[file.Name] = file.Text
		}
	}
	return func(pos deck.Position) string {
		if split[pos.File] == nil {
			split[pos.File] = strings.Split(texts[pos.File], "\n")
		}
		if lines := split[pos.File]; pos.Line >= 1 && pos.Line <= len(lines) {
			return lines[pos.Line-1]
		}
		return ""
	}
}

// excerpt splits a line at a column, keeping a screenful of it.
func excerpt(line string, column int) (before, after string) {
	const reach = 60
	start, caret, end := 0, len(line), len(line)
	seen := 0
	for offset := range line {
		seen++
		switch seen {
		case column - reach:
			start = offset
		case column:
			caret = offset
		}
		if seen == max(column, reach)+reach {
			end = offset
			break
		}
	}
	before, after = printable.Line(line[start:min(caret, end)]), printable.Line(line[min(caret, end):end])
	if start > 0 {
		before = "…" + before
	}
	if end < len(line) {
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
