package convert

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// No trivia file nests deeper than this.
const maxDepth = 32

// node is a text, a list or an object of JSON or YAML, so that one walk serves both formats.
type node struct {
	// key is the node's name in the object that holds it.
	key, text          string
	line               int
	isNumber, isObject bool
	children           []node
}

func (n node) isText() bool { return n.children == nil }

// at gives the value of a key, or an empty text.
func (n node) at(key string) node {
	for _, child := range n.children {
		if strings.EqualFold(child.key, key) {
			return child
		}
	}
	return node{}
}

// withKeys joins an object's keys to the values that follow them.
func (n node) withKeys() node {
	if n.isObject {
		for i := 1; i < len(n.children); i += 2 {
			key, value := n.children[i-1], n.children[i]
			value.key, value.line = key.text, key.line
			n.children[i/2] = value
		}
		n.children = n.children[:len(n.children)/2]
	}
	return n
}

// jsonReader keeps the lines and the order of keys, which json.Unmarshal loses.
type jsonReader struct {
	*json.Decoder
	text         string
	offset, line int
}

func (f *source) readJSON(text string) error {
	j := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	j.UseNumber()
	var roots []node
	for j.More() || strings.TrimSpace(text[j.InputOffset():]) != "" {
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

func (j *jsonReader) value(depth int) (node, error) {
	token, err := j.Token()
	offset := int(j.InputOffset())
	j.line, j.offset = j.line+strings.Count(j.text[j.offset:offset], "\n"), offset
	n := node{line: j.line, isObject: token == json.Delim('{')}
	if _, opens := token.(json.Delim); !opens {
		if token != nil {
			n.text = fmt.Sprint(token)
		}
		_, n.isNumber = token.(json.Number)
		return n, err
	}
	if depth > maxDepth {
		return n, fmt.Errorf("it nests over %d deep", maxDepth)
	}
	for j.More() {
		child, err := j.value(depth + 1)
		if err != nil {
			return n, err
		}
		n.children = append(n.children, child)
	}
	_, err = j.Token()
	return n.withKeys(), err
}

var leadingKey = pattern.New(`(?m)^[ \t-]*(\w+):(?: |$)`)

func (f *source) readYAML(text string) error {
	keys := each(leadingKey.All(text), func(key []string) string { return strings.ToLower(key[1]) })
	schema := yamltext.Schema{Keys: unique(keys)}
	parsed := schema.Parse(text)
	if len(parsed.Faults) > 0 {
		return fmt.Errorf("line %d: %s", parsed.Faults[0].Line, parsed.Faults[0].Message)
	}
	return f.readTree(each(parsed.Roots, fromYAML), text, "YAML")
}

// fromYAML follows an alias only to a text or a short list of them, since aliases of aliases multiply.
func fromYAML(y *yaml.Node) node {
	nests := func(inner *yaml.Node) bool { return inner.Kind != yaml.ScalarNode }
	if y.Alias != nil && len(y.Alias.Content) <= 50 && !slices.ContainsFunc(y.Alias.Content, nests) {
		y = y.Alias
	}
	n := node{line: y.Line, isObject: y.Kind == yaml.MappingNode}
	if !nests(y) && !yamltext.IsAbsent(y) {
		n.text = y.Value
	}
	for _, child := range y.Content {
		n.children = append(n.children, fromYAML(child))
	}
	return n.withKeys()
}
