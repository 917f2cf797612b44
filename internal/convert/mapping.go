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
	"github.com/antedeck/antedeck/internal/convert/field"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/read"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

// mapping gives the columns of one grid their roles.
type mapping struct {
	*importer
	grid    *read.Grid
	columns field.Columns
}

func (im *importer) mapGrids() error {
	sheets := map[string]bool{}
	var firstErr error
	for _, g := range im.Grids {
		if len(g.Rows) == 0 {
			continue
		}
		first := g.Rows[0]
		err := (&mapping{importer: im, grid: g}).run()
		if err == nil {
			sheets[g.Sheet] = true
			continue
		}
		if g.Sheet != "" {
			err = fmt.Errorf("sheet %s: %w", g.Sheet, err)
		}
		firstErr = cmp.Or(firstErr, err)
		im.Skip(g.At(first), read.NotCards, first.String())
	}
	if len(sheets) == 0 {
		return firstErr
	}
	// Where several sheets hold cards, each is a category.
	for _, e := range im.entries {
		if name := e.at.Sheet; len(sheets) > 1 && !e.own && e.Prompt != name && !read.DefaultSheetName.In(name) {
			e.describe(field.Category, name)
		}
	}
	return nil
}

func (m *mapping) run() error {
	if isOwn(m.grid) {
		return m.takeOwnRows()
	}
	if m.Layout == read.LayoutColumns {
		return m.listsInColumns()
	}
	if m.flagsNameFirstRow() {
		m.takeHeader()
	}
	m.columns = field.Settle(m.grid.Roles)
	m.settleNames()
	if err := m.applyFlags(); err != nil {
		return err
	}
	switch {
	case m.columns.MakeCards():
		return m.addRows()
	case len(m.AnswerColumns) > 0:
		return m.addOneList()
	}
	return m.guess()
}

// takeHeader is for a first row that is a header, though in no words that are known.
func (m *mapping) takeHeader() {
	g := m.grid
	if g.Header.Cells == nil && m.Header == "" && len(g.Rows) > 1 {
		g.TakeHeader()
		m.Note("%s (%s) was taken as a header (--header none reads it as a card).",
			wording.Humanise(g.At(g.Header).String()), wording.Shorten(g.Header.String(), 50))
	}
}

// settleNames looks again at the columns whose names alone would mislead.
func (m *mapping) settleNames() {
	g, c := m.grid, m.columns
	if g.Keyed {
		return
	}
	// A column headed "Number" that counts the rows is no answer.
	c[field.Answer] = slices.DeleteFunc(c[field.Answer], func(column int) bool {
		return g.Roles[column] == field.Value && column < c.First(field.Prompt) && g.CountsUp(column)
	})
	if answers := c[field.Answer]; len(answers) > 1 {
		first, second := g.Header.At(answers[0]).Text, g.Header.At(answers[1]).Text
		if strings.EqualFold(first, second) || wording.Digit.In(second) {
			c.Assign(field.Member, answers...)
		} else {
			c[field.Answer] = mostNumeric(g, answers)[:1]
		}
	}
	// A list, or the wrong options, may go on in columns with no name.
	named := g.Header.Filled()
	if len(named) == 0 {
		return
	}
	last := named[len(named)-1]
	beyond := tally.Those(g.Used(), func(column int) bool { return column > last })
	switch {
	case slices.Contains(c[field.Wrong], last):
		c[field.Wrong] = append(c[field.Wrong], beyond...)
	case slices.Contains(c[field.Member], last) && !c.Has(field.Correct, field.Answer):
		c[field.Member] = append(c[field.Member], beyond...)
	case len(beyond) > 0 && c.First(field.Answers) == last && (!m.isNumeric(last) || m.asksForLists()):
		c.Assign(field.Member, append([]int{last}, beyond...)...)
	}
}

// mostNumeric orders columns by their share of numbers.
func mostNumeric(g *read.Grid, columns []int) []int {
	shares := map[int]float64{}
	for _, column := range columns {
		shares[column] = g.Share(column, amount.Looks)
	}
	return slices.SortedStableFunc(slices.Values(columns), func(a, b int) int {
		return cmp.Compare(shares[b], shares[a])
	})
}

type columnFlag struct {
	role  field.Role
	names []string
}

func (m *mapping) columnFlags() []columnFlag {
	return []columnFlag{
		{field.Prompt, []string{m.PromptColumn, m.GroupColumn}},
		{field.Category, []string{m.CategoryColumn}},
		{field.Note, []string{m.NoteColumn}},
		{field.Aliases, []string{m.AliasColumn}},
		{field.Tags, []string{m.TagColumn}},
		{field.Answer, m.AnswerColumns},
	}
}

func (m *mapping) flagsNameFirstRow() bool {
	return slices.ContainsFunc(m.columnFlags(), func(flag columnFlag) bool {
		return slices.ContainsFunc(flag.names, func(name string) bool {
			return len(name) > 2 && columnNamed(m.grid.Rows[0], name) >= 0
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
				return unclear(fmt.Sprintf("it has no column %q with anything in it", name))
			}
			chosen = append(chosen, columns...)
		}
		if len(chosen) > 0 && flag.role == field.Answer {
			m.chooseAnswers(chosen)
		} else if len(chosen) > 0 {
			m.columns.Assign(flag.role, chosen...)
		}
	}
	promptChosen := m.PromptColumn != "" || m.GroupColumn != ""
	if len(m.AnswerColumns) == 0 || promptChosen {
		return nil
	}
	// --title asks for one list, whatever the header says.
	if m.Title != "" {
		delete(m.columns, field.Prompt)
	} else if free := m.free(); !m.columns.Has(field.Prompt) && m.Layout != "" && len(free) > 0 {
		m.columns[field.Prompt] = free[:1]
	}
	return nil
}

// chooseAnswers keeps the options only where the chosen column points at one of them.
func (m *mapping) chooseAnswers(chosen []int) {
	c := m.columns
	isKey := len(chosen) == 1 && (m.Correct != "" || slices.Contains(c.Of(field.Correct, field.Answer), chosen[0]))
	options := c.Of(field.Option, field.Member, field.Answers)
	isMarked := c.Has(field.Marks) && slices.Contains(options, chosen[0])
	for _, role := range field.Answering {
		delete(c, role)
	}
	if !isMarked {
		delete(c, field.Marks)
	}
	if len(chosen) > 1 || m.holdsItems(chosen[0]) && (!isKey || len(options) == 0) {
		delete(c, field.Wrong)
		c.Assign(field.Member, chosen...)
		return
	}
	if isKey {
		c[field.Option] = options
	}
	c.Assign(field.Answer, chosen...)
	if m.Correct != "" && !c.Has(field.Option) {
		c[field.Option] = tally.Those(m.free(), func(column int) bool {
			return m.holdsItems(column) || !m.grid.Keyed && column > c.First(field.Prompt)
		})
	}
}

func (m *mapping) holdsItems(column int) bool {
	return slices.ContainsFunc(m.grid.Sample(), func(row sheet.Row) bool { return len(row.At(column).Items) > 1 })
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
	if named := columnNamed(g.Header, name); named >= 0 {
		first, last = named, named
	} else if ends := columnRange.Groups(name); ends != nil {
		first, last = columnIndex(ends[1]), columnIndex(cmp.Or(ends[2], "9999"))
	} else if parts := oneItem.Groups(name); parts != nil {
		first = columnNamed(g.Header, parts[1])
		last = first
		for i := 0; i < len(g.Rows) && first >= 0; i++ {
			items := sheet.Row{Cells: g.Rows[i].At(first).Values()}
			g.Rows[i].Set(first, items.At(columnIndex(parts[2])))
		}
	}
	return tally.Those(g.Used(), func(column int) bool { return column >= first && column <= last })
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
			if isNamed(wording.Name(header.Cells[column].Text)) {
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
	used := slices.Concat(c.Of(field.Answering...), c.Of(field.Describing...), c.Of(field.Wrong, field.Marks))
	// Aliases are for the answers of lists, and a question has none.
	if slices.ContainsFunc(made, (*entry).isList) {
		used = append(used, c[field.Aliases]...)
	}
	var unused []string
	for _, column := range g.Used() {
		if column != c.First(field.Prompt) && !slices.Contains(used, column) {
			unused = append(unused, g.ColumnName(column))
		}
	}
	if c.Has(field.Prompt) && !g.Typed {
		answers := g.ColumnName(c.First(field.Answering...))
		if more := len(c[field.Member]) - 1; more > 0 && !c.Has(field.Correct, field.Answer) {
			answers += fmt.Sprintf(" and %d more", more)
		}
		m.Note("Prompts are in column %s and answers in %s (--prompt-column, --answer-column).",
			g.ColumnName(c.First(field.Prompt)), answers)
	}
	if len(unused) > 0 {
		m.Note("Not used: %s (--category-column, --note-column, --alias-column, --tag-column).",
			strings.Join(unused, ", "))
	}
}
