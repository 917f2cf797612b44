package yamltext

import (
	"regexp"
	"strconv"
	"strings"
)

// repair is a guess at how a line was meant.
type repair struct {
	line, message string
	// doubtful is set for a change that makes almost any line parse.
	doubtful bool
}

const indentMarks = " \t\u00a0\u3000"

var (
	// A line is its indent, perhaps "- " and "key: ", and a value.
	lineShape = regexp.MustCompile(`^(\s*(?:- +)?)((?i:[a-z_]+): +)?(\S.*?)(?:\s+# .*)?\s*$`)
	tightDash = regexp.MustCompile(`^( *)-([^\s-].*)`)
	bullet    = regexp.MustCompile(`^( *)([–—−•·*+]|\d+[.)])\s+(.*)`)
	entryLead = regexp.MustCompile(`^ *(?:- +)?`)
)

// repairsOf gives the ways in which a line may be wrong, the likeliest first.
// indents are those of the lines around it.
func (s *Schema) repairsOf(line string, indents []int) (repairs []repair) {
	guesses := []func(string) repair{
		repairPasted, repairDash, s.repairColon, s.repairUnclosed, s.repairBrackets, s.repairQuotes, s.repairBareName,
	}
	for _, guess := range guesses {
		if m := guess(line); m.line != "" && m.line != line {
			repairs = append(repairs, m)
		}
	}
	text := strings.TrimLeft(line, indentMarks)
	for _, indent := range indents {
		spaces := strings.Repeat(" ", indent)
		if spaces+text != line {
			repairs = append(repairs, repairIndent(line, spaces))
		}
	}
	for _, indent := range indents {
		if !strings.HasPrefix(text, "- ") {
			repairs = append(repairs, repair{strings.Repeat(" ", indent) + "- " + text,
				"this entry has no dash; write " + Code("- "+text) + ", indented " + spacesInWords(indent), true})
		}
	}
	return repairs
}

func spacesInWords(n int) string {
	if n == 1 {
		return "1 space"
	}
	return strconv.Itoa(n) + " spaces"
}

func repairIndent(line, spaces string) repair {
	text := strings.TrimLeft(line, indentMarks)
	cause := "this line does not fit the lines around it"
	if indent := line[:len(line)-len(text)]; strings.Contains(indent, "\t") {
		cause = "this line is indented with a tab, which YAML does not allow"
	} else if strings.Trim(indent, " ") != "" {
		cause = "this line is indented with no-break spaces, as pasted from a web page"
	}
	return repair{spaces + text, cause + "; indent it " + spacesInWords(len(spaces)), true}
}

var spaceAfterMark = strings.NewReplacer(":\u00a0", ": ", "-\u00a0", "- ", "-\t", "- ")

func repairPasted(line string) repair {
	if strings.HasPrefix(line, "```") {
		return repair{line: "#", message: "this is a Markdown code fence, copied along with the deck; delete the line"}
	}
	return repair{line: spaceAfterMark.Replace(line),
		message: "a tab or no-break space follows the dash or colon, as in pasted text; retype it as an ordinary space"}
}

func repairDash(line string) repair {
	if parts := tightDash.FindStringSubmatch(line); parts != nil {
		return repair{line: parts[1] + "- " + parts[2], message: "a list entry needs a space after its dash; write " + Code("- "+parts[2])}
	}
	if parts := bullet.FindStringSubmatch(line); parts != nil {
		return repair{line: parts[1] + "- " + parts[3],
			message: "a list entry starts with a plain dash, not " + Code(parts[2]) + "; write " + Code("- "+parts[3])}
	}
	return repair{}
}

func (s *Schema) repairColon(line string) repair {
	lead := entryLead.FindString(line)
	key, value := s.CutKey(line[len(lead):])
	// "- Source Code" is a film.
	if key == "" || strings.HasPrefix(line[len(lead):]+" ", key+": ") || strings.Contains(lead, "-") && key != strings.ToLower(key) {
		return repair{}
	}
	repaired := strings.TrimRight(lead+key+": "+value, " ")
	return repair{line: repaired, message: NeedsColon(strings.TrimSpace(repaired))}
}

// cutValue gives no value for a line that has neither a dash nor a known key.
func (s *Schema) cutValue(line string) (lead, value string) {
	parts := lineShape.FindStringSubmatch(line)
	if parts == nil {
		return "", ""
	}
	lead, value = parts[1]+parts[2], parts[3]
	if !s.Knows(strings.TrimRight(parts[2], ": ")) {
		lead, value = parts[1], parts[2]+value
	}
	if strings.TrimSpace(lead) == "" {
		return "", ""
	}
	return lead, value
}

var closers = map[byte]string{'[': "]", '{': "}", '"': `"`}

func (s *Schema) repairUnclosed(line string) repair {
	lead, value := s.cutValue(line)
	if value == "" || closers[value[0]] == "" || strings.Contains(value[1:], closers[value[0]]) {
		return repair{}
	}
	closer := closers[value[0]]
	return repair{line: lead + value + closer, message: "the " + Code(value[:1]) + " here is never closed; add " + Code(closer)}
}

func (s *Schema) repairQuotes(line string) repair {
	lead, value := s.cutValue(line)
	if value == "" || syntaxErrorOf("k: "+value) == nil {
		return repair{}
	}
	repaired := lead + strconv.Quote(WithoutOuterQuotes(value))
	return repair{line: repaired, message: "YAML cannot read this text without quotes of its own; write " + Code(strings.TrimSpace(repaired))}
}

// repairBareName is for a bare list entry that was given keys on the line below.
func (s *Schema) repairBareName(line string) repair {
	lead, value := s.cutValue(line)
	if s.NameKey == "" || !strings.HasSuffix(lead, "- ") || closers[value[0]] == "}" {
		return repair{}
	}
	named := s.NameKey + ": " + value
	return repair{lead + named, "an entry with keys below it needs one for its name too; write " + Code("- "+named), true}
}

var (
	wrappedInQuotes = regexp.MustCompile(`^(?:"(.*)"|'(.*)'|“([^“”]*)”)$`)
	// A quote after a digit is an inch mark.
	halfInQuotes = regexp.MustCompile(`^(?:"([^"]*)|([^"]*[^"\d])")$`)
)

// WithoutOuterQuotes drops quotes that were meant to wrap the whole text.
func WithoutOuterQuotes(value string) string {
	for _, shape := range []*regexp.Regexp{wrappedInQuotes, halfInQuotes} {
		if parts := shape.FindStringSubmatch(value); parts != nil {
			return strings.Join(parts[1:], "")
		}
	}
	return value
}
