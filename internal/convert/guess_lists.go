package convert

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/field"
	"github.com/antedeck/antedeck/internal/convert/read"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

// guessLists is for a grid in which no column reads as questions: lists, in some layout.
func (m *mapping) guessLists(free []int) error {
	c := m.columns
	free = m.withoutSideColumn(free)
	layout, isPair := m.layoutOf(free), len(free) == 2
	switch {
	case len(free) == 1:
		c.Assign(field.Answer, free...)
		return m.addOneList()
	case layout == read.LayoutColumns:
		return m.listsInColumns()
	case isPair && m.groups(free[0], free[1]):
		c[field.Prompt], c[field.Answer] = free[:1], free[1:]
	case isPair && m.groups(free[1], free[0]) && m.isFull(free[1]):
		c[field.Prompt], c[field.Answer] = free[1:], free[:1]
	case isPair && m.holdsLists(free[1]):
		c[field.Prompt], c[field.Answers] = free[:1], free[1:]
	case isPair && m.defines(free[0], free[1]):
		m.Note("Taken as terms and definitions, of which the terms make the list (--answer-column 2 takes the others).")
		c.Assign(field.Answer, free[0])
		return m.addOneList()
	case layout == read.LayoutRows:
		c[field.Prompt], c[field.Member] = free[:1], free[1:]
	default:
		return unclear(whyUnclear)
	}
	return m.addRows()
}

// withoutSideColumn sets aside a rank, points or a category that stands beside prompts and their answers.
func (m *mapping) withoutSideColumn(free []int) []int {
	switch {
	case len(free) < 3:
	case len(free) == 3 && m.groups(free[0], free[1]) && m.isNumeric(free[2]):
		return free[:2]
	case len(free) == 3 && m.groups(free[0], free[2]) && m.isNumeric(free[1]):
		return []int{free[0], free[2]}
	case m.repeats(free[0]) && (m.groups(free[1], free[2]) || m.layoutOf(free[1:]) != ""):
		m.columns[field.Category] = free[:1]
		return free[1:]
	}
	return free
}

func (m *mapping) isFull(column int) bool {
	return len(m.grid.Texts(column)) == len(m.grid.Sample())
}

// groups reports whether one column repeats, as a list's prompt does, while the other does not.
func (m *mapping) groups(prompts, answers int) bool {
	varies := m.isFull(answers) && m.rowsPerValue(answers) == 1
	return varies && m.rowsPerValue(prompts) >= 2 && !m.isNumeric(prompts)
}

func (m *mapping) holdsLists(column int) bool {
	return tally.Share(m.grid.Sample(), func(row sheet.Row) bool {
		parts := wording.SplitList(row.At(column).Text, "").Parts
		return len(row.At(column).Items) > 1 || len(parts) >= 3 && wording.Words(row.At(column).Text) <= 4*len(parts)
	}) >= 0.7
}

// defines is for short terms beside longer texts. With its separator named, any pair of words will do.
func (m *mapping) defines(terms, definitions int) bool {
	g := m.grid
	words := func(column int) int { return wording.Words(strings.Join(g.Texts(column), " ")) }
	isLonger := words(definitions) >= max(2*words(terms), 4*len(g.Sample()))
	return isLonger || m.Separator != "" && !m.isNumeric(definitions)
}

// layoutOf tells lists in rows from lists in columns, by which edge reads as
// titles and by their ragged ends. It gives "" for a table of facts.
func (m *mapping) layoutOf(free []int) string {
	g := m.grid
	if len(free) < 2 || g.Header.Cells != nil || m.repeats(free[0]) {
		return ""
	}
	rows := g.Sample()
	filled := func(row, column int) bool { return !rows[row].At(free[column]).Blank() }
	byRow := lengths(len(rows), len(free), filled)
	byColumn := lengths(len(free), len(rows), func(column, row int) bool { return filled(row, column) })
	layout := m.titledEdge(free)
	if ragged := !g.StartsWithNames(); ragged && byColumn > 1 && byRow == 0 {
		layout = read.LayoutColumns
	} else if layout == "" && ragged && byRow > 2 && byColumn == 0 {
		layout = read.LayoutRows
	}
	fitsColumns := len(rows) > 2 && !slices.ContainsFunc(free, m.repeats)
	fitsRows := byRow > 0 && len(free) > 2 && !m.isScoreSheet(free[1:])
	if layout == read.LayoutColumns && fitsColumns || layout == read.LayoutRows && fitsRows {
		return layout
	}
	return ""
}

// isScoreSheet is for columns of numbers under words, whose rows are no lists.
func (m *mapping) isScoreSheet(columns []int) bool {
	return len(m.grid.Rows) > 2 && !slices.ContainsFunc(columns, func(column int) bool {
		texts := m.grid.Texts(column)
		return len(texts) < 2 || amount.Looks(texts[0]) || tally.Share(texts[1:], amount.Looks) < 1
	})
}

func titleShare(cells []sheet.Cell) float64 {
	return tally.Share(cells, func(cell sheet.Cell) bool { return wording.MayBeTitle(wording.Clean(cell.Text)) })
}

func columnOf(rows []sheet.Row, column int) []sheet.Cell {
	cells := make([]sheet.Cell, len(rows))
	for i, row := range rows {
		cells[i] = row.At(column)
	}
	return cells
}

// titledEdge gives the layout whose prompts would read as titles, if the other's clearly would not.
func (m *mapping) titledEdge(free []int) string {
	rows := m.grid.Sample()
	left := columnOf(rows, free[0])
	corner, down, across := titleShare(left[:1]) == 1, titleShare(left[1:]), titleShare(valuesIn(rows[0], free[1:]))
	switch {
	case down >= 0.6 && across < down-0.25, corner && (len(rows) == 1 || down >= 0.5 && across == 0):
		return read.LayoutRows
	case corner && across >= 0.5 && down <= across-0.25:
		return read.LayoutColumns
	}
	return ""
}

// lengths counts the different lengths of lines that are filled from their
// start. It is 0 if any line has a gap.
func lengths(lines, places int, filled func(line, place int) bool) int {
	seen := map[int]bool{}
	for line := range lines {
		length := 0
		for place := range places {
			if filled(line, place) && length < place {
				return 0
			}
			if filled(line, place) {
				length++
			}
		}
		seen[length] = true
	}
	return len(seen)
}

// listsInColumns turns the grid, so that each list is a row with its prompt first.
func (m *mapping) listsInColumns() error {
	g := m.grid
	rows, err := g.Turned()
	if err != nil {
		return err
	}
	if len(rows) > 2 && g.CountsUp(g.Used()[0]) && titleShare(rows[0].Cells[:1]) == 0 {
		rows = rows[1:]
	}
	m.Note("Each column is a list, with its prompt on top (--layout).")
	m.grid = &read.Grid{Sheet: g.Sheet, Rows: rows, Typed: true}
	m.columns = field.Columns{field.Prompt: {0}}
	titles := func(column int) float64 { return titleShare(columnOf(rows, column)) }
	if m.Header == "" && len(g.Rows) > 3 && titles(0) == 0 && titles(1) == 1 && titles(2) < 0.5 {
		m.Note("The top row was taken as categories (--header %d makes it the prompts).", rows[0].Line)
		m.columns = field.Columns{field.Category: {0}, field.Prompt: {1}}
	}
	m.columns[field.Member] = tally.Those(m.grid.Used(), func(i int) bool { return i > m.columns.First(field.Prompt) })
	return m.addRows()
}
