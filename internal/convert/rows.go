package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/field"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/read"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
	"github.com/antedeck/antedeck/internal/printable"
)

var (
	rowNumber  = pattern.New(`^\d+\.?$`)
	headerUnit = pattern.New(`[(\[](?:in )?([^()\[\]]+)[)\]]`)
	cutNumber  = pattern.New(`^\p{Sc}?[1-9]\d{0,2},\d{3}$`)
	yes        = pattern.Whole(`true, yes, y, x, 1`)
)

// valuesIn gives all that a row holds in some columns.
func valuesIn(row sheet.Row, columns []int) []sheet.Cell {
	var values []sheet.Cell
	for _, column := range columns {
		values = append(values, row.At(column).Values()...)
	}
	return values
}

func (m *mapping) values(row sheet.Row, roles ...field.Role) []sheet.Cell {
	return valuesIn(row, m.columns.Of(roles...))
}

// cell gives the first with one of the roles that is not blank, since records may differ in their keys.
func (m *mapping) cell(row sheet.Row, roles ...field.Role) sheet.Cell {
	for _, column := range m.columns.Of(roles...) {
		if cell := row.At(column); !cell.Blank() || !m.grid.Keyed {
			return cell
		}
	}
	return sheet.Cell{}
}

func (m *mapping) text(row sheet.Row, role field.Role) string {
	return m.cell(row, role).String()
}

// addRows makes the entries of a grid whose columns have their roles.
func (m *mapping) addRows() error {
	g, c := m.grid, m.columns
	if !g.Typed && (m.NamesColumns() || c.Has(field.Answer)) && m.startsWithHeader() {
		m.takeHeader()
	}
	if !g.Keyed && c.Has(field.Option) && !c.Has(field.Correct, field.Answer) {
		return unclear("it has options, but no column says which is correct")
	}
	for _, options := range [][]int{c[field.Option], c[field.Member]} {
		slices.SortStableFunc(options, func(a, b int) int { return m.position(a) - m.position(b) })
	}
	// Quiz templates that say "Correct answer(s)" take positions.
	keyName := match.Fold(g.Header.At(c.First(field.Correct)).Text)
	m.keysFromOne = m.keysFromOne || strings.HasPrefix(keyName, "correct answer s")
	m.dropNonCards()
	m.fillCategories()
	before := len(m.entries)
	width := cmp.Or(len(g.Header.Cells), read.UsualWidth(g.Rows))
	for _, rows := range m.groupRows() {
		e := m.entryOf(rows[0])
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
	return cmp.Or(field.Position(m.grid.Header.At(column).Text), 1<<20)
}

// dropNonCards takes out a template's unused rows, repeated headers and totals.
func (m *mapping) dropNonCards() {
	g, unused := m.grid, 0
	first := slices.Min(m.columns.Of(append([]field.Role{field.Prompt}, field.Answering...)...))
	g.Rows = slices.DeleteFunc(g.Rows, func(row sheet.Row) bool {
		filled := row.Filled()
		switch {
		case len(filled) == 0:
			return false
		case len(filled) == 1 && filled[0] < first && rowNumber.In(row.String()):
			unused++
		case wording.Total.In(m.text(row, field.Prompt)),
			wording.Total.In(row.At(filled[0]).String()) && len(filled) > 1,
			row.At(first).Text == g.Header.At(first).Text && row.String() == g.Header.String():
			m.Skip(g.At(row), reasonNotACard, row.String())
		default:
			return false
		}
		return true
	})
	if unused > 0 {
		m.Note("Passed over %s with a number and nothing else.", printable.Count(unused, "empty row"))
	}
}

// fillCategories repeats a category that is written only where it changes.
func (m *mapping) fillCategories() {
	g, column := m.grid, m.columns.First(field.Category)
	texts := g.Texts(column)
	writtenOnce := len(texts) > 1 && 2*len(texts) <= len(g.Sample()) && tally.Distinct(texts) == len(texts)
	if g.Keyed || !writtenOnce || g.Rows[0].At(column).Blank() {
		return
	}
	m.Note("Rows with no category took the one above.")
	for i := range g.Rows {
		if g.Rows[i].At(column).Blank() {
			g.Rows[i].Set(column, g.Rows[i-1].At(column))
		}
	}
}

// isOutOfStep is for a row with cells that a comma has cut: an unquoted 11,385 would read as 11.
func (m *mapping) isOutOfStep(row sheet.Row, width int) bool {
	c := m.columns
	column := c.First(field.Correct, field.Answer, field.Answers)
	if m.Delimiter == "" || m.grid.Typed || column < 0 || c.Has(field.Member, field.Option, field.Wrong) {
		return false
	}
	answer, next := row.At(column).Text, row.At(column+1).Text
	spare := len(row.Cells) > width
	mayBeCut := spare || slices.Contains(c.Of(field.Describing...), column+1)
	if m.Delimiter == "," && mayBeCut && cutNumber.In(answer+","+next) {
		return true
	}
	startsWithDigit := strings.IndexAny(strings.TrimSpace(next), "0123456789") == 0
	isShifted := slices.ContainsFunc(row.Filled(), func(i int) bool { return i >= width }) && !amount.Looks(answer)
	return spare && m.Delimiter == "," && (startsWithDigit || isShifted)
}

func (m *mapping) entryOf(row sheet.Row) *entry {
	e := &entry{at: m.grid.At(row)}
	e.setPrompt(m.text(row, field.Prompt))
	if e.Prompt == "" {
		e.text = row.String()
	}
	header := m.grid.Header.At(m.columns.First(field.Answering...)).Text
	if parts := headerUnit.Groups(header); parts != nil && amount.IsUnit(parts[1]) {
		e.unit = parts[1]
	}
	for _, role := range field.Describing {
		for _, value := range m.values(row, role) {
			e.describe(role, value.Text)
		}
	}
	return e
}

// fillAnswers takes a row's answers as one number, a choice among options, or a list.
func (m *mapping) fillAnswers(e *entry, row sheet.Row) {
	given := m.cell(row, field.Correct, field.Answer).Values()
	listed := m.values(row, field.Answers, field.Spellings, field.Member, field.Option)
	marks, scored := m.values(row, field.Marks), len(m.values(row, field.Points)) > 0
	isChoice := len(m.values(row, field.Option)) > 0 && !scored
	e.options = spellingsOf(m.values(row, field.Wrong))
	switch {
	case len(marks) > 0 && len(listed) > 0:
		e.takeMarked(listed, marks)
	case len(given) > 0 && len(listed) > 0:
		e.spellings, e.options, e.keyed = spellingsOf(given), m.optionsIn(row), true
		if len(given) > 1 {
			e.problem = read.ManyCorrect
		}
	case isChoice, len(listed) > 1 && m.columns.Has(field.Correct) && !m.grid.Keyed:
		e.problem = read.NoCorrect
	case len(given) > 0:
		m.fillValues(e, row, given, len(given) > 2 && wording.AsksForList(e.Prompt))
	case len(m.values(row, field.Member)) > 0:
		e.mayBeOptions = !scored
		isListOfOne := wording.AsksForList(e.Prompt) && !amount.Looks(listed[0].Text)
		m.fillValues(e, row, listed, len(listed) > 1 || isListOfOne)
	default:
		asks := len(listed) > 1 && !m.columns.Has(field.Spellings) && wording.AsksForList(e.Prompt)
		m.fillValues(e, row, listed, asks || scored && len(listed) > 1 || m.Layout == read.LayoutRows)
	}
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
	for _, column := range m.columns.Of(field.Answers, field.Option, field.Member) {
		if cell := row.At(column); cell.Items != nil {
			cells = append(cells, cell.Items...)
		} else if !m.grid.Keyed || !cell.Blank() {
			cells = append(cells, cell)
		}
	}
	if len(cells) == 1 {
		cells = cellsOf(wording.SplitList(cells[0].Text, m.BetweenAnswers()).Parts)
	}
	return spellingsOf(cells)
}

func cellsOf(texts []string) []sheet.Cell {
	cells := make([]sheet.Cell, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}

// fillValues takes values as a list, or else as the spellings of one answer.
func (m *mapping) fillValues(e *entry, row sheet.Row, values []sheet.Cell, isList bool) {
	if len(values) == 1 && len(e.options) == 0 && !m.columns.Has(field.Spellings) {
		if parts := m.listInCell(e, values[0].Text, len(m.values(row, field.Answers)) > 0); parts != nil {
			values, isList = cellsOf(parts), true
		}
	}
	if !isList || len(e.options) > 0 {
		e.spellings = spellingsOf(values)
		return
	}
	aliases := sheet.Row{Cells: m.cell(row, field.Aliases).Values()}
	if len(aliases.Cells) > 0 && len(aliases.Cells) != len(values) {
		aliases.Cells = nil
		m.Note("Aliases that belong to no one answer of a list were not used.")
	}
	for i, value := range values {
		e.addAnswer(cmp.Or(value.Line, row.Line), value.Text, aliases.At(i))
	}
}

// listInCell gives the answers if a text is a list of them. "Paris, France" is not, nor is a sentence.
func (m *mapping) listInCell(e *entry, text string, headedAnswers bool) []string {
	list := wording.SplitList(text, m.BetweenAnswers())
	count, atCommas := len(list.Parts), list.Separator == ","
	if count < 2 || amount.Looks(wording.Clean(text)) {
		return nil
	}
	if m.ListSeparator != "" {
		return list.Parts
	}
	wanted := wording.AsksForList(e.Prompt) || !wording.IsQuestion(e.Prompt) && (headedAnswers || !atCommas)
	// Two parts are a list only if both the header and the prompt say so.
	sure := wanted && headedAnswers || count > 2 && (wanted || headedAnswers) || count > 4 && !atCommas
	if !sure || tally.Share(list.Parts, wording.AtLeast(6)) > 0.3 && !wording.OrdersList(e.Prompt) {
		return nil
	}
	if atCommas {
		m.Note("Lists were split at commas, so look over names that hold one (--list-separator).")
	}
	if list.Unsure != "" {
		m.Note("At %s, %q was taken as two answers; if it is one, put it in quotes.", e.at, list.Unsure)
	}
	return list.Parts
}

// addOneList makes one card of whole columns.
func (m *mapping) addOneList() error {
	g := m.grid
	if g.StartsWithNames() {
		m.takeHeader()
	}
	e := &entry{at: g.At(g.Rows[0])}
	m.columns = field.Columns{
		field.Answer: m.columns.Of(field.Answer, field.Member), field.Aliases: m.columns[field.Aliases],
	}
	m.dropNonCards()
	title, err := m.TitleOfList(g.Title)
	if err != nil {
		return err
	}
	e.setPrompt(title)
	m.addMembers(e, g.Rows)
	m.reportColumns([]*entry{e})
	m.entries = append(m.entries, e)
	return nil
}

// addMembers takes an answer from each row.
func (m *mapping) addMembers(e *entry, rows []sheet.Row) {
	for _, row := range rows {
		values := m.values(row, field.Answering...)
		for _, value := range values {
			e.addAnswer(row.Line, value.Text, m.cell(row, field.Aliases))
		}
		if len(values) == 0 && len(row.Filled()) > 1 {
			m.Skip(m.grid.At(row), reasonNoAnswer, row.String())
		}
	}
}
