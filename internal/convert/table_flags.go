package convert

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

var columnRange = pattern.New(`^(\d{1,4}|[A-Za-z]{1,2})-(\d{1,4}|[A-Za-z]{1,2})?$`)

// applyColumnFlags puts the user's choice of columns over the header's.
func (r *reader) applyColumnFlags(t *table, c columns) error {
	o := r.options
	for _, flag := range []struct {
		role  role
		names []string
	}{
		{rolePrompt, []string{o.PromptColumn, o.GroupColumn}},
		{roleAnswer, o.AnswerColumns},
		{roleCategory, []string{o.CategoryColumn}},
		{roleNote, []string{o.NoteColumn}},
	} {
		chosen, err := r.findColumns(t, flag.names)
		if err != nil {
			return err
		}
		if len(chosen) > 0 {
			c.assign(flag.role, chosen)
		}
	}
	return nil
}

func (c columns) assign(what role, chosen []int) {
	for other := range c {
		c[other] = slices.DeleteFunc(slices.Clone(c[other]), func(column int) bool { return slices.Contains(chosen, column) })
	}
	if what == roleAnswer {
		for _, other := range []role{roleAnswer, roleAnswers, roleNumbered, roleOption, roleCorrect, roleWrong} {
			delete(c, other)
		}
		if len(chosen) > 1 {
			what = roleNumbered
		}
	}
	c[what] = chosen
}

func (r *reader) findColumns(t *table, names []string) ([]int, error) {
	var found []int
	for _, name := range slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" }) {
		used := t.used()
		first := r.findColumn(t, name)
		last := first
		if ends := columnRange.FindStringSubmatch(name); first < 0 && ends != nil {
			if first, last = columnIndex(ends[1]), columnIndex(ends[2]); ends[2] == "" && len(used) > 0 {
				last = used[len(used)-1]
			}
		}
		within := slices.DeleteFunc(used, func(column int) bool { return column < first || column > last })
		if len(within) == 0 {
			return nil, t.unclear(fmt.Sprintf("the table has no column %q with anything in it", name))
		}
		found = append(found, within...)
	}
	return found, nil
}

// findColumn takes a number, then a header's text, then a letter.
func (r *reader) findColumn(t *table, name string) int {
	if number, err := strconv.Atoi(name); err == nil {
		return number - 1
	}
	isNamed := func(cell sheet.Cell) bool { return !cell.Blank() && match.Fold(cell.Text) == match.Fold(name) }
	if t.header.Line == 0 && len(name) > 2 && slices.ContainsFunc(t.rows[0].Cells, isNamed) {
		r.takeUnknownHeader(t)
	}
	if column := slices.IndexFunc(t.header.Cells, isNamed); column >= 0 {
		return column
	}
	return columnIndex(name)
}

func columnIndex(name string) int {
	number, err := strconv.Atoi(name)
	if err != nil && len(name) <= 2 {
		number, _ = excelize.ColumnNameToNumber(strings.ToUpper(name))
	}
	return max(number, 0) - 1
}
