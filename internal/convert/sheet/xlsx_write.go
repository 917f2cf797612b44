package sheet

import (
	"fmt"
	"io"
	"strconv"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

// WriteXLSX writes one sheet whose first row is a header. Every cell is
// stored and formatted as text, so that none becomes a formula or a date.
func WriteXLSX(w io.Writer, name string, widths []float64, rows [][]string) error {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	if err := book.SetSheetName(book.GetSheetName(0), name); err != nil {
		return err
	}
	const textFormat = 49
	body, err := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err != nil {
		return err
	}
	style, err := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	if err != nil {
		return err
	}
	stream, err := startStream(book, name, widths, body)
	if err != nil {
		return err
	}
	for y, row := range rows {
		if err := writeRow(stream, y+1, row, style); err != nil {
			return err
		}
		style = body
	}
	if err := stream.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

func startStream(book *excelize.File, name string, widths []float64, style int) (*excelize.StreamWriter, error) {
	stream, err := book.NewStreamWriter(name)
	if err != nil {
		return nil, err
	}
	if err := stream.SetColStyle(1, len(widths), style); err != nil {
		return nil, err
	}
	for x, width := range widths {
		if err := stream.SetColWidth(x+1, x+1, width); err != nil {
			return nil, err
		}
	}
	return stream, stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
}

func writeRow(stream *excelize.StreamWriter, line int, row []string, style int) error {
	cells := make([]any, len(row))
	for x, text := range row {
		if len(text) > excelize.TotalCellChars && len(utf16.Encode([]rune(text))) > excelize.TotalCellChars {
			return fmt.Errorf("row %d has a text longer than the %d characters that a workbook's cell holds; export as CSV", line, excelize.TotalCellChars)
		}
		if text != "" {
			cells[x] = excelize.Cell{StyleID: style, Value: text}
		}
	}
	return stream.SetRow("A"+strconv.Itoa(line), cells)
}
