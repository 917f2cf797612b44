package convert

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/field"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

// groupRows gathers the rows that share a prompt and make one list. Every other row stands alone.
func (m *mapping) groupRows() [][]sheet.Row {
	g := m.grid
	oneAnswerEach := !g.Keyed && !g.Typed && !m.columns.Has(field.Wrong, field.Option, field.Member)
	if !oneAnswerEach && m.GroupColumn == "" {
		return slices.Collect(slices.Chunk(g.Rows, 1))
	}
	groups := m.sharingPrompts()
	alone := tally.Count(groups, func(rows []sheet.Row) bool { return len(rows) == 1 })
	var result [][]sheet.Row
	for _, rows := range groups {
		if m.GroupColumn != "" || m.isOneList(rows, 2*alone < len(g.Rows)) {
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
	ditto := tally.Share(m.grid.Rows, func(row sheet.Row) bool { return m.text(row, field.Prompt) == "" }) > 0.2
	for _, row := range m.grid.Rows {
		own := key{promptKey(wording.Clean(m.text(row, field.Prompt))), promptKey(m.text(row, field.Category))}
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
	if len(rows) < 2 {
		return false
	}
	var answers []string
	for _, row := range rows {
		for _, value := range m.values(row, field.Answering...) {
			answers = append(answers, promptKey(wording.Clean(value.Text)))
		}
	}
	prompt, different := wording.Clean(m.text(rows[0], field.Prompt)), tally.Distinct(answers)
	asks := wording.AsksForList(prompt)
	switch {
	case wording.IsTitle(prompt) && asks, asks && mostlyGroups:
		return different >= 2
	case tally.Share(answers, amount.Looks) > 0.5:
		return different >= 3 && (mostlyGroups || asks)
	}
	return different >= 2 && mostlyGroups || different >= 3 && !wording.IsQuestion(prompt)
}

func (m *mapping) fillGroup(e *entry, rows []sheet.Row) {
	if m.columns.Has(field.Marks) {
		e.takeMarked(columnOf(rows, m.columns.First(field.Answering...)), columnOf(rows, m.columns.First(field.Marks)))
		return
	}
	m.Note("Rows that share a prompt make one list.")
	e.mayBeOptions = !m.columns.Has(field.Points)
	if !strings.Contains(e.Prompt, " ") {
		e.Prompt = strings.ReplaceAll(e.Prompt, "_", " ")
	}
	// Ids and notes that differ from row to row belong to answers, which have none.
	differs := func(role field.Role) bool {
		return slices.ContainsFunc(rows, func(row sheet.Row) bool {
			return m.text(row, role) != "" && m.text(row, role) != m.text(rows[0], role)
		})
	}
	if differs(field.ID) {
		e.ID = ""
	}
	if differs(field.Note) {
		e.Note = ""
		m.Note("Notes on single answers of a list were not kept.")
	}
	m.addMembers(e, rows)
}
