package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

func (a advice) columns() (lines []string) {
	const mostShown = 30
	if a.grid.typed {
		return nil
	}
	used := a.grid.used()
	for _, column := range used[:min(len(used), mostShown)] {
		texts := slices.Compact(a.grid.texts(column))
		examples := each(texts[:min(len(texts), 3)], func(text string) string { return cut(text, 24) })
		lines = append(lines, "  "+a.grid.columnName(column)+": "+strings.Join(examples, "; "))
	}
	return slices.Insert(lines, 0, "It has these columns, for --prompt-column, --answer-column and --group-column:")
}

// ways shows those that differ in their cards, with questions before lists.
func (a advice) ways(withLists bool) []string {
	const mostWays = 5
	var questions, lists []string
	seen := map[string]bool{}
	for _, flags := range slices.Concat(a.waysToSplit(), a.waysToMap()) {
		cards := a.try(flags)
		if len(cards) == 0 || seen[fmt.Sprint(cards)] {
			continue
		}
		seen[fmt.Sprint(cards)] = true
		typed := printable.Line(strings.Join(each(flags, shellWord), " "))
		shown := []string{"  " + typed, fmt.Sprintf("      %s, such as: %s", totals(cards), cards[0])}
		if shareOf(cards, (*entry).isList) < 0.5 {
			questions = append(questions, shown...)
		} else if withLists || a.grid.keyed && !slices.Contains(flags, "--title") {
			lists = append(lists, shown...)
		}
	}
	lines := slices.Concat(questions[:min(len(questions), 2*mostWays-min(len(lists), 4))], lists)
	if len(lines) == 0 {
		return nil
	}
	const heading = "Add one of these, if it gives what you want (counts stop early in a long file):"
	return slices.Insert(lines[:min(len(lines), 2*mostWays)], 0, heading)
}

// try gives the cards that come of the start of the file with more flags, each before its value.
func (a advice) try(flags []string) []*entry {
	file := a.file
	file.grids, file.notes, file.skipped = nil, nil, nil
	for flag := range slices.Chunk(flags, 2) {
		if value := file.flags()[flag[0]]; value != nil {
			*value = flag[1]
		} else {
			file.AnswerColumns = append(slices.Clip(file.AnswerColumns), flag[1])
		}
	}
	if file.sample == "" {
		file.grids = []*grid{a.grid.start()}
	} else if file.readText(file.sample) != nil {
		return nil
	}
	im := &importer{source: &file, onTrial: true}
	if file.Check() != nil || im.makeCards() != nil {
		return nil
	}
	return im.entries
}

// waysToSplit are for lines of text that may hold more than one thing.
func (a advice) waysToSplit() (ways [][]string) {
	lines := filter(strings.Split(a.file.sample, "\n"), atLeast(1))
	isSettled := a.file.Separator != "" || a.file.delimiter == "\t"
	for _, separator := range slices.Concat([]string{"tab", ";", "^", "/"}, pairSeparators) {
		holds := func(line string) bool { return strings.Contains(line, separatorFor(separator)) }
		if !isSettled && shareOf(lines, holds) >= 0.8 {
			ways = append(ways, []string{"--separator", separator})
		}
	}
	if len(lines) == 1 {
		ways = append(ways, []string{"--format", formatList})
	}
	if a.grid.typed || a.file.Layout == layoutBlocks {
		blocks := []string{"--layout", layoutBlocks}
		if a.try(blocks) == nil {
			blocks = append(blocks, "--answer-column", "2")
		}
		ways = append(ways, blocks)
	}
	return ways
}

// waysToMap are the likeliest choices of columns.
func (a advice) waysToMap() (ways [][]string) {
	const mostTried = 4
	g := a.grid.start()
	if g.header.Cells == nil && len(g.rows) > 1 && g.startsWithNames() {
		g.takeHeader()
	}
	columns := filter((&mapping{grid: g}).free(), g.isDense)
	if g.typed || len(columns) == 0 {
		return nil
	}
	longest := highest(columns, g.promptScore)
	prompt, title := g.flagFor(longest), cmp.Or(a.file.Title, humanise(g.title), "Answers")
	if len(a.file.AnswerColumns) > 0 {
		return [][]string{{"--prompt-column", prompt}, {"--title", title}}
	}
	after := columns[slices.Index(columns, longest)+1:]
	named := settleRoles(g.roles).of(roleCorrect, roleAnswer)
	answers := slices.Concat(named, after[:min(len(after), 1)], filter(columns, g.isNumeric), columns)
	for _, column := range answers[:min(len(answers), mostTried)] {
		if column != longest {
			ways = append(ways, a.waysToAnswer(g, column, "--prompt-column", prompt, "--answer-column")...)
		}
	}
	names := slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		return g.repeats(column) || g.isNumeric(column) || g.share(longest, isPrompt) >= 0.5
	})
	groups := filter(columns, g.repeats)
	for _, name := range each(names[:min(len(names), 2)], g.flagFor) {
		for _, group := range groups[:min(len(groups), mostTried)] {
			ways = append(ways, []string{"--answer-column", name, "--group-column", g.flagFor(group)})
		}
		ways = append(ways, []string{"--answer-column", name, "--title", title})
	}
	if !g.keyed {
		ways = append(ways, []string{"--layout", layoutRows}, []string{"--layout", layoutColumns})
	}
	return ways
}

// waysToAnswer ends flags with a column of answers, which may also be the first of a list, or positions.
func (a advice) waysToAnswer(g *grid, column int, flags ...string) [][]string {
	name, texts := g.flagFor(column), g.texts(column)
	plain := slices.Concat(flags, []string{name})
	switch {
	case g.holdsItems(column):
		return [][]string{append(flags, name+".1"), plain}
	case len(strings.Join(texts, "")) > len(texts) || a.try(plain) != nil:
		return [][]string{plain}
	case slices.Contains(texts, "0"):
		return [][]string{append(plain, "--correct", correctFromZero)}
	}
	return [][]string{append(plain, "--correct", correctFromOne)}
}

func (g *grid) flagFor(column int) string {
	if g.keyed {
		return g.header.At(column).Text
	}
	return strconv.Itoa(column + 1)
}

// promptScore is high for a column of questions, or else of long texts.
func (g *grid) promptScore(column int) float64 {
	if g.holdsItems(column) {
		return -2
	}
	return 4*g.share(column, isPrompt) + g.share(column, atLeast(4)) - g.numbers(column)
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
