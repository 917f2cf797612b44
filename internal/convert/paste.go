package convert

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/sheet"
)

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
		return Pasted{}, fmt.Errorf("it is over the limit of %d MB; paste less at a time", MaxFileBytes>>20)
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	rows, err := sheet.ReadHTML(page)
	r := &reader{}
	if strings.Contains(text, "\t") {
		r.extension = "tsv"
	}
	separator := r.guessSeparator(text[:min(len(text), sampleBytes)])
	oneLine := !strings.Contains(strings.TrimSpace(text), "\n")
	switch {
	case err != nil || len(rows) > 0:
	case oneLine:
		parts, _ := splitList(strings.ReplaceAll(text, "\t", "\n"), "")
		for _, part := range parts {
			rows = append(rows, sheet.Row{Cells: []sheet.Cell{{Text: part}}})
		}
	case separator != "":
		rows, err = sheet.Split(tableRule.ReplaceAllString(text, ""), separator)
	default:
		lines := listLines(text)
		stripMarkers(lines)
		for _, l := range lines {
			rows = append(rows, sheet.Row{Cells: []sheet.Cell{{Text: l.text}}})
		}
	}
	if err != nil || len(rows) == 0 {
		return Pasted{}, err
	}
	t := &table{rows: rows}
	pasted := Pasted{Header: len(rows) > 1 && (t.hasHeaderWords() || hasCardHeader(rows[:1]))}
	used := t.used()
	for _, row := range rows {
		texts := make([]string, len(used))
		for i, column := range used {
			texts[i] = withoutFootnotes(clean(row.At(column).Text))
		}
		pasted.Rows = append(pasted.Rows, texts)
	}
	return pasted, nil
}
