package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/xuri/excelize/v2"
)

// MaxUnpackedBytes bounds what a workbook's archive unpacks to.
const MaxUnpackedBytes = 128 << 20

var (
	errDamaged    = errors.New("the workbook is damaged or cut short; save it again as .xlsx or CSV")
	errTooLarge   = fmt.Errorf("it unpacks to more than %d MB; save the sheet of cards as CSV", MaxUnpackedBytes>>20)
	errNoWorkbook = errors.New("it is an archive but no .xlsx workbook (perhaps .ods, .numbers, .docx or .apkg); " +
		"export it as .xlsx, CSV or plain text")
)

// workbook is read through excelize's row iterator alone. Every call that
// names a cell or a merge loads the whole sheet, at over 20 times its size.
type workbook struct {
	*excelize.File
	archive  *zip.Reader
	from1904 bool
	// cells counts towards MaxCells.
	cells int
}

// ReadXLSX gives the sheets of a workbook. Numbers come as they are stored,
// not as they are rounded for show, but with the sign or unit that is shown.
func ReadXLSX(data []byte) ([]Sheet, error) {
	book, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }()
	var sheets []Sheet
	for i, name := range book.GetSheetList() {
		part := book.sheetXML(i)
		merges := mergesIn(part)
		rows, err := book.readRows(name, part)
		if err == nil {
			err = book.fillMerges(merges, rows)
		}
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
		visible, _ := book.GetSheetVisible(name) // readRows has tried the name
		sheets = append(sheets, Sheet{Name: name, Hidden: !visible, Rows: rows})
	}
	return sheets, nil
}

func openWorkbook(data []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return path.Ext(part.Name) == ".rels" }) {
		return nil, errNoWorkbook
	}
	var unpacked uint64
	for _, part := range archive.File {
		unpacked += min(part.UncompressedSize64, MaxUnpackedBytes+1)
	}
	if unpacked > MaxUnpackedBytes {
		return nil, errTooLarge
	}
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnpackedBytes})
	if err != nil {
		return nil, errDamaged
	}
	settings, err := file.GetWorkbookProps()
	if err != nil || len(file.GetSheetList()) == 0 {
		_ = file.Close()
		return nil, errNoWorkbook
	}
	from1904 := settings.Date1904 != nil && *settings.Date1904
	completeFormats(file)
	return &workbook{File: file, archive: archive, from1904: from1904}, nil
}

// readRows walks a sheet twice over, since an iterator gives either what is stored or what is shown.
func (b *workbook) readRows(name string, part []byte) ([]Row, error) {
	stored, storedErr := b.Rows(name)
	shown, shownErr := b.Rows(name)
	if storedErr != nil || shownErr != nil {
		return nil, errDamaged
	}
	defer func() { _, _ = stored.Close(), shown.Close() }()
	numbers := numbersWithThreeDecimals(part)

	var rows []Row
	for line := 1; stored.Next() && shown.Next(); line++ {
		row := Row{Line: line, Hidden: stored.GetRowOpts().Hidden}
		values, err := stored.Columns(excelize.Options{RawCellValue: true})
		texts, shownErr := shown.Columns()
		if err != nil || shownErr != nil {
			return nil, errDamaged
		}
		b.cells += len(values)
		if b.cells > MaxCells {
			return nil, errTooManyCells
		}
		row.Cells = make([]Cell, len(values))
		for i, value := range values {
			if i == len(texts) {
				texts = append(texts, value)
			}
			row.Cells[i] = cellOf(value, texts[i], b.from1904)
			if value == texts[i] && threeDecimals.In(value) {
				row.Cells[i].Number = numbers[value]
			}
		}
		if len(row.Filled()) > 0 {
			rows = append(rows, row)
		}
	}
	if stored.Error() != nil {
		return nil, errDamaged
	}
	return rows, nil
}
