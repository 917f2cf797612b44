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

// What the row iterator does not tell is picked out of the sheet's XML.
var (
	mergedRange = pattern.New(`mergeCell ref="(\w+:\w+)"`)
	// A text such as 1.234 may mean a thousand, and a number never does.
	threeDecimals       = pattern.New(`^-?[1-9]\d{0,2}\.\d{3}$`)
	storedThreeDecimals = pattern.New(`v>(-?\d{1,3}\.\d{3})<`)
)

// numbersWithThreeDecimals gives those that a sheet stores as numbers.
func numbersWithThreeDecimals(part []byte) map[string]bool {
	numbers := map[string]bool{}
	for _, found := range storedThreeDecimals().FindAllSubmatch(part, MaxCells) {
		numbers[string(found[1])] = true
	}
	return numbers
}

// mergesIn gives ranges such as A1:A3 as copies, so that the part can be freed before the rows are read.
func mergesIn(part []byte) (merges []string) {
	for _, found := range mergedRange().FindAllSubmatch(part, MaxCells) {
		merges = append(merges, string(found[1]))
	}
	return merges
}

// fillMerges repeats a cell that is merged over several rows in each of them that is not empty.
func (b *workbook) fillMerges(merges []string, rows []Row) error {
	for _, merge := range merges {
		from, to, _ := strings.Cut(merge, ":")
		column, top, err := excelize.CellNameToCoordinates(from)
		_, bottom, _ := excelize.CellNameToCoordinates(to)
		first, found := slices.BinarySearchFunc(rows, top, func(row Row, line int) int { return row.Line - line })
		if err != nil || !found {
			continue
		}
		for i := first + 1; i < len(rows) && rows[i].Line <= bottom; i++ {
			b.cells += max(1, rows[i].Set(column-1, rows[first].At(column-1)))
			if b.cells > MaxCells {
				return errTooManyCells
			}
		}
	}
	return nil
}

// sheetXML gives the text of a sheet's part, or nothing where the workbook is laid out unusually.
func (b *workbook) sheetXML(sheet int) []byte {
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
			return text
		}
	}
	return nil
}
