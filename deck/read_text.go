package deck

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

// YAML writers wrap long texts near column 80; a shorter line that runs on
// into the next has lost that line's dash.
const wrappedLineWidth = 70

var (
	// After a text: "#5" or "# of keys?" was meant as part of it, "# 5" may have been.
	lostTail     = regexp.MustCompile(`^(?: #[^\s#]|\s+#\d| # of\b)`)
	doubtfulTail = regexp.MustCompile(`^ # \d+\s*$`)
	trueComment  = regexp.MustCompile(`\s+#(?:\s.*)?$`)
)

func quoted(text string) string {
	return code(strconv.Quote(text))
}

// typedAt is what the author typed from a node to the end of its line.
func (r *reader) typedAt(node *yaml.Node) string {
	typed := r.lines.From(node.Line, node.Column)
	return strings.TrimSpace(trueComment.ReplaceAllString(typed[:min(len(typed), 4*maxTextRunes)], ""))
}

// text gives a value as its author typed it. Where YAML would change it, the
// error shows how to write it, and the text given is what was likely meant.
func (r *reader) text(node *yaml.Node, what string, limit int) string {
	if node.Kind != yaml.ScalarNode {
		return r.reportNotText(node, what)
	}
	if meant, trapped := r.checkScalar(node); trapped {
		return meant
	}
	text := strings.TrimSpace(node.Value)
	if len(text) > limit && utf8.RuneCountInString(text) > limit {
		r.errorOn(node, ruleLimit, fmt.Sprintf("%s has %d characters, over the limit of %d; shorten it", what, utf8.RuneCountInString(text), limit))
		return string([]rune(text)[:limit])
	}
	return text
}

func (r *reader) requiredText(node *yaml.Node, what string, limit int) string {
	before := len(r.problems)
	text := r.text(node, what, limit)
	if text == "" && len(r.problems) == before {
		r.errorOn(node, ruleEmpty, what+" is empty; fill it in, or remove it")
	}
	return text
}

func (r *reader) optionalText(f field) string {
	if yamltext.IsAbsent(f.value) && !yamltext.IsBlank(f.value) {
		return ""
	}
	return r.text(f.value, code(f.key), maxTextRunes)
}

func (r *reader) reportNotText(node *yaml.Node, what string) string {
	if spansLines(node, node.Line) || node.Kind == yaml.SequenceNode && node.Style == 0 {
		r.errorOn(node, ruleStructure, what+" is one text, not a list or keys; check the indentation, or put the text in double quotes")
		return ""
	}
	meant := r.typedAt(node)
	if node.Kind == yaml.MappingNode && node.Style&yaml.FlowStyle != 0 && !strings.HasPrefix(meant, "{") {
		meant = node.Content[0].Value + ": " + node.Content[1].Value
	}
	r.errorNeedsQuotes(node, "YAML reads the colon or brackets here as structure, not as text; write "+quoted(meant), meant)
	return meant
}

func spansLines(node *yaml.Node, line int) bool {
	return node.Line != line && !yamltext.IsBlank(node) ||
		slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return spansLines(child, line) })
}

// checkScalar compares a scalar with the source, to see what YAML took from it.
func (r *reader) checkScalar(node *yaml.Node) (meant string, trapped bool) {
	typed := r.lines.From(node.Line, node.Column)
	if typed == "" || node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && node.Anchor == "" {
		return "", false
	}
	if typed[0] == '&' || typed[0] == '!' && !strings.HasPrefix(typed, "!!str ") {
		meant = r.typedAt(node)
		cause := "YAML drops a first word that starts with " + code(typed[:1]) + " (an anchor or tag)"
		r.errorNeedsQuotes(node, cause+"; write "+quoted(meant), meant)
		return meant, true
	}
	tail, onOneLine := strings.CutPrefix(typed, node.Value)
	if node.Style != 0 || !onOneLine {
		return r.checkRunOn(node, typed)
	}
	if !strings.HasPrefix(strings.TrimLeft(tail, " \t"), "#") {
		return "", false
	}
	meant = strings.TrimSpace(node.Value + tail)
	advice := "YAML takes everything from the `#` on as a comment; write " + quoted(meant)
	if lostTail.MatchString(tail) {
		r.errorNeedsQuotes(node, advice+", or put two spaces before and one after the `#` if it is a comment", meant)
		return meant, true
	}
	if doubtfulTail.MatchString(tail) {
		r.warnOn(node, ruleSplit, advice+", or put two spaces before the `#` if it is a comment")
	}
	return "", false
}

// checkRunOn finds a text that has swallowed the list entry on the next line.
func (r *reader) checkRunOn(node *yaml.Node, typed string) (meant string, trapped bool) {
	isQuoted := node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
	if node.Style&yaml.TaggedStyle != 0 || isQuoted && yamltext.QuotedLength(typed) > 0 {
		return "", false
	}
	next := node.Line + 1
	for next < r.lines.Count() && strings.TrimSpace(r.lines.Line(next)) == "" {
		next++
	}
	nextText := strings.TrimSpace(r.lines.Line(next))
	line := r.lines.Line(node.Line)
	isEntry := strings.TrimSpace(line[:len(line)-len(typed)]) == "-"
	isShort := utf8.RuneCountInString(line) < wrappedLineWidth
	meant = strings.TrimSpace(typed)
	switch hasDash := strings.HasPrefix(nextText, "- "); {
	case isQuoted && isShort && (hasDash || isEntry):
		r.errorOn(node, ruleQuote, "the quote that opens here runs on into the next lines; close it, or write "+quoted(meant))
	case !isQuoted && (hasDash && (isEntry || isShort) || isEntry && isShort):
		nextLine := r.lines.Line(next)
		r.errorAt(Position{r.file, next, yamltext.ColumnOf(nextLine, strings.Index(nextLine, nextText))}, ruleSyntax,
			"YAML joins this line to "+code(meant)+" above it; start it with `- `, lined up with the other entries")
	default:
		return "", false
	}
	return meant, true
}
