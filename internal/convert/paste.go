package convert

import (
	"strings"

	"github.com/antedeck/antedeck/deck"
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
	if len(text)+len(page) > deck.MaxFileBytes {
		return Pasted{}, errTooLarge
	}
	rows, err := sheet.ReadHTML(page)
	if err == nil && len(rows) == 0 {
		rows, err = pastedRows(strings.ReplaceAll(text, "\r\n", "\n"))
	}
	if err != nil || len(rows) == 0 {
		return Pasted{}, err
	}
	g := &grid{rows: rows}
	used := g.used()
	if len(used)*len(rows) > sheet.MaxCells {
		return Pasted{}, errTooWide
	}
	pasted := Pasted{Header: len(rows) > 1 && (namesSome(rows[0]) || g.startsWithNames())}
	for _, row := range rows {
		texts := each(used, func(column int) string { return cleanName(row.At(column).Text) })
		pasted.Rows = append(pasted.Rows, texts)
	}
	return pasted, nil
}

func pastedRows(text string) ([]sheet.Row, error) {
	f := &source{}
	if strings.Contains(text, "\t") {
		f.ending = ".tsv"
	}
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		text = strings.Join(splitList(text, "").parts, "\n")
	} else if separator := f.guessSeparator(text); separator != "" {
		return sheet.Split(markdownRule.Replace(text, ""), separator)
	}
	lines := textLines(text)
	stripMarkers(lines)
	return each(lines, func(l *line) sheet.Row { return sheet.Row{Line: l.number, Cells: []sheet.Cell{l.cell()}} }), nil
}
