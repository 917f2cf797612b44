package convert

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// No trivia file nests deeper than this.
const maxDepth = 32

// jsonReader builds yaml.Nodes, which keep lines and the order of keys, so
// that one walk serves both formats.
type jsonReader struct {
	text         string
	decoder      *json.Decoder
	offset, line int
}

func (f *source) readJSON(text string) error {
	j := &jsonReader{text: text, decoder: json.NewDecoder(strings.NewReader(text)), line: 1}
	j.decoder.UseNumber()
	var roots []*yaml.Node
	for j.decoder.More() || strings.TrimSpace(text[j.decoder.InputOffset():]) != "" {
		value, err := j.value(0)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return fmt.Errorf("line %d: the JSON stops short; download or save it again", j.line)
		} else if err != nil {
			return fmt.Errorf("line %d: the JSON is broken (%w); correct it, or name the real --format", j.line, err)
		}
		roots = append(roots, value)
	}
	return f.readTree(roots, text, "JSON")
}

func (j *jsonReader) token() (json.Token, error) {
	token, err := j.decoder.Token()
	offset := int(j.decoder.InputOffset())
	j.line, j.offset = j.line+strings.Count(j.text[j.offset:offset], "\n"), offset
	return token, err
}

func (j *jsonReader) value(depth int) (*yaml.Node, error) {
	token, err := j.token()
	if err != nil {
		return nil, err
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: j.line}
	switch value := token.(type) {
	case string:
		node.Value, node.Tag = value, "!!str"
	case json.Number:
		node.Value, node.Tag = value.String(), machineTag
	case bool:
		node.Value = strconv.FormatBool(value)
	case json.Delim:
		if depth > maxDepth {
			return nil, fmt.Errorf("it nests over %d deep", maxDepth)
		}
		node.Kind = yaml.SequenceNode
		if value == '{' {
			node.Kind = yaml.MappingNode
		}
		for j.decoder.More() {
			child, err := j.value(depth + 1)
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, child)
		}
		_, err = j.token()
	}
	return node, err
}

// machineTag marks a JSON number.
const machineTag = "number"

var leadingKey = pattern.New(`(?m)^[ \t-]*(\w+):(?: |$)`)

func (f *source) readYAML(text string) error {
	found := leadingKey().FindAllStringSubmatch(text, -1)
	keys := each(found, func(key []string) string { return strings.ToLower(key[1]) })
	slices.Sort(keys)
	schema := yamltext.Schema{Keys: slices.Compact(keys)}
	parsed := schema.Parse(text)
	if len(parsed.Faults) > 0 {
		return fmt.Errorf("line %d: %s", parsed.Faults[0].Line, parsed.Faults[0].Message)
	}
	return f.readTree(parsed.Roots, text, "YAML")
}

// followed gives what a YAML alias stands for, if that is a text or a short list of them.
func followed(node *yaml.Node) *yaml.Node {
	target := node.Alias
	if target == nil || len(target.Content) > 50 || slices.ContainsFunc(target.Content, isCollection) {
		return node
	}
	return target
}

func isCollection(node *yaml.Node) bool { return node.Kind != yaml.ScalarNode }

func isMapping(node *yaml.Node) bool { return node.Kind == yaml.MappingNode }

func textAt(mapping *yaml.Node, key string) string {
	return valueAt(mapping, key).Value
}

func valueAt(mapping *yaml.Node, key string) *yaml.Node {
	return cmp.Or(yamltext.ValueOf(mapping, key), &yaml.Node{})
}

// pairs yields a mapping's keys and values, or a list's items under the key "".
func pairs(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		key := &yaml.Node{}
		for i, child := range node.Content {
			if isMapping(node) && i%2 == 0 {
				key = child
			} else if !yield(key, followed(child)) {
				return
			}
		}
	}
}
