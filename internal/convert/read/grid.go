package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/field"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

const (
	// SampleRows is how many rows decide what a column holds.
	SampleRows = 500
	// A row of a card is no wider than a list is long, with points beside each answer.
	maxColumns = 2100
)

var errTooWide = fmt.Errorf("it has more than %d columns or keys; check the --separator, or split it", maxColumns)

// Grid is rows under a header, which may be empty.
type Grid struct {
	// Sheet is empty unless the file is a workbook.
	Sheet string
	// Title is the prompt of a list that has no other.
	Title  string
	Header sheet.Row
	Rows   []sheet.Row
	// Roles are those that the format or the header suggests, by column.
	Roles []field.Role
	// Keyed says that the header is made of keys or the like, and is no row of the file.
	Keyed bool
	// Typed says that each row was a title and the lines under it.
	Typed bool

	columns map[string]int
	cells   int
}

// set puts a cell in the last row, in the column with a name. A new column takes the role.
func (g *Grid) set(name string, role field.Role, cell sheet.Cell) {
	if g.columns == nil {
		g.columns, g.Keyed = map[string]int{}, true
	}
	if cell.Blank() || g.tooLarge() {
		return
	}
	column, known := g.columns[name]
	if !known {
		column = len(g.Roles)
		g.columns[name] = column
		g.Header.Set(column, sheet.Cell{Text: name})
		g.Roles = append(g.Roles, role)
	}
	g.cells += g.Rows[len(g.Rows)-1].Set(column, cell)
}

func (g *Grid) setText(name string, role field.Role, text string) {
	g.set(name, role, sheet.Cell{Text: text})
}

func (g *Grid) tooLarge() bool {
	return len(g.Roles) > maxColumns || g.cells > sheet.MaxCells
}

func (f *File) add(g *Grid) error {
	if g.tooLarge() {
		return errTooWide
	}
	f.Grids = append(f.Grids, g)
	return nil
}

// At gives a row's place in the file.
func (g *Grid) At(row sheet.Row) Place {
	return Place{g.Sheet, row.Line, row.Entry}
}

// Sample gives the first rows.
func (g *Grid) Sample() []sheet.Row {
	return g.Rows[:min(len(g.Rows), SampleRows)]
}

// Start gives a copy of the grid with just its first rows: the wider they are, the fewer.
func (g *Grid) Start() *Grid {
	const mostCells = 10_000
	start := *g
	rows := min(len(g.Sample()), 1+mostCells/max(1, UsualWidth(g.Sample())))
	start.Roles, start.Rows = slices.Clone(g.Roles), slices.Clone(g.Rows[:rows])
	for i, row := range start.Rows {
		start.Rows[i].Cells = slices.Clone(row.Cells)
	}
	return &start
}

// Used lists the columns that hold anything below the header.
func (g *Grid) Used() []int {
	var filled []bool
	for _, row := range g.Rows {
		filled = append(filled, make([]bool, max(0, len(row.Cells)-len(filled)))...)
		for i, cell := range row.Cells {
			filled[i] = filled[i] || !cell.Blank()
		}
	}
	var used []int
	for i := range filled {
		if filled[i] {
			used = append(used, i)
		}
	}
	return used
}

// Texts gives a sample of a column's cells that are not blank.
func (g *Grid) Texts(column int) []string {
	var texts []string
	for _, row := range g.Sample() {
		if text := wording.Clean(row.At(column).String()); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Share is the fraction of a column's Texts that pass a test.
func (g *Grid) Share(column int, test func(string) bool) float64 {
	return tally.Share(g.Texts(column), test)
}

// CountsUp reports whether a column just numbers the rows.
func (g *Grid) CountsUp(column int) bool {
	texts := g.Texts(column)
	steps, previous := 0, 0
	for _, text := range texts {
		number, err := strconv.Atoi(strings.Trim(text, "#.)Qq "))
		if err == nil && number == previous+1 {
			steps++
		}
		previous = number
	}
	return steps > 1 && steps >= len(texts)*3/4
}

// ColumnName gives "3 (Answer)", or a key.
func (g *Grid) ColumnName(column int) string {
	name := wording.Shorten(g.Header.At(column).Text, 60)
	switch {
	case g.Keyed && name != "":
		return name
	case name == "":
		return strconv.Itoa(column + 1)
	}
	return fmt.Sprintf("%d (%s)", column+1, wording.Shorten(name, 30))
}

// Turned gives a row for each column. Every cell keeps its line.
func (g *Grid) Turned() ([]sheet.Row, error) {
	rows := g.Rows
	if g.Header.Cells != nil {
		rows = slices.Concat([]sheet.Row{g.Header}, rows)
	}
	used := (&Grid{Rows: rows}).Used()
	if len(rows)*len(used) > sheet.MaxCells {
		return nil, errTooWide
	}
	var turned []sheet.Row
	for _, column := range used {
		across := sheet.Row{Line: rows[0].Line}
		for _, row := range rows {
			cell := row.At(column)
			cell.Line = row.Line
			across.Cells = append(across.Cells, cell)
		}
		turned = append(turned, across)
	}
	return turned, nil
}
