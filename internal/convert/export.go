package convert

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/safefile"
)

// ExportFormats are the formats that Export writes. The first is the default.
func ExportFormats() []string {
	return []string{"yaml", "json", "csv", "xlsx"}
}

// ExportFormatOf gives the format that a file's ending names, or "".
func ExportFormatOf(path string) string {
	ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if ending == "yml" {
		return "yaml"
	}
	if slices.Contains(ExportFormats(), ending) {
		return ending
	}
	return ""
}

// Export writes a deck in one of ExportFormats. Import reads each back to the same deck.
func Export(w io.Writer, d *deck.Deck, format string) error {
	switch format {
	case "yaml":
		return deck.Write(w, d)
	case "json":
		return deck.WriteJSON(w, d)
	case "csv":
		return sheet.WriteCSV(w, ownRows(d))
	case "xlsx":
		widths := make([]float64, len(ownColumns))
		for i, name := range ownColumns {
			widths[i] = max(12, map[string]float64{"id": 24, "category": 24, "prompt": 56, "answer": 28, "aliases": 28, "note": 48, "source": 32}[name])
		}
		return sheet.WriteXLSX(w, "Cards", widths, ownRows(d))
	}
	return fmt.Errorf("there is no format %q; choose from %s", format, strings.Join(ExportFormats(), ", "))
}

// The columns of an exported table. Its rows are the deck, then each card,
// with a subject's answers and rejects on rows of their own under its id.
var ownColumns = []string{
	"type", "id", "category", "prompt", "answer", "unit", "aliases", "exact", "note", "kind", "expect",
	"optional_words", "tags", "source", "as_of", "allow", "name", "language", "license", "authors", "format",
}

// ownFormat is the version of that layout.
const ownFormat = 1

// fields is one row, by the names of its columns.
type fields map[string]string

func ownRows(d *deck.Deck) [][]string {
	rows := [][]string{ownColumns}
	add := func(f fields) {
		row := make([]string, len(ownColumns))
		for i, name := range ownColumns {
			row[i] = f[name]
		}
		rows = append(rows, row)
	}
	add(fields{"type": "deck", "id": d.ID, "name": d.Name, "language": d.Language, "license": d.License, "authors": joinCell(d.Authors), "format": strconv.Itoa(ownFormat)})
	for _, s := range d.Subjects {
		f := cardFields("subject", s.Card, d)
		if f["optional_words"] = joinCell(s.OptionalWords); s.Expect > 0 {
			f["expect"] = strconv.Itoa(s.Expect)
		}
		add(f)
		for _, a := range s.Answers {
			add(fields{"type": "answer", "id": s.ID, "answer": a.Name, "aliases": joinCell(a.Aliases), "exact": map[bool]string{true: "yes"}[a.Exact]})
		}
		for _, wrong := range s.Reject {
			add(fields{"type": "reject", "id": s.ID, "answer": wrong.Name, "note": wrong.Why})
		}
	}
	for _, q := range d.Questions {
		f := cardFields("question", q.Card, d)
		f["answer"], f["unit"] = q.Answer.String(), q.Unit
		add(f)
	}
	return rows
}

func cardFields(sort string, c deck.Card, d *deck.Deck) fields {
	f := fields{"type": sort, "id": c.ID, "prompt": c.Prompt, "note": c.Note, "tags": joinCell(c.Tags), "source": c.Source, "as_of": c.AsOf, "allow": joinCell(c.Allow)}
	if c.Category != d.Name {
		f["category"] = c.Category
	}
	if c.Kind != deck.Things && c.Kind != deck.Quantity {
		f["kind"] = string(c.Kind)
	}
	return f
}

var escapeBars = strings.NewReplacer(`\`, `\\`, "|", `\|`)

// joinCell puts several texts in one cell, parted by bars.
func joinCell(texts []string) string {
	escaped := make([]string, len(texts))
	for i, text := range texts {
		escaped[i] = escapeBars.Replace(text)
	}
	return strings.Join(escaped, " | ")
}

func splitCell(cell string) []string {
	var texts []string
	var text []byte
	for i := 0; i <= len(cell); i++ {
		switch {
		case i == len(cell) || cell[i] == '|':
			if text = bytes.TrimSpace(text); len(text) > 0 {
				texts, text = append(texts, string(text)), nil
			}
		case cell[i] == '\\' && i+1 < len(cell) && (cell[i+1] == '\\' || cell[i+1] == '|'):
			i++
			fallthrough
		default:
			text = append(text, cell[i])
		}
	}
	return texts
}

// ExportFile writes a deck to path, whole or not at all. Unless forced, it
// replaces only an export of the same deck that is still laid out as export wrote it.
func ExportFile(path string, d *deck.Deck, format string, force bool) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !force && !isExport(path, d.ID, format) {
		return fmt.Errorf("%s exists and is not this deck as export writes it, so it was left alone; choose another name, or say --force to replace it", path)
	}
	return safefile.Write(path, func(string) bool { return true }, func(w io.Writer) error { return Export(w, d, format) })
}

func isExport(path, deckID, format string) bool {
	result, err := ImportFile(path, nil, Options{})
	if err != nil || result.Deck.ID != deckID {
		return false
	}
	var again bytes.Buffer
	old, err := os.ReadFile(path)
	return err == nil && Export(&again, result.Deck, format) == nil && bytes.Equal(old, again.Bytes())
}
