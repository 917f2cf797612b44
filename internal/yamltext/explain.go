package yamltext

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

const (
	unclosedQuote = "found unexpected end of stream"
	// The search for a repair tries entries of at most this size, and stops after parsing this much.
	maxTrialBytes    = 32 << 10
	trialBudgetBytes = 1 << 20
)

var conflictMarker = regexp.MustCompile(`^(?:<{7}|={7}|>{7})`)

// explain looks only at the lines shortly before those where parsing stopped,
// if they fail by themselves, since finding the true line takes several more parses.
func (s *Schema) explain(lines *Lines, linesRead int, err error) Fault {
	const linesBack = 2000
	if linesRead <= linesBack {
		return s.explainSyntax(lines, linesRead, err)
	}
	near := s.excerpt(lines, s.nextEntry(lines, linesRead-linesBack, -1), linesRead)
	feed := &lineFeed{text: near.text}
	_, nearErr := parseDocuments(feed)
	if nearErr == nil || !haveSameCause(err, nearErr) {
		return s.explainSyntax(lines, linesRead, err)
	}
	fault := s.explainSyntax(near.Lines, feed.linesGiven(), nearErr)
	fault.Line += near.skipped
	return fault
}

func haveSameCause(a, b error) bool {
	_, first := splitYAMLError(a)
	_, second := splitYAMLError(b)
	return first == second
}

func (s *Schema) explainSyntax(lines *Lines, linesRead int, err error) Fault {
	n, cause := splitYAMLError(err)
	if strings.Contains(cause, "exceeded max depth") {
		message := "lists and mappings are nested thousands deep; remove the extra brackets or indentation"
		return Fault{Line: linesRead, Column: 1, Rule: pastLimit, Message: message}
	}
	if cause != unclosedQuote {
		n = firstFailingLine(lines, linesRead, err)
		if err := syntaxErrorOf(lines.through(n - 1)); err != nil {
			if opened, earlier := splitYAMLError(err); earlier == unclosedQuote {
				n, cause = min(opened, n), earlier
			}
		}
	}
	n = min(n, lines.Count())
	line := lines.Line(n)
	if conflictMarker.MatchString(line) {
		message := "a merge conflict's marker is left here; keep one side and delete the markers"
		return Fault{Line: n, Column: 1, Rule: badSyntax, Message: message}
	}
	fault := Fault{Line: n, Column: firstColumn(line), Rule: badSyntax, Message: generalAdvice(line, cause)}
	if near := s.entriesAround(lines, n); len(near.text) <= maxTrialBytes {
		if at, best := s.bestRepair(near.Lines, n-near.skipped); best.line != "" {
			fault.Line, fault.Message, fault.Repaired = at+near.skipped, best.message, best.line
			fault.Column = firstDifference(near.Line(at), best.line)
		}
	}
	return fault
}

// bestRepair tries repairs on the line where parsing failed and those before it,
// since a slip often shows only later. The best leaves the fewest problems.
func (s *Schema) bestRepair(lines *Lines, failed int) (at int, best repair) {
	fewest, indents, spent := unfit, indentsOf(lines), 0
	for n := failed; n >= 1 && fewest != stillBroken && spent < trialBudgetBytes; n-- {
		if isBlankLine(lines.Line(n)) {
			continue
		}
		for _, m := range s.repairsOf(lines.Line(n), indents) {
			spent += len(lines.text)
			if left := s.problemsLeft(lines, n, m, failed); left < fewest {
				fewest, at, best = left, n, m
			}
			if fewest == 0 {
				return at, best
			}
		}
	}
	return at, best
}

// Counts of problems, for a repair that is wrong and one that only gets past its own line.
const unfit, stillBroken = math.MaxInt, math.MaxInt - 1

func (s *Schema) problemsLeft(lines *Lines, n int, m repair, failed int) int {
	repaired := IndexLines(lines.replacing(n, m.line))
	roots, err := parseDocuments(strings.NewReader(repaired.text))
	if err != nil || len(roots) == 0 || roots[0].Kind == yaml.ScalarNode {
		// A later line may have a slip of its own.
		if !m.doubtful && n == failed && syntaxErrorOf(repaired.through(n)) == nil {
			return stillBroken
		}
		return unfit
	}
	if s.Problems == nil {
		return 0
	}
	problems, readable := s.Problems(roots[0], repaired)
	isNear := func(line int) bool { return line >= n && line <= failed }
	if !readable || m.doubtful && slices.ContainsFunc(problems, isNear) {
		return unfit
	}
	return len(problems)
}

// indentsOf gives the indents that the lines use, or start after a dash, the commonest first.
func indentsOf(lines *Lines) (indents []int) {
	const most = 6
	uses := map[int]int{}
	for n := 1; n <= lines.Count(); n++ {
		line := lines.Line(n)
		for _, indent := range []int{firstColumn(line) - 1, len(entryLead.FindString(line))} {
			if uses[indent]++; uses[indent] == 1 {
				indents = append(indents, indent)
			}
		}
	}
	slices.SortStableFunc(indents, func(a, b int) int { return cmp.Compare(uses[b], uses[a]) })
	return indents[:min(len(indents), most)]
}

func firstColumn(line string) int {
	return 1 + len(line) - len(strings.TrimLeft(line, " "))
}

func firstDifference(line, repaired string) int {
	typed, meant := []rune(line), []rune(repaired)
	same := 0
	for same < min(len(typed), len(meant)) && typed[same] == meant[same] {
		same++
	}
	return max(same+1, firstColumn(line))
}

func isBlankLine(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// generalAdvice is for a fault that no change to one line puts right.
func generalAdvice(line, cause string) string {
	switch indent := line[:len(line)-len(strings.TrimLeft(line, indentMarks))]; {
	case strings.Contains(indent, "\t"):
		return "this line is indented with a tab, which YAML does not allow; use spaces"
	case strings.Trim(indent, " ") != "":
		return "this line is indented with no-break spaces, as pasted from a web page; retype them as ordinary spaces"
	case strings.Contains(cause, "unknown anchor"):
		return "a text that starts with `*` reads as a YAML alias, which decks do not use; put the text in double quotes"
	case cause == unclosedQuote:
		return "a quote opens here and never closes; close it, or put the whole text in double quotes"
	case strings.Contains(cause, "','"), strings.Contains(cause, "node content"), strings.Contains(cause, "any token"):
		return "YAML cannot read this (" + cause + "); check the indentation, that each `[` and `{` is closed, " +
			"and that a text inside them is in double quotes if it has punctuation"
	case strings.Contains(cause, "expected ':'"):
		return "this line is neither `key: value` nor a list entry; add the colon, or `- ` in front"
	case strings.Contains(cause, "expected key"), strings.Contains(cause, "'-' indicator"), strings.Contains(cause, "not allowed in this context"):
		return "this line does not fit the lines above it; indent it like the keys or entries that it belongs with"
	}
	return "YAML cannot read this (" + cause + "); check the indentation, and put text with punctuation in double quotes"
}
