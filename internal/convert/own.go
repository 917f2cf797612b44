package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// ownHeader finds the header of a table that Export wrote, also after sorting,
// with columns moved or with a title above. It gives -1 for any other table.
func ownHeader(rows []sheet.Row) int {
	return slices.IndexFunc(rows[:min(len(rows), headerReach)], func(header sheet.Row) bool {
		index := ownColumnsIn(header)
		for _, name := range []string{"type", "id", "prompt", "answer"} {
			if _, ok := index[name]; !ok {
				return false
			}
		}
		return slices.ContainsFunc(rows, func(row sheet.Row) bool { return match.Fold(row.At(index["type"]).Text) == "deck" }) || index["optional_words"] > 0
	})
}

func ownColumnsIn(header sheet.Row) map[string]int {
	index := map[string]int{}
	for i, cell := range header.Cells {
		if name := strings.ReplaceAll(strings.ToLower(clean(cell.Text)), " ", "_"); slices.Contains(ownColumns, name) {
			index[name] = i
		}
	}
	return index
}

func (r *reader) readOwnTable(t *table) error {
	r.note("Read as a deck that antedeck exported.")
	r.dropTitle(t, ownHeader(t.rows))
	names := map[int]string{}
	for name, column := range ownColumnsIn(t.rows[0]) {
		names[column] = name
	}
	fieldsOf := func(row sheet.Row) fields {
		f := fields{}
		for _, column := range row.Filled() {
			text := strings.TrimSpace(row.Cells[column].Text)
			if t.sheet == "" {
				text = sheet.Unguard(text)
			}
			f[names[column]] = text
		}
		f["type"] = strings.ToLower(f["type"])
		return f
	}
	// owners has the entry that each answer's row belongs to, if it gives no id.
	subjects, owners := map[string]int{}, map[int]int{}
	var members []sheet.Row
	for _, row := range t.rows[1:] {
		switch f := fieldsOf(row); f["type"] {
		case "deck":
			if version, _ := strconv.Atoi(f["format"]); version > ownFormat {
				return fmt.Errorf("it is in table format %d, and this release reads format %d; install a newer antedeck", version, ownFormat)
			}
			r.header = deck.Deck{ID: f["id"], Name: f["name"], Language: f["language"], License: f["license"], Authors: splitCell(f["authors"])}
		case "subject", "question":
			e := ownEntry(t.at(row), f)
			if f["type"] == "subject" {
				subjects[e.ID] = len(r.entries)
			} else if f["answer"] != "" {
				// A spreadsheet that saves with semicolons has rewritten the decimal points.
				e.spellings = []amount.Spelling{{Text: f["answer"], Machine: r.separator != ";" && !strings.ContainsAny(f["answer"], ",mMbB%")}}
			}
			r.entries = append(r.entries, e)
		case "answer", "reject":
			members, owners[row.Line] = append(members, row), len(r.entries)-1
		default:
			r.skip(t.at(row), "the row's type is not deck, subject, answer, reject or question", row.String())
		}
	}
	for _, row := range members {
		f := fieldsOf(row)
		owner, known := subjects[f["id"]]
		if above := owners[row.Line]; f["id"] == "" && above >= 0 {
			owner, known = above, len(r.entries[above].spellings) == 0
		}
		if known {
			r.entries[owner].addOwnMember(t.at(row), f)
		} else {
			r.skip(t.at(row), "no subject has this row's id", row.String())
		}
	}
	return nil
}

func ownEntry(at Place, f fields) entry {
	e := entry{at: at, verbatim: true, unit: f["unit"], optionalWords: splitCell(f["optional_words"])}
	e.Card = deck.Card{
		ID: cmp.Or(f["id"], idFor(promptKey(f["prompt"]))), Category: f["category"], Prompt: f["prompt"], Kind: deck.Kind(strings.ToLower(f["kind"])),
		Tags: splitCell(f["tags"]), Source: f["source"], AsOf: f["as_of"], Note: f["note"], Allow: splitCell(f["allow"]),
	}
	e.expect, _ = strconv.Atoi(f["expect"])
	return e
}

func (e *entry) addOwnMember(at Place, f fields) {
	if f["type"] == "reject" {
		e.reject = append(e.reject, deck.Reject{Name: f["answer"], Why: f["note"]})
		return
	}
	exact := slices.Contains([]string{"yes", "y", "true", "x", "1"}, strings.ToLower(f["exact"]))
	e.list = append(e.list, item{at, deck.Answer{Name: f["answer"], Aliases: splitCell(f["aliases"]), Exact: exact}})
}

// readOwnDeck reads a deck's YAML or JSON.
func (r *reader) readOwnDeck(text string) error {
	r.note("Read as an antedeck deck.")
	d, problems := deck.Parse("", []byte(text))
	if i := slices.IndexFunc(problems, func(p deck.Diagnostic) bool { return p.Severity == deck.Error }); i >= 0 {
		return fmt.Errorf("line %d: %s; it is a deck already, so `antedeck check` lists all its problems", problems[i].Pos.Line, problems[i].Message)
	}
	r.header = deck.Deck{ID: d.ID, Name: d.Name, Language: d.Language, License: d.License, Authors: d.Authors}
	for _, s := range d.Subjects {
		e := entry{at: Place{Line: s.Pos.Line}, verbatim: true, Card: s.Card, expect: s.Expect, optionalWords: s.OptionalWords, reject: s.Reject}
		for _, answer := range s.Answers {
			e.list = append(e.list, item{Place{Line: answer.Pos.Line}, answer})
		}
		r.entries = append(r.entries, e)
	}
	for _, q := range d.Questions {
		spelling := amount.Spelling{Text: q.Answer.String(), Machine: true}
		r.entries = append(r.entries, entry{at: Place{Line: q.Pos.Line}, verbatim: true, Card: q.Card, unit: q.Unit, spellings: []amount.Spelling{spelling}})
	}
	return nil
}
