package yamltext

import (
	"cmp"
	"strings"

	"gopkg.in/yaml.v3"
)

const indentStep = 2

func (f *File) print() string {
	return f.text[:f.rootStart] + f.printNode(f.root, f.isJSON, 0) + f.text[f.rootEnd:]
}

// printNode indents a new block to column indent, except for its first line.
func (f *File) printNode(node *yaml.Node, inFlow bool, indent int) string {
	span := f.spans[node]
	isCollection := node.Kind == yaml.SequenceNode || node.Kind == yaml.MappingNode
	switch {
	case isCollection:
		return f.printCollection(node, inFlow, indent)
	case span != nil:
		return f.text[span.start:span.end]
	}
	return f.printScalar(node, inFlow)
}

// collectionPrinter lays a collection's entries, as they are now, between the
// gaps that it had. A comment in a gap belongs to no entry, so it always stays.
type collectionPrinter struct {
	*File
	node   *yaml.Node
	span   *nodeSpan
	inFlow bool
	indent string

	out         strings.Builder
	atLineStart bool
	inComment   bool
	// nextGap is the first that is neither written nor dropped. Gap i comes before the file's entry i.
	nextGap int
}

func (f *File) printCollection(node *yaml.Node, inFlow bool, indent int) string {
	p := collectionPrinter{File: f, node: node, span: cmp.Or(f.spans[node], &nodeSpan{})}
	p.inFlow = inFlow || !inBlockStyle(node)
	opening, closing := f.text[p.span.start:p.span.open], f.text[p.span.close:p.span.end]
	wasBlock := node.Style&yaml.FlowStyle == 0 && len(p.span.entries) > 0
	if wasBlock && len(node.Content) == 0 {
		opening, closing = bracketsOf(node)
		p.write(opening + closing)
		p.writeCommentGaps(len(p.span.entries))
		return strings.TrimRight(p.out.String(), whiteSpace)
	}
	if f.spans[node] == nil && p.inFlow {
		opening, closing = bracketsOf(node)
	}
	p.indent = p.entryIndent(indent)
	p.write(opening)
	p.atLineStart = wasBlock && p.span.entries[0].ownsLine
	p.writeEntries()
	return p.out.String() + closing
}

func (p *collectionPrinter) entryIndent(columnIfNew int) string {
	for _, entry := range p.span.entries {
		if entry.ownsLine {
			return p.text[startOfLine(p.text[:entry.head]):entry.head]
		}
		if !p.inFlow {
			return strings.Repeat(" ", columnAt(p.text, entry.head))
		}
	}
	return strings.Repeat(" ", columnIfNew)
}

func (p *collectionPrinter) writeEntries() {
	entries, old := entriesOf(p.node), p.span.entries
	endsInComma := len(old) > 0 && old[len(old)-1].comma < old[len(old)-1].afterComma
	if len(old) > 0 {
		p.write(p.gap(0))
		p.nextGap = 1
	}
	for i, nodes := range entries {
		entry, isOld := p.entries[nodes[0]]
		stays := isOld && !entry.moved
		switch {
		case stays && p.writeCommentGaps(entry.index+1), i == 0:
		case stays && entry.index > 0:
			p.write(p.gap(entry.index))
		default:
			p.write(p.usualGap(entries[i-1][0], nodes[0]))
		}
		comma := ""
		if p.inFlow && (i < len(entries)-1 || endsInComma) {
			comma = ","
		}
		if !isOld {
			p.writeEntry(p.printNewEntry(nodes)+comma, false)
			continue
		}
		comment := p.text[entry.afterComma:entry.end]
		p.writeEntry(p.printOldEntry(entry, nodes)+comma+comment, entry.ownsLine)
		p.inComment = comment != ""
	}
	p.writeLastGap()
}

func (p *collectionPrinter) writeEntry(text string, isIndented bool) {
	if p.inComment {
		p.write(p.lineEnd)
	}
	if p.atLineStart && !isIndented {
		text = p.indent + text
	} else if !p.atLineStart {
		text = strings.TrimLeft(text, inlineSpace)
	}
	p.write(text)
}

func (p *collectionPrinter) writeLastGap() {
	last := len(p.span.entries)
	if p.writeCommentGaps(last) && !p.inFlow {
		text := strings.TrimRight(p.out.String(), whiteSpace)
		p.out.Reset()
		p.write(text)
	}
	gap := p.gap(last)
	if len(p.node.Content) == 0 && last > 0 && !hasComment(gap) {
		return
	}
	p.write(gap)
	if p.inComment {
		p.write(p.lineEnd + p.indent)
	}
}

// writeCommentGaps passes the gaps before limit, and writes those that hold a comment.
func (p *collectionPrinter) writeCommentGaps(limit int) (wrote bool) {
	for ; p.nextGap < limit; p.nextGap++ {
		gap := p.gap(p.nextGap)
		if !hasComment(gap) {
			continue
		}
		if p.atLineStart {
			gap = strings.TrimLeft(gap, "\r\n")
		}
		p.write(gap)
		wrote = true
	}
	return wrote
}

func (p *collectionPrinter) gap(i int) string {
	start, end := p.span.open, p.span.close
	if i > 0 {
		start = p.span.entries[i-1].end
	}
	if i < len(p.span.entries) {
		end = p.span.entries[i].start
	}
	return p.text[start:end]
}

// usualGap separates two entries that were not neighbours, the way that the last two were.
func (p *collectionPrinter) usualGap(before, after *yaml.Node) string {
	last := len(p.span.entries) - 1
	isList := p.node.Kind == yaml.SequenceNode
	switch {
	case p.inFlow && (last < 0 || !p.span.entries[last].ownsLine):
		return " "
	case p.inFlow || !isList:
		return p.lineEnd
	case last > 0 && endsLine(cutLineEnd(p.gap(last))), last <= 0 && inBlockStyle(before) && inBlockStyle(after):
		return p.lineEnd + p.lineEnd
	}
	return p.lineEnd
}

func (p *collectionPrinter) write(text string) {
	if text == "" || p.inComment && strings.Trim(text, inlineSpace) == "" {
		return
	}
	p.out.WriteString(text)
	p.atLineStart, p.inComment = endsLine(text), false
}

func (p *collectionPrinter) printNewEntry(nodes []*yaml.Node) string {
	switch {
	case len(nodes) == 2:
		return p.printNode(nodes[0], p.inFlow, 0) + ":" + p.printAfterMark(nodes[1], "")
	case p.inFlow:
		return p.printValue(nodes[0])
	}
	return "-" + p.printAfterMark(nodes[0], "")
}

// printOldEntry prints up to the comma, with the value as it is now.
func (p *collectionPrinter) printOldEntry(entry entrySpan, nodes []*yaml.Node) string {
	value := nodes[len(nodes)-1]
	head := p.text[entry.start:entry.afterMark]
	before, after := p.text[entry.afterMark:entry.valueStart], p.text[entry.valueEnd:entry.comma]
	isBlock := !p.inFlow && inBlockStyle(value)
	isKept := p.spans[value] != nil && isBlock == entry.valueInBlock
	wasWritten := strings.TrimSpace(p.text[entry.valueStart:entry.valueEnd]) != ""
	if isKept || wasWritten && !isBlock && !entry.valueInBlock {
		if !isKept && before == "" && strings.HasSuffix(head, ":") && !p.isJSON {
			before = " "
		}
		return head + before + p.printValue(value) + after
	}
	if len(nodes) == 2 && !strings.HasSuffix(head, ":") {
		head += ":"
	}
	return head + p.printAfterMark(value, strings.TrimRight(before, whiteSpace)+after)
}

// printAfterMark prints what follows a dash or colon, with comments at the end of the first line.
func (p *collectionPrinter) printAfterMark(value *yaml.Node, comments string) string {
	text := p.printValue(value)
	if !p.inFlow && inBlockStyle(value) && p.node.Kind == yaml.MappingNode {
		return comments + p.lineEnd + p.indent + strings.Repeat(" ", indentStep) + text
	}
	firstLine := strings.IndexAny(text, "\r\n")
	if firstLine < 0 {
		firstLine = len(text)
	}
	return " " + text[:firstLine] + comments + text[firstLine:]
}

func (p *collectionPrinter) printValue(value *yaml.Node) string {
	return p.printNode(value, p.inFlow, len(p.indent)+indentStep)
}
