package yamltext

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// MaxSeparators limits a file's lines and its marks together. Each may start a
// node, and yaml.v3 needs some hundreds of bytes for one.
const MaxSeparators = 2_500_000

var marks = []string{",", ":", "- ", "? ", "[", "{"}

// Each repaired line costs a few more parses, so repairing stops after this much text.
const (
	repairBudgetBytes = 8 << 20
	maxRepairs        = 50
)

// Parsed is what could be made of a text.
type Parsed struct {
	// Roots has a node for each document that holds anything. It is empty after a fault with no repair.
	Roots []*yaml.Node
	// Lines is the text that Roots came from, with its repairs.
	Lines  *Lines
	Faults []Fault
}

// Parse parses a text. A bad line whose meaning is plain is reported and then
// repaired in memory, so that one run finds the problems after it too.
func (s *Schema) Parse(text string) Parsed {
	if fault, over := checkSize(text); over {
		return Parsed{Lines: IndexLines(""), Faults: []Fault{fault}}
	}
	p := Parsed{Lines: IndexLines(text)}
	p.Faults = checkCharacters(p.Lines)
	if len(p.Faults) > 0 {
		return p
	}
	for repairs := 0; ; repairs++ {
		feed := &lineFeed{text: p.Lines.text}
		roots, err := parseDocuments(feed)
		if err == nil {
			p.Roots = roots
			return p
		}
		fault := s.explain(p.Lines, feed.linesGiven(), err)
		p.Faults = append(p.Faults, fault)
		overBudget := repairs >= maxRepairs || (repairs+1)*len(text) > repairBudgetBytes
		if fault.Repaired == "" || overBudget {
			return p
		}
		p.Lines = IndexLines(p.Lines.replacing(fault.Line, fault.Repaired))
	}
}

// parseDocuments gives the root of each document that holds anything.
func parseDocuments(input io.Reader) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	decoder := yaml.NewDecoder(input)
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return roots, nil
		}
		if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !IsBlank(document.Content[0]) {
			roots = append(roots, document.Content[0])
		}
	}
}

func syntaxErrorOf(text string) error {
	_, err := parseDocuments(strings.NewReader(text))
	return err
}

func checkSize(text string) (fault Fault, over bool) {
	count, n := 0, 0
	for line := range strings.Lines(text) {
		n++
		count++
		for _, mark := range marks {
			count += strings.Count(line, mark)
		}
		if count > MaxSeparators {
			message := fmt.Sprintf("here the file passes the limit of %d commas and lines, "+
				"counting colons, dashes and brackets too; split it into smaller files", MaxSeparators)
			return Fault{Line: n, Column: 1, Rule: pastLimit, Message: message}, true
		}
	}
	return Fault{}, false
}

// checkCharacters reports what yaml.v3 would refuse without naming a line,
// and the rare line breaks that it would count but editors do not.
func checkCharacters(lines *Lines) (faults []Fault) {
	const most = 1000
	for n := 1; n <= lines.Count() && len(faults) <= most; n++ {
		line := lines.Line(n)
		if at := strings.IndexFunc(line, isForbidden); at >= 0 {
			c, _ := utf8.DecodeRuneInString(line[at:])
			message := "the control character " + strconv.QuoteRuneToASCII(c) + " cannot stand in YAML; delete it"
			faults = append(faults, Fault{Line: n, Column: ColumnOf(line, at), Rule: badEncoding, Message: message})
		}
	}
	return faults
}

func isForbidden(c rune) bool {
	if c >= ' ' && c < 0x7F || c == '\t' {
		return false
	}
	return unicode.IsControl(c) || strings.ContainsRune("\u2028\u2029\uFFFE\uFFFF", c)
}
