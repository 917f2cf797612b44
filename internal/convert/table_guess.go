package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

const whyUnclear = "no header says which columns hold prompts and answers, and the cells leave it open"

// readUnlabelled reads a table by what its cells hold, as far as that is plain.
func (r *reader) readUnlabelled(t *table, c columns) error {
	free := t.freeColumns(c)
	if !c.has(rolePrompt) && r.options.Layout == layoutRows && len(free) > 0 {
		c[rolePrompt] = free[:1]
	}
	if !c.has(rolePrompt) && len(r.options.AnswerColumns) == 0 {
		if column := t.promptColumn(free); column >= 0 {
			c[rolePrompt] = []int{column}
		}
	}
	switch {
	case c.has(rolePrompt):
		if t.startsWithHeader(c) {
			r.takeUnknownHeader(t)
		}
		if err := r.guessAnswers(t, c); err != nil {
			return err
		}
		return r.readRows(t, c)
	case c.has(roleAnswer, roleNumbered) && len(r.options.AnswerColumns) > 0:
		return r.readOneList(t, slices.Concat(c[roleAnswer], c[roleNumbered]))
	case c.has(roleTerm):
		return r.readOneList(t, c[roleTerm][:1])
	}
	return r.readWithoutQuestions(t, c, free)
}

// freeColumns have no role yet, and do not just number the rows.
func (t *table) freeColumns(c columns) []int {
	taken := map[int]bool{}
	for what, list := range c {
		for _, column := range list {
			taken[column] = taken[column] || what != roleValue
		}
	}
	free := slices.DeleteFunc(t.used(), func(column int) bool { return taken[column] })
	if len(free) > 1 && (!c.has(rolePrompt) || free[0] < c.first(rolePrompt)) && countsUp(t.texts(free[0])) {
		return free[1:]
	}
	return free
}

func countsUp(texts []string) bool {
	steps, previous := 0, 0
	for _, text := range texts {
		number, err := strconv.Atoi(strings.Trim(text, "#.)Qq "))
		if err == nil && number == previous+1 {
			steps++
		}
		previous = number
	}
	return steps > 1 && steps >= len(texts)*3/4
}

func (t *table) promptColumn(free []int) int {
	best, bestShare := -1, 0.49
	for _, column := range free[:min(len(free), 8)] {
		texts := t.texts(column)
		if s := share(texts, isPrompt); s > bestShare && 2*len(texts) >= len(t.sample())/max(1, t.rowsPerValue(column)) && s*float64(len(texts)) > float64(t.promptsInFirstRow()-1) {
			best, bestShare = column, s
		}
	}
	if best >= 0 {
		return best
	}
	// "Height of Everest in metres" has no question mark, but a number stands beside it.
	for i, column := range free[:max(0, min(len(free)-1, 3))] {
		if share(t.texts(column), func(text string) bool { return wordCount(text) >= 3 }) >= 0.7 && t.isNumeric(free[i+1]) && t.rowsPerValue(column) == 1 {
			return column
		}
	}
	return -1
}

func (t *table) promptsInFirstRow() int {
	return len(slices.DeleteFunc(slices.Clone(t.rows[0].Cells), func(cell sheet.Cell) bool { return !isPrompt(cell.Text) }))
}

func (t *table) isNumeric(column int) bool {
	return share(t.texts(column), amount.Looks) >= 0.5
}

// rowsPerValue is above 1 for a column that names groups, on each row or just their first.
func (t *table) rowsPerValue(column int) int {
	texts := t.texts(column)
	if t.rows[0].At(column).Blank() {
		return len(texts) / max(1, distinct(texts))
	}
	return len(t.sample()) / max(1, distinct(texts))
}

var headerWord = pattern.New(`(?i)^(?:name|title|country|city|capital|continent|region|state|year|film|movie|type|group|category|item|definition)$`)

// startsWithHeader reports whether the first row differs from the rest as a header does.
func (t *table) startsWithHeader(c columns) bool {
	if t.header.Line > 0 {
		return false
	}
	first := t.rows[0]
	prompt := clean(first.At(c.first(rolePrompt)).Text)
	if isPrompt(prompt) || wordCount(prompt) > 3 || slices.ContainsFunc(first.Cells, func(cell sheet.Cell) bool { return amount.Looks(cell.Text) }) {
		return false
	}
	prompts := t.texts(c.first(rolePrompt))
	return share(prompts, isPrompt) >= 0.5 || t.hasHeaderWords() || slices.ContainsFunc(first.Filled(), t.isNumeric) && prompt != "" ||
		len(prompts) == len(t.sample()) && len(prompts) > 1 && t.rowsPerValue(c.first(rolePrompt)) > 1 &&
			!slices.ContainsFunc(prompts[1:], func(other string) bool { return promptKey(other) == promptKey(prompt) })
}

func (t *table) hasHeaderWords() bool {
	return share(t.rows[0].Filled(), func(column int) bool { return headerWord.MatchString(clean(t.rows[0].Cells[column].Text)) }) >= 0.5
}

// guessAnswers gives roles to the columns beside the prompts.
func (r *reader) guessAnswers(t *table, c columns) error {
	if c.hasAnswers() {
		return nil
	}
	free := t.freeColumns(c)
	split, _ := slices.BinarySearch(free, c.first(rolePrompt))
	left, right := free[:split], free[split:]
	if len(right) == 0 {
		left, right = nil, left
	}
	if len(left) > 0 && !c.has(roleCategory) && share(t.texts(left[len(left)-1]), hasDigit.MatchString) < 0.5 {
		c[roleCategory] = left[len(left)-1:]
	}
	numeric := t.numericColumns(right)
	switch {
	case len(right) == 0:
		return t.unclear("the table has prompts and no answers")
	case t.alternatesWithPoints(right):
		for i, column := range right {
			what := []role{roleNumbered, rolePoints}[i%2]
			c[what] = append(c[what], column)
		}
	case r.options.Layout == layoutRows:
		c[roleNumbered] = right
	case len(right) == 1:
		c[roleAnswer] = right
	case t.endsInKey(right):
		c[roleOption], c[roleCorrect] = right[:len(right)-1], right[len(right)-1:]
	case len(numeric) > 0 && (len(numeric) == 1 || t.header.Line == 0 && t.isSparse(numeric[1])) && !t.isSparse(numeric[0]) && !t.asksForLists(c):
		c[roleAnswer] = numeric[:1]
		t.guessDetails(c, slices.DeleteFunc(right, func(column int) bool { return slices.Contains(numeric, column) }))
	case t.asksForLists(c):
		c[roleNumbered] = right
	default:
		return t.unclear(whyUnclear)
	}
	return nil
}

var hasDigit = pattern.New(`\d`)

func (t *table) numericColumns(among []int) []int {
	numeric := slices.DeleteFunc(slices.Clone(among), func(column int) bool { return !t.isNumeric(column) })
	// A fun fact such as "52 are white" starts with a number too.
	if len(numeric) > 1 && !t.isWordy(numeric[0]) {
		return slices.DeleteFunc(numeric, t.isWordy)
	}
	return numeric
}

func (t *table) isWordy(column int) bool {
	return share(t.texts(column), func(text string) bool { return wordCount(text) > 1 }) >= 0.5
}

func (t *table) isSparse(column int) bool {
	return 2*len(t.texts(column)) < len(t.sample())
}

func (t *table) asksForLists(c columns) bool {
	return share(t.texts(c.first(rolePrompt)), asksForList) >= 0.4
}

// alternatesWithPoints knows a survey: answer, points, answer, points, with the points falling.
func (t *table) alternatesWithPoints(right []int) bool {
	return len(right) >= 4 && share(t.sample(), func(row sheet.Row) bool {
		filled := slices.DeleteFunc(slices.Clone(right), func(column int) bool { return row.At(column).Blank() })
		previous := 100
		for i := 1; i < len(filled); i += 2 {
			points, err := strconv.Atoi(strings.TrimSpace(row.At(filled[i]).Text))
			if err != nil || points > previous && amount.Looks(row.At(filled[i-1]).Text) {
				return false
			}
			previous = points
		}
		return len(filled) >= 4 && len(filled)%2 == 0
	}) >= 0.7
}

// endsInKey knows multiple choice by a last column that points at one of the others.
func (t *table) endsInKey(right []int) bool {
	options, last := right[:len(right)-1], right[len(right)-1]
	return len(options) >= 3 && share(t.sample(), func(row sheet.Row) bool {
		key := clean(row.At(last).Text)
		position, err := strconv.Atoi(key)
		return optionLetter.MatchString(key) || err == nil && position >= 0 && position <= len(options) ||
			key != "" && slices.ContainsFunc(options, func(column int) bool { return clean(row.At(column).Text) == key })
	}) >= 0.9
}

// guessDetails finds the sources, dates, units, categories and fun facts beside numeric answers.
func (t *table) guessDetails(c columns, rest []int) {
	for _, column := range rest {
		switch texts := t.texts(column); {
		case share(texts, func(text string) bool { return strings.HasPrefix(text, "http") }) >= 0.5:
			c[roleSource] = append(c[roleSource], column)
		case share(texts, func(text string) bool { return isoDate(text) != "" }) >= 0.7:
			c[roleAsOf] = append(c[roleAsOf], column)
		case column == c.first(roleAnswer)+1 && share(texts, amount.IsUnit) >= 0.3:
			c[roleUnit] = []int{column}
		case t.repeats(column) && !c.has(roleCategory):
			c[roleCategory] = []int{column}
		case t.isWordy(column) && !t.repeats(column):
			c[roleNote] = append(c[roleNote], column)
		}
	}
}
