package deck

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

// shape is the keys that one kind of mapping takes.
type shape struct {
	what     string
	required []string
	keys     []string
}

var (
	cardKeys    = []string{"id", "category", "prompt", "image", "kind", "tags", "source", "as_of", "note", "allow"}
	subjectKeys = []string{"expect", "optional_words", "first_names", "order", "answers", "reject"}

	fileShape     = shape{"a deck file", []string{"deck"}, []string{"format", "deck", "subjects", "questions"}}
	headerShape   = shape{"the deck", []string{"id"}, []string{"id", "name", "language", "license", "authors", "look"}}
	lookShape     = shape{"the look", nil, []string{"color", "categories", "logo", "cover", "font"}}
	subjectShape  = shape{"a subject", []string{"id", "prompt", "answers"}, slices.Concat(cardKeys, subjectKeys)}
	questionShape = shape{"a question", []string{"id", "prompt", "answer"}, slices.Concat(cardKeys, []string{"answer", "unit"})}
	answerShape   = shape{"an answer", []string{"name"}, []string{"name", "aliases", "exact"}}
	rejectShape   = shape{"a reject entry", []string{"name"}, []string{"name", "why"}}

	allShapes = []shape{fileShape, headerShape, lookShape, subjectShape, questionShape, answerShape, rejectShape}
)

// schemaWith tells yamltext a deck's keys, and those of the file that its cards stand in.
func schemaWith(otherKeys ...string) *yamltext.Schema {
	schema := &yamltext.Schema{
		Keys:        slices.Clone(otherKeys),
		ListKeys:    []string{"answers", "aliases", "reject", "tags", "optional_words", "allow", "authors"},
		ProseKeys:   []string{"prompt", "note"},
		SectionKeys: append([]string{"subjects", "questions"}, otherKeys...),
		EntryKeys:   []string{"id", "prompt", "category"},
		NameKey:     "name",
	}
	for _, s := range allShapes {
		schema.Keys = append(schema.Keys, s.keys...)
	}
	return schema
}

var deckKeys = schemaWith()

// field is one key of a mapping, in lower case, with its value.
type field struct {
	key   string
	value *yaml.Node
}

// fields gives a mapping's entries in file order, and reports the keys that
// are unknown, repeated or missing.
func (r *reader) fields(node *yaml.Node, s shape) []field {
	if node.Kind != yaml.MappingNode {
		r.errorOn(node, ruleStructure, fmt.Sprintf("%s is written as keys and values; start it with `%s: ...`", s.what, slices.Concat(s.required, s.keys)[0]))
		return nil
	}
	r.refuseAnchor(node)
	fields := make([]field, 0, len(s.keys))
	find := func(key string) int { return slices.IndexFunc(fields, func(f field) bool { return f.key == key }) }
	var misspelt []string
	for i := 0; i < len(node.Content); i += 2 {
		keyNode := node.Content[i]
		key := strings.ToLower(keyNode.Value)
		switch earlier := find(key); {
		case !slices.Contains(s.keys, key):
			misspelt = append(misspelt, r.reportUnknownKey(node, i, s))
		case earlier >= 0:
			r.errorOn(keyNode, ruleDuplicateKey, fmt.Sprintf(
				"%s is given twice (see line %d); keep one, or put `- ` in front if a new entry starts here", code(key), fields[earlier].value.Line))
		default:
			fields = append(fields, field{key, node.Content[i+1]})
		}
	}
	for _, key := range s.required {
		if find(key) < 0 && !slices.Contains(misspelt, key) {
			r.errorOn(node, ruleMissingKey, fmt.Sprintf("%s needs %s; add %s", s.what, code(key), code(exampleOf(key))))
		}
	}
	return fields
}

func exampleOf(key string) string {
	switch key {
	case "deck":
		return "deck: {id: my-deck, name: My Deck}"
	case "answers":
		return "answers: [First, Second, Third]"
	}
	return key + ": ..."
}

// reportUnknownKey gives the key that was likely meant, or "".
func (r *reader) reportUnknownKey(mapping *yaml.Node, i int, s shape) (meant string) {
	keyNode, value := mapping.Content[i], mapping.Content[i+1]
	key := strings.ToLower(keyNode.Value)
	inBraces := mapping.Style&yaml.FlowStyle != 0
	if known, rest := deckKeys.CutKey(keyNode.Value); inBraces && yamltext.IsBlank(value) && rest != "" && slices.Contains(s.keys, known) {
		r.errorOn(keyNode, ruleSyntax, yamltext.NeedsColon(known+": "+rest))
		return known
	}
	if inBraces && i > 0 && yamltext.IsBlank(value) && mapping.Content[i-1].Kind == yaml.ScalarNode {
		r.reportCutText(mapping, i)
		return ""
	}
	if bare := strings.TrimFunc(key, isUnseen); bare != key && (deckKeys.Knows(bare) || strings.HasPrefix(bare, "- ")) {
		r.errorOn(keyNode, ruleSyntax, "a no-break space or an invisible character stands beside this key, as in pasted text; retype the key and its indent")
		return bare
	}
	meant = yamltext.Nearest(key, s.keys)
	var fix *Fix
	advice := fmt.Sprintf("%s takes %s", s.what, strings.Join(s.keys, ", "))
	if _, err := ParseNumber(value.Value); key == "answer" && meant == "answers" && err == nil {
		advice = "a card with one number as its answer goes under `questions`"
	} else if meant != "" {
		advice, fix = "did you mean "+code(meant)+"?", &Fix{Start: r.pos(keyNode), Text: meant}
	} else if owner := slices.IndexFunc(allShapes, func(o shape) bool { return slices.Contains(o.keys, key) }); owner >= 0 {
		advice = fmt.Sprintf("it belongs to %s, so check where it stands and its indentation", allShapes[owner].what)
	}
	r.errorWithFix(keyNode, ruleUnknownKey, "unknown key "+code(keyNode.Value)+"; "+advice, fix)
	return meant
}

func isUnseen(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

// reportCutText gives one error for a text that commas have cut into keys, at the first of them.
func (r *reader) reportCutText(mapping *yaml.Node, i int) {
	start := mapping.Content[i-1]
	if yamltext.IsBlank(start) && !deckKeys.Knows(mapping.Content[i-2].Value) {
		return
	}
	text := start.Value
	for ; i < len(mapping.Content) && yamltext.IsBlank(mapping.Content[i+1]); i += 2 {
		piece := mapping.Content[i]
		if text += ","; !strings.HasPrefix(r.lines.From(piece.Line, piece.Column-1), ",") {
			text += " "
		}
		text += piece.Value
	}
	r.errorOn(start, ruleQuote, "inside `{ }` a comma ends the text; write "+quoted(yamltext.WithoutOuterQuotes(text)))
}

// items gives the entries of a list of at most limit entries.
func (r *reader) items(f field, limit int) []*yaml.Node {
	switch {
	case yamltext.IsAbsent(f.value):
		return nil
	case f.value.Kind != yaml.SequenceNode:
		r.errorOn(f.value, ruleStructure, code(f.key)+" is a list; put each entry on a line of its own, after a dash and a space")
		return nil
	case len(f.value.Content) > limit:
		r.errorOn(f.value.Content[limit], ruleLimit, fmt.Sprintf(
			"%s has more entries than the limit of %d; split the card", code(f.key), limit))
		return nil
	}
	r.refuseAnchor(f.value)
	return f.value.Content
}

func (r *reader) refuseAnchor(node *yaml.Node) {
	if node.Anchor != "" {
		r.errorOn(node, ruleLimit, code("&"+node.Anchor)+" is a YAML anchor, and decks allow no anchors or aliases; remove it")
	}
}
