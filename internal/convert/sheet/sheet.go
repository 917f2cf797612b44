// Package sheet reads and writes grids of text: CSV and its kin, and xlsx.
// It knows nothing of cards.
package sheet

import "strings"

// MaxCells bounds a file's grids, counting the empty cells left of a used one.
const MaxCells = 4_000_000

// Sheet is one grid of a workbook.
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
	// Entry counts from 1 in JSON, which may be all on one line.
	Entry int
}

// Cell is the text of one cell.
type Cell struct {
	Text string
	// Items are the values of a cell that holds a list, as in JSON. It then has no Text.
	Items []Cell
	// Line is set for an item that has a line of its own.
	Line int
	// Number says that a program stored a number, so its point is a decimal point.
	Number bool
}

// Blank reports whether the cell shows nothing.
func (c Cell) Blank() bool {
	return strings.TrimSpace(c.Text) == "" && len(c.Items) == 0
}

// Values gives a list's items, or else the cell itself unless it is blank.
func (c Cell) Values() []Cell {
	if c.Items != nil || c.Blank() {
		return c.Items
	}
	return []Cell{c}
}

// String gives the text, or the items between bars.
func (c Cell) String() string {
	if c.Items == nil {
		return strings.TrimSpace(c.Text)
	}
	texts := make([]string, len(c.Items))
	for i, item := range c.Items {
		texts[i] = item.String()
	}
	return strings.Join(texts, " | ")
}

// At gives the cell in a column counted from 0, or an empty cell outside the row.
func (r Row) At(column int) Cell {
	if column < 0 || column >= len(r.Cells) {
		return Cell{}
	}
	return r.Cells[column]
}

// Set puts a cell in a column, and gives the number of cells that the row has gained.
func (r *Row) Set(column int, cell Cell) int {
	missing := max(0, column+1-len(r.Cells))
	r.Cells = append(r.Cells, make([]Cell, missing)...)
	r.Cells[column] = cell
	return missing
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
		texts = append(texts, r.Cells[column].String())
	}
	return strings.Join(texts, ", ")
}
