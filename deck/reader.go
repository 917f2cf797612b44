package deck

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

// The rules that reading enforces.
const (
	ruleFile         = "file"
	ruleEncoding     = "encoding"
	ruleSyntax       = "syntax"
	ruleLimit        = "limit"
	ruleFormat       = "format"
	ruleStructure    = "structure"
	ruleUnknownKey   = "unknown-key"
	ruleDuplicateKey = "duplicate-key"
	ruleMissingKey   = "missing-key"
	ruleEmpty        = "empty"
	ruleQuote        = "needs-quotes"
	ruleSplit        = "split-text"
	ruleID           = "id"
	ruleNumber       = "number"
	ruleDeckHeader   = "deck-header"
)

var tooDeep = fmt.Sprintf("lists and mappings are nested more than %d deep, which no deck needs; remove the extra brackets or indentation", maxDepth)

var beyondASCII = regexp.MustCompile(`[[:alpha:]]*[^[:ascii:]]\S*`)

// reader walks one file's nodes and collects every problem on the way.
type reader struct {
	file     string
	lines    *yamltext.Lines
	problems []Diagnostic
	// cardsHaveLanguage is set for a file with no deck header to give them one.
	cardsHaveLanguage bool
}

// open decodes and parses a file. The node is nil if nothing can be read.
func open(name string, data []byte, otherKeys ...string) (*reader, File, *yaml.Node) {
	r := &reader{file: name}
	text, readable := r.decode(data)
	if !readable {
		return r, File{Name: name}, nil
	}
	schema := schemaWith(otherKeys...)
	schema.Problems = problemLines
	parsed := schema.Parse(text)
	r.lines = parsed.Lines
	written := yamltext.IndexLines(text)
	for _, fault := range parsed.Faults {
		r.reportFault(fault, written)
	}
	return r, File{Name: name, Text: text}, r.onlyDocument(parsed)
}

func (r *reader) reportFault(fault yamltext.Fault, written *yamltext.Lines) {
	pos := Position{r.file, fault.Line, fault.Column}
	problem := Diagnostic{Pos: pos, Severity: Error, Rule: fault.Rule, Message: fault.Message}
	if fault.Repaired != "" {
		problem.Fix = replacing(Position{r.file, fault.Line, 1}, written.Line(fault.Line), fault.Repaired)
	}
	r.report(problem)
}

func replacing(start Position, old, text string) *Fix {
	end := start
	end.Column += utf8.RuneCountInString(old)
	return &Fix{Start: start, End: end, Text: text}
}

func (r *reader) decode(data []byte) (text string, readable bool) {
	if len(data) > MaxFileBytes {
		r.errorAt(Position{r.file, 1, 1}, ruleLimit, fmt.Sprintf(
			"the file is over the limit of %d MB; split the deck into a folder of smaller files", MaxFileBytes>>20))
		return "", false
	}
	decoded, err := yamltext.Decode(data)
	if fault, failed := errors.AsType[yamltext.Fault](err); failed {
		r.errorAt(Position{r.file, fault.Line, fault.Column}, fault.Rule, fault.Message)
		return "", false
	}
	if decoded.IsGuess() {
		r.warnOfGuessedEncoding(decoded.Text)
	}
	return decoded.Text, true
}

// warnOfGuessedEncoding shows the first word that the guess decides, for the author to compare.
func (r *reader) warnOfGuessedEncoding(text string) {
	at := beyondASCII.FindStringIndex(text)
	lineStart := strings.LastIndexByte(text[:at[0]], '\n') + 1
	pos := Position{r.file, 1 + strings.Count(text[:lineStart], "\n"), yamltext.ColumnOf(text[lineStart:], at[0]-lineStart)}
	r.report(Diagnostic{Pos: pos, Severity: Warning, Rule: ruleEncoding, Message: fmt.Sprintf(
		"the file is not UTF-8, so it was read as Windows-1252, which gives %s here; save it as UTF-8 to be sure of its letters",
		code(text[at[0]:at[1]]))})
}

func (r *reader) onlyDocument(parsed yamltext.Parsed) *yaml.Node {
	if len(parsed.Roots) == 0 {
		if len(parsed.Faults) == 0 {
			r.errorAt(Position{r.file, 1, 1}, ruleStructure,
				"the file is empty; check that it was saved, and that it is the one you meant")
		}
		return nil
	}
	if len(parsed.Roots) > 1 {
		r.errorOn(parsed.Roots[1], ruleStructure,
			"a second YAML document starts here; remove the `---` above it, or give it a file of its own")
	}
	if !r.checkTree(parsed.Roots[0], 1) {
		return nil
	}
	return parsed.Roots[0]
}

// problemLines reads a trial repair of a few cards, which may lack the file's header.
func problemLines(root *yaml.Node, lines *yamltext.Lines) (problems []int, readable bool) {
	r := &reader{lines: lines}
	if root.Kind != yaml.MappingNode || !r.checkTree(root, 1) {
		return nil, false
	}
	var d Deck
	r.document(root, shape{keys: fileShape.keys}, &d, func(f field) { r.header(f.value, &d) })
	for _, problem := range r.problems {
		problems = append(problems, problem.Pos.Line)
	}
	return problems, true
}

// checkTree refuses aliases and deep nesting before anything follows them.
func (r *reader) checkTree(node *yaml.Node, depth int) bool {
	switch {
	case node.Kind == yaml.AliasNode:
		r.errorOn(node, ruleLimit, code("*"+node.Value)+
			" is a YAML alias, which decks do not allow; write the value out, or put it in double quotes if it is text")
		return false
	case depth > maxDepth:
		r.errorOn(node, ruleLimit, tooDeep)
		return false
	}
	for _, child := range node.Content {
		if !r.checkTree(child, depth+1) {
			return false
		}
	}
	return true
}

func (r *reader) pos(node *yaml.Node) Position {
	return Position{r.file, node.Line, node.Column}
}

func (r *reader) report(problem Diagnostic) {
	switch {
	case len(r.problems) < maxProblems:
		r.problems = append(r.problems, problem)
	case len(r.problems) == maxProblems:
		message := fmt.Sprintf("the file has more than %d problems; fix those above to see the rest", maxProblems)
		r.problems = append(r.problems, Diagnostic{Pos: problem.Pos, Severity: Error, Rule: ruleLimit, Message: message})
	}
}

func (r *reader) errorAt(pos Position, rule, message string) {
	r.report(Diagnostic{Pos: pos, Severity: Error, Rule: rule, Message: message})
}

func (r *reader) errorOn(node *yaml.Node, rule, message string) {
	r.errorAt(r.pos(node), rule, message)
}

func (r *reader) errorWithFix(node *yaml.Node, rule, message string, fix *Fix) {
	r.report(Diagnostic{Pos: r.pos(node), Severity: Error, Rule: rule, Message: message, Fix: fix})
}

// errorNeedsQuotes is for a text that stands at node and runs to the end of its line.
func (r *reader) errorNeedsQuotes(node *yaml.Node, message, text string) {
	line := r.lines.Line(node.Line)
	typed := strings.TrimLeft(r.lines.From(node.Line, node.Column), " ")
	before := line[:len(line)-len(typed)]
	var fix *Fix
	// Inside brackets, the rest of the line holds more than this text.
	if !strings.ContainsAny(before, "[{") && strings.HasPrefix(typed, text) {
		start := Position{r.file, node.Line, yamltext.ColumnOf(line, len(before))}
		fix = replacing(start, text, strconv.Quote(text))
	}
	r.errorWithFix(node, ruleQuote, message, fix)
}

func (r *reader) warnOn(node *yaml.Node, rule, message string) {
	r.report(Diagnostic{Pos: r.pos(node), Severity: Warning, Rule: rule, Message: message})
}

func code(text string) string {
	return yamltext.Code(text)
}
