package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// texts gives a sample of a column's cells that are not blank.
func (g *grid) texts(column int) []string {
	texts := each(g.sample(), func(row sheet.Row) string { return clean(row.At(column).String()) })
	return filter(texts, atLeast(1))
}

func columnOf(rows []sheet.Row, column int) []sheet.Cell {
	return each(rows, func(row sheet.Row) sheet.Cell { return row.At(column) })
}

func (g *grid) share(column int, test func(string) bool) float64 {
	return shareOf(g.texts(column), test)
}

func holdsNumber(cell sheet.Cell) bool { return amount.Looks(cell.Text) }

// numbers is the share of a column's cells that hold one.
func (g *grid) numbers(column int) float64 { return g.share(column, amount.Looks) }

func (g *grid) isNumeric(column int) bool { return g.numbers(column) >= 0.5 }

func (g *grid) isWordy(column int) bool { return g.share(column, atLeast(2)) >= 0.5 }

func (g *grid) isDense(column int) bool { return 2*len(g.texts(column)) >= len(g.sample()) }

func (g *grid) isFull(column int) bool { return len(g.texts(column)) == len(g.sample()) }

// isScoreSheet is for numbers under a word, whose rows are no lists.
func (g *grid) isScoreSheet(column int) bool {
	return g.isNumeric(column) && !holdsNumber(g.rows[0].At(column))
}

// repeats is true of a column of categories, and of no list.
func (g *grid) repeats(column int) bool {
	texts := g.texts(column)
	return len(texts) > 3 && 2*distinct(texts) <= len(texts)
}

// namesGroups is for a name on each row of a group, or just on its first.
func (g *grid) namesGroups(column int) bool {
	return 2*distinct(g.texts(column)) <= len(g.sample()) && !g.rows[0].At(column).Blank()
}

// groups reports whether one column repeats, as a list's prompt does, while the other does not.
func (g *grid) groups(prompts, answers int) bool {
	return g.namesGroups(prompts) && !g.isNumeric(prompts) && g.isFull(answers) && !g.namesGroups(answers)
}

func (g *grid) holdsItems(column int) bool {
	return slices.ContainsFunc(g.sample(), func(row sheet.Row) bool { return len(row.At(column).Items) > 1 })
}

// countsUp reports whether a column just numbers the rows.
func (g *grid) countsUp(column int) bool {
	return isCount(each(g.texts(column), func(text string) int {
		number, _ := strconv.Atoi(strings.Trim(text, "#.)Qq "))
		return number
	}))
}
