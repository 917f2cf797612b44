package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// groupRows gathers the rows that make one list. Every other row stands alone.
func (r *reader) groupRows(t *table, c columns, answer int) [][]sheet.Row {
	groups := sharingPrompts(t.rows, c, answer)
	inGroups := 0
	for _, rows := range groups {
		if len(rows) > 1 {
			inGroups += len(rows)
		}
	}
	mostly := 2*inGroups > len(t.rows)
	var result [][]sheet.Row
	for _, rows := range groups {
		if r.options.GroupColumn != "" || !c.has(roleWrong) && isOneList(rows, c.first(rolePrompt), answer, mostly) {
			result = append(result, rows)
			continue
		}
		for i := range rows {
			result = append(result, rows[i:i+1])
		}
	}
	slices.SortStableFunc(result, func(a, b []sheet.Row) int { return cmp.Compare(a[0].Line, b[0].Line) })
	return result
}

// sharingPrompts groups by prompt and category. A row with no prompt goes with the one above.
func sharingPrompts(rows []sheet.Row, c columns, answer int) [][]sheet.Row {
	var groups [][]sheet.Row
	index := map[[2]string]int{}
	var key [2]string
	// A column of groups that is mostly full has gaps, not ditto marks.
	ditto := share(rows, func(row sheet.Row) bool { return row.At(c.first(rolePrompt)).Blank() }) > 0.2
	for i, row := range rows {
		prompt, category := promptKey(clean(row.At(c.first(rolePrompt)).Text)), promptKey(clean(row.At(c.first(roleCategory)).Text))
		switch {
		case prompt == "" && (!ditto || key[0] == ""):
			groups = append(groups, rows[i:i+1:i+1])
			continue
		case prompt != "" && (prompt != key[0] || category != "" || row.At(answer).Blank()):
			key = [2]string{prompt, category}
		}
		at, known := index[key]
		if !known {
			at, index[key], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], row)
	}
	return groups
}

// isOneList is false for a question that is just asked twice.
func isOneList(rows []sheet.Row, promptColumn, answer int, mostlyGroups bool) bool {
	if len(rows) < 2 {
		return false
	}
	var answers []string
	for _, row := range rows {
		if text := promptKey(clean(row.At(answer).Text)); text != "" {
			answers = append(answers, text)
		}
	}
	answers = slices.Compact(slices.Sorted(slices.Values(answers)))
	prompt := clean(rows[0].At(promptColumn).Text)
	if asksForList(prompt) {
		return len(answers) >= 2
	}
	if share(answers, amount.Looks) > 0.5 {
		return len(answers) >= 3 && mostlyGroups
	}
	return len(answers) >= 2 && mostlyGroups || len(answers) >= 3 && !isQuestion(prompt)
}

func (r *reader) readGroup(e *entry, t *table, c columns, rows []sheet.Row) {
	r.note("Rows that share a prompt make one list.")
	if !strings.Contains(e.Prompt, " ") {
		e.Prompt = strings.ReplaceAll(e.Prompt, "_", " ")
	}
	// Ids and notes that differ from row to row belong to answers, which have none.
	for what, field := range map[role]*string{roleID: &e.ID, roleNote: &e.Note} {
		first := rows[0].At(c.first(what))
		if slices.ContainsFunc(rows, func(row sheet.Row) bool { return !row.At(c.first(what)).Blank() && row.At(c.first(what)) != first }) {
			*field = ""
		}
	}
	if e.Note == "" && slices.ContainsFunc(rows, func(row sheet.Row) bool { return !row.At(c.first(roleNote)).Blank() }) {
		r.note("Notes on single answers of a list were not kept.")
	}
	for i, row := range rows {
		before := len(e.list)
		e.addItem(t.at(row), row.At(c.first(roleCorrect, roleAnswer, roleAnswers)).Text, splitWords(row.At(c.first(roleAliases)).Text)...)
		if len(e.list) == before && i > 0 {
			r.skip(t.at(row), reasonNoAnswer, row.String())
		}
	}
}
