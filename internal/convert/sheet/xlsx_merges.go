package sheet

import (
	"encoding/xml"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var mergedRange = pattern.New(`mergeCell ref="(\w+):(\w+)"`)

// fillMerges repeats a cell that is merged over several rows in each of them that is not empty.
func (b *workbook) fillMerges(sheet int, rows []Row) error {
	for _, merge := range mergedRange.FindAllStringSubmatch(b.sheetXML(sheet), MaxCells) {
		column, top, err := excelize.CellNameToCoordinates(merge[1])
		_, bottom, _ := excelize.CellNameToCoordinates(merge[2])
		first, found := slices.BinarySearchFunc(rows, top, func(row Row, line int) int { return row.Line - line })
		if err != nil || !found {
			continue
		}
		for i := first + 1; i < len(rows) && rows[i].Line <= bottom; i++ {
			missing := max(0, column-len(rows[i].Cells))
			b.cells += max(1, missing)
			if b.cells > MaxCells {
				return errTooManyCells
			}
			rows[i].Cells = append(rows[i].Cells, make([]Cell, missing)...)
			rows[i].Cells[column-1] = rows[first].At(column - 1)
		}
	}
	return nil
}

// sheetXML gives the text of a sheet's part, or nothing where the workbook is laid out unusually.
func (b *workbook) sheetXML(sheet int) string {
	var links struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		}
	}
	text, _ := fs.ReadFile(b.archive, "xl/_rels/workbook.xml.rels")
	_ = xml.Unmarshal(text, &links)
	for _, link := range links.Relationship {
		if link.ID == b.WorkBook.Sheets.Sheet[sheet].ID {
			text, _ = fs.ReadFile(b.archive, path.Join("xl", strings.TrimPrefix(link.Target, "/xl/")))
			return string(text)
		}
	}
	return ""
}
