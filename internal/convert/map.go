package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/antedeck/antedeck/deck/match"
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
	c, promptChosen := m.columns, m.PromptColumn != "" || m.GroupColumn != ""
	// --title asks for one list, whatever the header says.
	isOneList := m.Title != "" || !c.has(rolePrompt) && m.Layout == ""
	if len(m.AnswerColumns) > 0 && !promptChosen && isOneList {
		return m.addOneList(c.of(answering...)...)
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
		c[roleAnswer] = []int{highest(answers, g.numbers)}
		if g.header.At(answers[0]).Text == g.header.At(answers[1]).Text {
			c.assign(roleMember, answers...)
		}
	}
	// A list may go on in columns with no name.
	last := slices.Max(append(g.header.Filled(), -1))
	spilled := filter(g.used(), func(column int) bool { return column > last })
	switch {
	case len(spilled) == 0:
	case slices.Contains(c[roleMember], last) && !c.has(roleCorrect, roleAnswer):
		c[roleMember] = append(c[roleMember], spilled...)
	case slices.Contains(c[roleAnswers], last) && (!g.isNumeric(last) || m.asksForLists()):
		c.assign(roleMember, append([]int{last}, spilled...)...)
	}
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
	return nil
}

// chooseAnswers keeps the options only where the chosen column points at one of them.
func (m *mapping) chooseAnswers(chosen []int) {
	c, column := m.columns, chosen[0]
	options := c.of(roleOption, roleMember, roleAnswers)
	isKey := m.Correct != "" || len(options) > 0 && slices.Contains(c.of(roleCorrect, roleAnswer), column)
	if !slices.Contains(options, column) {
		delete(c, roleMarks)
	}
	for _, role := range answering {
		delete(c, role)
	}
	if len(chosen) > 1 || !isKey && m.grid.holdsItems(column) {
		delete(c, roleWrong)
		c.assign(roleMember, chosen...)
		return
	}
	if isKey {
		c[roleOption] = options
	}
	c.assign(roleAnswer, column)
	if isKey && !c.has(roleOption) {
		c[roleOption] = filter(m.free(), func(column int) bool {
			return m.grid.holdsItems(column) || !m.grid.keyed && column > c.first(rolePrompt)
		})
	}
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
	names := each(header.Cells, func(cell sheet.Cell) string { return cleanName(cell.Text) })
	if column := slices.Index(each(names, match.Fold), match.Fold(name)); column >= 0 {
		return column
	}
	path := "." + strings.ToLower(strings.ReplaceAll(name, "[]", ""))
	return slices.IndexFunc(names, func(name string) bool {
		own := "." + strings.ToLower(name)
		return name != "" && (strings.HasSuffix(own, path) || strings.HasSuffix(path, own))
	})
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
	used := c.of(slices.Concat(answering, describing, []columnRole{roleWrong, roleMarks})...)
	// Aliases are for the answers of lists, and a question has none.
	if slices.ContainsFunc(made, (*entry).isList) {
		used = append(used, c[roleAliases]...)
	}
	prompt := c.first(rolePrompt)
	if prompt >= 0 && !g.typed {
		m.note("Prompts are in column %s and answers start in %s (--prompt-column, --answer-column).",
			g.columnName(prompt), g.columnName(c.first(answering...)))
	}
	unused := filter(g.used(), func(column int) bool { return column != prompt && !slices.Contains(used, column) })
	if len(unused) > 0 {
		m.note("Not used: %s (--category-column, --note-column, --alias-column, --tag-column).",
			strings.Join(each(unused, g.columnName), ", "))
	}
}
