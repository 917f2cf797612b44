package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// mapping gives the columns of one grid their roles.
type mapping struct {
	*importer
	grid    *grid
	columns roleColumns
}

func (im *importer) mapGrids() error {
	sheets := map[string]bool{}
	var firstErr error
	for _, g := range im.grids {
		if len(g.rows) == 0 {
			continue
		}
		first := g.rows[0]
		err := (&mapping{importer: im, grid: g}).run()
		if err == nil {
			sheets[g.sheet] = true
			continue
		}
		if g.sheet != "" {
			err = fmt.Errorf("sheet %s: %w", g.sheet, err)
		}
		firstErr = cmp.Or(firstErr, err)
		im.skip(g.at(first), reasonNotCards, first.String())
	}
	if len(sheets) == 0 {
		return firstErr
	}
	// Where several sheets hold cards, each is a category.
	for _, e := range im.entries {
		if name := e.at.Sheet; len(sheets) > 1 && !e.own && e.Prompt != name && !defaultSheetName.In(name) {
			e.describe(roleCategory, name)
		}
	}
	return nil
}

func (m *mapping) run() error {
	if isOwn(m.grid) {
		return m.takeOwnRows()
	}
	if m.Layout == layoutColumns {
		return m.listsInColumns()
	}
	if m.flagsNameFirstRow() {
		m.takeHeader()
	}
	m.columns = settleRoles(m.grid.roles)
	m.settleNames()
	if err := m.applyFlags(); err != nil {
		return err
	}
	switch {
	case m.columns.makeCards():
		return m.addRows()
	case len(m.AnswerColumns) > 0:
		return m.addOneList()
	}
	return m.guess()
}

// takeHeader is for a first row that is a header, though in no words that are known.
func (m *mapping) takeHeader() {
	g := m.grid
	if g.header.Cells == nil && m.Header == "" && len(g.rows) > 1 {
		g.takeHeader()
		m.note("%s (%s) was taken as a header (--header none reads it as a card).",
			humanise(g.at(g.header).String()), shorten(g.header.String(), 50))
	}
}

// settleNames looks again at the columns whose names alone would mislead.
func (m *mapping) settleNames() {
	g, c := m.grid, m.columns
	if g.keyed {
		return
	}
	// A column headed "Number" that counts the rows is no answer.
	c[roleAnswer] = slices.DeleteFunc(c[roleAnswer], func(column int) bool {
		return g.roles[column] == roleValue && column < c.first(rolePrompt) && g.countsUp(column)
	})
	if answers := c[roleAnswer]; len(answers) > 1 {
		first, second := g.header.At(answers[0]).Text, g.header.At(answers[1]).Text
		if strings.EqualFold(first, second) || digit.In(second) {
			c.assign(roleMember, answers...)
		} else {
			c[roleAnswer] = mostNumeric(g, answers)[:1]
		}
	}
	// A list, or the wrong options, may go on in columns with no name.
	named := g.header.Filled()
	if len(named) == 0 {
		return
	}
	last := named[len(named)-1]
	beyond := filter(g.used(), func(column int) bool { return column > last })
	switch {
	case slices.Contains(c[roleWrong], last):
		c[roleWrong] = append(c[roleWrong], beyond...)
	case slices.Contains(c[roleMember], last) && !c.has(roleCorrect, roleAnswer):
		c[roleMember] = append(c[roleMember], beyond...)
	case len(beyond) > 0 && c.first(roleAnswers) == last && (!m.isNumeric(last) || m.asksForLists()):
		c.assign(roleMember, append([]int{last}, beyond...)...)
	}
}

// mostNumeric orders columns by their share of numbers.
func mostNumeric(g *grid, columns []int) []int {
	shares := map[int]float64{}
	for _, column := range columns {
		shares[column] = g.share(column, amount.Looks)
	}
	return slices.SortedStableFunc(slices.Values(columns), func(a, b int) int {
		return cmp.Compare(shares[b], shares[a])
	})
}

type columnFlag struct {
	role  columnRole
	names []string
}

func (m *mapping) columnFlags() []columnFlag {
	return []columnFlag{
		{rolePrompt, []string{m.PromptColumn, m.GroupColumn}},
		{roleCategory, []string{m.CategoryColumn}},
		{roleNote, []string{m.NoteColumn}},
		{roleAliases, []string{m.AliasColumn}},
		{roleTags, []string{m.TagColumn}},
		{roleAnswer, m.AnswerColumns},
	}
}

func (m *mapping) flagsNameFirstRow() bool {
	return slices.ContainsFunc(m.columnFlags(), func(flag columnFlag) bool {
		return slices.ContainsFunc(flag.names, func(name string) bool {
			return len(name) > 2 && columnNamed(m.grid.rows[0], name) >= 0
		})
	})
}

// applyFlags puts the user's choice of columns over the header's.
func (m *mapping) applyFlags() error {
	for _, flag := range m.columnFlags() {
		var chosen []int
		for _, name := range flag.names {
			columns := m.findColumns(name)
			if name != "" && len(columns) == 0 {
				return unclear(fmt.Sprintf("it has no column %q with anything in it.", name))
			}
			chosen = append(chosen, columns...)
		}
		if len(chosen) > 0 && flag.role == roleAnswer {
			m.chooseAnswers(chosen)
		} else if len(chosen) > 0 {
			m.columns.assign(flag.role, chosen...)
		}
	}
	promptChosen := m.PromptColumn != "" || m.GroupColumn != ""
	if len(m.AnswerColumns) == 0 || promptChosen {
		return nil
	}
	// --title asks for one list, whatever the header says.
	if m.Title != "" {
		delete(m.columns, rolePrompt)
	} else if free := m.free(); !m.columns.has(rolePrompt) && m.Layout != "" && len(free) > 0 {
		m.columns[rolePrompt] = free[:1]
	}
	return nil
}

// chooseAnswers keeps the options only where the chosen column points at one of them.
func (m *mapping) chooseAnswers(chosen []int) {
	c := m.columns
	isKey := len(chosen) == 1 && (m.Correct != "" || slices.Contains(c.of(roleCorrect, roleAnswer), chosen[0]))
	options := c.of(roleOption, roleMember, roleAnswers)
	isMarked := c.has(roleMarks) && slices.Contains(options, chosen[0])
	for _, role := range answering {
		delete(c, role)
	}
	if !isMarked {
		delete(c, roleMarks)
	}
	if len(chosen) > 1 || m.holdsItems(chosen[0]) && (!isKey || len(options) == 0) {
		delete(c, roleWrong)
		c.assign(roleMember, chosen...)
		return
	}
	if isKey {
		c[roleOption] = options
	}
	c.assign(roleAnswer, chosen...)
	if m.Correct != "" && !c.has(roleOption) {
		c[roleOption] = filter(m.free(), func(column int) bool {
			return m.holdsItems(column) || !m.grid.keyed && column > c.first(rolePrompt)
		})
	}
}

func (m *mapping) holdsItems(column int) bool {
	return slices.ContainsFunc(m.grid.sample(), func(row sheet.Row) bool { return len(row.At(column).Items) > 1 })
}

var (
	columnRange = pattern.New(`^(\d{1,4}|[A-Za-z]{1,2})-(\d{1,4}|[A-Za-z]{1,2})?$`)
	oneItem     = pattern.New(`^(.+)\.([1-9])$`)
)

// findColumns takes a number, then a header's text or a key, then a letter, a range, or one item of a key's list.
func (m *mapping) findColumns(name string) []int {
	if name == "" {
		return nil
	}
	g := m.grid
	first, last := columnIndex(name), columnIndex(name)
	if named := columnNamed(g.header, name); named >= 0 {
		first, last = named, named
	} else if ends := columnRange.Groups(name); ends != nil {
		first, last = columnIndex(ends[1]), columnIndex(cmp.Or(ends[2], "9999"))
	} else if parts := oneItem.Groups(name); parts != nil {
		first = columnNamed(g.header, parts[1])
		last = first
		for i := 0; i < len(g.rows) && first >= 0; i++ {
			items := sheet.Row{Cells: g.rows[i].At(first).Values()}
			g.rows[i].Set(first, items.At(columnIndex(parts[2])))
		}
	}
	return filter(g.used(), func(column int) bool { return column >= first && column <= last })
}

// columnNamed finds a header's text. Of a path of keys, the end will do.
func columnNamed(header sheet.Row, name string) int {
	if _, err := strconv.Atoi(name); err == nil {
		return -1
	}
	path := "." + strings.ToLower(strings.ReplaceAll(name, "[]", ""))
	for _, isNamed := range []func(string) bool{
		func(text string) bool { return match.Fold(text) == match.Fold(name) },
		func(text string) bool { return strings.HasSuffix(strings.ToLower(text), path) },
		func(text string) bool { return strings.HasSuffix(path, "."+strings.ToLower(text)) },
	} {
		for _, column := range header.Filled() {
			if isNamed(cleanName(header.Cells[column].Text)) {
				return column
			}
		}
	}
	return -1
}

func columnIndex(name string) int {
	number, err := strconv.Atoi(name)
	if err != nil && len(name) <= 2 {
		number, _ = excelize.ColumnNameToNumber(strings.ToUpper(name))
	}
	return max(number, 0) - 1
}

// reportColumns names the columns that make the cards, and every other one that holds anything.
func (m *mapping) reportColumns(made []*entry) {
	g, c := m.grid, m.columns
	used := slices.Concat(c.of(answering...), c.of(describing...), c.of(roleWrong, roleMarks))
	// Aliases are for the answers of lists, and a question has none.
	if slices.ContainsFunc(made, (*entry).isList) {
		used = append(used, c[roleAliases]...)
	}
	var unused []string
	for _, column := range g.used() {
		if column != c.first(rolePrompt) && !slices.Contains(used, column) {
			unused = append(unused, g.columnName(column))
		}
	}
	if c.has(rolePrompt) && !g.typed {
		answers := g.columnName(c.first(answering...))
		if more := len(c[roleMember]) - 1; more > 0 && !c.has(roleCorrect, roleAnswer) {
			answers += fmt.Sprintf(" and %d more", more)
		}
		m.note("Prompts are in column %s and answers in %s (--prompt-column, --answer-column).",
			g.columnName(c.first(rolePrompt)), answers)
	}
	if len(unused) > 0 {
		m.note("Not used: %s (--category-column, --note-column, --alias-column, --tag-column).",
			strings.Join(unused, ", "))
	}
}
