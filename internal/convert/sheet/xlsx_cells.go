package sheet

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// value is what a cell or a shared string holds.
type value struct {
	text, formula []byte
	// saved is false for a formula that no spreadsheet has worked out yet.
	saved bool
}

// scan calls start for each element of a part, and end for each cell or shared string.
func (b *workbook) scan(name string, start func(xml.StartElement), end func(value)) error {
	decoder, err := b.open(name)
	var held value
	var within string
	// A reading aid above Japanese text is not part of it.
	phonetic := false
	for err == nil {
		if b.cells > MaxCells {
			return errTooManyCells
		}
		var token xml.Token
		token, err = decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			within, phonetic = token.Name.Local, phonetic || token.Name.Local == "rPh"
			held.saved = held.saved || within == "v"
			start(token)
		case xml.CharData:
			if within == "f" {
				held.formula = append(held.formula, token...)
			} else if within == "v" || within == "t" && !phonetic {
				held.text = append(held.text, token...)
			}
		case xml.EndElement:
			within, phonetic = "", phonetic && token.Name.Local != "rPh"
			if token.Name.Local == "c" || token.Name.Local == "si" {
				end(held)
				held = value{text: held.text[:0], formula: held.formula[:0]}
			}
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return errDamaged
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

var escapedCharacter = pattern.New(`_x[0-9A-Fa-f]{4}_`)

func (v value) String() string {
	text := string(v.text)
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedCharacter.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}

func (b *workbook) readTexts(name string) error {
	if name == "" {
		return nil
	}
	return b.scan(name, func(xml.StartElement) {}, func(v value) { b.texts = append(b.texts, v.String()) })
}

// grid is a sheet as far as it has been read.
type grid struct {
	*workbook
	rows   []Row
	merges []string
	// These are of the cell being read. Lines and columns count from 1.
	line, column int
	kind, style  string
}

func (b *workbook) readRows(name string) ([]Row, error) {
	g := &grid{workbook: b}
	if err := b.scan(name, g.start, g.addCell); err != nil {
		return nil, err
	}
	for _, merge := range g.merges {
		if g.fillDown(merge); b.cells > MaxCells {
			return nil, errTooManyCells
		}
	}
	return g.rows, nil
}

func (g *grid) start(element xml.StartElement) {
	switch element.Name.Local {
	case "row":
		line, _ := strconv.Atoi(attribute(element, "r"))
		g.line, g.column = cmp.Or(line, g.line+1), 0
	case "c":
		column, _ := excelize.ColumnNameToNumber(strings.TrimRight(attribute(element, "r"), "0123456789"))
		g.column, g.kind, g.style = max(column, g.column+1), attribute(element, "t"), attribute(element, "s")
	case "mergeCell":
		g.merges = append(g.merges, attribute(element, "ref"))
	}
}

func (g *grid) addCell(v value) {
	cell := g.cellOf(v)
	if cell.Blank() || g.column == 0 {
		return
	}
	if len(g.rows) == 0 || g.rows[len(g.rows)-1].Line != g.line {
		g.rows = append(g.rows, Row{Line: g.line})
	}
	g.set(&g.rows[len(g.rows)-1], g.column, cell)
}

func (g *grid) set(row *Row, column int, cell Cell) {
	missing := max(0, column-len(row.Cells))
	row.Cells = append(row.Cells, make([]Cell, missing)...)
	row.Cells[column-1] = cell
	g.cells += max(1, missing)
}

func (g *grid) cellOf(v value) Cell {
	text := v.String()
	if text == "" && len(v.formula) > 0 && (!v.saved || g.kind != "str") {
		return Cell{Text: "=" + string(v.formula)}
	}
	switch g.kind {
	case "s":
		if index, err := strconv.Atoi(text); err == nil && index >= 0 && index < len(g.texts) {
			return Cell{Text: g.texts[index]}
		}
	case "b":
		return Cell{Text: map[string]string{"0": "FALSE", "1": "TRUE"}[text]}
	case "", "n":
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			return g.formatOf(g.style).show(number, g.Settings.From1904)
		}
	}
	return Cell{Text: text}
}

// fillDown repeats a cell that is merged over several rows in each of them that is not empty.
func (g *grid) fillDown(merge string) {
	first, last, _ := strings.Cut(merge, ":")
	column, top, err := excelize.CellNameToCoordinates(first)
	_, bottom, _ := excelize.CellNameToCoordinates(last)
	start, found := slices.BinarySearchFunc(g.rows, top, func(row Row, line int) int { return row.Line - line })
	for i := start + 1; err == nil && found && i < len(g.rows) && g.rows[i].Line <= bottom && g.cells <= MaxCells; i++ {
		g.set(&g.rows[i], column, g.rows[start].At(column-1))
	}
}
