package yamltext

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"gopkg.in/yaml.v3"
)

// File is a YAML file being edited. Edits change its tree at once, so each
// sees the ones before it. Bytes then writes the tree, and takes from the file
// all that was not edited: comments, layout, quoting, encoding and line ends.
//
// Nodes may be read freely, but must be changed only through the File. An edit
// that makes no sense, such as one past a list's end, is reported by Bytes.
type File struct {
	root *yaml.Node
	err  error

	// text has the file's own byte order mark and line ends.
	text     string
	encoding encoding.Encoding
	lineEnd  string
	isJSON   bool

	rootStart, rootEnd int
	// spans has each node that still stands as it was read, though its entries may have changed.
	spans map[*yaml.Node]*nodeSpan
	// entries is looked up by a list's item or a mapping's key.
	entries map[*yaml.Node]entrySpan
	// spellings has the author's way of writing each scalar that was put into a new value.
	spellings map[*yaml.Node]string
}

// Open parses a file for editing.
func Open(data []byte) (*File, error) {
	root, decoded, err := parseForEditing(data)
	if err != nil {
		return nil, err
	}
	again, err := decoded.Encoding.NewEncoder().String(decoded.exact)
	if err != nil || again != string(data) {
		return nil, errors.New("the file's encoding cannot be kept; save it as UTF-8")
	}
	f := &File{
		root:      root,
		text:      decoded.exact,
		encoding:  decoded.Encoding,
		lineEnd:   firstLineEnd(decoded.exact),
		isJSON:    isJSON(decoded.exact),
		spans:     map[*yaml.Node]*nodeSpan{},
		entries:   map[*yaml.Node]entrySpan{},
		spellings: map[*yaml.Node]string{},
	}
	measureFile(f)
	if f.print() != f.text {
		return nil, errors.New("the file's layout cannot be kept")
	}
	return f, nil
}

// Root is the top node of the file, with the edits so far.
func (f *File) Root() *yaml.Node {
	return f.root
}

// At follows a path of keys (strings) and list indexes (ints) from the root.
// It gives nil if there is no such node.
func (f *File) At(path ...any) *yaml.Node {
	node := f.root
	for _, step := range path {
		key, isKey := step.(string)
		index, isIndex := step.(int)
		switch {
		case isKey && isKind(node, yaml.MappingNode):
			node = ValueOf(node, key)
		case isIndex && hasItem(node, index):
			node = node.Content[index]
		default:
			return nil
		}
	}
	return node
}

// Bytes gives the edited file, once it has parsed it and found the edited tree.
func (f *File) Bytes() ([]byte, error) {
	if f.err != nil {
		return nil, f.err
	}
	text := f.print()
	if f.isJSON && !isJSON(text) {
		return nil, errors.New("the edited file would no longer be JSON")
	}
	data, err := f.encoding.NewEncoder().Bytes([]byte(text))
	if err != nil {
		return nil, err
	}
	root, _, err := parseForEditing(data)
	if err != nil || !sameValue(root, f.root) {
		return nil, errors.New("the edited file would not read as intended")
	}
	return data, nil
}

func parseForEditing(data []byte) (*yaml.Node, Decoded, error) {
	decoded, err := Decode(data)
	if err != nil {
		return nil, decoded, err
	}
	parsed := new(Schema).Parse(decoded.Text)
	if len(parsed.Faults) > 0 {
		return nil, decoded, parsed.Faults[0]
	}
	if len(parsed.Roots) != 1 || parsed.Roots[0].Kind == yaml.ScalarNode {
		return nil, decoded, errors.New("the file must hold one document, of keys or a list")
	}
	return parsed.Roots[0], decoded, nil
}

func isJSON(text string) bool {
	return json.Valid([]byte(strings.Trim(text, "\ufeff\x1a")))
}

func firstLineEnd(text string) string {
	return cmp.Or(anyLineEnd.FindString(text), "\n")
}

// sameValue compares what two nodes mean, however they are written.
func sameValue(a, b *yaml.Node) bool {
	if a.Kind != b.Kind {
		return false
	}
	switch a.Kind {
	case yaml.ScalarNode:
		return a.ShortTag() == b.ShortTag() && (a.Value == b.Value || isNullNode(a) && isNullNode(b))
	case yaml.AliasNode:
		return a.Value == b.Value
	}
	return slices.EqualFunc(a.Content, b.Content, sameValue)
}

// require records the first edit that could not be made.
func (f *File) require(ok bool, format string, args ...any) bool {
	if !ok && f.err == nil {
		f.err = fmt.Errorf(format, args...)
	}
	return ok
}
