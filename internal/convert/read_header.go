package convert

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// A header stands within this many rows of the top.
const headerReach = 30

// readRows finds the header of a sheet's rows. A single column is read as typed text.
func (f *source) readRows(g *grid) error {
	g.rows = slices.DeleteFunc(g.rows, func(row sheet.Row) bool { return len(row.Filled()) == 0 })
	used := g.used()
	detects := !f.namesColumns() && f.Layout == ""
	switch {
	case len(used) == 0:
		return errEmpty
	case len(used) > maxColumns:
		return errTooWide
	case f.Layout == layoutBlocks, detects && (len(used) == 1 || isBoards(g, used)):
		return f.readOutline(columnLines(g.rows, used[0]), g.sheet, g.title)
	case detects && f.Header == "":
		f.turnUpright(g)
	}
	if err := f.takeHeader(g); err != nil {
		return err
	}
	if len(g.rows) == 0 {
		return fmt.Errorf("it has a header and no rows; say --header %s if that line is a card", noHeader)
	}
	if parts := sideBySide(g); detects && len(parts) > 0 {
		f.note("Several headers stand side by side; columns are counted within each.")
		f.grids = append(f.grids, parts...)
		return nil
	}
	return f.add(g)
}

func rolesIn(header sheet.Row) []columnRole {
	roles := make([]columnRole, min(len(header.Cells), maxColumns))
	numbered := 0
	for i := range roles {
		text := header.Cells[i].Text
		roles[i] = roleNamed(text)
		// "Topic, 1, 2, 3" numbers the answers.
		startsRun := i > 0 && roles[i-1] != roleNone && roles[i-1] != roleAnswer && header.At(i+2).Text == "3"
		if text == strconv.Itoa(numbered+1) && (numbered > 0 || startsRun) {
			roles[i] = roleMember
			numbered++
		}
	}
	return roles
}

// findHeader gives the row that names prompts and answers, or -1.
func findHeader(rows []sheet.Row) int {
	return slices.IndexFunc(rows[:min(len(rows), headerReach)], func(row sheet.Row) bool {
		return namesIn(row).makeCards()
	})
}

// namesIn gives the roles that a row would give as a header.
func namesIn(row sheet.Row) roleColumns {
	if slices.ContainsFunc(row.Cells, holdsQuestion) {
		return nil
	}
	return settleRoles(rolesIn(row))
}

// namesSome is for a header that names the prompts or the answers, if not both.
func namesSome(row sheet.Row) bool {
	return isWide(row) && namesIn(row).has(roleTerm, rolePrompt, roleAnswer, roleAnswers)
}

func isWide(row sheet.Row) bool {
	return len(row.Filled()) > 1
}

func holdsQuestion(cell sheet.Cell) bool {
	return wordCount(cell.Text) > 3 && isPrompt(cell.Text) && roleNamed(cell.Text) == roleNone
}

// takeHeader moves the header, and any title above it, out of the rows.
func (f *source) takeHeader(g *grid) error {
	start := findHeader(g.rows)
	hasHeader := start >= 0
	if line := f.headerLine(); line > 0 {
		start, hasHeader = slices.IndexFunc(g.rows, func(row sheet.Row) bool { return row.Line == line }), true
		if start < 0 {
			return fmt.Errorf("--header names line %d, where no row starts", line)
		}
	} else if isBare := f.Header == noHeader || f.Layout == layoutColumns; isBare || !hasHeader {
		start = titleRows(g.rows)
		hasHeader = !isBare && namesSome(g.rows[start]) && start+1 < len(g.rows)
	}
	for _, row := range g.rows[:start] {
		if strings.Contains(row.String(), "?") {
			f.skip(g.at(row), "it stands above the header", row.String())
		}
	}
	if start > 0 {
		f.note("The rows start at %s; what is above, from %q on, was taken as a title (--header).",
			g.at(g.rows[start]), shorten(g.rows[0].String(), 40))
	}
	g.rows = g.rows[start:]
	if hasHeader {
		g.takeHeader()
	}
	return nil
}

// takeHeader makes the first row the header. Roles that the file has declared stay.
func (g *grid) takeHeader() {
	g.header, g.rows = g.rows[0], g.rows[1:]
	for i, role := range rolesIn(g.header) {
		if i == len(g.roles) {
			g.roles = append(g.roles, role)
		} else if g.roles[i] == roleNone {
			g.roles[i] = role
		}
	}
}

// startsWithNames reports whether the first row is mostly words such as "Country" and "Capital".
func (g *grid) startsWithNames() bool {
	first := g.rows[0]
	return shareOf(first.Filled(), func(i int) bool {
		return factHeader.In(cleanName(first.Cells[i].Text))
	}) >= 0.5
}

var detailLabel = pattern.New(`:\s*$`, `^#`,
	`(?i)^\s*`+pattern.Any(`title, report, exported, generated, created, author, date, source, version`)+`\b`)

// titleRows counts the rows that stand above a sheet's own: lone cells, and details such as "Date:" before a gap.
func titleRows(rows []sheet.Row) (count int) {
	for i, row := range rows[:min(len(rows)/2, 7)] {
		if isWide(row) && (!detailLabel.In(row.Cells[0].Text) || slices.ContainsFunc(row.Cells, holdsQuestion)) {
			break
		}
		if next := rows[i+1]; isWide(next) && (!isWide(row) || next.Line > row.Line+1) {
			count = i + 1
		}
	}
	return count
}

// turnUpright is for a header that runs down the first column, or questions across the top with numbers below.
func (f *source) turnUpright(g *grid) {
	if findHeader(g.rows) >= 0 || len(g.rows) > maxColumns {
		return
	}
	turned, err := g.turned()
	if err != nil {
		return
	}
	c := namesIn(turned[0])
	isBare := len(g.rows) == 2 && shareOf(turned, func(row sheet.Row) bool {
		return isQuestion(row.At(0).Text) && holdsNumber(row.At(1))
	}) > 0.5
	if isBare || c.makeCards() && c.first(rolePrompt) <= 3 {
		f.note(`Each column is a card, so below, "column" means a row (--header none reads it as it stands).`)
		g.rows = turned
	}
}

// sideBySide splits a grid whose header starts over, as in Question, Answer, Question, Answer.
func sideBySide(g *grid) []*grid {
	c := settleRoles(g.roles)
	prompts := c[rolePrompt]
	if len(prompts) < 2 || len(c.of(roleAnswer, roleCorrect)) != len(prompts) {
		return nil
	}
	lead := prompts[0] - g.header.Filled()[0]
	ends := slices.Concat(prompts[1:], []int{maxColumns + lead})
	var parts []*grid
	for i, prompt := range prompts {
		part := &grid{sheet: g.sheet, title: g.title}
		for _, row := range slices.Concat([]sheet.Row{g.header}, g.rows) {
			row.Cells = slices.Clip(row.Cells[min(prompt-lead, len(row.Cells)):min(ends[i]-lead, len(row.Cells))])
			if len(row.Filled()) > 0 {
				part.rows = append(part.rows, row)
			}
		}
		if findHeader(part.rows) != 0 {
			return nil
		}
		part.takeHeader()
		parts = append(parts, part)
	}
	return slices.DeleteFunc(parts, func(part *grid) bool { return len(part.rows) == 0 })
}

// isBoards knows surveys typed one under another: a prompt alone on its row, then its answers with their points.
func isBoards(g *grid, used []int) bool {
	asks := func(row sheet.Row) bool { return isPrompt(row.At(used[0]).Text) }
	fits := func(row sheet.Row) bool { return isWide(row) != asks(row) }
	return len(used) == 2 && asks(g.rows[0]) && g.isNumeric(used[1]) && shareOf(g.sample(), fits) >= 0.9
}
