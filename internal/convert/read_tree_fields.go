package convert

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/yamltext"
)

const longestPath = 200

var identifier = pattern.New(`^[a-z_]\w*$`, `^(?:Text|Answer|Name)$`)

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
	switch {
	case len(path) > longestPath, !isMapping(value) && !slices.ContainsFunc(value.Content, isCollection):
		w.grid.set(path, role, w.cellOf(value))
	case isMapping(value):
		w.addObject(path, value)
	default:
		for key, list := range pairs(byKey(value.Content)) {
			inner := strings.TrimSuffix(path+"."+key.Value, ".")
			if key.Value != "" && slices.ContainsFunc(list.Content, isMapping) {
				w.addField(inner, list)
			} else {
				w.grid.set(inner, w.roleOf(inner), w.cellOf(list))
			}
		}
	}
}

func (w *walker) addObject(path string, object *yaml.Node) {
	var keys, values []sheet.Cell
	for key, value := range pairs(object) {
		keys, values = append(keys, w.cellOf(key)), append(values, w.cellOf(value))
	}
	role := w.roleOf(path)
	areAnswers := len(keys) > 1 && (role == roleAnswers || role == roleOption || role == roleSpellings)
	switch {
	case areAnswers && positionIn(keys[1].Text) == positionIn(keys[0].Text)+1: // {"A": "Mars", "B": "Venus"}
		w.grid.set(path, role, sheet.Cell{Items: values})
	case areAnswers && shareOf(values, holdsNumber) == 1: // {"Dog": 50, "Cat": 30}
		w.grid.set(path, role, sheet.Cell{Items: keys})
		w.grid.set(path+".points", rolePoints, sheet.Cell{Items: values})
	default:
		for key, value := range pairs(object) {
			w.addField(path+"."+key.Value, value)
		}
	}
}

// byKey turns a list of objects into an object of lists, each as long as the list.
// ["Rain", 40] counts as a text, under the key "", and its points.
func byKey(items []*yaml.Node) *yaml.Node {
	const mostKeys = 30
	lists := &yaml.Node{Kind: yaml.MappingNode}
	put := func(key string, index int, value *yaml.Node) {
		if !yamltext.HasKey(lists, key) && len(lists.Content) < 2*mostKeys {
			blanks := slices.Repeat([]*yaml.Node{{}}, len(items))
			lists.Content = append(lists.Content, yamltext.Bare(key), yamltext.NewList(blanks...))
		}
		if list := yamltext.ValueOf(lists, key); list != nil {
			list.Content[index] = value
		}
	}
	for i, item := range each(items, followed) {
		switch {
		case isMapping(item) && len(item.Content) == 2 && !identifier.In(item.Content[0].Value):
			// In YAML, a text with a colon in it reads as a mapping.
			put("", i, yamltext.NewText(item.Content[0].Value+": "+item.Content[1].Value))
		case isMapping(item):
			for key, value := range pairs(item) {
				put(key.Value, i, value)
			}
		case len(item.Content) > 1:
			put("", i, item.Content[0])
			put("points", i, item.Content[1])
		default:
			put("", i, item)
		}
	}
	return lists
}

// cellOf gives a text, or a list's items.
func (w *walker) cellOf(node *yaml.Node) (cell sheet.Cell) {
	if !isCollection(node) && !yamltext.IsAbsent(node) {
		return sheet.Cell{Text: w.decode(node.Value), Number: node.Tag == machineTag}
	}
	for _, value := range pairs(node) {
		cell.Items = append(cell.Items, w.cellOf(value))
	}
	return cell
}

var percentEncoded = pattern.New(`^[^ ]*(?:(?:%[0-9A-F]{2}|\pL\pL\+)[^ ]*){2}$`, `^[^ ]+\+[^ ]+%3F$`)

// decoderFor undoes the encodings that Open Trivia Database offers.
func decoderFor(record *yaml.Node) func(string) string {
	switch kind := fromBase64(textAt(record, "type")); {
	case kind == "multiple" || kind == "boolean":
		return fromBase64
	case percentEncoded.In(textAt(record, "question")):
		return fromQuery
	}
	return strings.TrimSpace
}

func fromBase64(text string) string {
	decoded, _ := base64.StdEncoding.DecodeString(text)
	return string(decoded)
}

func fromQuery(text string) string {
	decoded, _ := url.QueryUnescape(text)
	return decoded
}
