package play

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// The same rules as a deck file can break.
const (
	ruleStructure    = "structure"
	ruleUnknownKey   = "unknown-key"
	ruleDuplicateKey = "duplicate-key"
	ruleMissingKey   = "missing-key"
	ruleQuote        = "needs-quotes"
	ruleNumber       = "number"
)

const maxProblems = 100

// In `- Mambo #5` the comment was meant as part of the text.
var lostAsComment = regexp.MustCompile(`^#\d`)

// nodeReader takes values from YAML nodes as they were typed. A nil node gives the zero value.
type nodeReader struct {
	file     string
	problems []deck.Diagnostic
	failures int
}

func (r *nodeReader) pos(node *yaml.Node) deck.Position {
	return deck.Position{File: r.file, Line: node.Line, Column: node.Column}
}

func (r *nodeReader) fail(node *yaml.Node, rule, message string) {
	if r.failures++; r.failures <= maxProblems {
		r.problems = append(r.problems, deck.Diagnostic{Pos: r.pos(node), Severity: deck.Error, Rule: rule, Message: message})
	}
}

func (r *nodeReader) require(node *yaml.Node, err error) bool {
	if err != nil {
		r.fail(node, ruleStructure, err.Error())
	}
	return err == nil
}

func (r *nodeReader) mapping(node *yaml.Node, what string, required, optional []string) map[string]*yaml.Node {
	keys := slices.Concat(required, optional)
	takes := fmt.Sprintf("%s takes %s", what, joinWords(keys, "and"))
	if node.Kind != yaml.MappingNode {
		r.fail(node, ruleStructure, takes+"; write them as `{key: value}`")
		return nil
	}
	values, before := make(map[string]*yaml.Node, len(node.Content)/2), r.failures
	for i := 0; i < len(node.Content); i += 2 {
		keyNode, value := node.Content[i], node.Content[i+1]
		switch key := strings.ToLower(keyNode.Value); {
		case values[key] != nil:
			r.fail(keyNode, ruleDuplicateKey, fmt.Sprintf("`%s` is given twice; keep one, or put `- ` in front if a new entry starts here", key))
		case slices.Contains(keys, key):
			values[key] = value
		case i > 0 && node.Style == yaml.FlowStyle && yamltext.IsAbsent(value) && node.Content[i-1].Kind == yaml.ScalarNode:
			r.fail(node.Content[i-1], ruleQuote, "inside `{ }` a comma ends the text; put the whole value in double quotes")
		default:
			r.fail(keyNode, ruleUnknownKey, fmt.Sprintf("unknown key `%.40s`; %s", keyNode.Value, takes))
		}
	}
	for _, key := range required {
		if values[key] == nil && r.failures == before {
			r.fail(node, ruleMissingKey, fmt.Sprintf("%s needs `%s`; add `%s: ...`", what, key, key))
		}
	}
	return values
}

func (r *nodeReader) list(node *yaml.Node, key string) []*yaml.Node {
	if yamltext.IsAbsent(node) {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		r.fail(node, ruleStructure, fmt.Sprintf("`%s` is a list; write it as `[first, second]`, or with each entry after a dash", key))
		return nil
	}
	return node.Content
}

func (r *nodeReader) text(node *yaml.Node, what string) string {
	switch {
	case node == nil:
		return ""
	case node.Kind != yaml.ScalarNode:
		r.fail(node, ruleQuote, fmt.Sprintf("`%s` takes plain text here, but YAML reads a colon or brackets as structure; put the text in double quotes", what))
	case node.Anchor != "", node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str":
		r.fail(node, ruleQuote, "YAML drops a first word that starts with `&` or `!`; put the text in double quotes")
	case node.Style == 0 && lostAsComment.MatchString(node.LineComment):
		r.fail(node, ruleQuote, "YAML takes everything from the `#` on as a comment; put the text in double quotes, or a space after the `#`")
	}
	return node.Value
}

func (r *nodeReader) texts(node *yaml.Node, key string) []string {
	var texts []string
	for _, item := range r.list(node, key) {
		texts = append(texts, r.text(item, key))
	}
	return texts
}

func (r *nodeReader) word(node *yaml.Node, what string) string {
	if yamltext.IsAbsent(node) {
		return ""
	}
	return strings.ToLower(strings.TrimSpace(r.text(node, what)))
}

func (r *nodeReader) whole(node *yaml.Node, what string) int {
	if node == nil {
		return 0
	}
	n, err := strconv.Atoi(strings.TrimSpace(node.Value))
	if err != nil {
		r.fail(node, ruleNumber, fmt.Sprintf("%s is a whole number, not `%.40s`; write it in plain digits", what, node.Value))
	}
	return n
}

func (r *nodeReader) positive(node *yaml.Node, key string) int {
	if yamltext.IsAbsent(node) {
		return 0
	}
	before := r.failures
	n := r.whole(node, key)
	if n < 1 && r.failures == before {
		r.fail(node, ruleNumber, fmt.Sprintf("%s cannot be %d; give a number from 1 up, or leave it out", key, n))
	}
	return max(n, 0)
}

func (r *nodeReader) flag(node *yaml.Node, key string) bool {
	switch r.word(node, key) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off", "":
	default:
		r.fail(node, ruleStructure, fmt.Sprintf("%s cannot be `%.40s`; write `true` or `false`", key, node.Value))
	}
	return false
}
