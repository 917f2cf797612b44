package convert

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/printable"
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

var columnWidths = map[string]float64{
	"id": 24, "category": 24, "prompt": 56, "answer": 28, "aliases": 28, "note": 48, "source": 32,
}

// Export writes a deck in one of ExportFormats. Import reads each back to the same deck.
func Export(w io.Writer, d *deck.Deck, format string) error {
	switch format {
	case "yaml":
		return deck.Write(w, d)
	case "json":
		return deck.WriteJSON(w, d)
	case "csv", "xlsx":
		rows := ownRows(d)
		if err := checkControls(rows); err != nil {
			return err
		}
		if format == "csv" {
			return sheet.WriteCSV(w, rows)
		}
		widths := each(rows[0], func(name string) float64 { return max(12, columnWidths[name]) })
		return sheet.WriteXLSX(w, "Cards", widths, rows)
	}
	return fmt.Errorf("there is no format %q; choose from %s", format, strings.Join(ExportFormats(), ", "))
}

// checkControls refuses what a terminal would obey in a CSV, and a workbook would lose.
func checkControls(rows [][]string) error {
	isControl := func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\t\n\r", r) }
	for _, row := range rows {
		for column, text := range row {
			if strings.ContainsFunc(text, isControl) {
				return fmt.Errorf("the %s of %s, %q, has a control character, which a sheet cannot hold; "+
					"take it out, or export as YAML or JSON", rows[0][column], printable.Line(row[1]), text)
			}
		}
	}
	return nil
}

// ExportFile writes a deck to path, whole or not at all, with its pictures and font beside it. Unless
// forced, it replaces only an export of the same deck that is still laid out as export wrote it.
func ExportFile(path string, d *deck.Deck, format string, force bool) error {
	if hasContent(path) && !force && !isExport(path, d.ID, format) {
		return fmt.Errorf("%s exists and is not this deck as export writes it, so it was left alone; "+
			"choose another name, or say --force to replace it", path)
	}
	return safefile.Write(path, anyFile, func(w io.Writer) error {
		if err := Export(w, d, format); err != nil {
			return err
		}
		return writeAssets(filepath.Dir(path), d, force)
	})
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
