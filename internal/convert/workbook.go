package convert

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

var (
	defaultSheetName = pattern.New(`(?i)^(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|blad|planilha|лист|data) ?\d*$`)
	sheetOfNotes     = pattern.New(`(?i)\b(?:notes?|read ?me|instructions?|about|info|help|rules|scores?|settings)\b`)
)

func (r *reader) readWorkbook(all []sheet.Sheet) error {
	sheets, err := r.chooseSheets(all)
	if err != nil {
		return err
	}
	r.note("Read as an xlsx workbook.")
	if len(sheets) == 1 {
		return r.readSheet(sheets[0])
	}
	var firstErr error
	var starts []int
	var names []string
	for _, s := range sheets {
		before := *r
		err := r.readSheet(s)
		if err == nil && (!sheetOfNotes.MatchString(s.Name) || hasCardHeader(s.Rows)) {
			starts, names = append(starts, len(before.entries)), append(names, s.Name)
			continue
		}
		*r, firstErr = before, cmp.Or(firstErr, err)
		r.skip(Place{Sheet: s.Name, Line: s.Rows[0].Line}, "the sheet is not laid out as cards; --sheet reads it alone, or says what is unclear", s.Rows[0].String())
	}
	if len(starts) == 0 {
		return cmp.Or(firstErr, errors.New("every sheet seems to hold notes; choose one with --sheet"))
	}
	r.nameCategories(starts, names)
	return nil
}

// nameCategories makes each sheet a category, where several hold cards.
func (r *reader) nameCategories(starts []int, names []string) {
	ends := slices.Concat(starts[1:], []int{len(r.entries)})
	for i, name := range names {
		for j := starts[i]; j < ends[i] && len(names) > 1 && !defaultSheetName.MatchString(name); j++ {
			if e := &r.entries[j]; !e.verbatim && e.Prompt != name {
				e.describe(roleCategory, name)
			}
		}
	}
}

func hasCardHeader(rows []sheet.Row) bool {
	_, c := findHeader(rows)
	return c.has(rolePrompt) && c.hasAnswers()
}

func (r *reader) readSheet(s sheet.Sheet) error {
	t := &table{sheet: s.Name, title: clean(s.Name), rows: s.Rows}
	if defaultSheetName.MatchString(s.Name) {
		t.title = r.stem
	}
	if err := r.readTable(t); err != nil {
		return fmt.Errorf("sheet %s: %w", s.Name, err)
	}
	return nil
}

func (r *reader) chooseSheets(all []sheet.Sheet) ([]sheet.Sheet, error) {
	var chosen []sheet.Sheet
	var names []string
	for i, s := range all {
		names = append(names, s.Name)
		switch {
		case len(s.Rows) == 0:
		case r.options.Sheet != "":
			if strings.EqualFold(s.Name, r.options.Sheet) {
				return []sheet.Sheet{s}, nil
			}
			if strconv.Itoa(i+1) == r.options.Sheet {
				chosen = append(chosen, s)
			}
		case s.Hidden:
			r.skip(Place{Sheet: s.Name, Line: s.Rows[0].Line}, "the sheet is hidden; --sheet reads it", s.Rows[0].String())
		default:
			chosen = append(chosen, s)
		}
	}
	switch {
	case len(chosen) > 0:
		return chosen, nil
	case slices.ContainsFunc(all, func(s sheet.Sheet) bool { return len(s.Rows) > 0 }):
		return nil, fmt.Errorf("there is nothing to read in the chosen sheets; give --sheet one of: %s", strings.Join(names, ", "))
	}
	return nil, errors.New("it is empty")
}
