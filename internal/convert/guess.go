package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/field"
	"github.com/antedeck/antedeck/internal/convert/read"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

// Where neither flags nor names say what the columns are for, their content
// does, as far as that is plain. Anything else is asked.

const whyUnclear = "no header says which columns hold prompts and answers, and the cells leave it open"

func (m *mapping) guess() error {
	c, free := m.columns, m.free()
	if !c.Has(field.Prompt) && m.Layout != "" && len(free) > 0 {
		c[field.Prompt] = free[:1]
	}
	if column := m.promptColumn(free); !c.Has(field.Prompt) && column >= 0 {
		c[field.Prompt] = []int{column}
	}
	switch {
	case c.Has(field.Prompt) && c.HasAnswers():
		return m.addRows()
	case c.Has(field.Prompt):
		return m.guessAnswers()
	case c.Has(field.Term):
		c.Assign(field.Answer, c.First(field.Term))
		return m.addOneList()
	case c.HasAnswers() || len(free) == 0:
		return unclear(whyUnclear)
	}
	return m.guessLists(free)
}

// free gives the columns that have no role yet, and do not just number the rows.
func (m *mapping) free() []int {
	free := m.grid.Used()
	for role, taken := range m.columns {
		free = slices.DeleteFunc(free, func(i int) bool { return role != field.Value && slices.Contains(taken, i) })
	}
	prompt := m.columns.First(field.Prompt)
	if len(free) > 1 && (prompt < 0 || free[0] < prompt) && m.grid.CountsUp(free[0]) {
		return free[1:]
	}
	return free
}

func (m *mapping) promptColumn(free []int) int {
	g := m.grid
	best, bestShare := -1, 0.49
	// More questions across the top than down a column head lists.
	across := tally.Count(g.Rows[0].Cells, func(cell sheet.Cell) bool { return wording.IsPrompt(cell.Text) })
	for _, column := range free[:min(len(free), 8)] {
		texts := g.Texts(column)
		isFull := 2*len(texts) >= len(g.Sample())/max(1, m.rowsPerValue(column))
		share := tally.Share(texts, wording.IsPrompt)
		if isFull && share > bestShare && tally.Count(texts, wording.IsPrompt) >= across {
			best, bestShare = column, share
		}
	}
	// "Height of Everest in metres" has no question mark, but a number or a far shorter text stands beside it.
	for i := 0; best < 0 && i < min(len(free)-1, 3); i++ {
		column, next := free[i], free[i+1]
		besideNumber := g.Share(column, wording.AtLeast(3)) >= 0.7 && m.isNumeric(next) && m.rowsPerValue(column) == 1
		besideName := g.Share(column, wording.AtLeast(5)) >= 0.7 && g.Share(next, wording.AtLeast(5)) <= 0.3
		if besideNumber || besideName {
			best = column
		}
	}
	return best
}

func (m *mapping) isNumeric(column int) bool {
	return m.grid.Share(column, amount.Looks) >= 0.5
}

func (m *mapping) isWordy(column int) bool {
	return m.grid.Share(column, wording.AtLeast(2)) >= 0.5
}

func (m *mapping) isDense(column int) bool {
	return 2*len(m.grid.Texts(column)) >= len(m.grid.Sample())
}

// repeats is true of a column of categories, and of no list.
func (m *mapping) repeats(column int) bool {
	texts := m.grid.Texts(column)
	return len(texts) > 3 && 2*tally.Distinct(texts) <= len(texts)
}

func (m *mapping) asksForLists() bool {
	return m.grid.Share(m.columns.First(field.Prompt), wording.AsksForList) >= 0.4
}

// rowsPerValue is above 1 for a column that names groups, on each row or just their first.
func (m *mapping) rowsPerValue(column int) int {
	texts, rows := m.grid.Texts(column), len(m.grid.Sample())
	if m.grid.Rows[0].At(column).Blank() {
		rows = len(texts)
	}
	return rows / max(1, tally.Distinct(texts))
}

// startsWithHeader reports whether the first row differs from the rest as a header does.
func (m *mapping) startsWithHeader() bool {
	g, column := m.grid, m.columns.First(field.Prompt)
	first := g.Rows[0]
	prompt := wording.Clean(first.At(column).Text)
	hasNumber := slices.ContainsFunc(first.Cells, func(cell sheet.Cell) bool { return amount.Looks(cell.Text) })
	if hasNumber || prompt == "" || wording.IsPrompt(prompt) || wording.Words(prompt) > 3 {
		return false
	}
	prompts := g.Texts(column)
	isPrompt := func(other string) bool { return promptKey(other) == promptKey(prompt) }
	headsGroups := len(prompts) == len(g.Sample()) && m.rowsPerValue(column) > 1 && tally.Count(prompts, isPrompt) == 1
	headsQuestions := tally.Share(prompts, wording.IsPrompt) >= 0.5
	return headsGroups || headsQuestions || g.StartsWithNames() || slices.ContainsFunc(first.Filled(), m.isNumeric)
}

// guessAnswers gives roles to the columns beside the prompts.
func (m *mapping) guessAnswers() error {
	if m.startsWithHeader() {
		m.takeHeader()
	}
	c, free := m.columns, m.free()
	split, _ := slices.BinarySearch(free, c.First(field.Prompt))
	left, right := free[:split], free[split:]
	if len(right) == 0 {
		left, right = nil, left
	}
	if len(left) > 0 && !c.Has(field.Category) && m.grid.Share(left[len(left)-1], wording.Digit.In) < 0.5 {
		c[field.Category] = left[len(left)-1:]
	}
	numeric, dense, key := m.numericColumns(right), tally.Those(right, m.isDense), m.keyAmong(right)
	switch {
	case len(right) == 0:
		return unclear("it has prompts and no answers")
	case m.alternatesWithPoints(right):
		for i, column := range right {
			role := []field.Role{field.Member, field.Points}[i%2]
			c[role] = append(c[role], column)
		}
	case m.Layout == read.LayoutRows:
		c[field.Member] = right
	case key > 0:
		c[field.Option], c[field.Correct] = right[:key], right[key:key+1]
	case len(right) == 1:
		c[field.Answer] = right
	case len(dense) == 1 && !m.asksForLists() || len(dense) == 1 && m.grid.Share(dense[0], amount.Looks) > 0.1:
		c[field.Answer] = dense
		m.guessDetails(right)
	case len(numeric) == 1 && !m.asksForLists():
		c[field.Answer] = numeric
		m.guessDetails(right)
	case m.asksForLists():
		c[field.Member] = right
	default:
		return unclear(whyUnclear)
	}
	return m.addRows()
}

func (m *mapping) numericColumns(among []int) []int {
	numeric := tally.Those(among, func(column int) bool { return m.isNumeric(column) && m.isDense(column) })
	// A fun fact such as "52 are white" starts with a number too.
	if len(numeric) > 1 && !m.isWordy(numeric[0]) {
		return slices.DeleteFunc(numeric, m.isWordy)
	}
	return numeric
}

// alternatesWithPoints knows a survey: answer, points, answer, points, with the points falling.
func (m *mapping) alternatesWithPoints(columns []int) bool {
	return tally.Share(m.grid.Sample(), func(row sheet.Row) bool {
		filled := tally.Those(columns, func(column int) bool { return !row.At(column).Blank() })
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
		takesPosition := key > fewestOptions || m.grid.Share(options[0], amount.Looks) < 1
		points := func(row sheet.Row) bool {
			text := wording.Clean(row.At(columns[key]).Text)
			position, err := strconv.Atoi(text)
			isPosition := takesPosition && err == nil && position >= 0 && position <= key
			isLetter := optionLetter.In(text) && field.Position(text) <= key
			isOption := func(cell sheet.Cell) bool { return wording.Clean(cell.Text) == text }
			return isPosition || isLetter || slices.ContainsFunc(valuesIn(row, options), isOption)
		}
		if tally.Share(m.grid.Sample(), points) >= 0.8 {
			return key
		}
	}
	return -1
}

// guessDetails finds the sources, dates, units, categories and fun facts beside numeric answers.
func (m *mapping) guessDetails(columns []int) {
	g, c := m.grid, m.columns
	answer := c.First(field.Answer)
	for _, column := range columns {
		role := field.None
		switch {
		case column == answer || !m.isNumeric(answer):
		case g.Share(column, func(text string) bool { return strings.HasPrefix(text, "http") }) >= 0.5:
			role = field.Source
		case g.Share(column, func(text string) bool { return isoDate(text) != "" }) >= 0.7:
			role = field.AsOf
		case column == answer+1 && g.Share(column, amount.IsUnit) >= 0.3:
			role = field.Unit
		case m.repeats(column) && !m.isNumeric(column) && !c.Has(field.Category):
			role = field.Category
		case m.isWordy(column) && !m.repeats(column):
			role = field.Note
		}
		c[role] = append(c[role], column)
	}
}
