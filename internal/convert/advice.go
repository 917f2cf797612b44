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
	if len(lines) == 1 {
		ways = append(ways, a.try("--format", formatList))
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
func (a advice) waysToMap() (ways []way) {
	const mostColumns, mostTried = 30, 3
	g := a.grid.start()
	if g.header.Cells == nil && len(g.rows) > 1 && g.startsWithNames() {
		g.takeHeader()
	}
	columns := filter((&mapping{grid: g}).free(), g.isDense)
	columns = columns[:min(len(columns), mostColumns)]
	if g.typed || len(columns) == 0 {
		return nil
	}
	longest := slices.MaxFunc(columns, func(a, b int) int { return g.promptScore(a) - g.promptScore(b) })
	prompt, title := g.flagFor(longest), cmp.Or(a.file.Title, humanise(g.title), "Answers")
	if len(a.file.AnswerColumns) > 0 {
		return []way{a.try("--prompt-column", prompt), a.try("--title", title)}
	}
	after := columns[slices.Index(columns, longest)+1:]
	answers := slices.Concat(after[:min(len(after), 1)], filter(columns, g.isNumeric), columns)
	for _, column := range answers[:min(len(answers), mostTried+1)] {
		if column != longest {
			ways = append(ways, a.waysToAnswer(g, column, "--prompt-column", prompt, "--answer-column")...)
		}
	}
	names := slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		return g.repeats(column) || g.isNumeric(column) || g.share(longest, isPrompt) >= 0.5
	})
	for _, column := range names[:min(len(names), 2)] {
		for _, group := range filter(columns, g.repeats) {
			ways = append(ways, a.try("--answer-column", g.flagFor(column), "--group-column", g.flagFor(group)))
		}
		ways = append(ways, a.try("--answer-column", g.flagFor(column), "--title", title))
	}
	if !g.keyed {
		ways = append(ways, a.try("--layout", layoutRows), a.try("--layout", layoutColumns))
	}
	return ways
}

// waysToAnswer ends flags with a column of answers, which may also be the first of a list, or positions.
func (a advice) waysToAnswer(g *grid, column int, flags ...string) []way {
	name, texts := g.flagFor(column), g.texts(column)
	plain := a.try(append(flags, name)...)
	switch {
	case g.holdsItems(column):
		return []way{a.try(append(flags, name+".1")...), plain}
	case plain.cards != nil || len(strings.Join(texts, "")) > len(texts):
		return []way{plain}
	case slices.Contains(texts, "0"):
		return []way{a.try(append(flags, name, "--correct", correctFromZero)...)}
	}
	return []way{a.try(append(flags, name, "--correct", correctFromOne)...)}
}

func (g *grid) flagFor(column int) string {
	if g.keyed {
		return g.header.At(column).Text
	}
	return strconv.Itoa(column + 1)
}

// promptScore is high for a column of questions, or else of long texts.
func (g *grid) promptScore(column int) int {
	texts := g.texts(column)
	if g.holdsItems(column) {
		return -len(texts) - 1
	}
	return 4*countOf(texts, isPrompt) + countOf(texts, atLeast(4)) - countOf(texts, amount.Looks)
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
