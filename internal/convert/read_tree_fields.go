package convert

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

const longestPath = 200

func (w *walker) roleOf(path string) columnRole {
	role, known := w.roles[path]
	if known {
		return role
	}
	if dot := strings.LastIndex(path, "."); dot > 0 && len(path) <= longestPath {
		role = roleInside(w.roleOf(path[:dot]), path[dot+1:])
	} else {
		role = roleNamed(path)
	}
	w.roles[path] = role
	return role
}

// addRecord makes a row with a column for each path of keys, such as answers.text.
func (w *walker) addRecord(record node, parent string) {
	g := w.grid
	row := sheet.Row{Line: record.line}
	if w.numbered {
		row.Entry = len(g.rows) + 1
	}
	w.decode = decoderFor(record)
	fields := w.fieldsOf("", record)
	g.rows = append(g.rows, row)
	if !record.isObject && fields != nil {
		g.rows[len(g.rows)-1].Cells = fields[0].Values()
		return
	}
	for _, f := range fields {
		g.set(f.path, w.roleOf(f.path), f.Cell)
	}
	g.setText("parent", roleCategory, parent)
	if !record.at("incorrect_answers").isText() && record.at("difficulty").text != "" {
		w.note("If these questions come from Open Trivia Database, they are under CC BY-SA 4.0: " +
			"credit it when you share them.")
	}
}

// field is what stands at a path of keys.
type field struct {
	path string
	sheet.Cell
}

// fieldsOf turns a list of objects into a list for each key, so that answers stay in step with their aliases.
func (w *walker) fieldsOf(path string, value node) (fields []field) {
	const mostKeys = 30
	if value.isText() || len(path) > longestPath {
		return []field{{path, sheet.Cell{Text: w.decode(value.text), Number: value.isNumber}}}
	}
	if value.key != "" && slices.Contains(answering, w.roleOf(path)) {
		value = asAnswers(value)
	}
	for i, child := range value.children {
		inner := w.fieldsOf(strings.Trim(path+"."+child.key, "."), child)
		if value.isObject {
			fields = append(fields, inner...)
			continue
		}
		for _, f := range inner {
			at := slices.IndexFunc(fields, func(list field) bool { return list.path == f.path })
			if at < 0 && len(fields) < mostKeys && !w.grid.tooLarge() {
				at = len(fields)
				w.grid.cells += len(value.children)
				fields = append(fields, field{f.path, sheet.Cell{Items: make([]sheet.Cell, len(value.children))}})
			}
			if at >= 0 {
				fields[at].Items[i] = f.Cell
			}
		}
	}
	return fields
}

var identifier = pattern.New(`^[a-z_]\w*$`, `^(?:Text|Answer|Name)$`)

// asAnswers rewrites the other ways to give answers as a list of texts, each with any points.
func asAnswers(value node) node {
	items := value.children
	areKeyed := len(items) > 1 && items[0].key != ""
	areLettered := areKeyed && positionIn(items[1].key) == positionIn(items[0].key)+1
	areScored := areKeyed && shareOf(items, func(n node) bool { return amount.Looks(n.text) }) == 1
	if value.isObject && !areLettered && !areScored {
		return value
	}
	scored := func(text, points string) node {
		return node{isObject: true, children: []node{{text: text}, {key: "points", text: points}}}
	}
	return node{children: each(items, func(item node) node {
		switch inner := item.children; {
		case areLettered: // {"A": "Mars", "B": "Venus"}
			item.key = ""
		case areScored: // {"Dog": 50, "Cat": 30}
			return scored(item.key, item.text)
		case !item.isObject && len(inner) > 1: // ["Rain", 40]
			return scored(inner[0].text, inner[1].text)
		case item.isObject && len(inner) == 1 && !identifier.In(inner[0].key):
			// In YAML, a text with a colon in it reads as an object.
			return node{text: inner[0].key + ": " + inner[0].text}
		}
		return item
	})}
}

var percentEncoded = pattern.New(`^[^ ]*(?:(?:%[0-9A-F]{2}|\pL\pL\+)[^ ]*){2}$`, `^[^ ]+\+[^ ]+%3F$`)

// decoderFor undoes the encodings that Open Trivia Database offers.
func decoderFor(record node) func(string) string {
	switch kind := fromBase64(record.at("type").text); {
	case kind == "multiple" || kind == "boolean":
		return fromBase64
	case percentEncoded.In(record.at("question").text):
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
