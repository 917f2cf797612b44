package convert

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

const (
	// A header stands within this many rows of the top.
	headerReach = 30
	// This many rows decide what a column holds.
	sampleRows = 500
	// A table of cards is no wider than a list is long, with points beside each answer.
	maxColumns = 2100
)

// table is a grid on its way to being entries.
type table struct {
	// sheet is empty for a text file.
	sheet string
	// title is the prompt of a list that has no other.
	title  string
	header sheet.Row
	rows   []sheet.Row
	// marked has the roles that the file declares apart from a header.
	marked map[int]role
}

func (t *table) at(row sheet.Row) Place {
	return Place{Sheet: t.sheet, Line: row.Line}
}

func (t *table) sample() []sheet.Row {
	return t.rows[:min(len(t.rows), sampleRows)]
}

// used lists the columns that hold anything below the header.
func (t *table) used() []int {
	var filled []bool
	for _, row := range t.rows {
		filled = append(filled, make([]bool, max(0, len(row.Cells)-len(filled)))...)
		for i, cell := range row.Cells {
			filled[i] = filled[i] || !cell.Blank()
		}
	}
	var used []int
	for i := range filled {
		if _, isMarked := t.marked[i]; filled[i] && !isMarked {
			used = append(used, i)
		}
	}
	return used
}

// texts gives a sample of a column's cells that are not blank.
func (t *table) texts(column int) []string {
	var texts []string
	for _, row := range t.sample() {
		if text := clean(row.At(column).Text); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func (t *table) columnName(column int) string {
	if name := shorten(t.header.At(column).Text, 30); name != "" {
		return fmt.Sprintf("%d (%s)", column+1, name)
	}
	return strconv.Itoa(column + 1)
}

func (r *reader) readTable(t *table) error {
	used := t.used()
	switch {
	case len(used) == 0:
		return errors.New("it is empty")
	case len(used) > maxColumns:
		return fmt.Errorf("it has more than %d columns; check the --separator, or split it", maxColumns)
	case ownHeader(t.rows) >= 0:
		return r.readOwnTable(t)
	case (len(used) == 1 || t.isBoard(used)) && !r.options.namesColumns() && r.options.Layout == "":
		return r.readList(columnLines(t.rows, used[0]), Place{Sheet: t.sheet}, t.title)
	}
	r.turnUpright(t, used)
	c, err := r.takeHeader(t)
	if err != nil {
		return err
	}
	if parts := t.sideBySide(c); len(parts) > 0 && !r.options.namesColumns() {
		r.note("Tables stand side by side; columns are counted within each.")
		var err error
		for _, part := range parts {
			err = cmp.Or(err, r.readTable(part))
		}
		return err
	}
	if len(t.rows) == 0 {
		return errors.New("it has a header and no rows; say --header none if that line is a card")
	}
	if r.options.Layout == layoutColumns {
		r.readColumns(t)
		return nil
	}
	if err := r.applyColumnFlags(t, c); err != nil {
		return err
	}
	if !c.has(rolePrompt) || !c.hasAnswers() {
		return r.readUnlabelled(t, c)
	}
	return r.readRows(t, c)
}

// findHeader gives the row that names the most telling roles, or -1.
func findHeader(rows []sheet.Row) (int, columns) {
	best, bestColumns := -1, columns{}
	for i, row := range rows[:min(len(rows), headerReach)] {
		c := columnsOf(row)
		switch filled := len(row.Filled()); {
		case c.has(rolePrompt) && c.hasAnswers() && !slices.ContainsFunc(row.Cells, holdsQuestion):
			return i, c
		case best >= 0 || filled < 2 || i > 0 && len(rows[i-1].Filled()) > 1 && rows[i-1].Line == row.Line-1:
		case c.has(roleTerm), c.has(rolePrompt, roleAnswer, roleAnswers) && !slices.ContainsFunc(row.Cells, holdsQuestion) && len(rows) > i+1 && len(rows[i+1].Filled()) > 1:
			best, bestColumns = i, c
		}
	}
	return best, bestColumns
}

func holdsQuestion(cell sheet.Cell) bool {
	return wordCount(cell.Text) > 3 && isPrompt(cell.Text) && roleOf(cell.Text) == roleNone
}

func columnsOf(header sheet.Row) columns {
	roles := make([]role, min(len(header.Cells), maxColumns))
	for i := range roles {
		roles[i] = roleOf(header.Cells[i].Text)
	}
	// "Topic, 1, 2, 3" numbers the answers.
	if one := slices.IndexFunc(header.Cells, func(cell sheet.Cell) bool { return cell.Text == "1" }); one > 0 && one < len(roles) && roles[one-1] != roleNone && roles[one-1] != roleAnswer {
		for i := one; i < len(roles) && header.Cells[i].Text == strconv.Itoa(i-one+1) && header.At(one+2).Text == "3"; i++ {
			roles[i] = roleNumbered
		}
	}
	c := columnsNamed(roles)
	if !c.has(rolePrompt) && c.has(roleAnswer, roleAnswers, roleNumbered) {
		c.promote(roleCategory, rolePrompt)
	}
	return c
}

// takeHeader moves the header, and any title above it, out of the rows.
func (r *reader) takeHeader(t *table) (columns, error) {
	index, c := -1, columns{}
	switch line := r.options.headerLine(); {
	case line > 0:
		if index = slices.IndexFunc(t.rows, func(row sheet.Row) bool { return row.Line == line }); index < 0 {
			return nil, fmt.Errorf("--header names line %d, where no row starts", line)
		}
		c = columnsOf(t.rows[index])
	case r.options.Header != noHeader && r.options.Layout != layoutColumns:
		index, c = findHeader(t.rows)
	}
	if index < 0 {
		r.dropTitle(t, titleRows(t.rows))
	} else {
		r.dropTitle(t, index)
		t.header, t.rows = t.rows[0], t.rows[1:]
	}
	// A column headed "Number" that counts the rows is no answer.
	c[roleAnswer] = slices.DeleteFunc(c[roleAnswer], func(column int) bool {
		return roleOf(t.header.At(column).Text) == roleValue && column < c.first(rolePrompt) && countsUp(t.texts(column))
	})
	for column, what := range t.marked {
		c[what] = append(c[what], column)
	}
	return c, nil
}

// titleRows counts the rows above a table that has no known header: rows of
// one cell, or a few with no prompt that an empty row sets apart.
func titleRows(rows []sheet.Row) int {
	count := 0
	for i := 1; i < min(len(rows)/2+1, 8) && !slices.ContainsFunc(rows[i-1].Cells[1:], holdsQuestion); i++ {
		single := len(rows[i-1].Filled()) == 1
		if !single && (holdsQuestion(rows[i-1].Cells[0]) || !detailLabel.MatchString(rows[i-1].Cells[0].Text)) {
			break
		}
		if len(rows[i].Filled()) > 1 && (single || rows[i].Line > rows[i-1].Line+1) {
			count = i
		}
	}
	return count
}

var detailLabel = pattern.New(`(?i):\s*$|^#|^\s*(?:title|report|exported|generated|created|author|date|source|version|rows|records)\b`)

func (r *reader) dropTitle(t *table, count int) {
	for _, row := range t.rows[:count] {
		if slices.ContainsFunc(row.Cells, func(cell sheet.Cell) bool { return endsInQuestionMark(cell.Text) }) {
			r.skip(t.at(row), "it stands above the table", row.String())
		}
	}
	if count > 0 {
		r.note("The table starts at %s; what is above it, from %q on, was taken as a title (--header).", t.at(t.rows[count]), shorten(t.rows[0].String(), 40))
	}
	t.rows = t.rows[count:]
}

// takeUnknownHeader is for a first row that is a header, though in no words that are known.
func (r *reader) takeUnknownHeader(t *table) {
	if t.header.Line == 0 && r.options.Header == "" && len(t.rows) > 1 {
		t.header, t.rows = t.rows[0], t.rows[1:]
		r.note("%s (%s) was taken as a header (--header none reads it as a card).", humanise(t.at(t.header).String()), shorten(t.header.String(), 50))
	}
}

// unclear asks the user to choose columns, and shows them.
func (t *table) unclear(why string) error {
	var message strings.Builder
	fmt.Fprintf(&message, "%s. Its %d rows have these columns:\n", why, len(t.rows))
	used := t.used()
	for _, column := range used[:min(len(used), 12)] {
		var examples []string
		for _, row := range t.sample() {
			if text := shorten(strings.ReplaceAll(row.At(column).Text, "<", "‹"), 24); text != "" && len(examples) < 3 && !slices.Contains(examples, text) {
				examples = append(examples, text)
			}
		}
		fmt.Fprintf(&message, "  %s: %s\n", t.columnName(column), strings.Join(examples, " | "))
	}
	message.WriteString("Choose with one of:\n" +
		"  --prompt-column N --answer-column N   a question a row\n" +
		"  --answer-column N --group-column N    an answer a row, and a list for each group\n" +
		"  --answer-column N                     that column as one list\n" +
		"  --layout rows, --layout columns       a list in each, with its prompt first")
	return errors.New(message.String())
}
