package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/read"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
	"github.com/antedeck/antedeck/internal/printable"
)

// unclearError stops an import that flags could settle.
type unclearError struct {
	why string
	// isDoubt says that there are cards, which --as-is would keep.
	isDoubt bool
}

func (e unclearError) Error() string { return e.why }

func unclear(why string) error {
	return unclearError{why: why + "."}
}

// advice shows what a file holds, and the flags that give cards of it. Each
// way is tried on the start of the file before it is offered.
type advice struct {
	file read.File
	grid *read.Grid
	// isPart says that the file has more than that start.
	isPart bool
}

// adviceFor has to see a file before a mapping changes its rows.
func adviceFor(file *read.File) advice {
	a := advice{*file, &read.Grid{}, file.SampleIsPart}
	if len(file.Grids) > 0 {
		a.grid = file.Grids[0].Start()
		a.isPart = a.isPart || len(file.Grids) > 1 || len(a.grid.Rows) < len(file.Grids[0].Rows)
	}
	return a
}

// lines is empty where a file gave no cards without a stop, and has no better reading.
func (a advice) lines(stop unclearError) []string {
	ways := a.ways(stop.why == "" && !a.file.NamesColumns())
	if stop.why == "" && len(ways) == 0 {
		return nil
	}
	lines := a.columns()
	if len(ways) > 0 {
		lines = append(lines, "Add one of these, if it gives what you want:")
	}
	for _, w := range ways {
		lists := tally.Count(w.cards, (*entry).isList)
		lines = append(lines, "  "+shellWords(w.flags),
			fmt.Sprintf("      %s, such as: %s", totals(lists, len(w.cards)-lists), w.cards[0]))
	}
	if len(ways) > 0 && a.isPart {
		lines = append(lines, "Those counts are of the start of the file.")
	}
	if stop.isDoubt {
		lines = append(lines, "If the cards are right as they are, say --as-is.")
	}
	return lines
}

func (a advice) columns() []string {
	const mostShown = 30
	if a.grid.Typed {
		return nil
	}
	lines := []string{"It has these columns, for --prompt-column, --answer-column and --group-column:"}
	used := a.grid.Used()
	for _, column := range used[:min(len(used), mostShown)] {
		var examples []string
		for _, row := range a.grid.Rows {
			text := cut(row.At(column).String(), 24)
			if text != "" && len(examples) < 3 && !slices.Contains(examples, text) {
				examples = append(examples, text)
			}
		}
		lines = append(lines, "  "+printable.Line(a.grid.ColumnName(column))+": "+strings.Join(examples, "; "))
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
		case tally.Share(w.cards, (*entry).isList) < 0.5:
			questions = append(questions, w)
		case !onlyQuestions || a.grid.Keyed && !slices.Contains(w.flags, "--title"):
			lists = append(lists, w)
		}
		seen[shown] = true
	}
	ways := slices.Concat(questions[:min(len(questions), mostWays-min(len(lists), 2))], lists)
	return ways[:min(len(ways), mostWays)]
}

// try maps the same rows with more flags. With reread, it reads the text again first.
func (a advice) try(reread bool, flags ...string) way {
	file := a.file
	file.Grids, file.Notes, file.Skipped = []*read.Grid{a.grid.Start()}, nil, nil
	o := &file.Options
	var answers string
	values := map[string]*string{
		"--separator": &o.Separator, "--layout": &o.Layout, "--title": &o.Title, "--correct": &o.Correct,
		"--prompt-column": &o.PromptColumn, "--group-column": &o.GroupColumn, "--answer-column": &answers,
	}
	for flag := range slices.Chunk(flags, 2) {
		*values[flag[0]] = flag[1]
	}
	if answers != "" {
		o.AnswerColumns = append(slices.Clip(o.AnswerColumns), answers)
	}
	im, err := &importer{File: &file, onTrial: true}, o.Check()
	if reread && err == nil {
		im.File, err = file.ReadSample()
	}
	if err != nil || im.makeCards() != nil {
		return way{}
	}
	return way{flags, im.entries}
}

// waysToSplit are for lines of text that may hold more than one thing.
func (a advice) waysToSplit() []way {
	var ways []way
	lines := strings.FieldsFunc(a.file.Sample, func(r rune) bool { return r == '\n' })
	isSettled := a.file.Separator != "" || a.file.Delimiter == "\t"
	for _, separator := range slices.Concat([]string{"\t", ";", "^", "/"}, pairSeparators) {
		holds := func(line string) bool { return strings.Contains(line, separator) }
		if !isSettled && tally.Share(lines, holds) >= 0.8 {
			ways = append(ways, a.try(true, "--separator", strings.ReplaceAll(separator, "\t", "tab")))
		}
	}
	if !a.grid.Typed && a.file.Layout != read.LayoutBlocks {
		return ways
	}
	blocks := a.try(true, "--layout", read.LayoutBlocks)
	if blocks.cards == nil {
		blocks = a.try(true, "--layout", read.LayoutBlocks, "--answer-column", "2")
	}
	return append(ways, blocks)
}

// waysToMap are the likeliest choices of columns.
func (a advice) waysToMap() []way {
	const mostColumns = 30
	g := a.grid.Start()
	if g.Typed || len(g.Rows) == 0 {
		return nil
	}
	if g.Header.Cells == nil && len(g.Rows) > 1 && g.StartsWithNames() {
		g.TakeHeader()
	}
	m := &mapping{grid: g}
	columns := tally.Those(m.free(), m.isDense)
	columns = columns[:min(len(columns), mostColumns)]
	if len(columns) == 0 {
		return nil
	}
	name := func(column int) string {
		if g.Keyed {
			return g.Header.At(column).Text
		}
		return strconv.Itoa(column + 1)
	}
	prompt := slices.MaxFunc(columns, func(a, b int) int { return m.promptScore(a) - m.promptScore(b) })
	title := cmp.Or(a.file.Title, wording.Humanise(g.Title), "Answers")
	if len(a.file.AnswerColumns) > 0 {
		return []way{a.try(false, "--prompt-column", name(prompt)), a.try(false, "--title", title)}
	}
	others := tally.Those(columns, func(column int) bool { return column != prompt })
	after, _ := slices.BinarySearch(others, prompt)
	var ways []way
	next, numeric := others[after:min(after+1, len(others))], mostNumeric(g, others)[:min(3, len(others))]
	for _, column := range slices.Concat(next, numeric) {
		flags := []string{"--prompt-column", name(prompt), "--answer-column", name(column)}
		ways = append(ways, a.waysToAnswer(m, column, flags)...)
	}
	if i := slices.IndexFunc(columns, func(column int) bool { return !m.repeats(column) }); i >= 0 {
		for _, group := range tally.Those(columns, m.repeats) {
			ways = append(ways, a.try(false, "--answer-column", name(columns[i]), "--group-column", name(group)))
		}
		ways = append(ways, a.try(false, "--answer-column", name(columns[i]), "--title", title))
	}
	if !g.Keyed {
		ways = append(ways, a.try(false, "--layout", read.LayoutRows), a.try(false, "--layout", read.LayoutColumns))
	}
	return ways
}

// waysToAnswer tries flags that name a column of answers, and also as the first of a list, or as positions.
func (a advice) waysToAnswer(m *mapping, column int, flags []string) []way {
	plain, texts := a.try(false, flags...), m.grid.Texts(column)
	switch {
	case m.holdsItems(column):
		first := slices.Clone(flags)
		first[len(first)-1] += ".1"
		return []way{a.try(false, first...), plain}
	case plain.cards != nil || slices.ContainsFunc(texts, func(text string) bool { return len(text) > 1 }):
		return []way{plain}
	case slices.Contains(texts, "0"):
		return []way{a.try(false, append(flags, "--correct", read.CorrectFromZero)...)}
	}
	return []way{a.try(false, append(flags, "--correct", read.CorrectFromOne)...)}
}

// promptScore is high for a column of questions, or else of long texts.
func (m *mapping) promptScore(column int) int {
	texts := m.grid.Texts(column)
	if m.holdsItems(column) {
		return -len(texts) - 1
	}
	return 4*tally.Count(texts, wording.IsPrompt) + tally.Count(texts, wording.AtLeast(4)) -
		tally.Count(texts, amount.Looks)
}

var plainWord = pattern.New(`^[\pL\pN_.-]+$`)

// shellWords quotes flags so that they can be pasted.
func shellWords(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case plainWord.In(word):
			quoted[i] = word
		case strings.ContainsAny(word, "`$\"\\!"):
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		default:
			quoted[i] = `"` + word + `"`
		}
	}
	return printable.Line(strings.Join(quoted, " "))
}
