package convert

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/numerals"
)

// The columns of an exported sheet. Its rows are the deck, its categories' colours, and
// then each card, with a subject's answers and rejects on rows of their own under its id.
var ownColumns = strings.Fields(`type id category prompt answer unit aliases exact note kind expect optional_words
	tags source as_of allow name language license authors format`)

// These follow only where a deck needs them.
var optionalColumns = strings.Fields(`image first_names order color logo cover font`)

// ownFormat is the version of that layout.
const ownFormat = 1

// ownRow is one row, by the names of its columns.
type ownRow map[string]string

func ownRows(d *deck.Deck) [][]string {
	look := cmp.Or(d.Look, &deck.Look{})
	rows := []ownRow{{
		"type": "deck", "id": d.ID, "name": d.Name, "language": d.Language, "license": d.License,
		"authors": joinCell(d.Authors), "format": strconv.Itoa(ownFormat),
		"color": look.Color, "logo": pathOf(look.Logo), "cover": pathOf(look.Cover), "font": pathOf(look.Font),
	}}
	for _, category := range slices.Sorted(maps.Keys(look.Categories)) {
		rows = append(rows, ownRow{"type": "category", "category": category, "color": look.Categories[category]})
	}
	yesIf := map[bool]string{true: "yes"}
	for _, s := range d.Subjects {
		row := cardRow("subject", s.Card, d)
		row["optional_words"], row["order"] = joinCell(s.OptionalWords), string(s.Order)
		row["first_names"] = yesIf[s.FirstNames]
		if s.Expect > 0 {
			row["expect"] = strconv.Itoa(s.Expect)
		}
		rows = append(rows, row)
		for _, a := range s.Answers {
			rows = append(rows, ownRow{
				"type": "answer", "id": s.ID, "answer": a.Name, "aliases": joinCell(a.Aliases), "exact": yesIf[a.Exact],
			})
		}
		for _, wrong := range s.Reject {
			rows = append(rows, ownRow{"type": "reject", "id": s.ID, "answer": wrong.Name, "note": wrong.Why})
		}
	}
	for _, q := range d.Questions {
		row := cardRow("question", q.Card, d)
		row["answer"], row["unit"] = q.Answer.String(), q.Unit
		if !numerals.Of(d.Language).IsEnglish() {
			row["answer"] = q.Answer.Portable()
		}
		rows = append(rows, row)
	}
	return underHeader(rows)
}

func underHeader(rows []ownRow) [][]string {
	header := slices.Concat(ownColumns, filter(optionalColumns, func(name string) bool {
		return slices.ContainsFunc(rows, func(row ownRow) bool { return row[name] != "" })
	}))
	all := [][]string{header}
	for _, row := range rows {
		all = append(all, each(header, func(name string) string { return row[name] }))
	}
	return all
}

func cardRow(sort string, c deck.Card, d *deck.Deck) ownRow {
	row := ownRow{
		"type": sort, "id": c.ID, "prompt": c.Prompt, "image": pathOf(c.Image), "note": c.Note,
		"tags": joinCell(c.Tags), "source": c.Source, "as_of": c.AsOf, "allow": joinCell(c.Allow),
	}
	if c.Category != d.Name {
		row["category"] = c.Category
	}
	if c.Kind != deck.Things && c.Kind != deck.Quantity {
		row["kind"] = string(c.Kind)
	}
	return row
}

func pathOf(asset *deck.Asset) string {
	return cmp.Or(asset, &deck.Asset{}).Path
}

func assetAt(path string) *deck.Asset {
	if path == "" {
		return nil
	}
	return &deck.Asset{Path: path}
}

var escapeBars = strings.NewReplacer(`\`, `\\`, "|", `\|`)

// joinCell puts several texts in one cell, between bars.
func joinCell(texts []string) string {
	return strings.Join(each(texts, escapeBars.Replace), " | ")
}

var (
	betweenBars = pattern.New(`(?s)(?:\\[\\|]|[^|])+`)
	escapedBar  = pattern.New(`\\([\\|])`)
)

func splitCell(cell string) []string {
	var texts []string
	for _, part := range betweenBars().FindAllString(cell, -1) {
		if text := strings.TrimSpace(escapedBar.Replace(part, "$1")); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
