package convert

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/antedeck/antedeck/internal/convert/sheet"
)

const (
	// sampleRows is how many rows decide what a column holds.
	sampleRows = 500
	// A row of a card is no wider than a list is long, with points beside each answer.
	maxColumns = 2100
)

var errTooWide = fmt.Errorf("it has more than %d columns or keys, or too many cells; "+
	"check the --separator, or split it", maxColumns)

// grid is rows under a header, which may be empty.
type grid struct {
	// sheet is empty unless the file is a workbook.
	sheet string
	// title is the prompt of a list that has no other.
	title  string
	header sheet.Row
	rows   []sheet.Row
	// roles are those that the format or the header suggests, by column.
	roles []columnRole
	// keyed says that the header is made of keys or the like, and is no row of the file.
	keyed bool
	// typed says that each row was a title and the lines under it.
	typed bool

	columns map[string]int
	cells   int
}

// set puts a cell in the last row, in the column with a name. A new column takes the role.
func (g *grid) set(name string, role columnRole, cell sheet.Cell) {
	if g.columns == nil {
		g.columns, g.keyed = map[string]int{}, true
	}
	if cell.Blank() || g.tooLarge() {
		return
	}
	column, known := g.columns[name]
	if !known {
		column = len(g.roles)
		g.columns[name] = column
		g.header.Set(column, sheet.Cell{Text: name})
		g.roles = append(g.roles, role)
	}
	g.cells += g.rows[len(g.rows)-1].Set(column, cell)
}

func (g *grid) setText(name string, role columnRole, text string) {
	g.set(name, role, sheet.Cell{Text: text})
}

func (g *grid) setList(name string, role columnRole, texts []string) {
	g.set(name, role, sheet.Cell{Items: cellsOf(texts)})
}

func (g *grid) tooLarge() bool {
	return len(g.roles) > maxColumns || g.cells > sheet.MaxCells
}

func (f *source) add(g *grid) error {
	if g.tooLarge() || len(g.used()) > maxColumns {
		return errTooWide
	}
	f.grids = append(f.grids, g)
	return nil
}

func (g *grid) at(row sheet.Row) Place {
	return Place{g.sheet, row.Line, row.Entry}
}

func (g *grid) sample() []sheet.Row {
	return g.rows[:min(len(g.rows), sampleRows)]
}

// start gives a copy of the grid with just its first rows: the wider they are, the fewer.
func (g *grid) start() *grid {
	const mostCells = 10_000
	start := *g
	rows := min(len(g.sample()), 1+mostCells/max(1, usualWidth(g.sample())))
	start.roles, start.rows = slices.Clone(g.roles), slices.Clone(g.rows[:rows])
	for i, row := range start.rows {
		start.rows[i].Cells = slices.Clone(row.Cells)
	}
	return &start
}

// used lists the columns that hold anything below the header.
func (g *grid) used() []int {
	used := map[int]bool{}
	for _, row := range g.rows {
		for _, column := range row.Filled() {
			used[column] = true
		}
	}
	return slices.Sorted(maps.Keys(used))
}

// columnName gives "3 (Answer)", or a key.
func (g *grid) columnName(column int) string {
	name := shorten(g.header.At(column).Text, 60)
	switch {
	case name == "":
		return strconv.Itoa(column + 1)
	case g.keyed:
		return name
	}
	return fmt.Sprintf("%d (%s)", column+1, name)
}

// turned gives a row for each column. Every cell keeps its line.
func (g *grid) turned() ([]sheet.Row, error) {
	rows := g.rows
	if g.header.Cells != nil {
		rows = slices.Concat([]sheet.Row{g.header}, rows)
	}
	used := (&grid{rows: rows}).used()
	if len(rows)*len(used) > sheet.MaxCells {
		return nil, errTooWide
	}
	var turned []sheet.Row
	for _, column := range used {
		cells := columnOf(rows, column)
		for i, row := range rows {
			cells[i].Line = row.Line
		}
		turned = append(turned, sheet.Row{Line: rows[0].Line, Cells: cells})
	}
	return turned, nil
}
