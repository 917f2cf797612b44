package sheet

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// ReadHTML gives the rows of the first table in a piece of a web page, or
// none. A cell that spans rows is repeated in each, and footnote marks and
// hidden text are left out.
func ReadHTML(page string) ([]Row, error) {
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		return nil, err
	}
	var rows []Row
	var spans []span
	cells := 0
	for _, tr := range firstRows(root) {
		row := Row{Line: len(rows) + 1}
		spans = withCellsOf(tr, spans)
		for i := range spans {
			if spans[i].rows <= 0 {
				spans[i].text = ""
			}
			spans[i].rows--
			row.Cells = append(row.Cells, Cell{Text: spans[i].text})
		}
		cells += len(spans)
		if cells > MaxCells {
			return nil, errTooManyCells
		}
		if len(row.Filled()) > 0 {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// span is what a column holds for the next rows.
type span struct {
	text string
	rows int
}

func firstRows(root *html.Node) []*html.Node {
	var rows []*html.Node
	for node := range root.Descendants() {
		if node.DataAtom == atom.Tr && (rows == nil || node.Parent.Parent == rows[0].Parent.Parent) {
			rows = append(rows, node)
		}
	}
	return rows
}

// withCellsOf puts a row's cells in the columns that no cell from above takes.
func withCellsOf(tr *html.Node, spans []span) []span {
	const widest = 100
	column := 0
	for cell := range tr.ChildNodes() {
		if cell.DataAtom != atom.Td && cell.DataAtom != atom.Th {
			continue
		}
		for column < len(spans) && spans[column].rows > 0 {
			column++
		}
		height, _ := strconv.Atoi(attribute(cell, "rowspan"))
		width, _ := strconv.Atoi(attribute(cell, "colspan"))
		text := strings.Join(strings.Fields(shownText(cell)), " ")
		for range min(max(width, 1), widest) {
			if column == len(spans) {
				spans = append(spans, span{})
			}
			spans[column] = span{text, max(height, 1)}
			text = ""
			column++
		}
	}
	return spans
}

func shownText(node *html.Node) string {
	hidden := strings.Contains(strings.ReplaceAll(attribute(node, "style"), " ", ""), "display:none")
	footnote := node.DataAtom == atom.Sup && strings.Contains(attribute(node, "class"), "ref")
	switch {
	case node.Type == html.TextNode:
		return node.Data
	case hidden, footnote, node.DataAtom == atom.Style, node.DataAtom == atom.Script:
		return ""
	}
	var text strings.Builder
	for child := range node.ChildNodes() {
		text.WriteString(shownText(child))
	}
	switch node.DataAtom {
	case atom.Br, atom.P, atom.Div, atom.Li, atom.Td:
		return " " + text.String() + " "
	}
	return text.String()
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}
