package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

var (
	rowNumber  = pattern.New(`^\d+\.?$`)
	headerUnit = pattern.New(`[(\[](?:in )?([^()\[\]]+)[)\]]`)
	cutNumber  = pattern.New(`^\p{Sc}?[1-9]\d{0,2},\d{3}$`)
	yes        = pattern.Whole(`true, yes, y, x, 1`)
	// A point for one answer and none for the rest marks the right option.
	onePoint = pattern.New(`^(?:0 \| )+1(?: \| 0)*$`, `^1(?: \| 0)+$`)
)

// valuesIn gives all that a row holds in some columns.
func valuesIn(row sheet.Row, columns []int) []sheet.Cell {
	var values []sheet.Cell
	for _, column := range columns {
		values = append(values, row.At(column).Values()...)
	}
	return values
}

func (m *mapping) values(row sheet.Row, roles ...columnRole) []sheet.Cell {
	return valuesIn(row, m.columns.of(roles...))
}

// cell gives the first with one of the roles that is not blank, since records may differ in their keys.
func (m *mapping) cell(row sheet.Row, roles ...columnRole) sheet.Cell {
	for _, column := range m.columns.of(roles...) {
		if cell := row.At(column); !cell.Blank() {
			return cell
		}
	}
	return sheet.Cell{}
}

func (m *mapping) text(row sheet.Row, role columnRole) string {
	return m.cell(row, role).String()
}

// addRows makes the entries of a grid whose columns have their roles.
func (m *mapping) addRows() error {
	g, c := m.grid, m.columns
	if !g.keyed && c.has(roleOption) && !c.has(roleCorrect, roleAnswer) {
		return unclear("it has options, but no column says which is correct.")
	}
	for _, options := range [][]int{c[roleOption], c[roleMember]} {
		slices.SortStableFunc(options, func(a, b int) int { return m.position(a) - m.position(b) })
	}
	// Quiz templates that say "Correct answer(s)" take positions.
	keyName := match.Fold(g.header.At(c.first(roleCorrect)).Text)
	m.keysFromOne = m.keysFromOne || strings.HasPrefix(keyName, "correct answer s")
	m.dropNonCards()
	m.fillCategories()
	before := len(m.entries)
	width := cmp.Or(len(g.header.Cells), usualWidth(g.rows))
	unused := filter(m.free(), func(column int) bool { return !g.header.At(column).Blank() })
	for _, rows := range m.groupRows() {
		e := m.entryOf(rows[0])
		e.spare = len(valuesIn(rows[0], unused))
		switch {
		case len(rows) > 1 || m.GroupColumn != "":
			m.fillGroup(e, rows)
		case m.isOutOfStep(rows[0], width):
			e.problem, e.text = reasonOutOfStep, rows[0].String()
		default:
			m.fillAnswers(e, rows[0])
		}
		m.entries = append(m.entries, e)
	}
	m.reportColumns(m.entries[before:])
	return nil
}

// position puts Option A before Option B, and columns with no name last.
func (m *mapping) position(column int) int {
	return cmp.Or(positionIn(m.grid.header.At(column).Text), 1<<20)
}

// dropNonCards takes out a template's unused rows, repeated headers and totals.
func (m *mapping) dropNonCards() {
	g, header := m.grid, m.grid.header.String()
	first := slices.Min(m.columns.of(append([]columnRole{rolePrompt}, answering...)...))
	g.rows = slices.DeleteFunc(g.rows, func(row sheet.Row) bool {
		filled := row.Filled()
		switch {
		case len(filled) == 0:
			return false
		case filled[0] < first && rowNumber.In(row.String()):
		case totalLabel.In(m.text(row, rolePrompt)),
			totalLabel.In(row.At(filled[0]).String()) && len(filled) > 1,
			row.String() == header:
			m.skip(g.at(row), reasonNotACard, row.String())
		default:
			return false
		}
		return true
	})
}

// fillCategories repeats a category that is written only where it changes.
func (m *mapping) fillCategories() {
	g, column := m.grid, m.columns.first(roleCategory)
	texts := g.texts(column)
	writtenOnce := len(texts) > 1 && 2*len(texts) <= len(g.sample()) && distinct(texts) == len(texts)
	if g.keyed || !writtenOnce || g.rows[0].At(column).Blank() {
		return
	}
	m.note("Rows with no category took the one above.")
	for i := range g.rows {
		if g.rows[i].At(column).Blank() {
			g.rows[i].Set(column, g.rows[i-1].At(column))
		}
	}
}

// isOutOfStep is for a row with cells that a comma has cut: an unquoted 11,385 would read as 11.
func (m *mapping) isOutOfStep(row sheet.Row, width int) bool {
	c := m.columns
	column := c.first(roleCorrect, roleAnswer, roleAnswers)
	if m.delimiter == "" || m.grid.typed || column < 0 || c.has(roleMember, roleOption, roleWrong) {
		return false
	}
	answer, next := row.At(column).Text, row.At(column+1).String()
	isCut := cutNumber.In(answer + "," + next)
	if len(row.Cells) <= width {
		return isCut && m.delimiter == "," && slices.Contains(c.of(describing...), column+1)
	}
	startsWithDigit := strings.IndexAny(next, "0123456789") == 0
	isShifted := next != "" && !amount.Looks(answer)
	return isCut || m.delimiter == "," && (startsWithDigit || isShifted)
}

func (m *mapping) entryOf(row sheet.Row) *entry {
	e := &entry{at: m.grid.at(row)}
	e.setPrompt(m.text(row, rolePrompt))
	if e.Prompt == "" {
		e.text = row.String()
	}
	header := m.grid.header.At(m.columns.first(answering...)).Text
	if parts := headerUnit.Groups(header); parts != nil && amount.IsUnit(parts[1]) {
		e.unit = parts[1]
	}
	for _, role := range describing {
		for _, value := range m.values(row, role) {
			e.describe(role, value.Text)
		}
	}
	return e
}

// fillAnswers takes a row's answers as one number, a choice among options, or a list.
func (m *mapping) fillAnswers(e *entry, row sheet.Row) {
	given := m.cell(row, roleCorrect, roleAnswer).Values()
	listed := m.values(row, roleAnswers, roleSpellings, roleMember, roleOption)
	marks, scored := m.marks(row), len(m.values(row, rolePoints, roleValue)) > 1
	isChoice := len(m.values(row, roleOption)) > 0 && !scored
	e.options = spellingsOf(m.values(row, roleWrong))
	switch {
	case len(marks) > 0 && len(listed) > 0:
		e.takeMarked(listed, marks)
	case len(given) > 0 && len(listed) > 0:
		e.spellings, e.options, e.keyed = spellingsOf(given), m.optionsIn(row), true
		if len(given) > 1 {
			e.problem = reasonManyCorrect
		}
	case isChoice, len(listed) > 1 && m.columns.has(roleCorrect) && !m.grid.keyed:
		e.problem = reasonNoCorrect
	case len(given) > 0:
		m.fillValues(e, row, given, len(given) > 2 && asksForList(e.Prompt))
	case len(m.values(row, roleMember)) > 0:
		e.mayBeOptions = !scored
		isListOfOne := asksForList(e.Prompt) && !amount.Looks(listed[0].Text)
		m.fillValues(e, row, listed, len(listed) > 1 || isListOfOne)
	default:
		asks := len(listed) > 1 && !m.columns.has(roleSpellings) && headsList(e.Prompt)
		m.fillValues(e, row, listed, asks || scored || m.Layout == layoutRows)
	}
}

func (m *mapping) marks(row sheet.Row) []sheet.Cell {
	if points := m.values(row, rolePoints); onePoint.In(sheet.Cell{Items: points}.String()) {
		return points
	}
	return m.values(row, roleMarks)
}

func (e *entry) takeMarked(options, marks []sheet.Cell) {
	e.options = spellingsOf(options)
	for i, mark := range marks[:min(len(marks), len(options))] {
		if yes.In(mark.Text) {
			e.spellings = append(e.spellings, e.options[i])
		}
	}
}

// optionsIn keeps the empty options, so that a position still points at the right one.
func (m *mapping) optionsIn(row sheet.Row) []amount.Spelling {
	var cells []sheet.Cell
	for _, column := range m.columns.of(roleAnswers, roleOption, roleMember) {
		if cell := row.At(column); cell.Items != nil {
			cells = append(cells, cell.Items...)
		} else if !m.grid.keyed || !cell.Blank() {
			cells = append(cells, cell)
		}
	}
	if len(cells) == 1 {
		cells = cellsOf(splitList(cells[0].Text, m.betweenAnswers()).parts)
	}
	return spellingsOf(cells)
}

func cellsOf(texts []string) []sheet.Cell {
	return each(texts, func(text string) sheet.Cell { return sheet.Cell{Text: text} })
}

// fillValues takes values as a list, or else as the spellings of one answer.
func (m *mapping) fillValues(e *entry, row sheet.Row, values []sheet.Cell, isList bool) {
	if len(values) == 1 && len(e.options) == 0 && !m.columns.has(roleSpellings) {
		if parts := m.listInCell(e, values[0].Text, len(m.values(row, roleAnswers)) > 0); parts != nil {
			values, isList = cellsOf(parts), true
		}
	}
	if !isList || len(e.options) > 0 {
		e.spellings = spellingsOf(values)
		return
	}
	aliases := sheet.Row{Cells: m.cell(row, roleAliases).Values()}
	if len(aliases.Cells) > 0 && len(aliases.Cells) != len(values) {
		aliases.Cells = nil
		m.note("Aliases that belong to no one answer of a list were not used.")
	}
	for i, value := range values {
		e.addAnswer(cmp.Or(value.Line, row.Line), value.Text, aliases.At(i))
	}
}

// listInCell gives the answers if a text is a list of them. "Paris, France" is not, nor is a sentence.
func (m *mapping) listInCell(e *entry, text string, headedAnswers bool) []string {
	list := splitList(text, m.betweenAnswers())
	count, atCommas := len(list.parts), list.separator == ","
	if count < 2 || amount.Looks(clean(text)) {
		return nil
	}
	if m.ListSeparator != "" {
		return list.parts
	}
	wanted := asksForList(e.Prompt) || !isQuestion(e.Prompt) && (headedAnswers || !atCommas)
	// Two parts are a list only if both the header and the prompt say so.
	sure := wanted && headedAnswers || count > 2 && (wanted || headedAnswers) || count > 4 && !atCommas
	if !sure || shareOf(list.parts, atLeast(6)) > 0.3 && !ordersList(e.Prompt) {
		return nil
	}
	if atCommas {
		m.note("Lists were split at commas, so look over names that hold one (--list-separator).")
	}
	if list.unsure != "" {
		m.note("At %s, %q was taken as two answers; if it is one, put it in quotes.", e.at, list.unsure)
	}
	return list.parts
}

// addOneList makes one card of whole columns.
func (m *mapping) addOneList(columns ...int) error {
	g := m.grid
	if g.startsWithNames() {
		m.takeHeader()
	}
	e := &entry{at: g.at(g.rows[0])}
	m.columns = roleColumns{roleAnswer: columns, roleAliases: m.columns[roleAliases]}
	m.dropNonCards()
	title, err := m.titleOfList(g.title)
	if err != nil {
		return err
	}
	e.setPrompt(title)
	m.addMembers(e, g.rows)
	m.reportColumns([]*entry{e})
	m.entries = append(m.entries, e)
	return nil
}

// addMembers takes an answer from each row.
func (m *mapping) addMembers(e *entry, rows []sheet.Row) {
	for _, row := range rows {
		values := m.values(row, answering...)
		for _, value := range values {
			e.addAnswer(row.Line, value.Text, m.cell(row, roleAliases))
		}
		if len(values) == 0 && len(row.Filled()) > 1 {
			m.skip(m.grid.at(row), reasonNoAnswer, row.String())
		}
	}
}
