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
	if !c.has(rolePrompt) && m.Layout != "" && len(free) > 0 {
		c[rolePrompt] = free[:1]
	}
	if column := m.promptColumn(free); !c.has(rolePrompt) && column >= 0 {
		c[rolePrompt] = []int{column}
	}
	switch {
	case c.has(rolePrompt) && c.hasAnswers():
		return m.addRows()
	case c.has(rolePrompt):
		return m.guessAnswers()
	case c.has(roleTerm):
		c.assign(roleAnswer, c.first(roleTerm))
		return m.addOneList()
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

func (m *mapping) promptColumn(free []int) int {
	g := m.grid
	best, bestShare := -1, 0.49
	// More questions across the top than down a column head lists.
	across := countOf(g.rows[0].Cells, func(cell sheet.Cell) bool { return isPrompt(cell.Text) })
	for _, column := range free[:min(len(free), 8)] {
		texts := g.texts(column)
		isFull := 2*len(texts) >= len(g.sample())/max(1, m.rowsPerValue(column))
		share := shareOf(texts, isPrompt)
		if isFull && share > bestShare && countOf(texts, isPrompt) >= across {
			best, bestShare = column, share
		}
	}
	// "Height of Everest in metres" has no question mark, but a number or a far shorter text stands beside it.
	for i := 0; best < 0 && i < min(len(free)-1, 3); i++ {
		column, next := free[i], free[i+1]
		besideNumber := g.share(column, atLeast(3)) >= 0.7 && m.isNumeric(next) && m.rowsPerValue(column) == 1
		besideName := g.share(column, atLeast(5)) >= 0.7 && g.share(next, atLeast(5)) <= 0.3
		if besideNumber || besideName {
			best = column
		}
	}
	return best
}

func (m *mapping) isNumeric(column int) bool {
	return m.grid.share(column, amount.Looks) >= 0.5
}

func (m *mapping) isWordy(column int) bool {
	return m.grid.share(column, atLeast(2)) >= 0.5
}

func (m *mapping) isDense(column int) bool {
	return 2*len(m.grid.texts(column)) >= len(m.grid.sample())
}

// repeats is true of a column of categories, and of no list.
func (m *mapping) repeats(column int) bool {
	texts := m.grid.texts(column)
	return len(texts) > 3 && 2*distinct(texts) <= len(texts)
}

func (m *mapping) asksForLists() bool {
	return m.grid.share(m.columns.first(rolePrompt), asksForList) >= 0.4
}

// rowsPerValue is above 1 for a column that names groups, on each row or just their first.
func (m *mapping) rowsPerValue(column int) int {
	texts, rows := m.grid.texts(column), len(m.grid.sample())
	if m.grid.rows[0].At(column).Blank() {
		rows = len(texts)
	}
	return rows / max(1, distinct(texts))
}

// startsWithHeader reports whether the first row differs from the rest as a header does.
func (m *mapping) startsWithHeader() bool {
	g, column := m.grid, m.columns.first(rolePrompt)
	first := g.rows[0]
	prompt := clean(first.At(column).Text)
	hasNumber := slices.ContainsFunc(first.Cells, func(cell sheet.Cell) bool { return amount.Looks(cell.Text) })
	if hasNumber || prompt == "" || isPrompt(prompt) || wordCount(prompt) > 3 {
		return false
	}
	prompts := g.texts(column)
	isSame := func(other string) bool { return promptKey(other) == promptKey(prompt) }
	headsGroups := len(prompts) == len(g.sample()) && m.rowsPerValue(column) > 1 && countOf(prompts, isSame) == 1
	headsQuestions := shareOf(prompts, isPrompt) >= 0.5
	return headsGroups || headsQuestions || g.startsWithNames() || slices.ContainsFunc(first.Filled(), m.isNumeric)
}

// guessAnswers gives roles to the columns beside the prompts.
func (m *mapping) guessAnswers() error {
	if m.startsWithHeader() {
		m.takeHeader()
	}
	c, free := m.columns, m.free()
	split, _ := slices.BinarySearch(free, c.first(rolePrompt))
	left, right := free[:split], free[split:]
	if len(right) == 0 {
		left, right = nil, left
	}
	if len(left) > 0 && !c.has(roleCategory) && m.grid.share(left[len(left)-1], digit.In) < 0.5 {
		c[roleCategory] = left[len(left)-1:]
	}
	numeric, dense, key := m.numericColumns(right), filter(right, m.isDense), m.keyAmong(right)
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
	case len(dense) == 1 && (!m.asksForLists() || m.grid.share(dense[0], amount.Looks) > 0.1):
		c[roleAnswer] = dense
		m.guessDetails(right)
	case len(numeric) == 1 && !m.asksForLists():
		c[roleAnswer] = numeric
		m.guessDetails(right)
	case m.asksForLists():
		c[roleMember] = right
	default:
		return errUnclear
	}
	return m.addRows()
}

func (m *mapping) numericColumns(among []int) []int {
	numeric := filter(among, func(column int) bool { return m.isNumeric(column) && m.isDense(column) })
	// A fun fact such as "52 are white" starts with a number too.
	if len(numeric) > 1 && !m.isWordy(numeric[0]) {
		return slices.DeleteFunc(numeric, m.isWordy)
	}
	return numeric
}

// alternatesWithPoints knows a survey: answer, points, answer, points, with the points falling.
func (m *mapping) alternatesWithPoints(columns []int) bool {
	return shareOf(m.grid.sample(), func(row sheet.Row) bool {
		filled := filter(columns, func(column int) bool { return !row.At(column).Blank() })
		previous := 100
		for i := 1; i < len(filled); i += 2 {
			points, err := strconv.Atoi(row.At(filled[i]).String())
			if err != nil || points > previous && amount.Looks(row.At(filled[i-1]).Text) {
				return false
			}
			previous = points
		}
		return len(filled) >= 4 && len(filled)%2 == 0
	}) >= 0.7
}

// keyAmong knows multiple choice by a column that points at one of the three or more before it. It gives -1 for none.
func (m *mapping) keyAmong(columns []int) int {
	const fewestOptions, mostOptions = 3, 8
	for key := fewestOptions; key < min(len(columns), mostOptions+1); key++ {
		options := columns[:key]
		// Among three numbers, a small fourth is as likely to be the last option.
		takesPosition := key > fewestOptions || m.grid.share(options[0], amount.Looks) < 1
		points := func(row sheet.Row) bool {
			text := clean(row.At(columns[key]).Text)
			position, err := strconv.Atoi(text)
			isPosition := takesPosition && err == nil && position >= 0 && position <= key
			isLetter := optionName.In(text) && positionIn(text) <= key
			isOption := func(cell sheet.Cell) bool { return clean(cell.Text) == text }
			return isPosition || isLetter || slices.ContainsFunc(valuesIn(row, options), isOption)
		}
		if shareOf(m.grid.sample(), points) >= 0.8 {
			return key
		}
	}
	return -1
}

// guessDetails finds the sources, dates, units, categories and fun facts beside numeric answers.
func (m *mapping) guessDetails(columns []int) {
	g, c := m.grid, m.columns
	answer := c.first(roleAnswer)
	for _, column := range columns {
		role := roleNone
		switch {
		case column == answer || !m.isNumeric(answer):
		case g.share(column, func(text string) bool { return strings.HasPrefix(text, "http") }) >= 0.5:
			role = roleSource
		case g.share(column, func(text string) bool { return isoDate(text) != "" }) >= 0.7:
			role = roleAsOf
		case column == answer+1 && g.share(column, amount.IsUnit) >= 0.3:
			role = roleUnit
		case m.repeats(column) && !m.isNumeric(column) && !c.has(roleCategory):
			role = roleCategory
		case m.isWordy(column) && !m.repeats(column):
			role = roleNote
		}
		c[role] = append(c[role], column)
	}
}
