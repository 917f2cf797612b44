package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/field"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

// A header stands within this many rows of the top.
const headerReach = 30

// readRows finds the header of a sheet's rows. A single column is read as typed text.
func (f *File) readRows(g *Grid) error {
	g.Rows = slices.DeleteFunc(g.Rows, func(row sheet.Row) bool { return len(row.Filled()) == 0 })
	used := g.Used()
	detects := !f.NamesColumns() && f.Layout == ""
	switch {
	case len(used) == 0:
		return errEmpty
	case len(used) > maxColumns:
		return errTooWide
	case f.Layout == LayoutBlocks, detects && (len(used) == 1 || isBoards(g, used)):
		return f.readOutline(columnLines(g.Rows, used[0]), g.Sheet, g.Title)
	case detects && f.Header == "":
		f.turnUpright(g)
	}
	if err := f.takeHeader(g); err != nil {
		return err
	}
	if len(g.Rows) == 0 {
		return fmt.Errorf("it has a header and no rows; say --header %s if that line is a card", NoHeader)
	}
	if parts := sideBySide(g); detects && len(parts) > 0 {
		f.Note("Several headers stand side by side; columns are counted within each.")
		f.Grids = append(f.Grids, parts...)
		return nil
	}
	return f.add(g)
}

func rolesIn(header sheet.Row) []field.Role {
	roles := make([]field.Role, min(len(header.Cells), maxColumns))
	numbered := 0
	for i := range roles {
		text := header.Cells[i].Text
		roles[i] = field.Named(text)
		// "Topic, 1, 2, 3" numbers the answers.
		startsRun := i > 0 && roles[i-1] != field.None && roles[i-1] != field.Answer && header.At(i+2).Text == "3"
		if text == strconv.Itoa(numbered+1) && (numbered > 0 || startsRun) {
			roles[i] = field.Member
			numbered++
		}
	}
	return roles
}

// findHeader gives the row that names prompts and answers, or else the first that names one of them, or -1.
func findHeader(rows []sheet.Row) (index int, complete bool) {
	index = -1
	for i, row := range rows[:min(len(rows), headerReach)] {
		if slices.ContainsFunc(row.Cells, holdsQuestion) {
			continue
		}
		c := field.Settle(rolesIn(row))
		if c.MakeCards() {
			return i, true
		}
		belowRow := i > 0 && isWide(rows[i-1]) && rows[i-1].Line == row.Line-1
		opensRows := isWide(row) && !belowRow && i+1 < len(rows) && isWide(rows[i+1])
		if index < 0 && opensRows && c.Has(field.Term, field.Prompt, field.Answer, field.Answers) {
			index = i
		}
	}
	return index, false
}

func isWide(row sheet.Row) bool {
	return len(row.Filled()) > 1
}

func holdsQuestion(cell sheet.Cell) bool {
	return wording.Words(cell.Text) > 3 && wording.IsPrompt(cell.Text) && field.Named(cell.Text) == field.None
}

// takeHeader moves the header, and any title above it, out of the rows.
func (f *File) takeHeader(g *Grid) error {
	index := -1
	if line := f.headerLine(); line > 0 {
		index = slices.IndexFunc(g.Rows, func(row sheet.Row) bool { return row.Line == line })
		if index < 0 {
			return fmt.Errorf("--header names line %d, where no row starts", line)
		}
	} else if f.Header != NoHeader && f.Layout != LayoutColumns {
		index, _ = findHeader(g.Rows)
	}
	above := index
	if index < 0 {
		above = titleRows(g.Rows)
	}
	for _, row := range g.Rows[:above] {
		if strings.Contains(row.String(), "?") {
			f.Skip(g.At(row), "it stands above the header", row.String())
		}
	}
	if above > 0 {
		f.Note("The rows start at %s; what is above, from %q on, was taken as a title (--header).",
			g.At(g.Rows[above]), wording.Shorten(g.Rows[0].String(), 40))
	}
	g.Rows = g.Rows[above:]
	if index >= 0 {
		g.TakeHeader()
	}
	return nil
}

// TakeHeader makes the first row the header. Roles that the file has declared stay.
func (g *Grid) TakeHeader() {
	g.Header, g.Rows = g.Rows[0], g.Rows[1:]
	for i, role := range rolesIn(g.Header) {
		if i == len(g.Roles) {
			g.Roles = append(g.Roles, role)
		} else if g.Roles[i] == field.None {
			g.Roles[i] = role
		}
	}
}

// StartsWithNames reports whether the first row is mostly words such as "Country" and "Capital".
func (g *Grid) StartsWithNames() bool {
	first := g.Rows[0]
	return tally.Share(first.Filled(), func(i int) bool {
		return wording.ColumnName.In(wording.Name(first.Cells[i].Text))
	}) >= 0.5
}

var detailLabel = pattern.New(`:\s*$`, `^#`,
	`(?i)^\s*`+pattern.Any(`title, report, exported, generated, created, author, date, source, version,
		rows, records`)+`\b`)

// titleRows counts the rows above those of a sheet with no known header: rows
// of one cell, or a few details that an empty row sets apart.
func titleRows(rows []sheet.Row) int {
	count := 0
	for i, row := range rows[:min(len(rows)/2, 7)] {
		isDetail := detailLabel.In(row.Cells[0].Text) && !slices.ContainsFunc(row.Cells, holdsQuestion)
		if isWide(row) && !isDetail || slices.ContainsFunc(row.Cells[1:], holdsQuestion) {
			break
		}
		if next := rows[i+1]; isWide(next) && (!isWide(row) || next.Line > row.Line+1) {
			count = i + 1
		}
	}
	return count
}

// turnUpright is for a header that runs down the first column, or questions across the top with numbers below.
func (f *File) turnUpright(g *Grid) {
	if _, complete := findHeader(g.Rows); complete || len(g.Rows) > maxColumns {
		return
	}
	turned, err := g.Turned()
	if err != nil {
		return
	}
	c := field.Settle(rolesIn(turned[0]))
	labelled := c.MakeCards() && c.First(field.Prompt) <= 3
	bare := len(g.Rows) == 2 && tally.Share(turned, func(row sheet.Row) bool {
		return wording.IsQuestion(row.At(0).Text) && amount.Looks(row.At(1).Text)
	}) > 0.5
	if labelled || bare {
		f.Note(`Each column is a card, so below, "column" means a row (--header none reads it as it stands).`)
		g.Rows = turned
	}
}

// sideBySide splits a grid whose header starts over, as in Question, Answer, Question, Answer.
func sideBySide(g *Grid) []*Grid {
	c := field.Settle(g.Roles)
	prompts := c[field.Prompt]
	if len(prompts) < 2 || len(c.Of(field.Answer, field.Correct)) != len(prompts) {
		return nil
	}
	lead := prompts[0] - g.Header.Filled()[0]
	ends := slices.Concat(prompts[1:], []int{maxColumns + lead})
	var parts []*Grid
	for i, prompt := range prompts {
		part := &Grid{Sheet: g.Sheet, Title: g.Title}
		for _, row := range slices.Concat([]sheet.Row{g.Header}, g.Rows) {
			row.Cells = slices.Clip(row.Cells[min(prompt-lead, len(row.Cells)):min(ends[i]-lead, len(row.Cells))])
			if len(row.Filled()) > 0 {
				part.Rows = append(part.Rows, row)
			}
		}
		if index, complete := findHeader(part.Rows); index != 0 || !complete {
			return nil
		}
		part.TakeHeader()
		parts = append(parts, part)
	}
	return slices.DeleteFunc(parts, func(part *Grid) bool { return len(part.Rows) == 0 })
}

// isBoards knows surveys typed one under another: a prompt alone on its row, then its answers with their points.
func isBoards(g *Grid, used []int) bool {
	isPrompt := func(row sheet.Row) bool { return wording.IsPrompt(row.At(used[0]).Text) }
	if len(used) != 2 || !isPrompt(g.Rows[0]) || g.Share(used[1], amount.Looks) < 0.5 {
		return false
	}
	return tally.Share(g.Sample(), func(row sheet.Row) bool { return isWide(row) != isPrompt(row) }) >= 0.9
}
