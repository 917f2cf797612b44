package read

import (
	"strings"

	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

// Paste gives the cells of a clipboard's HTML if that holds a table, or else of
// its text, and whether the first row seems to name the columns.
func Paste(text, page string) (cells [][]string, header bool, err error) {
	rows, err := sheet.ReadHTML(page)
	if err == nil && len(rows) == 0 {
		rows, err = pastedRows(strings.ReplaceAll(text, "\r\n", "\n"))
	}
	if err != nil || len(rows) == 0 {
		return nil, false, err
	}
	g := &Grid{Rows: rows}
	used := g.Used()
	if len(used)*len(rows) > sheet.MaxCells {
		return nil, false, errTooWide
	}
	for _, row := range rows {
		texts := make([]string, len(used))
		for i, column := range used {
			texts[i] = wording.Name(row.At(column).Text)
		}
		cells = append(cells, texts)
	}
	index, _ := findHeader(rows)
	return cells, len(rows) > 1 && (index == 0 || g.StartsWithNames()), nil
}

func pastedRows(text string) ([]sheet.Row, error) {
	f := &File{}
	if strings.Contains(text, "\t") {
		f.ending = ".tsv"
	}
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		text = strings.Join(wording.SplitList(strings.ReplaceAll(text, "\t", "\n"), "").Parts, "\n")
	} else if separator := f.guessSeparator(text); separator != "" {
		return sheet.Split(markdownRule.Replace(text, ""), separator)
	}
	lines := textLines(text)
	stripMarkers(lines)
	var rows []sheet.Row
	for _, cell := range cellsOf(lines) {
		rows = append(rows, sheet.Row{Line: cell.Line, Cells: []sheet.Cell{cell}})
	}
	return rows, nil
}
