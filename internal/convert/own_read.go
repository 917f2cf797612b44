package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/numerals"
)

// takeOwnDeck reads a deck's YAML or JSON.
func (im *importer) takeOwnDeck() error {
	im.note("Read as an antedeck deck.")
	d, problems := deck.Parse("", []byte(im.deckText))
	for _, problem := range problems {
		if problem.Severity == deck.Error {
			return fmt.Errorf("line %d: %s; it is a deck already, so `antedeck check` lists all its problems",
				problem.Pos.Line, problem.Message)
		}
		// A number with two readings is written in a form that has one, so its warning must not be lost.
		im.note("Line %d: %s.", problem.Pos.Line, problem.Message)
	}
	im.header, im.entries = *d, entriesOf(d)
	im.header.Subjects, im.header.Questions = nil, nil
	return im.build()
}

func entriesOf(d *deck.Deck) []*entry {
	entries := each(d.Subjects, func(s deck.Subject) *entry {
		return &entry{at: Place{Line: s.Pos.Line}, own: true, Subject: s}
	})
	for _, q := range d.Questions {
		e := &entry{at: Place{Line: q.Pos.Line}, own: true, number: q.Answer, unit: q.Unit}
		e.Card, e.spellings = q.Card, []amount.Spelling{{Text: q.Answer.String(), Machine: true}}
		entries = append(entries, e)
	}
	return entries
}

func ownName(header sheet.Cell) string {
	return strings.ReplaceAll(strings.ToLower(clean(header.Text)), " ", "_")
}

// isOwn knows a sheet that Export wrote, also after sorting or with its columns moved.
func isOwn(g *grid) bool {
	column := func(name string) int {
		return slices.IndexFunc(g.header.Cells, func(cell sheet.Cell) bool { return ownName(cell) == name })
	}
	sort := column("type")
	if g.keyed || min(sort, column("id"), column("prompt"), column("answer")) < 0 {
		return false
	}
	return column("optional_words") >= 0 || slices.ContainsFunc(g.rows, func(row sheet.Row) bool {
		return strings.EqualFold(row.At(sort).String(), "deck")
	})
}

func (m *mapping) takeOwnRows() error {
	m.note("Read as a deck that antedeck exported.")
	g := m.grid
	names := make([]string, len(g.header.Cells))
	for _, column := range g.used() {
		if name := ownName(g.header.At(column)); slices.Contains(slices.Concat(ownColumns, optionalColumns), name) {
			names[column] = name
		} else {
			m.note("Not used: %s.", g.columnName(column))
		}
	}
	// Sorting may have put an answer above its subject, and the deck below its questions.
	subjects := map[string]*entry{}
	var later []func()
	var above *entry
	for _, cells := range g.rows {
		row, at := m.ownRowOf(cells, names), g.at(cells)
		switch sort := strings.ToLower(row["type"]); sort {
		case "deck", "category":
			if err := m.takeOwnHeader(sort, row); err != nil {
				return err
			}
		case "subject":
			above = row.entry(at)
			subjects[above.ID], m.entries = above, append(m.entries, above)
		case "question":
			e, stored := row.entry(at), cells.At(slices.Index(names, "answer")).Number
			above, m.entries = nil, append(m.entries, e)
			later = append(later, func() {
				e.spellings = []amount.Spelling{{Text: row["answer"], Machine: stored || m.isAsExported(row["answer"])}}
			})
		case "answer", "reject":
			owner := above
			later = append(later, func() {
				if row["id"] != "" {
					owner = subjects[row["id"]]
				}
				if owner == nil {
					m.skip(at, "no subject has this row's id", cells.String())
				} else {
					owner.addOwnMember(sort, at.Line, row)
				}
			})
		default:
			m.skip(at, "the row's type is not deck, category, subject, answer, reject or question", cells.String())
		}
	}
	for _, step := range later {
		step()
	}
	return nil
}

func (m *mapping) ownRowOf(cells sheet.Row, names []string) ownRow {
	row := ownRow{}
	for column, name := range names {
		text := cells.At(column).String()
		if m.grid.sheet == "" {
			text = sheet.Unguard(text)
		}
		if text != "" {
			row[name] = text
		}
	}
	return row
}

var plainDigits = pattern.New(`^-?\d+(?:\.\d+)?$`)

// isAsExported is false for a number that a person or a spreadsheet may have written with other marks.
func (m *mapping) isAsExported(text string) bool {
	usesPoints := m.delimiter != ";" && m.Decimal != "comma" && numerals.Of(m.header.Language).Decimal == "."
	return plainDigits.In(text) && (usesPoints || !amount.EitherMark.In(strings.TrimPrefix(text, "-")))
}

func (m *mapping) takeOwnHeader(sort string, row ownRow) error {
	if version, _ := strconv.Atoi(row["format"]); version > ownFormat {
		return fmt.Errorf("it is in format %d, and this release reads %d; install a newer antedeck", version, ownFormat)
	}
	d := &m.header
	if row["color"]+row["logo"]+row["cover"]+row["font"] != "" && d.Look == nil {
		d.Look = &deck.Look{Categories: map[string]string{}}
	}
	if sort == "category" {
		if row["color"] != "" {
			d.Look.Categories[row["category"]] = row["color"]
		}
		return nil
	}
	d.ID, d.Name, d.Language, d.License = row["id"], row["name"], row["language"], row["license"]
	d.Authors = splitCell(row["authors"])
	if look := d.Look; look != nil {
		look.Color, look.Font = row["color"], assetAt(row["font"])
		look.Logo, look.Cover = assetAt(row["logo"]), assetAt(row["cover"])
	}
	return nil
}

func (row ownRow) entry(at Place) *entry {
	e := &entry{at: at, own: true, unit: row["unit"]}
	e.Card = deck.Card{
		ID: cmp.Or(row["id"], idFor(promptKey(row["prompt"]))), Category: row["category"], Prompt: row["prompt"],
		Image: assetAt(row["image"]), Kind: deck.Kind(strings.ToLower(row["kind"])), Tags: splitCell(row["tags"]),
		Source: row["source"], AsOf: row["as_of"], Note: row["note"], Allow: splitCell(row["allow"]),
	}
	e.OptionalWords, e.FirstNames = splitCell(row["optional_words"]), yes.In(row["first_names"])
	e.Order = deck.Order(strings.ToLower(row["order"]))
	e.Expect, _ = strconv.Atoi(row["expect"])
	return e
}

func (e *entry) addOwnMember(sort string, line int, row ownRow) {
	if sort == "reject" {
		e.Reject = append(e.Reject, deck.Reject{Name: row["answer"], Why: row["note"]})
		return
	}
	e.Answers = append(e.Answers, deck.Answer{
		Name: row["answer"], Aliases: splitCell(row["aliases"]), Exact: yes.In(row["exact"]),
		Pos: deck.Position{Line: line},
	})
}
