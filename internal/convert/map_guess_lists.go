package convert

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// guessLists is for a grid in which no column reads as questions: lists, in some layout.
func (m *mapping) guessLists(free []int) error {
	g, c := m.grid, m.columns
	if len(free) > 2 && g.namesGroups(free[0]) && g.isFull(free[0]) && !g.isNumeric(free[1]) && !g.isNumeric(free[2]) {
		c[roleCategory], free = free[:1], free[1:]
	}
	// A rank or points may stand beside a prompt and its answer.
	words := slices.DeleteFunc(slices.Clone(free), g.isNumeric)
	if len(free) == 3 && len(words) == 2 && g.groups(words[0], words[1]) {
		free = words
	}
	rows := each(g.sample(), func(row sheet.Row) []sheet.Cell { return each(free, row.At) })
	columns := each(free, func(column int) []sheet.Cell { return columnOf(g.sample(), column) })
	isBare := g.header.Cells == nil && !slices.ContainsFunc(free, g.repeats)
	switch {
	case len(free) == 1:
		return m.addOneList(free...)
	case len(free) == 2 && m.guessPair(free[0], free[1]):
		return m.guessAnswers()
	case isBare && areLists(columns, rows, 1):
		return m.listsInColumns()
	case len(free) == 2 && m.defines(free[0], free[1]):
		m.note("Taken as terms and definitions, of which the terms make the list (--answer-column 2 takes the others).")
		return m.addOneList(free[0])
	case isBare && areLists(rows, columns, 2) && !g.isScoreSheet(free[1]):
		c[rolePrompt], c[roleMember] = free[:1], free[1:]
		return m.addRows()
	}
	return errUnclear
}

// guessPair reports whether one of two columns has prompts: of groups of rows, or of a list in each cell.
func (m *mapping) guessPair(left, right int) bool {
	g, c := m.grid, m.columns
	switch {
	case g.groups(left, right):
		c[rolePrompt], c[roleAnswer] = []int{left}, []int{right}
	case shareOf(columnOf(g.sample(), right), holdsList) >= 0.7:
		c[rolePrompt], c[roleAnswers] = []int{left}, []int{right}
	case g.groups(right, left) && g.isFull(right):
		c[rolePrompt], c[roleAnswer] = []int{right}, []int{left}
	}
	return c.has(rolePrompt)
}

// areLists tells lists from the lines that cross them, by their titles or by ragged ends that leave gaps in those.
func areLists(lines, across [][]sheet.Cell, gaps int) bool {
	titles, others := shareOf(across[0], holdsTitle), shareOf(lines[0][1:], holdsTitle)
	areTitled := titles >= 0.5 && titles > others+0.2
	areRagged := !slices.ContainsFunc(lines, hasGap) && countOf(across, hasGap) >= gaps
	return len(across) > 2 && (areTitled || areRagged)
}

func hasGap(cells []sheet.Cell) bool {
	filled := sheet.Row{Cells: cells}.Filled()
	return len(filled) > 0 && filled[len(filled)-1] >= len(filled)
}

func holdsTitle(cell sheet.Cell) bool {
	return mayBeTitle(cleanName(cell.Text))
}

func holdsList(cell sheet.Cell) bool {
	parts := len(splitList(cell.Text, "").parts)
	return len(cell.Items) > 1 || parts >= 3 && wordCount(cell.Text) <= 4*parts
}

// defines is for short terms beside longer texts. With its separator named, any pair of words will do.
func (m *mapping) defines(terms, definitions int) bool {
	g := m.grid
	words := func(column int) int { return wordCount(strings.Join(g.texts(column), " ")) }
	isLonger := words(definitions) >= max(2*words(terms), 4*len(g.sample()))
	return isLonger || m.Separator != "" && !g.isNumeric(definitions)
}

// listsInColumns turns the grid, so that each list is a row with its prompt first.
func (m *mapping) listsInColumns() error {
	g := m.grid
	rows, err := g.turned()
	if err != nil {
		return err
	}
	if len(rows) > 2 && g.countsUp(g.used()[0]) && !holdsTitle(rows[0].At(0)) {
		rows = rows[1:]
	}
	m.note("Each column is a list, with its prompt on top (--layout).")
	m.grid = &grid{sheet: g.sheet, rows: rows, typed: true}
	m.columns = roleColumns{rolePrompt: {0}}
	titles := func(column int) float64 { return shareOf(columnOf(rows, column), holdsTitle) }
	if m.Header == "" && len(g.rows) > 3 && titles(0) == 0 && titles(1) == 1 && titles(2) < 0.5 {
		m.note("The top row was taken as categories (--header %d makes it the prompts).", rows[0].Line)
		m.columns = roleColumns{roleCategory: {0}, rolePrompt: {1}}
	}
	m.columns[roleMember] = m.free()
	return m.addRows()
}
