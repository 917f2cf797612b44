// Package sheet reads and writes grids of text: CSV and its kin, and xlsx.
// It knows nothing of cards.
package sheet

import "strings"

// MaxCells bounds a file's grids, counting the empty cells left of a used one.
const MaxCells = 4_000_000

// Sheet is one grid. A text file has one, with no name.
type Sheet struct {
	Name   string
	Hidden bool
	Rows   []Row
}

// Row is a row that is not empty.
type Row struct {
	// Line is the row's number in a workbook, or the line on which it starts.
	Line   int
	Cells  []Cell
	Hidden bool
}

// Cell is the text of one cell.
type Cell struct {
	Text string
	// Number says that a workbook holds a number, or a text just like one: its point is a decimal point.
	Number bool
}

// Blank reports whether the cell shows nothing.
func (c Cell) Blank() bool {
	return strings.TrimSpace(c.Text) == ""
}

// At gives the cell in a column counted from 0, or an empty cell outside the row.
func (r Row) At(column int) Cell {
	if column < 0 || column >= len(r.Cells) {
		return Cell{}
	}
	return r.Cells[column]
}

// Filled lists the columns whose cells are not blank.
func (r Row) Filled() []int {
	var columns []int
	for i, cell := range r.Cells {
		if !cell.Blank() {
			columns = append(columns, i)
		}
	}
	return columns
}

// String joins the cells that are not blank, for messages.
func (r Row) String() string {
	var texts []string
	for _, column := range r.Filled() {
		texts = append(texts, strings.TrimSpace(r.Cells[column].Text))
	}
	return strings.Join(texts, ", ")
}
