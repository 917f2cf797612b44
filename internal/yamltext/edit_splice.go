package yamltext

import (
	"errors"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

var anyLineEnd = regexp.MustCompile(`\r\n?|\n`)

// Place is a line and a column of a file's decoded text. Both start at 1.
type Place struct{ Line, Column int }

// Splice puts text in place of the span from start to just before end. Unlike a File,
// it works on one that does not parse. Encoding and line ends are kept.
func Splice(data []byte, start, end Place, text string) ([]byte, error) {
	decoded, err := Decode(data)
	if err != nil {
		return nil, err
	}
	spliced := splice(decoded.exact, start, end, strings.ReplaceAll(text, "\n", firstLineEnd(decoded.exact)))
	edited, err := decoded.Encoding.NewEncoder().Bytes([]byte(spliced))
	if err != nil {
		return nil, err
	}
	if again, err := Decode(edited); err != nil || again.Text != splice(decoded.Text, start, end, text) {
		return nil, errors.New("the edited file would not read as intended")
	}
	return edited, nil
}

func splice(whole string, start, end Place, text string) string {
	from := offsetOf(whole, start)
	return whole[:from] + text + whole[max(from, offsetOf(whole, end)):]
}

func offsetOf(text string, place Place) int {
	lineStart := len(text) - len(strings.TrimPrefix(text, "\ufeff"))
	if ends := anyLineEnd.FindAllStringIndex(text, max(0, place.Line-1)); len(ends) > 0 {
		lineStart = ends[len(ends)-1][1]
	}
	column := 1
	for offset := range text[lineStart:] {
		if column >= place.Column {
			return lineStart + offset
		}
		column++
	}
	return len(text)
}

// ScalarAt finds the key or value that started at a place when the file was opened. It gives nil if there is none.
func (f *File) ScalarAt(place Place) *yaml.Node {
	return scalarAt(f.root, place)
}

func scalarAt(node *yaml.Node, place Place) *yaml.Node {
	if node.Kind == yaml.ScalarNode && (Place{node.Line, node.Column}) == place {
		return node
	}
	for _, child := range node.Content {
		if found := scalarAt(child, place); found != nil {
			return found
		}
	}
	return nil
}
