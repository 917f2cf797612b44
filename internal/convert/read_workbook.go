package convert

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// reasonNotCards is the reason for leaving out one sheet of several.
const reasonNotCards = "the sheet is not laid out as cards; --sheet reads it alone, or says what is unclear"

var (
	// defaultSheetName is a name that nobody chose.
	defaultSheetName = pattern.Whole(
		pattern.Any(`sheet, tabelle, feuil(?:le)?, hoja, foglio, blad, planilha, лист, data`) + ` ?\d*`)
	sheetOfNotes = pattern.Words(`notes?, read ?me, instructions?, about, info, help, rules, scores?, settings`)
)

func (f *source) readWorkbook(data []byte) error {
	all, err := sheet.ReadXLSX(data)
	if err != nil {
		return err
	}
	sheets, err := f.chooseSheets(all)
	if err != nil {
		return err
	}
	f.note("Read as an xlsx workbook.")
	for _, s := range sheets {
		first := s.Rows[0]
		g := &grid{sheet: s.Name, title: clean(s.Name), rows: f.shownRows(s)}
		if defaultSheetName.In(s.Name) {
			g.title = f.stem
		}
		isNotes := len(sheets) > 1 && sheetOfNotes.In(s.Name) && findHeader(g.rows) < 0
		if !isNotes {
			err = f.readRows(g)
		}
		if err != nil && len(sheets) == 1 {
			return fmt.Errorf("sheet %s: %w", s.Name, err)
		}
		if isNotes || err != nil {
			f.skip(g.at(first), reasonNotCards, first.String())
		}
	}
	return nil
}

func (f *source) shownRows(s sheet.Sheet) []sheet.Row {
	return slices.DeleteFunc(s.Rows, func(row sheet.Row) bool {
		left := row.Hidden && !f.KeepHidden
		if left {
			f.skip(Place{Sheet: s.Name, Line: row.Line}, "the row is hidden; --keep-hidden reads it", row.String())
		}
		return left
	})
}

func (f *source) chooseSheets(all []sheet.Sheet) ([]sheet.Sheet, error) {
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
			f.skip(at, "the sheet is hidden; --sheet reads it", s.Rows[0].String())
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
