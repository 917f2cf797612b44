package sheet

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

// WriteXLSX writes one sheet whose first row is a header. Every cell is
// stored and formatted as text, so that none becomes a formula or a date.
func WriteXLSX(w io.Writer, name string, widths []float64, rows [][]string) error {
	const textFormat = 49
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	nameErr := book.SetSheetName(book.GetSheetName(0), name)
	body, bodyErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	style, styleErr := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	stream, err := book.NewStreamWriter(name)
	if err := cmp.Or(nameErr, bodyErr, styleErr, err); err != nil {
		return err
	}
	err = stream.SetColStyle(1, len(widths), body)
	for x, width := range widths {
		err = cmp.Or(err, stream.SetColWidth(x+1, x+1, width))
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	err = cmp.Or(err, stream.SetPanes(frozen))
	for y, row := range rows {
		err = cmp.Or(err, writeRow(stream, y+1, row, style))
		style = body
	}
	if err := cmp.Or(err, stream.Flush()); err != nil {
		return err
	}
	return book.Write(w)
}

func writeRow(stream *excelize.StreamWriter, line int, row []string, style int) error {
	cells := make([]any, len(row))
	for x, text := range row {
		if len(utf16.Encode([]rune(text))) > excelize.TotalCellChars {
			return fmt.Errorf("row %d has a text longer than the %d characters that a workbook's cell holds; "+
				"export as CSV", line, excelize.TotalCellChars)
		}
		if text != "" {
			cells[x] = excelize.Cell{StyleID: style, Value: text}
		}
	}
	return stream.SetRow("A"+strconv.Itoa(line), cells)
}
