package convert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/printable"
)

// readRows reads a table whose columns have their roles.
func (r *reader) readRows(t *table, c columns) error {
	if r.options.namesColumns() && t.startsWithHeader(c) {
		r.takeUnknownHeader(t)
	}
	t.settleAnswerColumns(c)
	t.extendLists(c)
	key := c.first(roleCorrect, roleAnswer)
	options := slices.Concat(c[roleOption], c[roleNumbered])
	if c.has(roleOption) && key < 0 {
		return t.unclear("the table has options, but no column says which is correct")
	}
	r.dropNonCards(t, c)
	r.fillCategories(t, c.first(roleCategory))
	r.noteColumns(t, c)
	switch {
	case len(options) > 0 && key >= 0:
		r.readChoiceRows(t, c, options, key)
	case len(options) > 0:
		r.readListRows(t, c)
	default:
		r.readAnswerRows(t, c)
	}
	return nil
}

// settleAnswerColumns takes "Answer, Answer, Answer" as a list, and of
// "Answer, Numeric answer" the one with more numbers.
func (t *table) settleAnswerColumns(c columns) {
	answers := c[roleAnswer]
	switch {
	case len(answers) < 2:
	case promptKey(t.header.At(answers[0]).Text) == promptKey(t.header.At(answers[1]).Text), hasDigit.MatchString(t.header.At(answers[1]).Text):
		c[roleNumbered], c[roleAnswer] = answers, nil
	default:
		c[roleAnswer] = []int{slices.MaxFunc(answers, func(a, b int) int {
			return cmp.Compare(share(t.texts(a), amount.Looks), share(t.texts(b), amount.Looks))
		})}
	}
}

// extendLists gives a list the unnamed columns that follow its last named one.
func (t *table) extendLists(c columns) {
	last := c.first(roleAnswers)
	if numbered := c[roleNumbered]; len(numbered) > 0 {
		last = numbered[len(numbered)-1]
	}
	filled := t.header.Filled()
	if last < 0 || len(filled) == 0 || last != filled[len(filled)-1] || c.has(roleCorrect, roleAnswer) {
		return
	}
	beyond := slices.DeleteFunc(t.used(), func(column int) bool { return column <= last })
	if len(beyond) > 0 && (c.has(roleNumbered) || !t.isNumeric(last) || t.asksForLists(c)) {
		c[roleNumbered], c[roleAnswers] = slices.Concat(c[roleAnswers], c[roleNumbered], beyond), nil
	}
}

var rowNumber = pattern.New(`^\s*\d+\.?\s*$`)

// dropNonCards takes out a template's unused rows, repeated headers and totals.
func (r *reader) dropNonCards(t *table, c columns) {
	unused, answer := 0, c.first(roleCorrect, roleAnswer, roleAnswers, roleNumbered)
	t.rows = slices.DeleteFunc(t.rows, func(row sheet.Row) bool {
		filled := row.Filled()
		prompt := row.At(c.first(rolePrompt))
		switch {
		case len(filled) == 1 && filled[0] < min(c.first(rolePrompt), answer) && rowNumber.MatchString(row.Cells[filled[0]].Text):
			unused++
		case totalLabel.MatchString(strings.TrimSpace(prompt.Text)),
			t.header.Line > 0 && prompt == t.header.At(c.first(rolePrompt)) && row.String() == t.header.String():
			r.skip(t.at(row), reasonNotACard, row.String())
		default:
			return false
		}
		return true
	})
	if unused > 0 {
		r.note("Passed over %s with a number and nothing else.", printable.Count(unused, "empty row"))
	}
}

func (r *reader) noteColumns(t *table, c columns) {
	wanted := slices.Concat(c[rolePrompt][:1], c[roleAnswer], c[roleAnswers], c[roleNumbered], c[roleOption], c[roleCorrect], c[roleWrong], c[roleAliases])
	for _, what := range describing {
		wanted = append(wanted, c[what]...)
	}
	var unused []string
	for _, column := range t.used() {
		if !slices.Contains(wanted, column) {
			unused = append(unused, t.columnName(column))
		}
	}
	r.note("Prompts are in column %s and answers in %s (--prompt-column, --answer-column).",
		t.columnName(c.first(rolePrompt)), t.answerColumns(c))
	if len(unused) > 0 {
		r.note("Columns not used: %s.", shorten(strings.Join(unused, ", "), 160))
	}
}

func (t *table) answerColumns(c columns) string {
	if numbered := c[roleNumbered]; len(numbered) > 1 && !c.has(roleCorrect, roleAnswer) {
		return strconv.Itoa(len(numbered)) + " columns from " + t.columnName(numbered[0]) + " on"
	}
	return "column " + t.columnName(c.first(roleCorrect, roleAnswer, roleAnswers, roleNumbered))
}

func (t *table) entryOf(row sheet.Row, c columns) entry {
	e := entry{at: t.at(row)}
	e.setPrompt(row.At(c.first(rolePrompt)).Text)
	if e.Prompt == "" {
		e.text = row.String()
	}
	t.describe(&e, row, c)
	return e
}

func (t *table) describe(e *entry, row sheet.Row, c columns) {
	for _, what := range describing {
		for _, column := range c[what] {
			e.describe(what, row.At(column).Text)
		}
	}
}

func (r *reader) readChoiceRows(t *table, c columns, options []int, key int) {
	slices.SortFunc(options, func(a, b int) int {
		return cmp.Or(positionIn(t.header.At(a).Text)-positionIn(t.header.At(b).Text), a-b)
	})
	for _, row := range t.rows {
		e := t.entryOf(row, c)
		e.addSpelling(row.At(key))
		e.keyed = true
		for _, column := range options {
			e.options = append(e.options, spellingOf(row.At(column)))
		}
		if len(options) == 1 {
			e.options = nil
			parts, _ := splitList(row.At(options[0]).Text, separatorFor(r.options.ListSeparator))
			for _, part := range parts {
				e.options = append(e.options, amount.Spelling{Text: part})
			}
		}
		r.entries = append(r.entries, e)
	}
	// Quiz templates that say "Correct answer(s)" take positions.
	if name := match.Fold(t.header.At(key).Text); strings.HasPrefix(name, "correct answer s") && r.options.Correct == "" {
		r.keysFromOne = true
	}
}

func (r *reader) readListRows(t *table, c columns) {
	if !c.has(rolePoints) && !t.asksForLists(c) {
		r.note("No column marks a correct answer, so each row is a list (if just one is right, name it with --answer-column).")
	}
	for _, row := range t.rows {
		e := t.entryOf(row, c)
		for _, column := range c[roleNumbered] {
			if cell := row.At(column); !cell.Blank() {
				e.addItem(e.at, cell.Text)
				e.spellings = []amount.Spelling{spellingOf(cell)}
			}
		}
		if len(e.list) == 1 && !asksForList(e.Prompt) {
			e.list = nil
		}
		r.entries = append(r.entries, e)
	}
}

var headerUnit = pattern.New(`[(\[](?:in )?([^()\[\]]+)[)\]]`)

// readAnswerRows reads one column of answers: a question a row, a list in a
// cell, or a list down several rows that share a prompt.
func (r *reader) readAnswerRows(t *table, c columns) {
	column := c.first(roleCorrect, roleAnswer, roleAnswers)
	var unit string
	if parts := headerUnit.FindStringSubmatch(t.header.At(column).Text); parts != nil && amount.IsUnit(parts[1]) {
		unit = parts[1]
	}
	groups := r.groupRows(t, c, column)
	width := cmp.Or(len(t.header.Cells), usualWidth(t.rows))
	// Digits in a column of notes are the rest of an unquoted 11,385.
	spills := r.separator == "," && slices.ContainsFunc([]role{roleNote, roleSource, roleCategory, roleUnit}, func(what role) bool { return c.first(what) == column+1 })
	for _, rows := range groups {
		e := t.entryOf(rows[0], c)
		e.unit = cmp.Or(e.unit, unit)
		switch row := rows[0]; {
		case len(rows) > 1 || r.options.GroupColumn != "":
			r.readGroup(&e, t, c, rows)
		case t.sheet == "" && len(row.Cells) > width && isMisaligned(row, column, width),
			spills && cutNumber.MatchString(row.At(column).Text+","+row.At(column+1).Text):
			e.problem, e.text = reasonExtraCells, row.String()
		case !c.has(roleWrong) && r.readListInCell(&e, row.At(column).Text, c.has(roleAnswers)):
		default:
			e.addSpelling(row.At(column))
			for _, wrong := range c[roleWrong] {
				e.options = append(e.options, spellingOf(row.At(wrong)))
			}
		}
		r.entries = append(r.entries, e)
	}
}

var cutNumber = pattern.New(`^\p{Sc}?[1-9]\d{0,2},\d{3}$`)

// isMisaligned is for a row with extra cells: an unquoted 11,385 would read as 11.
func isMisaligned(row sheet.Row, answer, width int) bool {
	filled := row.Filled()
	next := strings.TrimSpace(row.At(answer + 1).Text)
	return next != "" && unicode.IsDigit(rune(next[0])) || filled[len(filled)-1] >= width && !amount.Looks(row.At(answer).Text)
}
