package suggest

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

var (
	needsNoQuotes = regexp.MustCompile(`^\pL[\pL\d'-]*(?: [\pL\d'-]+)*$`)
	// These would be no string, or look like the end of a name that a comma has cut.
	doubtfulBare = regexp.MustCompile(`(?i)^(?:(?:y|n|yes|no|on|off|true|false|null|jr|sr|inc|ltd)$|and )`)
)

// editor adds to a YAML text at its nodes' positions, in the style that it
// finds there. Encoding the nodes again would lose blank lines and layout.
type editor struct {
	text string
	// asJSON quotes all that is added, so that a deck written as JSON stays JSON.
	asJSON bool
	edits  []edit
}

func (e *editor) insert(at int, text string) {
	e.edits = append(e.edits, edit{at, at, text})
}

func (e *editor) scalar(text string, encodable bool) string {
	switch {
	case !encodable:
		return strconv.QuoteToASCII(text)
	case e.asJSON || !needsNoQuotes.MatchString(text) || doubtfulBare.MatchString(text):
		return strconv.Quote(text)
	}
	return text
}

func (e *editor) key(name string) string {
	return e.scalar(name, true) + ": "
}

func keyIndex(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if strings.EqualFold(mapping.Content[i].Value, key) {
			return i
		}
	}
	return -1
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	if i := keyIndex(mapping, key); i >= 0 {
		return mapping.Content[i+1]
	}
	return nil
}

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

func (e *editor) addAlias(answers *yaml.Node, index int, alias string) {
	answer := answers.Content[index]
	aliases := e.key("aliases") + "[" + alias + "]"
	switch {
	case answer.Kind == yaml.MappingNode:
		e.addToList(answer, "aliases", "name", alias)
	case !isFlow(answers) && !e.fitsInFlow(answer) && e.onOneLine(answer):
		e.insert(e.start(answer), e.key("name"))
		e.insertLineAfter(answer, strings.Repeat(" ", answer.Column-1)+aliases)
	default:
		e.wrap(answer, "{"+e.key("name"), ", "+aliases+"}")
	}
}

// addToList appends to the list under key, which is put after another key if it is not there yet.
func (e *editor) addToList(mapping *yaml.Node, key, after, item string) {
	switch list := valueOf(mapping, key); {
	case list == nil && isFlow(mapping):
		e.insert(e.end(valueOf(mapping, after)), ", "+e.key(key)+"["+item+"]")
	case list == nil:
		e.insertLineAfter(valueOf(mapping, after), strings.Repeat(" ", mapping.Content[0].Column-1)+e.key(key)+"["+item+"]")
	case list.Kind == yaml.SequenceNode && len(list.Content) == 0:
		e.insert(e.start(list)+1, item)
	case list.Kind == yaml.SequenceNode && isFlow(list):
		e.insert(e.end(list.Content[len(list.Content)-1]), ", "+item)
	case list.Kind == yaml.SequenceNode:
		e.insertLineAfter(list, strings.Repeat(" ", list.Column-1)+"- "+item)
	case list.Style == 0 && list.Value == "":
		keyEnd := e.end(mapping.Content[keyIndex(mapping, key)])
		e.insert(keyEnd+strings.IndexByte(e.text[keyEnd:], ':')+1, " ["+item+"]")
	case list.Style == 0 && (list.Value == "null" || list.Value == "~"):
		e.edits = append(e.edits, edit{e.start(list), e.end(list), "[" + item + "]"})
	default:
		e.wrap(list, "[", ", "+item+"]")
	}
}

// wrap puts a scalar inside brackets, and rewrites it only if it could not stand there as it is.
func (e *editor) wrap(scalar *yaml.Node, before, after string) {
	if e.fitsInFlow(scalar) {
		e.insert(e.start(scalar), before)
		e.insert(e.end(scalar), after)
		return
	}
	e.edits = append(e.edits, edit{e.start(scalar), e.end(scalar), before + strconv.Quote(strings.TrimSpace(scalar.Value)) + after})
}

func (e *editor) fitsInFlow(scalar *yaml.Node) bool {
	if scalar.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		return true
	}
	return e.onOneLine(scalar) && !strings.ContainsAny(scalar.Value, ",[]{}?") && !strings.HasPrefix(scalar.Value, ":")
}

func (e *editor) onOneLine(node *yaml.Node) bool {
	return !strings.Contains(e.text[e.start(node):e.end(node)], "\n")
}

func (e *editor) insertLineAfter(node *yaml.Node, line string) {
	e.insert(e.endOfLine(e.end(node)), "\n"+line)
}

func (e *editor) endOfLine(at int) int {
	if length := strings.IndexByte(e.text[at:], '\n'); length >= 0 {
		return at + length
	}
	return len(e.text)
}

// start finds a node in the text. Columns count characters.
func (e *editor) start(node *yaml.Node) int {
	line, column := 1, 1
	for at, r := range e.text {
		if line == node.Line && column == node.Column || line > node.Line {
			return at
		}
		if column++; r == '\n' {
			line, column = line+1, 1
		}
	}
	return len(e.text)
}

// end is just past a node's last character, which nodes do not record.
func (e *editor) end(node *yaml.Node) int {
	if node.Kind == yaml.ScalarNode {
		return e.endOfScalar(node)
	}
	at := e.start(node) + 1
	if len(node.Content) > 0 {
		at = e.end(node.Content[len(node.Content)-1])
	}
	for ; isFlow(node) && at < len(e.text); at++ {
		switch e.text[at] {
		case ']', '}':
			return at + 1
		case '#':
			at = e.endOfLine(at)
		}
	}
	return min(at, len(e.text))
}

func (e *editor) endOfScalar(node *yaml.Node) int {
	at := e.start(node)
	if node.Style&yaml.TaggedStyle != 0 {
		at += len(node.Tag)
		at += len(e.text[at:]) - len(strings.TrimLeft(e.text[at:], " \t\n"))
	}
	if node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		return e.endOfQuoted(at)
	}
	if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		at = e.endOfLine(at)
	}
	// Only white space differs between such a scalar and its source.
	for _, r := range node.Value {
		if !unicode.IsSpace(r) {
			at += strings.IndexRune(e.text[at:], r) + utf8.RuneLen(r)
		}
	}
	return at
}

func (e *editor) endOfQuoted(open int) int {
	quote := e.text[open]
	for at := open + 1; at < len(e.text); at++ {
		switch rest := e.text[at:]; {
		case quote == '"' && rest[0] == '\\', quote == '\'' && strings.HasPrefix(rest, "''"):
			at++
		case rest[0] == quote:
			return at + 1
		}
	}
	return len(e.text)
}
