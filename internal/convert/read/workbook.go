package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

// NotCards is the reason for leaving out one sheet of several.
const NotCards = "the sheet is not laid out as cards; --sheet reads it alone, or says what is unclear"

var (
	// DefaultSheetName is a name that nobody chose.
	DefaultSheetName = pattern.Whole(
		pattern.Any(`sheet, tabelle, feuil(?:le)?, hoja, foglio, blad, planilha, лист, data`) + ` ?\d*`)
	sheetOfNotes = pattern.Words(`notes?, read ?me, instructions?, about, info, help, rules, scores?, settings`)
)

func (f *File) readWorkbook(data []byte) error {
	all, err := sheet.ReadXLSX(data)
	if err != nil {
		return err
	}
	sheets, err := f.chooseSheets(all)
	if err != nil {
		return err
	}
	f.Note("Read as an xlsx workbook.")
	for _, s := range sheets {
		first := s.Rows[0]
		g := &Grid{Sheet: s.Name, Title: wording.Clean(s.Name), Rows: f.shownRows(s)}
		if DefaultSheetName.In(s.Name) {
			g.Title = f.Stem
		}
		_, hasHeader := findHeader(g.Rows)
		isNotes := len(sheets) > 1 && sheetOfNotes.In(s.Name) && !hasHeader
		if isNotes {
			f.Skip(g.At(first), NotCards, first.String())
			continue
		}
		err := f.readRows(g)
		if err != nil && len(sheets) == 1 {
			return fmt.Errorf("sheet %s: %w", s.Name, err)
		}
		if err != nil {
			f.Skip(g.At(first), NotCards, first.String())
		}
	}
	return nil
}

func (f *File) shownRows(s sheet.Sheet) []sheet.Row {
	return slices.DeleteFunc(s.Rows, func(row sheet.Row) bool {
		left := row.Hidden && !f.KeepHidden
		if left {
			f.Skip(Place{Sheet: s.Name, Line: row.Line}, "the row is hidden; --keep-hidden reads it", row.String())
		}
		return left
	})
}

func (f *File) chooseSheets(all []sheet.Sheet) ([]sheet.Sheet, error) {
	var chosen []sheet.Sheet
	var names []string
	for i, s := range all {
		if len(s.Rows) == 0 {
			continue
		}
		names = append(names, s.Name)
		switch {
		case strings.EqualFold(s.Name, f.Sheet):
			return []sheet.Sheet{s}, nil
		case strconv.Itoa(i+1) == f.Sheet, f.Sheet == "" && !s.Hidden:
			chosen = append(chosen, s)
		case f.Sheet == "":
			at := Place{Sheet: s.Name, Line: s.Rows[0].Line}
			f.Skip(at, "the sheet is hidden; --sheet reads it", s.Rows[0].String())
		}
	}
	switch {
	case len(names) == 0:
		return nil, errEmpty
	case len(chosen) == 0:
		return nil, fmt.Errorf("there is nothing to read there; give --sheet one of: %s", strings.Join(names, ", "))
	}
	return chosen, nil
}
