package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// walker makes a row of each record in JSON or YAML: an object that stands for one card.
type walker struct {
	*source
	grid     *grid
	isRecord func(node) bool
	// numbered is for JSON, which may be all on one line.
	numbered bool
	// outside has the keys that stand around the records.
	outside []string
	// roles spares looking up a name twice.
	roles map[string]columnRole
	// decode is for the texts of the record in hand.
	decode func(string) string
}

func (f *source) readTree(roots []node, text, language string) error {
	// Several replies saved one after another, or a value a line, make one list.
	root := node{children: roots}
	if len(roots) == 1 {
		root = roots[0]
	}
	if root.at("deck").at("id").text != "" {
		f.deckText = text
		return nil
	}
	f.note("Read as %s.", language)
	w := &walker{source: f, grid: &grid{title: f.stem}, numbered: language == "JSON", roles: map[string]columnRole{}}
	// In a file with no known keys, the records are the members of its outermost lists.
	isMember := func(n node) bool { return n.key == "" }
	switch code := root.at("response_code").text; {
	case w.find(root, w.hasChosenPrompt), w.find(root, w.hasCardKeys):
	case code != "":
		return fmt.Errorf("it is a reply from Open Trivia Database with response_code %s and no questions; "+
			"ask for fewer, or wait and download it again", shorten(code, 20))
	case w.readKeysAsQuestions(root), w.find(root, isMember):
	default:
		return fmt.Errorf("it is %s, but holds no questions; name the real --format, or export it as CSV", language)
	}
	if !w.grid.keyed {
		return f.readRows(w.grid)
	}
	return f.add(w.grid)
}

// find makes rows of the nodes that pass a test, and reports whether there are any.
func (w *walker) find(root node, isRecord func(node) bool) bool {
	w.isRecord, w.outside = isRecord, nil
	root.key = "data" // a plain key, so that it is no category and no member of a list
	w.walk(node{children: []node{root}}, "", 0)
	found := len(w.grid.rows) > 0
	if found && len(w.outside) > 0 {
		w.note("Keys outside the cards, not used: %s.", shorten(strings.Join(unique(w.outside), ", "), 300))
	}
	return found
}

// Keys over a list that say nothing about its questions.
var plainKey = pattern.New(`(?i)round|question|clue|result|data|item|card|quiz|trivia|list|entries|categor|^\d*$`)

func (w *walker) walk(outer node, category string, depth int) {
	// The neighbours of a record are records too, however little they hold.
	amongRecords := !outer.isObject && slices.ContainsFunc(outer.children, w.isRecord)
	name := outer.at("category").text
	if depth > 1 {
		name = cmp.Or(name, outer.at("name").text, outer.at("title").text)
	}
	category = cmp.Or(name, category)
	for _, value := range outer.children {
		before := len(w.grid.rows)
		switch {
		case amongRecords, w.isRecord(value):
			w.addRecord(value, category)
		case value.key == "final_round_2" && slices.Equal(questionsIn(value), questionsIn(outer.at("final_round"))):
			// Friendly-Feud keeps a copy for the second player.
		case name != "", len(outer.children) == 1, plainKey.In(value.key):
			w.walk(value, category, depth+1)
		default:
			w.walk(value, value.key, depth+1)
		}
		if len(w.grid.rows) == before && value.key != "" && (name == "" || value.text != name) {
			w.outside = append(w.outside, value.key)
		}
	}
}

func questionsIn(list node) []string {
	return each(list.children, func(record node) string { return record.at("question").text })
}

// hasChosenPrompt looks for the key that a flag names, or for the end of its path.
func (w *walker) hasChosenPrompt(record node) bool {
	path := strings.Split(strings.ReplaceAll(cmp.Or(w.PromptColumn, w.GroupColumn), "[]", ""), ".")
	for ; len(path) > 0 && path[0] != ""; path = path[1:] {
		value := record
		for _, key := range path {
			value = value.at(key)
		}
		if value.text != "" {
			return true
		}
	}
	return false
}

func (w *walker) hasCardKeys(record node) bool {
	roles := w.rolesOf(record)
	c, asks := settleRoles(roles), slices.Contains(roles, rolePrompt)
	// {"category": "Art", "items": [{"question": ...}]} is no list of answers.
	holdsQuestions := func(list node) bool {
		return !list.isText() && slices.Contains(w.rolesOf(list.children[0]), rolePrompt)
	}
	return asks && c.hasAnswers() || (asks || c.makeCards()) && !slices.ContainsFunc(record.children, holdsQuestions)
}

func (w *walker) rolesOf(record node) (roles []columnRole) {
	const mostKeys = 100
	for _, value := range record.children[:min(len(record.children), mostKeys)] {
		// "questions" over a list is where the records are.
		isText := value.isText() || value.at("text").text != ""
		if role := w.roleOf(value.key); isText || role != rolePrompt && role != roleTitle {
			roles = append(roles, role)
		}
	}
	return roles
}

// Red's keys that are not questions.
var redSettings = pattern.Whole(`author, description, config, \$schema`)

// readKeysAsQuestions reads {"How many?": [7, "seven"]}, as Red has it.
func (w *walker) readKeysAsQuestions(root node) bool {
	entries := root.children
	if !root.isObject {
		entries = slices.Concat(each(entries, func(n node) []node { return n.children })...)
	}
	areAsked := shareOf(entries, func(n node) bool { return wordCount(n.key) >= 3 }) >= 0.3
	areLists := shareOf(entries, func(n node) bool { return !n.isObject && slices.ContainsFunc(n.children, node.isText) })
	if !areAsked && (!root.isObject || areLists <= 0.5) {
		return false
	}
	w.note("Its keys are questions, each over the spellings of one answer (--layout rows reads lists).")
	if author := root.at("author").text; author != "" {
		w.header.Authors = []string{shorten(author, 200)}
	}
	w.roles["answers"] = roleSpellings
	for _, answers := range filter(entries, func(n node) bool { return !redSettings.In(n.key) }) {
		question := node{key: "question", text: answers.key}
		answers.key = "answers"
		w.addRecord(node{line: answers.line, isObject: true, children: []node{question, answers}}, "")
	}
	return true
}
