package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
)

var errTooManyCells = fmt.Errorf("it has more than %d million cells; split it into smaller files", MaxCells/1_000_000)

// Split reads text whose cells are separated by separator, which may be several
// characters long, or empty for a single column.
//
// encoding/csv either refuses a stray quotation mark or lets it swallow the
// rows below. Here a cell is quoted only if its closing mark ends the cell, so
// that `"Jaws" came out when?` and `5'10"` are text. Single quotes
// take their place in a file whose first cell has them.
func Split(text, separator string) ([]Row, error) {
	scan := scanner{text: text, separator: separator, quote: `"`, line: 1}
	firstLine, _, _ := strings.Cut(text, "\n")
	if separator != "" && strings.HasPrefix(text, "'") && strings.Contains(firstLine[1:], "'"+separator) {
		scan.quote = "'"
	}
	var rows []Row
	var row Row
	cells := 0
	for scan.text != "" {
		row = Row{Line: scan.line, Cells: row.Cells[:0]}
		for more := true; more && len(row.Cells) <= MaxCells; {
			var cell string
			cell, more = scan.cell()
			row.Cells = append(row.Cells, Cell{Text: cell})
		}
		if filled := row.Filled(); len(filled) > 0 {
			rows = append(rows, Row{Line: row.Line, Cells: slices.Clone(row.Cells)})
			cells += filled[len(filled)-1] + 1
		}
		if cells > MaxCells || len(row.Cells) > MaxCells {
			return nil, errTooManyCells
		}
	}
	return rows, nil
}

type scanner struct {
	text, separator, quote string
	line                   int
}

// cell takes one cell, and says whether its row has another.
func (s *scanner) cell() (text string, more bool) {
	text, quoted := s.quoted()
	if !quoted {
		end := 0
		for !s.endsCell(s.text[end:]) {
			end++
		}
		text, s.text = s.text[:end], s.text[end:]
		if s.quote == "'" { // an apostrophe within is seldom doubled
			text = strings.Trim(text, "' ")
		}
	}
	if s.text == "" || s.text[0] == '\n' {
		s.text = strings.TrimPrefix(s.text, "\n")
		s.line++
		return text, false
	}
	s.text = s.text[len(s.separator):]
	return text, true
}

func (s *scanner) endsCell(rest string) bool {
	return rest == "" || rest[0] == '\n' || s.separator != "" && strings.HasPrefix(rest, s.separator)
}

func (s *scanner) skipSpaces(text string) string {
	for !s.endsCell(text) && text[0] == ' ' {
		text = text[1:]
	}
	return text
}

func (s *scanner) quoted() (string, bool) {
	body, opens := strings.CutPrefix(s.skipSpaces(s.text), s.quote)
	if !opens {
		return "", false
	}
	for end := 0; ; end += 2 {
		next := strings.Index(body[end:], s.quote)
		if next < 0 {
			return "", false
		}
		if end += next; strings.HasPrefix(body[end:], s.quote+s.quote) {
			continue
		}
		rest := s.skipSpaces(body[end+1:])
		if !s.endsCell(rest) {
			return "", false
		}
		s.text = rest
		s.line += strings.Count(body[:end], "\n")
		return strings.ReplaceAll(body[:end], s.quote+s.quote, s.quote), true
	}
}

// WriteCSV writes rows for a spreadsheet program to open: with a byte-order
// mark, without which Excel garbles accents, and with each cell through Guard.
func WriteCSV(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	guarded := make([][]string, len(rows))
	for i, row := range rows {
		for _, text := range row {
			guarded[i] = append(guarded[i], Guard(text))
		}
	}
	return csv.NewWriter(w).WriteAll(guarded)
}

// Guard puts an apostrophe before text that a spreadsheet would run as a formula.
func Guard(text string) string {
	if needsGuard(text) {
		return "'" + text
	}
	return text
}

// Unguard undoes Guard. It leaves the apostrophe of 'Til Tuesday alone.
func Unguard(text string) string {
	if rest, marked := strings.CutPrefix(text, "'"); marked && needsGuard(text) {
		return rest
	}
	return text
}

func needsGuard(text string) bool {
	text = strings.TrimLeft(text, "' ")
	return text != "" && strings.ContainsRune("=+-@\t\r＝＋－＠", []rune(text[:min(len(text), 4)])[0])
}
