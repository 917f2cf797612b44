package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/printable"
)

// unclear stops an import that flags could settle.
type unclear string

func (why unclear) Error() string { return string(why) }

// advice shows what a file holds, and the flags that give cards of it. Each
// way is tried on the start of the file before it is offered.
type advice struct {
	file source
	// grid is a copy, made before a mapping changes the rows.
	grid *grid
}

// lines is empty where a file gave no cards without a stop, and has no better reading.
func (a advice) lines(stopped bool) []string {
	ways := a.ways(!stopped && !a.file.namesColumns())
	if !stopped && len(ways) == 0 {
		return nil
	}
	lines := a.columns()
	if len(ways) > 0 {
		lines = append(lines, "Add one of these, if it gives what you want (counts stop early in a long file):")
	}
	for _, w := range ways {
		lists := countOf(w.cards, (*entry).isList)
		lines = append(lines, "  "+printable.Line(strings.Join(each(w.flags, shellWord), " ")),
			fmt.Sprintf("      %s, such as: %s", totals(lists, len(w.cards)-lists), w.cards[0]))
	}
	return lines
}

func (a advice) columns() []string {
	const mostShown = 30
	if a.grid.typed {
		return nil
	}
	lines := []string{"It has these columns, for --prompt-column, --answer-column and --group-column:"}
	used := a.grid.used()
	for _, column := range used[:min(len(used), mostShown)] {
		var examples []string
		for _, row := range a.grid.rows {
			text := cut(row.At(column).String(), 24)
			if text != "" && len(examples) < 3 && !slices.Contains(examples, text) {
				examples = append(examples, text)
			}
		}
		lines = append(lines, "  "+printable.Line(a.grid.columnName(column))+": "+strings.Join(examples, "; "))
	}
	return lines
}

// way is some more flags, each before its value, and the cards that they give.
type way struct {
	flags []string
	cards []*entry
}

// ways gives those that differ in their cards, with questions before lists.
func (a advice) ways(onlyQuestions bool) []way {
	const mostWays = 5
	var questions, lists []way
	seen := map[string]bool{}
	for _, w := range slices.Concat(a.waysToSplit(), a.waysToMap()) {
		shown := fmt.Sprint(w.cards)
		switch {
		case len(w.cards) == 0 || seen[shown]:
		case shareOf(w.cards, (*entry).isList) < 0.5:
			questions = append(questions, w)
		case !onlyQuestions || a.grid.keyed && !slices.Contains(w.flags, "--title"):
			lists = append(lists, w)
		}
		seen[shown] = true
	}
	ways := slices.Concat(questions[:min(len(questions), mostWays-min(len(lists), 2))], lists)
	return ways[:min(len(ways), mostWays)]
}

// try maps the start of the file with more flags.
func (a advice) try(flags ...string) way {
	file := a.file
	file.grids, file.notes, file.skipped = nil, nil, nil
	for flag := range slices.Chunk(flags, 2) {
		if value := file.flags()[flag[0]]; value != nil {
			*value = flag[1]
		} else {
			file.AnswerColumns = append(slices.Clip(file.AnswerColumns), flag[1])
		}
	}
	var err error
	if file.sample != "" {
		err = file.readText(file.sample)
	} else {
		err = file.add(a.grid.start())
	}
	im := &importer{source: &file, onTrial: true}
	if err != nil || file.Check() != nil || im.makeCards() != nil {
		return way{}
	}
	return way{flags, im.entries}
}

// waysToSplit are for lines of text that may hold more than one thing.
func (a advice) waysToSplit() []way {
	var ways []way
	lines := strings.FieldsFunc(a.file.sample, func(r rune) bool { return r == '\n' })
	isSettled := a.file.Separator != "" || a.file.delimiter == "\t"
	for _, separator := range slices.Concat([]string{"\t", ";", "^", "/"}, pairSeparators) {
		holds := func(line string) bool { return strings.Contains(line, separator) }
		if !isSettled && shareOf(lines, holds) >= 0.8 {
			ways = append(ways, a.try("--separator", strings.ReplaceAll(separator, "\t", "tab")))
		}
	}
	if !a.grid.typed && a.file.Layout != layoutBlocks {
		return ways
	}
	blocks := a.try("--layout", layoutBlocks)
	if blocks.cards == nil {
		blocks = a.try("--layout", layoutBlocks, "--answer-column", "2")
	}
	return append(ways, blocks)
}

// waysToMap are the likeliest choices of columns.
func (a advice) waysToMap() []way {
	const mostColumns = 30
	g := a.grid.start()
	if g.header.Cells == nil && len(g.rows) > 1 && g.startsWithNames() {
		g.takeHeader()
	}
	m := &mapping{grid: g}
	columns := filter(m.free(), m.isDense)
	columns = columns[:min(len(columns), mostColumns)]
	if g.typed || len(columns) == 0 {
		return nil
	}
	name := func(column int) string {
		if g.keyed {
			return g.header.At(column).Text
		}
		return strconv.Itoa(column + 1)
	}
	prompt := slices.MaxFunc(columns, func(a, b int) int { return m.promptScore(a) - m.promptScore(b) })
	title := cmp.Or(a.file.Title, humanise(g.title), "Answers")
	if len(a.file.AnswerColumns) > 0 {
		return []way{a.try("--prompt-column", name(prompt)), a.try("--title", title)}
	}
	others := filter(columns, func(column int) bool { return column != prompt })
	after, _ := slices.BinarySearch(others, prompt)
	var ways []way
	next, numeric := others[after:min(after+1, len(others))], mostNumeric(g, others)[:min(3, len(others))]
	for _, column := range slices.Concat(next, numeric) {
		flags := []string{"--prompt-column", name(prompt), "--answer-column", name(column)}
		ways = append(ways, a.waysToAnswer(m, column, flags)...)
	}
	if i := slices.IndexFunc(columns, func(column int) bool { return !m.repeats(column) }); i >= 0 {
		for _, group := range filter(columns, m.repeats) {
			ways = append(ways, a.try("--answer-column", name(columns[i]), "--group-column", name(group)))
		}
		ways = append(ways, a.try("--answer-column", name(columns[i]), "--title", title))
	}
	if !g.keyed {
		ways = append(ways, a.try("--layout", layoutRows), a.try("--layout", layoutColumns))
	}
	return ways
}

// waysToAnswer tries flags that name a column of answers, and also as the first of a list, or as positions.
func (a advice) waysToAnswer(m *mapping, column int, flags []string) []way {
	plain, texts := a.try(flags...), m.grid.texts(column)
	switch {
	case m.holdsItems(column):
		first := slices.Clone(flags)
		first[len(first)-1] += ".1"
		return []way{a.try(first...), plain}
	case plain.cards != nil || slices.ContainsFunc(texts, func(text string) bool { return len(text) > 1 }):
		return []way{plain}
	case slices.Contains(texts, "0"):
		return []way{a.try(append(flags, "--correct", correctFromZero)...)}
	}
	return []way{a.try(append(flags, "--correct", correctFromOne)...)}
}

// promptScore is high for a column of questions, or else of long texts.
func (m *mapping) promptScore(column int) int {
	texts := m.grid.texts(column)
	if m.holdsItems(column) {
		return -len(texts) - 1
	}
	return 4*countOf(texts, isPrompt) + countOf(texts, atLeast(4)) -
		countOf(texts, amount.Looks)
}

var plainWord = pattern.New(`^[\pL\pN_.-]+$`)

// shellWord quotes a flag's value so that it can be pasted.
func shellWord(word string) string {
	switch {
	case plainWord.In(word):
		return word
	case strings.ContainsAny(word, "`$\"\\!"):
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return `"` + word + `"`
}
