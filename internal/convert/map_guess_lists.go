package convert

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// guessLists is for a grid in which no column reads as questions: lists, in some layout.
func (m *mapping) guessLists(free []int) error {
	c := m.columns
	free = m.withoutSideColumn(free)
	layout, isPair := m.layoutOf(free), len(free) == 2
	switch {
	case len(free) == 1:
		c.assign(roleAnswer, free...)
		return m.addOneList()
	case layout == layoutColumns:
		return m.listsInColumns()
	case isPair && m.groups(free[0], free[1]):
		c[rolePrompt], c[roleAnswer] = free[:1], free[1:]
	case isPair && m.groups(free[1], free[0]) && m.isFull(free[1]):
		c[rolePrompt], c[roleAnswer] = free[1:], free[:1]
	case isPair && m.holdsLists(free[1]):
		c[rolePrompt], c[roleAnswers] = free[:1], free[1:]
	case isPair && m.defines(free[0], free[1]):
		m.note("Taken as terms and definitions, of which the terms make the list (--answer-column 2 takes the others).")
		c.assign(roleAnswer, free[0])
		return m.addOneList()
	case layout == layoutRows:
		c[rolePrompt], c[roleMember] = free[:1], free[1:]
	default:
		return errUnclear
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
		m.columns[roleCategory] = free[:1]
		return free[1:]
	}
	return free
}

func (m *mapping) isFull(column int) bool {
	return len(m.grid.texts(column)) == len(m.grid.sample())
}

// groups reports whether one column repeats, as a list's prompt does, while the other does not.
func (m *mapping) groups(prompts, answers int) bool {
	varies := m.isFull(answers) && m.rowsPerValue(answers) == 1
	return varies && m.rowsPerValue(prompts) >= 2 && !m.isNumeric(prompts)
}

func (m *mapping) holdsLists(column int) bool {
	return shareOf(m.grid.sample(), func(row sheet.Row) bool {
		parts := splitList(row.At(column).Text, "").parts
		return len(row.At(column).Items) > 1 || len(parts) >= 3 && wordCount(row.At(column).Text) <= 4*len(parts)
	}) >= 0.7
}

// defines is for short terms beside longer texts. With its separator named, any pair of words will do.
func (m *mapping) defines(terms, definitions int) bool {
	g := m.grid
	words := func(column int) int { return wordCount(strings.Join(g.texts(column), " ")) }
	isLonger := words(definitions) >= max(2*words(terms), 4*len(g.sample()))
	return isLonger || m.Separator != "" && !m.isNumeric(definitions)
}

// layoutOf tells lists in rows from lists in columns, by which edge reads as
// titles and by their ragged ends. It gives "" for a table of facts.
func (m *mapping) layoutOf(free []int) string {
	g := m.grid
	if len(free) < 2 || g.header.Cells != nil || m.repeats(free[0]) {
		return ""
	}
	rows := g.sample()
	filled := func(row, column int) bool { return !rows[row].At(free[column]).Blank() }
	byRow := lengths(len(rows), len(free), filled)
	byColumn := lengths(len(free), len(rows), func(column, row int) bool { return filled(row, column) })
	layout := m.titledEdge(free)
	if ragged := !g.startsWithNames(); ragged && byColumn > 1 && byRow == 0 {
		layout = layoutColumns
	} else if layout == "" && ragged && byRow > 2 && byColumn == 0 {
		layout = layoutRows
	}
	fitsColumns := len(rows) > 2 && !slices.ContainsFunc(free, m.repeats)
	fitsRows := byRow > 0 && len(free) > 2 && !m.isScoreSheet(free[1:])
	if layout == layoutColumns && fitsColumns || layout == layoutRows && fitsRows {
		return layout
	}
	return ""
}

// isScoreSheet is for columns of numbers under words, whose rows are no lists.
func (m *mapping) isScoreSheet(columns []int) bool {
	return len(m.grid.rows) > 2 && !slices.ContainsFunc(columns, func(column int) bool {
		texts := m.grid.texts(column)
		return len(texts) < 2 || amount.Looks(texts[0]) || shareOf(texts[1:], amount.Looks) < 1
	})
}

func titleShare(cells []sheet.Cell) float64 {
	return shareOf(cells, func(cell sheet.Cell) bool { return mayBeTitle(clean(cell.Text)) })
}

func columnOf(rows []sheet.Row, column int) []sheet.Cell {
	return each(rows, func(row sheet.Row) sheet.Cell { return row.At(column) })
}

// titledEdge gives the layout whose prompts would read as titles, if the other's clearly would not.
func (m *mapping) titledEdge(free []int) string {
	rows := m.grid.sample()
	left := columnOf(rows, free[0])
	corner, down, across := titleShare(left[:1]) == 1, titleShare(left[1:]), titleShare(valuesIn(rows[0], free[1:]))
	switch {
	case down >= 0.6 && across < down-0.25, corner && (len(rows) == 1 || down >= 0.5 && across == 0):
		return layoutRows
	case corner && across >= 0.5 && down <= across-0.25:
		return layoutColumns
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
	rows, err := g.turned()
	if err != nil {
		return err
	}
	if len(rows) > 2 && g.countsUp(g.used()[0]) && titleShare(rows[0].Cells[:1]) == 0 {
		rows = rows[1:]
	}
	m.note("Each column is a list, with its prompt on top (--layout).")
	m.grid = &grid{sheet: g.sheet, rows: rows, typed: true}
	m.columns = roleColumns{rolePrompt: {0}}
	titles := func(column int) float64 { return titleShare(columnOf(rows, column)) }
	if m.Header == "" && len(g.rows) > 3 && titles(0) == 0 && titles(1) == 1 && titles(2) < 0.5 {
		m.note("The top row was taken as categories (--header %d makes it the prompts).", rows[0].Line)
		m.columns = roleColumns{roleCategory: {0}, rolePrompt: {1}}
	}
	m.columns[roleMember] = filter(m.grid.used(), func(i int) bool { return i > m.columns.first(rolePrompt) })
	return m.addRows()
}
