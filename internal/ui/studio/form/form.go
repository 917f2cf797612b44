// Package form shows a card, or a deck's header, as the fields of a form, and
// turns a changed field into the smallest edit of its YAML.
package form

import (
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

// Form has a value for each key, in JSON's types: a string, a bool, a []any or a map[string]any.
type Form = map[string]any

// Section is the key of a deck file under which a form's values stand.
type Section string

// The sections of a deck file.
const (
	Header    Section = "deck"
	Subjects  Section = "subjects"
	Questions Section = "questions"
)

type sort int

const (
	text sort = iota
	// word is a choice or a count.
	word
	number
	flag
	asset
	texts
	// entries is a list of names, each of which may have keys of its own.
	entries
	colors
)

type field struct {
	key  string
	sort sort
	// required keeps the key in the file while its value is empty.
	required bool
	// within names the mapping that holds the key, if that is not the form's own.
	within string
	// fields are those of each of the entries, the name first.
	fields []field
}

var (
	name       = field{key: "name", required: true}
	cardsFirst = []field{
		{key: "id", required: true}, {key: "category"}, {key: "prompt", required: true},
		{key: "image", sort: asset}, {key: "kind", sort: word},
	}
	cardsLast = []field{
		{key: "note"}, {key: "tags", sort: texts}, {key: "source"}, {key: "as_of"}, {key: "allow", sort: texts},
	}

	// fieldsOf has the keys in the order in which new ones are written.
	fieldsOf = map[Section][]field{
		Header: {
			{key: "id", required: true}, {key: "name"}, {key: "language"}, {key: "license"},
			{key: "authors", sort: texts},
			{key: "color", within: "look"}, {key: "categories", sort: colors, within: "look"},
			{key: "logo", sort: asset, within: "look"}, {key: "cover", sort: asset, within: "look"},
			{key: "font", sort: asset, within: "look"},
		},
		Subjects: slices.Concat(cardsFirst, []field{
			{key: "first_names", sort: flag}, {key: "order", sort: word}, {key: "expect", sort: word},
			{key: "optional_words", sort: texts},
			{key: "answers", sort: entries, required: true,
				fields: []field{name, {key: "aliases", sort: texts}, {key: "exact", sort: flag}}},
			{key: "reject", sort: entries, fields: []field{name, {key: "why"}}},
		}, cardsLast),
		Questions: slices.Concat(cardsFirst, []field{
			{key: "answer", sort: number, required: true}, {key: "unit"},
		}, cardsLast),
	}
)

// Keys lists the section's keys. There are none if it is no section.
func (s Section) Keys() (keys []string) {
	for _, f := range fieldsOf[s] {
		keys = append(keys, f.key)
	}
	return keys
}

func (s Section) field(key string) field {
	return fieldsOf[s][slices.Index(s.Keys(), key)]
}

// Gives reports whether a mapping has a say in one of the section's keys. A look is given whole or not at all.
func (s Section) Gives(mapping *yaml.Node, key string) bool {
	if within := s.field(key).within; within != "" {
		key = within
	}
	return !yamltext.IsAbsent(valueOf(mapping, key))
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	if mapping == nil {
		return nil
	}
	return yamltext.ValueOf(mapping, key)
}

func (f field) nodeIn(mapping *yaml.Node) *yaml.Node {
	if f.within != "" {
		mapping = valueOf(mapping, f.within)
	}
	return valueOf(mapping, f.key)
}

// FieldAt names the key that a place in the section's mapping falls in, and for a list of entries
// the entry's index, or else -1. The key is "" for a place that is in none.
func (s Section) FieldAt(mapping *yaml.Node, place yamltext.Place) (key string, index int) {
	var latest *yaml.Node
	var found field
	for _, f := range fieldsOf[s] {
		node := f.nodeIn(mapping)
		if node != nil && startsBy(node, place) && (latest == nil || startsBy(latest, placeOf(node))) {
			latest, found = node, f
		}
	}
	index = -1
	for found.sort == entries && index+1 < len(latest.Content) && startsBy(latest.Content[index+1], place) {
		index++
	}
	return found.key, index
}

func placeOf(node *yaml.Node) yamltext.Place {
	return yamltext.Place{Line: node.Line, Column: node.Column}
}

func startsBy(node *yaml.Node, place yamltext.Place) bool {
	return node.Line < place.Line || node.Line == place.Line && node.Column <= place.Column
}
