package convert

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// groupRows gathers the rows that share a prompt and make one list. Every other row stands alone.
func (m *mapping) groupRows() (result [][]sheet.Row) {
	g := m.grid
	if m.GroupColumn != "" {
		return m.sharingPrompts()
	}
	if g.keyed || g.typed || m.columns.has(roleWrong, roleOption, roleMember) {
		return slices.Collect(slices.Chunk(g.rows, 1))
	}
	groups := m.sharingPrompts()
	alone := countOf(groups, func(rows []sheet.Row) bool { return len(rows) == 1 })
	for _, rows := range groups {
		if len(rows) == 1 || m.isOneList(rows, 2*alone < len(g.rows)) {
			result = append(result, rows)
		} else {
			result = slices.AppendSeq(result, slices.Chunk(rows, 1))
		}
	}
	slices.SortStableFunc(result, func(a, b []sheet.Row) int { return a[0].Line - b[0].Line })
	return result
}

// sharingPrompts groups by prompt and category. A row with no prompt goes with the one above.
func (m *mapping) sharingPrompts() [][]sheet.Row {
	type key struct{ prompt, category string }
	var groups [][]sheet.Row
	var current key
	index := map[key]int{}
	// A column of groups that is mostly full has gaps, not ditto marks.
	ditto := shareOf(m.grid.rows, func(row sheet.Row) bool { return m.text(row, rolePrompt) == "" }) > 0.2
	for _, row := range m.grid.rows {
		own := key{promptKey(clean(m.text(row, rolePrompt))), promptKey(m.text(row, roleCategory))}
		switch {
		case own.prompt == "" && (!ditto || current.prompt == ""):
			groups = append(groups, []sheet.Row{row})
			continue
		case own.prompt != "" && (own.prompt != current.prompt || own.category != ""):
			current = own
		}
		at, known := index[current]
		if !known {
			at, index[current], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], row)
	}
	return groups
}

// isOneList is false for a question that is just asked twice.
func (m *mapping) isOneList(rows []sheet.Row, mostlyGroups bool) bool {
	answers := each(rows, func(row sheet.Row) string { return promptKey(clean(m.cell(row, answering...).Text)) })
	prompt, different := clean(m.text(rows[0], rolePrompt)), distinct(filter(answers, atLeast(1)))
	asks := asksForList(prompt)
	switch {
	case asks && (mostlyGroups || isTitle(prompt)):
		return different >= 2
	case shareOf(answers, amount.Looks) > 0.5:
		return different >= 3 && (mostlyGroups || asks)
	}
	return different >= 2 && mostlyGroups || different >= 3 && !isQuestion(prompt)
}

func (m *mapping) fillGroup(e *entry, rows []sheet.Row) {
	if m.columns.has(roleMarks) {
		e.takeMarked(columnOf(rows, m.columns.first(answering...)), columnOf(rows, m.columns.first(roleMarks)))
		return
	}
	m.note("Rows that share a prompt make one list.")
	e.mayBeOptions = !m.columns.has(rolePoints)
	if !strings.Contains(e.Prompt, " ") {
		e.Prompt = strings.ReplaceAll(e.Prompt, "_", " ")
	}
	// Ids and notes that differ from row to row belong to answers, which have none.
	differs := func(role columnRole) bool {
		texts := each(rows, func(row sheet.Row) string { return m.text(row, role) })
		return distinct(append(filter(texts, atLeast(1)), texts[0])) > 1
	}
	if differs(roleID) {
		e.ID = ""
	}
	if differs(roleNote) {
		e.Note = ""
		m.note("Notes on single answers of a list were not kept.")
	}
	m.addMembers(e, rows)
}
