package convert

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// readWithoutQuestions reads a table in which no column reads as questions: lists, in some layout.
func (r *reader) readWithoutQuestions(t *table, c columns, free []int) error {
	if len(free) == 3 && !c.hasAnswers() {
		free = t.withoutThirdColumn(c, free)
	}
	group := t.groupColumn(free)
	switch layout := t.listLayout(free); {
	case len(free) == 0 || c.hasAnswers():
	case len(free) == 1:
		return r.readOneList(t, free)
	case group >= 0 && layout != layoutColumns:
		c[rolePrompt], c[roleAnswer] = free[group:group+1], free[1-group:2-group]
		if t.startsWithHeader(c) {
			r.takeUnknownHeader(t)
		}
		return r.readRows(t, c)
	case len(free) == 2 && t.holdsListsInCells(free[1]):
		c[rolePrompt], c[roleAnswers] = free[:1], free[1:]
		return r.readRows(t, c)
	case layout == layoutColumns:
		r.readColumns(t)
		return nil
	case len(free) == 2 && (r.options.Separator != "" || t.defines(free[0], free[1])):
		r.note("Taken as terms and definitions, of which the terms make the list (--answer-column 2 takes the others).")
		return r.readOneList(t, free[:1])
	case len(free) > 3 && t.repeats(free[0]) && t.listLayout(free[1:]) == layoutRows:
		c[roleCategory], free = free[:1], free[1:]
		fallthrough
	case layout == layoutRows:
		c[rolePrompt], c[roleNumbered] = free[:1], free[1:]
		return r.readRows(t, c)
	}
	return t.unclear(whyUnclear)
}

// withoutThirdColumn is for an answer a row after its prompt, with a rank, points or a category too.
func (t *table) withoutThirdColumn(c columns, free []int) []int {
	for i, third := range free {
		rest := slices.Delete(slices.Clone(free), i, i+1)
		switch {
		case t.groupColumn(rest) != 0 || t.isNumeric(rest[1]):
		case t.isNumeric(third):
			return rest
		case i == 0 && t.rowsPerValue(third) >= t.rowsPerValue(rest[0]):
			c[roleCategory] = append(c[roleCategory], third)
			return rest
		}
	}
	return free
}

// groupColumn says which of two columns repeats while the other does not, or -1.
func (t *table) groupColumn(free []int) int {
	for i := 0; i < 2 && len(free) == 2; i++ {
		group, answers := free[i], free[1-i]
		full := len(t.texts(answers)) == len(t.sample()) && (i == 0 || len(t.texts(group)) == len(t.sample()))
		if full && t.rowsPerValue(group) >= 2 && t.rowsPerValue(answers) == 1 && !t.isNumeric(group) {
			return i
		}
	}
	return -1
}

func (t *table) holdsListsInCells(column int) bool {
	return share(t.sample(), func(row sheet.Row) bool {
		parts, _ := splitList(row.At(column).Text, "")
		return len(parts) >= 3 && wordCount(row.At(column).Text) <= 4*len(parts)
	}) >= 0.7
}

func (t *table) defines(terms, definitions int) bool {
	termWords, definitionWords := wordCount(strings.Join(t.texts(terms), " ")), wordCount(strings.Join(t.texts(definitions), " "))
	return definitionWords >= 2*termWords && definitionWords >= 4*len(t.sample())
}

// listLayout tells lists in rows from lists in columns, by their ragged ends
// and by which edge reads as titles. It gives "" for a table of facts.
func (t *table) listLayout(free []int) string {
	if len(free) < 2 || t.header.Line > 0 || t.repeats(free[0]) {
		return ""
	}
	rows := t.sample()
	byRow := lengths(len(rows), len(free), func(line, place int) bool { return !rows[line].At(free[place]).Blank() })
	byColumn := lengths(len(free), len(rows), func(line, place int) bool { return !rows[place].At(free[line]).Blank() })
	switch titled := t.titledEdge(free); {
	case !slices.ContainsFunc(free, t.repeats) && len(rows) > 2 && (titled == layoutColumns || byColumn > 1 && byRow == 0 && !t.hasHeaderWords()):
		return layoutColumns
	case byRow > 0 && len(free) > 2 && !t.isScoreSheet(free) && (titled == layoutRows || byRow > 2 && byColumn == 0 && !t.hasHeaderWords()):
		return layoutRows
	}
	return ""
}

// isScoreSheet is for columns of numbers under words, whose rows are no lists.
func (t *table) isScoreSheet(free []int) bool {
	return len(t.rows) > 2 && share(free[1:], func(column int) bool {
		texts := t.texts(column)
		return len(texts) > 1 && !amount.Looks(texts[0]) && share(texts[1:], amount.Looks) == 1
	}) == 1
}

// titledEdge gives the layout whose prompts would read as titles, if the other's clearly would not.
func (t *table) titledEdge(free []int) string {
	isTitle := func(row sheet.Row, column int) bool { return isListTitle(clean(row.At(column).Text)) }
	down := share(t.sample()[1:], func(row sheet.Row) bool { return isTitle(row, free[0]) })
	across := share(free[1:], func(column int) bool { return isTitle(t.rows[0], column) })
	switch corner := isTitle(t.rows[0], free[0]); {
	case len(t.rows) == 1 && corner, down >= 0.6 && across < down-0.25, corner && down >= 0.5 && across == 0:
		return layoutRows
	case corner && across >= 0.5 && down <= across-0.25:
		return layoutColumns
	}
	return ""
}

// repeats is true of a column of categories, and of no list.
func (t *table) repeats(column int) bool {
	texts := t.texts(column)
	return len(texts) > 3 && 2*distinct(texts) <= len(texts)
}

// lengths counts the different lengths of lines that are filled from their
// start. It is 0 if any line has a gap.
func lengths(lines, places int, filled func(line, place int) bool) int {
	seen := map[int]bool{}
	for line := range lines {
		length := 0
		for place := range places {
			if filled(line, place) {
				if length++; length != place+1 {
					return 0
				}
			}
		}
		seen[length] = true
	}
	return len(seen)
}

// readColumns reads a list from each column, with its prompt on top.
func (r *reader) readColumns(t *table) {
	if t.header.Line == 0 {
		t.header, t.rows = t.rows[0], t.rows[1:]
	}
	titles := func(row sheet.Row) float64 {
		return share(row.Filled(), func(column int) bool { return isListTitle(clean(row.Cells[column].Text)) })
	}
	var categories sheet.Row
	if len(t.rows) > 2 && r.options.Header == "" && titles(t.header) == 0 && titles(t.rows[0]) == 1 && titles(t.rows[1]) < 0.5 {
		categories, t.header, t.rows = t.header, t.rows[0], t.rows[1:]
		r.note("The top row was taken as categories (--header %d makes it the prompts).", categories.Line)
	}
	r.note("Each column is a list, with its prompt on top (--layout).")
	used := t.used()
	wanted := slices.Compact(slices.Sorted(slices.Values(append(t.header.Filled(), used...))))
	for i, column := range wanted {
		if i == 0 && len(wanted) > 2 && !isListTitle(t.header.At(column).Text) && countsUp(t.texts(column)) {
			continue
		}
		e := entry{at: t.at(t.header), text: "column " + t.columnName(column)}
		e.setPrompt(t.header.At(column).Text)
		e.describe(roleCategory, categories.At(column).Text)
		for _, row := range t.rows {
			if cell := row.At(column); !cell.Blank() {
				e.addItem(t.at(row), cell.Text)
				e.spellings = []amount.Spelling{spellingOf(cell)}
			}
		}
		if len(e.list) == 1 {
			e.list = nil
		}
		r.entries = append(r.entries, e)
	}
}

// readOneList makes one card of whole columns.
func (r *reader) readOneList(t *table, answers []int) error {
	if t.hasHeaderWords() {
		r.takeUnknownHeader(t)
	}
	e := entry{at: t.at(t.rows[0])}
	title, err := r.titleOfList(t.title)
	e.setPrompt(title)
	for _, row := range t.rows {
		before := len(e.list)
		for _, column := range answers {
			e.addItem(t.at(row), row.At(column).Text)
		}
		if len(e.list) == before {
			r.skip(t.at(row), reasonNoAnswer, row.String())
		}
	}
	r.entries = append(r.entries, e)
	return err
}
