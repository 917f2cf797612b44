package yamltext

import (
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

const (
	inlineSpace = " \t"
	whiteSpace  = " \t\r\n"
)

// nodeSpan says where a node stands in the text, in bytes.
type nodeSpan struct {
	start, end int
	// The entries, and the gaps around them, lie from open up to close: inside any brackets.
	open, close int
	entries     []entrySpan
}

// entrySpan says where an item, or a key with its value, stands. The offsets are in order.
type entrySpan struct {
	index int
	moved bool
	// ownsLine is true if only indentation comes before head. start then takes
	// that in, and the comment lines directly above.
	ownsLine    bool
	start, head int
	// afterMark is just past the dash or colon.
	afterMark            int
	valueStart, valueEnd int
	valueInBlock         bool
	// comma and afterComma are equal if there is none. Comments follow, up to end.
	comma, afterComma, end int
}

// measurer walks the text beside the tree, since nodes do not record where they end.
// It only moves forward, so spans never overlap, even in YAML that it misjudges.
type measurer struct {
	file *File
	text string
	at   int
}

func measureFile(f *File) {
	m := measurer{file: f, text: strings.TrimRight(f.text, "\x1a")}
	m.skipAny("\ufeff")
	if m.acceptAfterBlank("%") {
		m.skipLine()
	}
	for m.acceptAfterBlank("---") {
		m.skipAny(inlineSpace)
	}
	// The comments at the top are about the file, and not about its first key.
	if f.root.Kind == yaml.MappingNode {
		m.skipBlank()
		m.at = len(strings.TrimRight(m.text[:m.at], inlineSpace))
	}
	span := m.node(f.root)
	f.rootStart, f.rootEnd = span.start, span.end
}

func (m *measurer) node(node *yaml.Node) *nodeSpan {
	span := &nodeSpan{start: m.at}
	switch {
	case IsBlank(node):
	case inBlockStyle(node):
		m.skipProperties(node)
		m.collection(node, span)
		span.start = span.entries[0].start
		span.open = span.start
	default:
		m.skipBlank()
		span.start = m.at
		m.skipProperties(node)
		m.inline(node, span)
	}
	span.end = m.at
	m.file.spans[node] = span
	return span
}

func (m *measurer) inline(node *yaml.Node, span *nodeSpan) {
	if node.Kind == yaml.ScalarNode || node.Kind == yaml.AliasNode {
		m.scalar(node)
		return
	}
	opening, closing := bracketsOf(node)
	m.skipBlank()
	bracketed := m.accept(opening) // The pair in [a: b] has no braces.
	span.open = m.at
	m.collection(node, span)
	if bracketed {
		m.skipBlank()
		span.close = m.at
		m.accept(closing)
	}
}

func (m *measurer) collection(node *yaml.Node, span *nodeSpan) {
	inBlock := inBlockStyle(node)
	// A pair with no braces leaves its comma to the list around it.
	takesCommas := !inBlock && span.open > span.start
	for index, nodes := range entriesOf(node) {
		entry := m.entryStart()
		entry.index = index
		m.entry(&entry, nodes, inBlock)
		if inBlock {
			m.skipLine()
			m.skipCommentsDeeperThan(columnAt(m.text, entry.head))
		}
		entry.comma, entry.afterComma = m.at, m.at
		if takesCommas {
			m.commaAndComment(&entry)
		}
		entry.end = m.at
		span.entries = append(span.entries, entry)
		m.file.entries[nodes[0]] = entry
	}
	span.close = m.at
}

func (m *measurer) entryStart() entrySpan {
	from := m.at
	m.skipBlank()
	entry := entrySpan{start: m.at, head: m.at}
	lineStart := len(strings.TrimRight(m.text[:m.at], inlineSpace))
	if lineStart < from || !endsLine(m.text[:lineStart]) {
		return entry
	}
	entry.ownsLine, entry.start = true, lineStart
	for entry.start > from {
		above := cutLineEnd(m.text[:entry.start])
		lineStart = startOfLine(above)
		if lineStart < from || !hasComment(above[lineStart:]) {
			break
		}
		entry.start = lineStart
	}
	return entry
}

func (m *measurer) entry(entry *entrySpan, nodes []*yaml.Node, inBlock bool) {
	value := nodes[len(nodes)-1]
	if len(nodes) == 2 {
		if m.sees("? ") {
			m.at++
		}
		m.node(nodes[0])
		m.acceptAfterBlank(":")
	} else if inBlock {
		m.accept("-")
	}
	entry.afterMark = m.at
	span := m.node(value)
	// Without its space, a colon before a comma would be part of the key.
	if !inBlock && IsBlank(value) && m.accept(" ") {
		span.end = m.at
	}
	entry.valueStart, entry.valueEnd, entry.valueInBlock = span.start, span.end, inBlockStyle(value)
}

func (m *measurer) commaAndComment(entry *entrySpan) {
	if m.acceptAfterBlank(",") {
		entry.comma, entry.afterComma = m.at-1, m.at
	}
	if strings.HasPrefix(strings.TrimLeft(m.text[m.at:], inlineSpace), "#") {
		m.skipLine()
	}
}

func (m *measurer) scalar(node *yaml.Node) {
	if node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		m.skipBlank()
		m.at += QuotedLength(m.text[m.at:])
		return
	}
	if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		m.skipBlank()
		m.skipLine()
	}
	// Only white space differs between such a scalar and its text.
	for _, r := range node.Value {
		if strings.ContainsRune(whiteSpace, r) {
			continue
		}
		if distance := strings.IndexRune(m.text[m.at:], r); distance >= 0 {
			m.at += distance + utf8.RuneLen(r)
		}
	}
}

// skipProperties passes a node's anchor and tag.
func (m *measurer) skipProperties(node *yaml.Node) {
	// A tag that is only "!" leaves no trace in the node.
	hasTag := node.Style&yaml.TaggedStyle != 0 || !inBlockStyle(node) && m.sees("!")
	for _, has := range []bool{node.Anchor != "", hasTag} {
		if has {
			m.skipBlank()
			m.skipUntil(whiteSpace + ",]}")
		}
	}
}

// skipCommentsDeeperThan passes the comment lines that are indented to lie within an entry.
func (m *measurer) skipCommentsDeeperThan(column int) {
	for {
		next := *m
		next.accept("\r")
		next.accept("\n")
		lineStart := next.at
		next.skipAny(inlineSpace)
		if !next.sees("#") || next.at-lineStart <= column {
			return
		}
		m.at = next.at
		m.skipLine()
	}
}

// skipBlank passes white space and comments.
func (m *measurer) skipBlank() {
	for m.skipAny(whiteSpace); m.sees("#"); m.skipAny(whiteSpace) {
		m.skipLine()
	}
}

// skipLine stops before the line end.
func (m *measurer) skipLine() {
	m.skipUntil("\r\n")
}

func (m *measurer) skipAny(characters string) {
	m.at = len(m.text) - len(strings.TrimLeft(m.text[m.at:], characters))
}

func (m *measurer) skipUntil(characters string) {
	distance := strings.IndexAny(m.text[m.at:], characters)
	if distance < 0 {
		distance = len(m.text) - m.at
	}
	m.at += distance
}

func (m *measurer) sees(text string) bool {
	return strings.HasPrefix(m.text[m.at:], text)
}

func (m *measurer) accept(text string) bool {
	seen := m.sees(text)
	if seen {
		m.at += len(text)
	}
	return seen
}

// acceptAfterBlank moves only if text comes next.
func (m *measurer) acceptAfterBlank(text string) bool {
	next := *m
	next.skipBlank()
	seen := next.accept(text)
	if seen {
		m.at = next.at
	}
	return seen
}

func endsLine(text string) bool {
	return strings.HasSuffix(text, "\n") || strings.HasSuffix(text, "\r")
}

func cutLineEnd(text string) string {
	return strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r")
}

// startOfLine finds the last line of text, which a byte order mark is no part of.
func startOfLine(text string) int {
	line := text[strings.LastIndexAny(text, "\r\n")+1:]
	return len(text) - len(strings.TrimLeft(line, "\ufeff"))
}

// columnAt counts from 0.
func columnAt(text string, at int) int {
	return utf8.RuneCountInString(text[startOfLine(text[:at]):at])
}

// hasComment is for text that holds no scalar.
func hasComment(gap string) bool {
	return strings.Contains(gap, "#")
}

func bracketsOf(node *yaml.Node) (opening, closing string) {
	if node.Kind == yaml.MappingNode {
		return "{", "}"
	}
	return "[", "]"
}
