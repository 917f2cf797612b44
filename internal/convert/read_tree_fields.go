package convert

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/yamltext"
)

const longestPath = 200

func (w *walker) roleOf(path string) columnRole {
	role, known := w.roles[path]
	if known || len(path) > longestPath {
		return role
	}
	if dot := strings.LastIndex(strings.TrimRight(path, "."), "."); dot > 0 {
		role = roleInside(w.roleOf(path[:dot]), path[dot+1:])
	} else {
		role = roleNamed(path)
	}
	w.roles[path] = role
	return role
}

// addRecord makes a row with a column for each path of keys, such as answers.text.
func (w *walker) addRecord(node *yaml.Node, parent string) {
	w.startRow(node)
	w.decode = decoderFor(node)
	if !isMapping(node) {
		w.grid.rows[len(w.grid.rows)-1].Cells = w.cellOf(node).Values()
		return
	}
	for key, value := range pairs(node) {
		w.addField(key.Value, value)
	}
	w.grid.setText("parent", roleCategory, parent)
	if yamltext.HasKey(node, "incorrect_answers") && yamltext.HasKey(node, "difficulty") {
		w.note("If these questions come from Open Trivia Database, they are under CC BY-SA 4.0: " +
			"credit it when you share them.")
	}
}

func (w *walker) addField(path string, value *yaml.Node) {
	role := w.roleOf(path)
	holdsAnswers := role == roleAnswers || role == roleOption
	switch {
	case len(path) > longestPath:
		w.grid.set(path, role, w.cellOf(value))
	case holdsAnswers && isLettered(value):
		w.grid.set(path, role, sheet.Cell{Items: each(valuesOf(value), w.cellOf)})
	case holdsAnswers && isScored(value):
		w.grid.set(path, role, w.cellOf(value))
		w.grid.setText(path+".points", rolePoints, value.Content[1].Value)
	case isMapping(value):
		for key, inner := range pairs(value) {
			w.addField(path+"."+key.Value, inner)
		}
	case slices.ContainsFunc(value.Content, isCollection):
		for key, list := range pairs(byKey(value.Content)) {
			inner := strings.TrimSuffix(path+"."+key.Value, ".")
			if key.Value != "" && slices.ContainsFunc(list.Content, isMapping) {
				w.addField(inner, list)
			} else {
				w.grid.set(inner, w.roleOf(inner), w.cellOf(list))
			}
		}
	default:
		w.grid.set(path, role, w.cellOf(value))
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
		case isMapping(item):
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
	return isMapping(node) && len(node.Content) > 2 &&
		positionIn(node.Content[2].Value) == positionIn(node.Content[0].Value)+1
}

// isScored is for answers such as {"Dog": 50, "Cat": 30}.
func isScored(node *yaml.Node) bool {
	isText := func(value *yaml.Node) bool {
		_, err := strconv.Atoi(value.Value)
		return err != nil
	}
	return isMapping(node) && len(node.Content) > 2 && !slices.ContainsFunc(valuesOf(node), isText)
}

// cellOf gives a text, or a list's items. A mapping gives each key with its value.
func (w *walker) cellOf(node *yaml.Node) sheet.Cell {
	if !isCollection(node) && !yamltext.IsAbsent(node) {
		return sheet.Cell{Text: w.decode(node.Value), Number: node.Tag == machineTag}
	}
	var cell sheet.Cell
	scored := isScored(node)
	for key, value := range pairs(node) {
		item := w.cellOf(value)
		if scored {
			item = sheet.Cell{Text: key.Value}
		} else if key.Value != "" {
			// In YAML, a text with a colon in it reads as a mapping.
			item = sheet.Cell{Text: key.Value + ": " + item.String()}
		}
		if isMapping(value) {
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
