package convert

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// walker finds entries in JSON or YAML: objects with a question, as Open
// Trivia Database and Friendly-Feud have, or questions as keys, as Red has.
type walker struct {
	*reader
	numbered bool
	roles    map[string]role
}

func (r *reader) readTree(root *yaml.Node, text, language string) error {
	r.structured = true
	if valueAt(valueAt(root, "deck"), "id").Value != "" {
		return r.readOwnDeck(text)
	}
	w := &walker{reader: r, numbered: language == "JSON", roles: map[string]role{}}
	w.walk(root, "", 0)
	if len(r.entries) > 0 {
		r.note("Read as %s, with an object for each question.", language)
		return nil
	}
	if code := valueAt(root, "response_code").Value; code != "" {
		return fmt.Errorf("it is a reply from Open Trivia Database with response_code %s and no questions; ask for fewer, or wait and download it again", excerpt(code))
	}
	documents := []*yaml.Node{root}
	if root.Kind == yaml.SequenceNode {
		documents = root.Content
	}
	if len(documents) > 0 && !slices.ContainsFunc(documents, isCollection) && root.Line > 0 {
		return w.readBareList(documents)
	}
	for _, document := range documents {
		w.readKeysAsQuestions(document)
	}
	if len(r.entries) == 0 {
		return fmt.Errorf("it is %s, but holds no questions: neither objects with a `question` key nor questions as keys; name the real --format, or export it as CSV", language)
	}
	r.note("Read as %s with questions as keys, each over the spellings of one answer (--layout rows reads lists).", language)
	return nil
}

func (w *walker) at(node *yaml.Node) Place {
	if w.numbered {
		return Place{Line: node.Line, Entry: len(w.entries) + 1}
	}
	return Place{Line: node.Line}
}

func (w *walker) keysOf(node *yaml.Node) columns {
	var roles []role
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		key := node.Content[i].Value
		what, known := w.roles[key]
		if !known {
			what = roleOf(key)
			w.roles[key] = what
		}
		// "questions" over a list is where the entries are, not a prompt.
		if value := node.Content[i+1]; (what == rolePrompt || what == roleTitle) && isCollection(value) && valueAt(value, "text").Value == "" {
			what = roleNone
		}
		roles = append(roles, what)
	}
	c := columnsNamed(roles)
	if !c.has(rolePrompt) && c.has(roleAnswers) {
		c.promote(roleCategory, rolePrompt)
	}
	return c
}

func (w *walker) isEntry(node *yaml.Node) bool {
	keys := w.keysOf(node)
	return keys.has(rolePrompt) && keys.hasAnswers() && len(node.Content) < 200
}

func (w *walker) walk(node *yaml.Node, category string, depth int) {
	if w.isEntry(node) {
		w.readObject(node, category)
		return
	}
	if depth > maxDepth || node.Kind == yaml.AliasNode {
		return
	}
	// The neighbours of an entry are entries too, however little they hold.
	if node.Kind == yaml.SequenceNode && slices.ContainsFunc(node.Content, w.isEntry) {
		for _, child := range node.Content {
			w.readObject(child, category)
		}
		return
	}
	category = cmp.Or(clean(valueAt(node, "category").Value), category)
	first, second := valueAt(node, "final_round"), valueAt(node, "final_round_2")
	isCopy := slices.EqualFunc(first.Content, second.Content, func(a, b *yaml.Node) bool {
		return valueAt(a, "question").Value == valueAt(b, "question").Value
	})
	for _, child := range node.Content {
		if child == second && isCopy {
			w.note("final_round_2 was passed over, as the second player's copy of final_round.")
		} else if isCollection(child) {
			w.walk(child, category, depth+1)
		}
	}
}

var percentEncoded = pattern.New(`^[^ ]*(?:(?:%[0-9A-F]{2}|\pL\pL\+)[^ ]*){2}$|^[^ ]+\+[^ ]+%3F$`)

// decoderFor undoes the encodings that Open Trivia Database offers.
func decoderFor(object *yaml.Node, prompt string) func(string) string {
	kind, _ := base64.StdEncoding.DecodeString(valueAt(object, "type").Value)
	switch {
	case string(kind) == "multiple" || string(kind) == "boolean":
		return func(text string) string {
			decoded, _ := base64.StdEncoding.DecodeString(text)
			return string(decoded)
		}
	case percentEncoded.MatchString(prompt):
		return func(text string) string {
			decoded, _ := url.QueryUnescape(text)
			return decoded
		}
	}
	return func(text string) string { return text }
}

// object is a mapping whose keys have their roles.
type object struct {
	node   *yaml.Node
	keys   columns
	decode func(string) string
}

// values gives all that stands under the keys with a role.
func (o object) values(roles ...role) []*yaml.Node {
	var found []*yaml.Node
	for _, what := range roles {
		for _, key := range o.keys[what] {
			found = append(found, members(o.node.Content[2*key+1])...)
		}
	}
	return found
}

// cell gives a text, or the text of {"ans": "Rain", "pnt": 40} or ["Rain", 40].
func (o object) cell(node *yaml.Node) sheet.Cell {
	if node.Kind == yaml.SequenceNode && len(node.Content) > 0 {
		node = node.Content[0]
	}
	for _, key := range []string{"ans", "answer", "text", "name", "value", "label"} {
		if value := valueAt(node, key); value.Kind == yaml.ScalarNode {
			node = value
			break
		}
	}
	return sheet.Cell{Text: o.decode(scalarText(node)), Number: node.Tag == machineTag}
}

func (w *walker) readObject(node *yaml.Node, category string) {
	e := entry{at: w.at(node)}
	o := object{node: node, keys: w.keysOf(node)}
	var prompt string
	if key := o.keys.first(rolePrompt); key >= 0 {
		prompt = cmp.Or(valueAt(node.Content[2*key+1], "text").Value, scalarText(node.Content[2*key+1]))
	}
	o.decode = decoderFor(node, prompt)
	e.setPrompt(o.decode(prompt))
	for _, what := range describing {
		for _, value := range o.values(what) {
			e.describe(what, o.decode(scalarText(value)))
		}
	}
	e.Category = cmp.Or(e.Category, category)
	if valueAt(node, "incorrect_answers").Kind != 0 && valueAt(node, "difficulty").Kind != 0 {
		w.note("If these questions come from Open Trivia Database, they are under CC BY-SA 4.0: credit it when you share them.")
	}
	w.readAnswers(&e, o)
	w.entries = append(w.entries, e)
}

func scalarText(node *yaml.Node) string {
	if found := members(node); len(found) == 1 && node.Kind == yaml.ScalarNode {
		return node.Value
	}
	return ""
}

func (w *walker) readAnswers(e *entry, o object) {
	given, listed := o.values(roleCorrect, roleAnswer), o.values(roleAnswers, roleNumbered, roleOption)
	marked := slices.ContainsFunc(listed, func(node *yaml.Node) bool { return correctness(node) != "" })
	switch {
	case marked:
		for _, node := range listed {
			if e.options = append(e.options, spellingOf(o.cell(node))); correctness(node) == "true" {
				e.addSpelling(o.cell(node))
			}
		}
	case len(given) > 0:
		for _, node := range given {
			e.addSpelling(o.cell(node))
		}
		for _, node := range append(listed, o.values(roleWrong)...) {
			e.options = append(e.options, spellingOf(o.cell(node)))
		}
		if e.keyed = len(listed) > 0; e.keyed && len(given) > 1 {
			e.problem = reasonManyCorrect
		}
		if len(given) > 2 && len(e.options) == 0 && asksForList(e.Prompt) {
			w.readMany(e, o, given)
		}
	case o.keys.has(roleOption):
		e.problem = reasonNoCorrect
	default:
		w.readMany(e, o, listed)
	}
}

func correctness(option *yaml.Node) string {
	return cmp.Or(valueAt(option, "correct").Value, valueAt(option, "isCorrect").Value, valueAt(option, "is_correct").Value)
}

// readMany takes answers as a list if they have points or the prompt asks for
// one. Otherwise they are spellings of one answer.
func (w *walker) readMany(e *entry, o object, answers []*yaml.Node) {
	isList := slices.ContainsFunc(answers, isCollection) || w.options.Layout == layoutRows || o.node != nil && len(answers) > 1 && asksForList(e.Prompt)
	for _, node := range answers {
		if isList {
			e.addItem(e.at, o.cell(node).Text)
		} else {
			e.addSpelling(o.cell(node))
		}
	}
}

// Red's keys that are not questions.
var redSettings = []string{"AUTHOR", "DESCRIPTION", "CONFIG", "$SCHEMA"}

func (w *walker) readKeysAsQuestions(mapping *yaml.Node) {
	for i := 0; mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
		key, value := mapping.Content[i], followed(mapping.Content[i+1])
		if name := strings.ToUpper(clean(key.Value)); slices.Contains(redSettings, name) {
			if author := clean(scalarText(value)); name == "AUTHOR" && author != "" {
				w.header.Authors = append(w.header.Authors, shorten(author, 200))
			}
			continue
		}
		e := entry{at: w.at(key)}
		e.setPrompt(key.Value)
		answers := members(value)
		if value.Kind == yaml.MappingNode || slices.ContainsFunc(answers, func(node *yaml.Node) bool { return node.Kind == yaml.MappingNode && len(node.Content) == 2 }) {
			// An answer with a colon in it reads as a mapping.
			e.problem = amount.ErrText.Error()
		} else {
			w.readMany(&e, object{decode: strings.TrimSpace}, answers)
		}
		w.entries = append(w.entries, e)
	}
}

func (w *walker) readBareList(items []*yaml.Node) error {
	if len(items) < 2 {
		return errors.New("it holds one text and no questions; name the real --format")
	}
	title, err := w.titleOfList(w.stem)
	e := entry{at: Place{Line: items[0].Line}}
	e.setPrompt(title)
	for _, item := range items {
		e.addItem(Place{Line: item.Line}, item.Value)
	}
	w.entries = append(w.entries, e)
	return err
}
