package convert

import (
	"slices"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// turnUpright makes rows of the cards in a table whose header runs down its
// first column, or that has questions across the top and numbers below.
func (r *reader) turnUpright(t *table, used []int) {
	if r.options.Header != "" || r.options.Layout != "" || r.options.namesColumns() || len(t.rows) > maxColumns || len(t.rows)*len(used) > sheet.MaxCells || hasCardHeader(t.rows) {
		return
	}
	turn := func(column int) (turned sheet.Row) {
		for _, row := range t.rows {
			turned.Cells = append(turned.Cells, row.At(column))
		}
		return turned
	}
	c := columnsOf(turn(used[0]))
	labelled := c.has(rolePrompt) && c.hasAnswers() && c.first(rolePrompt) <= 3
	bare := len(t.rows) == 2 && share(used, func(column int) bool {
		return isQuestion(t.rows[0].At(column).Text) && amount.Looks(t.rows[1].At(column).Text)
	}) > 0.5
	if !labelled && !bare {
		return
	}
	var rows []sheet.Row
	for _, column := range used {
		row := turn(column)
		row.Line = t.rows[max(0, c.first(rolePrompt))].Line
		rows = append(rows, row)
	}
	r.note("Each column is a card, so below, \"column\" means a row (--header none reads it as it stands).")
	t.rows = rows
}

// sideBySide parts a table whose header starts over, as in Question, Answer,
// Question, Answer. It gives nil for any other.
func (t *table) sideBySide(c columns) []*table {
	prompts := c[rolePrompt]
	if len(prompts) < 2 || len(c[roleAnswer])+len(c[roleCorrect]) != len(prompts) {
		return nil
	}
	lead := prompts[0] - t.header.Filled()[0]
	var parts []*table
	for i, prompt := range prompts {
		from, to := prompt-lead, len(t.header.Cells)
		if i+1 < len(prompts) {
			to = prompts[i+1] - lead
		}
		part := &table{sheet: t.sheet, title: t.title}
		for _, row := range slices.Concat([]sheet.Row{t.header}, t.rows) {
			if row.Cells = row.Cells[min(from, len(row.Cells)):min(to, len(row.Cells))]; len(row.Filled()) > 0 {
				part.rows = append(part.rows, row)
			}
		}
		if len(part.rows) == 0 || !hasCardHeader(part.rows[:1]) {
			return nil
		}
		parts = append(parts, part)
	}
	return slices.DeleteFunc(parts, func(part *table) bool { return len(part.rows) == 1 })
}

// isBoard knows survey boards typed one under another: a prompt alone on its
// row, then its answers with their points.
func (t *table) isBoard(used []int) bool {
	if len(used) != 2 || !t.isNumeric(used[1]) || !t.rows[0].At(used[1]).Blank() || !isPrompt(t.rows[0].At(used[0]).Text) {
		return false
	}
	return share(t.sample(), func(row sheet.Row) bool { return row.At(used[1]).Blank() == isPrompt(row.At(used[0]).Text) }) >= 0.9
}

// fillCategories repeats a category that is written only where it changes.
func (r *reader) fillCategories(t *table, column int) {
	if column < 0 || len(t.rows) == 0 || t.rows[0].At(column).Blank() {
		return
	}
	texts := t.texts(column)
	if len(texts) < 2 || 2*len(texts) > len(t.sample()) || distinct(texts) < len(texts) {
		return
	}
	r.note("Rows with no category took the one above.")
	for i, row := range t.rows {
		if row.At(column).Blank() {
			t.rows[i].Cells = slices.Concat(row.Cells, make([]sheet.Cell, max(0, column+1-len(row.Cells))))
			t.rows[i].Cells[column] = t.rows[i-1].At(column)
		}
	}
}

func distinct(texts []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(texts))))
}
