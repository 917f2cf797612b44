package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// walker makes a row of each record in JSON or YAML: an object that stands for one card.
type walker struct {
	*source
	grid                  *grid
	isRecord              func(*yaml.Node) bool
	numbered, onlyInLists bool
	// outside has the keys that stand around the records.
	outside []string
	// roles spares looking up a name twice.
	roles map[string]columnRole
	// decode is for the texts of the record in hand.
	decode func(string) string
}

func (f *source) readTree(roots []*yaml.Node, text, language string) error {
	// Several replies saved one after another, or a value a line, make one list.
	root := &yaml.Node{Kind: yaml.SequenceNode, Content: roots}
	if len(roots) == 1 {
		root = roots[0]
	}
	if textAt(valueAt(root, "deck"), "id") != "" {
		f.deckText = text
		return nil
	}
	w := &walker{source: f, grid: &grid{title: f.stem}, numbered: language == "JSON", roles: map[string]columnRole{}}
	w.decode = strings.TrimSpace
	found := w.find(root, w.hasChosenPrompt) || w.find(root, w.hasCardKeys)
	if code := textAt(root, "response_code"); !found && code != "" {
		return fmt.Errorf("it is a reply from Open Trivia Database with response_code %s and no questions; "+
			"ask for fewer, or wait and download it again", shorten(code, 20))
	}
	if !found && w.readKeysAsQuestions(root) {
		f.note("Read as %s with questions as keys, each over the spellings of one answer "+
			"(--layout rows reads lists).", language)
		return f.add(w.grid)
	}
	if !found && !w.findInLists(root) {
		return fmt.Errorf("it is %s, but holds no questions; name the real --format, or export it as CSV", language)
	}
	f.note("Read as %s.", language)
	if len(w.outside) > 0 {
		f.note("Keys outside the cards, not used: %s.", shorten(strings.Join(w.outside, ", "), 300))
	}
	if !w.grid.keyed {
		return f.readRows(w.grid)
	}
	return f.add(w.grid)
}

// find makes rows of the nodes that pass a test, and reports whether there are any.
func (w *walker) find(root *yaml.Node, isRecord func(*yaml.Node) bool) bool {
	w.isRecord, w.outside = isRecord, nil
	w.walk(&yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{root}}, "", 0)
	return len(w.grid.rows) > 0
}

// Keys over a list that say nothing about its questions.
var plainKey = pattern.New(`(?i)round|question|clue|result|data|item|card|quiz|trivia|list|entries|categor|^\d*$`)

func (w *walker) walk(node *yaml.Node, parent string, depth int) {
	if depth > maxDepth || !isCollection(node) {
		return
	}
	// The neighbours of a record are records too, however little they hold.
	amongRecords := node.Kind == yaml.SequenceNode && slices.ContainsFunc(node.Content, w.isRecord)
	category := textAt(node, "category")
	if depth > 1 {
		category = cmp.Or(category, textAt(node, "name"), textAt(node, "title"))
	}
	for key, value := range pairs(node) {
		before := len(w.grid.rows)
		switch {
		case amongRecords, !w.onlyInLists && w.isRecord(value):
			w.addRecord(value, cmp.Or(category, parent))
		case key.Value == "final_round_2" && sameQuestions(value, valueAt(node, "final_round")):
			// Friendly-Feud keeps a copy for the second player.
		case plainKey.In(key.Value), len(node.Content) == 2:
			w.walk(value, cmp.Or(category, parent), depth+1)
		default:
			w.walk(value, cmp.Or(category, key.Value), depth+1)
		}
		isNew := key.Value != "" && len(w.outside) < 50 && !slices.Contains(w.outside, key.Value)
		if len(w.grid.rows) == before && isNew && (value.Value == "" || value.Value != category) {
			w.outside = append(w.outside, key.Value)
		}
	}
}

func sameQuestions(list, other *yaml.Node) bool {
	return slices.EqualFunc(list.Content, other.Content, func(a, b *yaml.Node) bool {
		return textAt(a, "question") == textAt(b, "question")
	})
}

// hasChosenPrompt looks for the key that a flag names, or for the end of its path.
func (w *walker) hasChosenPrompt(node *yaml.Node) bool {
	path := strings.Split(strings.ReplaceAll(cmp.Or(w.PromptColumn, w.GroupColumn), "[]", ""), ".")
	for ; len(path) > 0 && path[0] != ""; path = path[1:] {
		value := node
		for _, key := range path {
			value = valueAt(value, key)
		}
		if !isCollection(value) && !w.holdsQuestions(node) {
			return true
		}
	}
	return false
}

func (w *walker) hasCardKeys(node *yaml.Node) bool {
	const mostKeys = 100
	if !isMapping(node) || len(node.Content) > 2*mostKeys {
		return false
	}
	return settleRoles(w.rolesOf(node)).makeCards() && !w.holdsQuestions(node)
}

func (w *walker) rolesOf(node *yaml.Node) []columnRole {
	var roles []columnRole
	for key, value := range pairs(node) {
		role := w.roleOf(key.Value)
		// "questions" over a list is where the records are.
		isText := !isCollection(value) || textAt(value, "text") != ""
		if isText || role != rolePrompt && role != roleTitle {
			roles = append(roles, role)
		}
	}
	return roles
}

// holdsQuestions is for {"category": "Art", "items": [{"question": ...}]}, which is no list of answers.
func (w *walker) holdsQuestions(node *yaml.Node) bool {
	roles := w.rolesOf(node)
	if slices.Contains(roles, rolePrompt) {
		return false
	}
	return slices.ContainsFunc(node.Content, func(list *yaml.Node) bool {
		if list.Kind != yaml.SequenceNode || len(list.Content) == 0 {
			return false
		}
		first := list.Content[0]
		isLonger := len(first.Content) > 2 && longestText(first) >= max(6, 2*longestText(node))
		return slices.Contains(w.rolesOf(first), rolePrompt) || isLonger && !slices.Contains(roles, roleAnswers)
	})
}

func longestText(node *yaml.Node) (words int) {
	for _, value := range pairs(node) {
		words = max(words, wordCount(value.Value))
	}
	return words
}

// findInLists is for a file with no known keys. Its records are the members of its outermost lists.
func (w *walker) findInLists(root *yaml.Node) bool {
	w.onlyInLists = true
	return w.find(root, func(node *yaml.Node) bool { return !w.holdsQuestions(node) })
}

var identifier = pattern.New(`^(?:[a-z_]\w*)?$`)

// Red's keys that are not questions.
var redSettings = pattern.Whole(`author, description, config, \$schema`)

// readKeysAsQuestions reads {"How many?": [7, "seven"]}, as Red has it.
func (w *walker) readKeysAsQuestions(root *yaml.Node) bool {
	documents := []*yaml.Node{root}
	if root.Kind == yaml.SequenceNode {
		documents = root.Content
	}
	var keys []string
	isNested, hasLists := false, false
	for _, document := range documents {
		for key, value := range pairs(document) {
			keys = append(keys, key.Value)
			hasLists = hasLists || key.Value != "" && value.Kind == yaml.SequenceNode
			isNested = isNested || isMapping(value) || slices.ContainsFunc(value.Content, isCollection)
		}
	}
	areNames := isNested || 2*distinct(keys) <= len(keys) || !hasLists && shareOf(keys, identifier.In) >= 0.7
	if len(keys) == 0 || areNames && shareOf(keys, atLeast(3)) < 0.3 {
		return false
	}
	for _, document := range documents {
		for key, value := range pairs(document) {
			w.addKey(key, value)
		}
	}
	return true
}

func (w *walker) addKey(key, value *yaml.Node) {
	name := clean(key.Value)
	if strings.EqualFold(name, "author") && value.Value != "" {
		w.authors = append(w.authors, shorten(value.Value, 200))
	}
	if redSettings.In(name) {
		return
	}
	w.startRow(key)
	w.grid.setText("question", rolePrompt, key.Value)
	answers := w.cellOf(value)
	for i := range answers.Items {
		// A survey has each answer over or before its points.
		if item := answers.Items[i]; len(item.Items) > 0 {
			answers.Items[i] = item.Items[0]
			w.grid.set("points", rolePoints, item)
		}
	}
	w.grid.set("answers", roleSpellings, answers)
}

func (w *walker) startRow(node *yaml.Node) {
	row := sheet.Row{Line: node.Line}
	if w.numbered {
		row.Entry = len(w.grid.rows) + 1
	}
	w.grid.rows = append(w.grid.rows, row)
}
