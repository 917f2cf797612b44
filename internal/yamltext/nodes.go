package yamltext

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// KeyIndex finds a key in a mapping's Content, whatever its case. It gives -1 if there is none.
func KeyIndex(mapping *yaml.Node, key string) int {
	if mapping.Kind != yaml.MappingNode {
		return -1
	}
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if strings.EqualFold(strings.TrimSpace(mapping.Content[i].Value), key) {
			return i
		}
	}
	return -1
}

// HasKey reports whether a node is a mapping with the key.
func HasKey(mapping *yaml.Node, key string) bool {
	return KeyIndex(mapping, key) >= 0
}

// ValueOf gives the value of a mapping's key, or nil.
func ValueOf(mapping *yaml.Node, key string) *yaml.Node {
	if i := KeyIndex(mapping, key); i >= 0 {
		return mapping.Content[i+1]
	}
	return nil
}

// IsPlain reports whether a node is a text with no quotes or tag.
func IsPlain(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Style == 0
}

// IsBlank reports whether nothing at all was written for a value.
func IsBlank(node *yaml.Node) bool {
	return IsPlain(node) && node.Value == "" && node.Anchor == ""
}

// IsAbsent also knows nil, and how programs write "no value". "Null" is somebody's name.
func IsAbsent(node *yaml.Node) bool {
	if node == nil || IsBlank(node) {
		return true
	}
	return IsPlain(node) && (node.Value == "null" || node.Value == "~")
}

// Mapping builds a YAML mapping, with its keys in the order that they are added.
type Mapping struct{ *yaml.Node }

// NewMapping starts a mapping in block style, or in yaml.FlowStyle.
func NewMapping(style yaml.Style) Mapping {
	return Mapping{&yaml.Node{Kind: yaml.MappingNode, Style: style}}
}

// Add adds a key and its value.
func (m Mapping) Add(key string, value *yaml.Node) {
	m.Content = append(m.Content, Bare(key), value)
}

// Bare is a value that is written without quotes, such as a number.
func Bare(value string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: value}
}
