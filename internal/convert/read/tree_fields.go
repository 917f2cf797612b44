package read

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/convert/field"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// roleKey is a key's name, and the role of the key that it stands inside, if it is nested.
type roleKey struct {
	name   string
	nested bool
	outer  field.Role
}

func (w *walker) roleOf(key roleKey) field.Role {
	role, known := w.roles[key]
	if known {
		return role
	}
	role = field.Named(key.name)
	if key.nested {
		role = field.Inside(key.outer, key.name)
	}
	w.roles[key] = role
	return role
}

// addRecord makes a row with a column for each path of keys, such as answers.text.
func (w *walker) addRecord(node *yaml.Node, parent string) {
	w.startRow(node)
	decode := decoderFor(node)
	if node.Kind != yaml.MappingNode {
		w.grid.Rows[len(w.grid.Rows)-1].Cells = cellOf(node, decode).Values()
		return
	}
	for key, value := range pairs(node) {
		w.addField(key.Value, w.roleOf(roleKey{name: key.Value}), value, decode)
	}
	w.grid.setText("parent", field.Category, parent)
	if yamltext.HasKey(node, "incorrect_answers") && yamltext.HasKey(node, "difficulty") {
		w.Note("If these questions come from Open Trivia Database, they are under CC BY-SA 4.0: " +
			"credit it when you share them.")
	}
}

func (w *walker) addField(path string, role field.Role, value *yaml.Node, decode func(string) string) {
	inside := func(key string, value *yaml.Node) {
		if len(path) < 200 {
			w.addField(path+"."+key, w.roleOf(roleKey{key, true, role}), value, decode)
		}
	}
	holdsAnswers := role == field.Answers || role == field.Option
	switch {
	case holdsAnswers && isLettered(value):
		w.grid.set(path, role, cellOf(&yaml.Node{Kind: yaml.SequenceNode, Content: valuesOf(value)}, decode))
	case holdsAnswers && value.Kind == yaml.MappingNode && isScored(value):
		w.grid.set(path, role, cellOf(value, decode))
		w.grid.setText(path+".points", field.Points, value.Content[1].Value)
	case value.Kind == yaml.MappingNode:
		for key, inner := range pairs(value) {
			inside(key.Value, inner)
		}
	case slices.ContainsFunc(value.Content, isCollection):
		for key, list := range pairs(byKey(value.Content)) {
			isObject := func(item *yaml.Node) bool { return item.Kind == yaml.MappingNode }
			switch {
			case key.Value == "":
				w.grid.set(path, role, cellOf(list, decode))
			case slices.ContainsFunc(list.Content, isObject):
				inside(key.Value, list)
			default:
				w.grid.set(path+"."+key.Value, w.roleOf(roleKey{key.Value, true, role}), cellOf(list, decode))
			}
		}
	default:
		w.grid.set(path, role, cellOf(value, decode))
	}
}

// byKey turns a list of objects into an object of lists, each as long as the list.
// ["Rain", 40] counts as a text and its points.
func byKey(items []*yaml.Node) *yaml.Node {
	const mostKeys = 30
	lists := &yaml.Node{Kind: yaml.MappingNode}
	put := func(key string, index int, value *yaml.Node) {
		list := yamltext.ValueOf(lists, key)
		if list == nil && len(lists.Content) < 2*mostKeys {
			list = &yaml.Node{Kind: yaml.SequenceNode, Content: slices.Repeat([]*yaml.Node{{}}, len(items))}
			lists.Content = append(lists.Content, yamltext.Bare(key), list)
		}
		if list != nil {
			list.Content[index] = value
		}
	}
	for i, item := range items {
		item = followed(item)
		switch {
		case item.Kind == yaml.MappingNode:
			for key, value := range pairs(item) {
				put(key.Value, i, value)
			}
		case len(item.Content) > 1:
			put("", i, item.Content[0])
			put("points", i, item.Content[1])
		case len(item.Content) == 1:
			put("", i, item.Content[0])
		default:
			put("", i, item)
		}
	}
	return lists
}

func valuesOf(node *yaml.Node) []*yaml.Node {
	var values []*yaml.Node
	for _, value := range pairs(node) {
		values = append(values, value)
	}
	return values
}

// isLettered is for options such as {"A": "Mars", "B": "Venus"}.
func isLettered(node *yaml.Node) bool {
	return node.Kind == yaml.MappingNode && len(node.Content) > 2 &&
		field.Position(node.Content[2].Value) == field.Position(node.Content[0].Value)+1
}

// isScored is for answers such as {"Dog": 50, "Cat": 30}.
func isScored(node *yaml.Node) bool {
	return len(node.Content) > 2 && !slices.ContainsFunc(valuesOf(node), func(value *yaml.Node) bool {
		_, err := strconv.Atoi(value.Value)
		return err != nil
	})
}

// cellOf gives a text, or a list's items. A mapping gives each key with its value.
func cellOf(node *yaml.Node, decode func(string) string) sheet.Cell {
	if !isCollection(node) && !yamltext.IsAbsent(node) {
		return sheet.Cell{Text: decode(node.Value), Number: node.Tag == machineTag}
	}
	var cell sheet.Cell
	scored := node.Kind == yaml.MappingNode && isScored(node)
	for key, value := range pairs(node) {
		item := cellOf(value, decode)
		if scored {
			item = sheet.Cell{Text: key.Value}
		} else if key.Value != "" {
			// In YAML, a text with a colon in it reads as a mapping.
			item = sheet.Cell{Text: key.Value + ": " + item.String()}
		}
		if value.Kind == yaml.MappingNode {
			item = sheet.Cell{Text: item.String()}
		}
		cell.Items = append(cell.Items, item)
	}
	return cell
}

var percentEncoded = pattern.New(`^[^ ]*(?:(?:%[0-9A-F]{2}|\pL\pL\+)[^ ]*){2}$`, `^[^ ]+\+[^ ]+%3F$`)

// decoderFor undoes the encodings that Open Trivia Database offers.
func decoderFor(record *yaml.Node) func(string) string {
	fromBase64 := func(text string) string {
		decoded, _ := base64.StdEncoding.DecodeString(text)
		return string(decoded)
	}
	switch kind := fromBase64(textAt(record, "type")); {
	case kind == "multiple" || kind == "boolean":
		return fromBase64
	case percentEncoded.In(textAt(record, "question")):
		return func(text string) string {
			decoded, _ := url.QueryUnescape(text)
			return decoded
		}
	}
	return strings.TrimSpace
}
