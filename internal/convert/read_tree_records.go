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
	grid     *grid
	isRecord func(*yaml.Node) bool
	// numbered is for JSON, which may be all on one line.
	numbered bool
	// inAnyList is for a file with no known keys. Its records are the members of its outermost lists.
	inAnyList bool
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
	w.inAnyList = !found
	if !found && !w.find(root, w.hasCardKeys) {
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
	amongRecords := node.Kind == yaml.SequenceNode && (w.inAnyList || slices.ContainsFunc(node.Content, w.isRecord))
	category := textAt(node, "category")
	if depth > 1 {
		category = cmp.Or(category, textAt(node, "name"), textAt(node, "title"))
	}
	for key, value := range pairs(node) {
		before := len(w.grid.rows)
		switch {
		case amongRecords, w.isRecord(value):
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
		if !isCollection(value) {
			return true
		}
	}
	return false
}

func (w *walker) hasCardKeys(node *yaml.Node) bool {
	roles := w.rolesOf(node)
	c, asks := settleRoles(roles), slices.Contains(roles, rolePrompt)
	return asks && c.hasAnswers() || (asks || c.makeCards()) && !w.holdsQuestions(node)
}

func (w *walker) rolesOf(node *yaml.Node) (roles []columnRole) {
	const mostKeys = 100
	if !isMapping(node) || len(node.Content) > 2*mostKeys {
		return nil
	}
	for key, value := range pairs(node) {
		// "questions" over a list is where the records are.
		isText := !isCollection(value) || textAt(value, "text") != ""
		if role := w.roleOf(key.Value); isText || role != rolePrompt && role != roleTitle {
			roles = append(roles, role)
		}
	}
	return roles
}

// holdsQuestions is for {"category": "Art", "items": [{"question": ...}]}, which is no list of answers.
func (w *walker) holdsQuestions(node *yaml.Node) bool {
	return slices.ContainsFunc(node.Content, func(list *yaml.Node) bool {
		return len(list.Content) > 0 && slices.Contains(w.rolesOf(list.Content[0]), rolePrompt)
	})
}

// Red's keys that are not questions.
var redSettings = pattern.Whole(`author, description, config, \$schema`)

// readKeysAsQuestions reads {"How many?": [7, "seven"]}, as Red has it.
func (w *walker) readKeysAsQuestions(root *yaml.Node) bool {
	entries := root.Content
	if !isMapping(root) {
		entries = slices.Concat(each(filter(entries, isMapping), func(n *yaml.Node) []*yaml.Node { return n.Content })...)
	}
	keyed := slices.Collect(slices.Chunk(entries, 2))
	areAsked := shareOf(keyed, func(pair []*yaml.Node) bool { return wordCount(pair[0].Value) >= 3 }) >= 0.3
	areLists := isMapping(root) && shareOf(keyed, func(pair []*yaml.Node) bool { return holdsTexts(pair[1]) }) > 0.5
	if !areAsked && !areLists {
		return false
	}
	w.roles["answers"] = roleSpellings
	for _, pair := range keyed {
		key, value := pair[0], followed(pair[1])
		if strings.EqualFold(key.Value, "author") && value.Value != "" {
			w.authors = append(w.authors, shorten(value.Value, 200))
		}
		if !redSettings.In(key.Value) {
			w.startRow(key)
			w.grid.setText("question", rolePrompt, key.Value)
			w.addField("answers", value)
		}
	}
	return true
}

func holdsTexts(node *yaml.Node) bool {
	return node.Kind == yaml.SequenceNode && shareOf(node.Content, isCollection) < 1
}

func (w *walker) startRow(node *yaml.Node) {
	row := sheet.Row{Line: node.Line}
	if w.numbered {
		row.Entry = len(w.grid.rows) + 1
	}
	w.grid.rows = append(w.grid.rows, row)
}
