package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// Where neither flags nor names say what the columns are for, their content
// does, as far as that is plain. Anything else is asked.

const errUnclear unclear = "no header says which columns hold prompts and answers, and the cells leave it open."

func (m *mapping) guess() error {
	c, free := m.columns, m.free()
	if c.has(rolePrompt) {
		return m.guessAnswers()
	}
	prompt := m.promptColumn(free)
	switch {
	case prompt >= 0:
		c[rolePrompt] = []int{prompt}
		return m.guessAnswers()
	case c.has(roleTerm):
		return m.addOneList(c.first(roleTerm))
	case c.hasAnswers() || len(free) == 0:
		return errUnclear
	}
	return m.guessLists(free)
}

// free gives the columns that have no role yet, and do not just number the rows.
func (m *mapping) free() []int {
	free := m.grid.used()
	for role, taken := range m.columns {
		free = slices.DeleteFunc(free, func(i int) bool { return role != roleValue && slices.Contains(taken, i) })
	}
	prompt := m.columns.first(rolePrompt)
	if len(free) > 1 && (prompt < 0 || free[0] < prompt) && m.grid.countsUp(free[0]) {
		return free[1:]
	}
	return free
}

// promptColumn gives -1 if no column reads as questions.
func (m *mapping) promptColumn(free []int) int {
	g := m.grid
	if len(free) > 0 && (m.Layout != "" || m.alternatesWithPoints(free[1:]) && !g.isNumeric(free[1])) {
		return free[0]
	}
	// More questions across the top than down a column head lists.
	across := countOf(g.rows[0].Cells, func(cell sheet.Cell) bool { return isPrompt(cell.Text) })
	for _, column := range free {
		if g.share(column, isPrompt) >= 0.5 && countOf(g.texts(column), isPrompt) >= across {
			return column
		}
	}
	// "Height of Everest in metres" has no question mark, but a number or a far shorter text stands beside it.
	for i := 1; i < min(len(free), 4); i++ {
		column, next := free[i-1], free[i]
		besideNumber := g.share(column, atLeast(3)) >= 0.7 && g.isNumeric(next) && !g.namesGroups(column)
		besideName := g.share(column, atLeast(5)) >= 0.7 && g.share(next, atLeast(5)) <= 0.3
		if besideNumber || besideName {
			return column
		}
	}
	return -1
}

// startsWithHeader reports whether the first row differs from the rest as a header does.
func (m *mapping) startsWithHeader() bool {
	g, column := m.grid, m.columns.first(rolePrompt)
	first, prompts := g.rows[0], g.texts(column)
	prompt := clean(first.At(column).Text)
	if prompt == "" || isPrompt(prompt) || wordCount(prompt) > 3 || slices.ContainsFunc(first.Cells, holdsNumber) {
		return false
	}
	if len(g.rows) > 1 && g.rows[1].At(column).Blank() {
		return false // a list's prompt, written once
	}
	isSame := func(other string) bool { return strings.EqualFold(other, prompt) }
	headsGroups := g.isFull(column) && g.namesGroups(column) && countOf(prompts, isSame) == 1
	headsQuestions := shareOf(prompts, isPrompt) >= 0.5
	return headsGroups || headsQuestions || g.startsWithNames() || slices.ContainsFunc(first.Filled(), g.isNumeric)
}

// guessAnswers gives roles to the columns beside the prompts.
func (m *mapping) guessAnswers() error {
	g, c := m.grid, m.columns
	if !g.typed && m.startsWithHeader() {
		m.takeHeader()
	}
	if c.hasAnswers() {
		return m.addRows()
	}
	right := m.besidePrompts()
	dense, key := filter(right, g.isDense), m.keyAmong(right)
	switch {
	case len(right) == 0:
		return unclear("it has prompts and no answers.")
	case m.alternatesWithPoints(right):
		for i, column := range right {
			role := []columnRole{roleMember, rolePoints}[i%2]
			c[role] = append(c[role], column)
		}
	case m.Layout == layoutRows:
		c[roleMember] = right
	case key > 0:
		c[roleOption], c[roleCorrect] = right[:key], right[key:key+1]
	case len(right) == 1:
		c[roleAnswer] = right
	case len(right) == 2 && g.groups(c.first(rolePrompt), right[0]) && g.isNumeric(right[1]):
		c[roleAnswer], c[rolePoints] = right[:1], right[1:]
	case len(dense) == 1 && !m.asksForLists():
		m.guessDetails(dense[0], right)
	case m.soleNumbers(dense) >= 0:
		m.guessDetails(m.soleNumbers(dense), right)
	case m.asksForLists():
		c[roleMember] = right
	default:
		return errUnclear
	}
	return m.addRows()
}

func (m *mapping) asksForLists() bool {
	return m.grid.share(m.columns.first(rolePrompt), asksForList) >= 0.4
}

// besidePrompts gives the free columns to their right, or else left. One just before them is the category.
func (m *mapping) besidePrompts() []int {
	free := m.free()
	split, _ := slices.BinarySearch(free, m.columns.first(rolePrompt))
	if split == len(free) {
		return free
	}
	if split > 0 && !m.columns.has(roleCategory) && m.grid.share(free[split-1], digit.In) < 0.5 {
		m.columns[roleCategory] = free[split-1 : split]
	}
	return free[split:]
}

// soleNumbers gives the one column of numeric answers, or -1.
func (m *mapping) soleNumbers(among []int) int {
	numeric := filter(among, m.grid.isNumeric)
	// A fun fact such as "52 are white" starts with a number too.
	if len(numeric) > 1 && !m.grid.isWordy(numeric[0]) {
		numeric = slices.DeleteFunc(numeric, m.grid.isWordy)
	}
	if len(numeric) != 1 || numeric[0] != among[0] && m.asksForLists() {
		return -1
	}
	return numeric[0]
}

// alternatesWithPoints knows a survey: answer, points, and so on, with the points falling.
func (m *mapping) alternatesWithPoints(columns []int) bool {
	return shareOf(m.grid.sample(), func(row sheet.Row) bool {
		cells, previous := valuesIn(row, columns), 100
		for i := 1; i < len(cells); i += 2 {
			points, err := strconv.Atoi(cells[i].String())
			if err != nil || points > previous && holdsNumber(cells[i-1]) {
				return false
			}
			previous = points
		}
		return len(cells) >= 4 && len(cells)%2 == 0
	}) >= 0.7
}

// keyAmong knows multiple choice by a column that points at one of the three or more before it. It gives -1 for none.
func (m *mapping) keyAmong(columns []int) int {
	const fewestOptions, mostOptions = 3, 8
	for key := fewestOptions; key < min(len(columns), mostOptions+1); key++ {
		// Among three numbers, a small fourth is as likely to be the last option.
		takesPosition := key > fewestOptions || m.grid.numbers(columns[0]) < 1
		points := func(row sheet.Row) bool {
			text := row.At(columns[key]).String()
			isPosition := takesPosition && len(text) == 1 && digit.In(text) || optionName.In(text)
			options := each(valuesIn(row, columns[:key]), sheet.Cell.String)
			return isPosition && positionIn(text) <= key || slices.Contains(options, text)
		}
		if shareOf(m.grid.sample(), points) >= 0.8 {
			return key
		}
	}
	return -1
}

// guessDetails finds the sources, dates, units, categories and fun facts beside numeric answers.
func (m *mapping) guessDetails(answer int, columns []int) {
	g, c := m.grid, m.columns
	for _, column := range columns {
		role := roleNone
		switch {
		case column == answer:
			role = roleAnswer
		case !g.isNumeric(answer), g.holdsItems(column):
		case g.share(column, sourceLine.In) >= 0.5:
			role = roleSource
		case g.share(column, func(text string) bool { return isoDate(text) != "" }) >= 0.7:
			role = roleAsOf
		case column == answer+1 && g.share(column, amount.IsUnit) >= 0.3:
			role = roleUnit
		case g.repeats(column) && !g.isNumeric(column) && !c.has(roleCategory):
			role = roleCategory
		case g.isWordy(column) && !g.repeats(column):
			role = roleNote
		}
		c[role] = append(c[role], column)
	}
	delete(c, roleNone)
}
