package yamltext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	keyInBraces = regexp.MustCompile(`(?:^|[\s,{])([a-z_]+)(?:\s*[:;]| \[)`)
	listEntry   = regexp.MustCompile(`\s*(?:"[^"]*"|[^,])+`)
)

// repairBrackets writes a one-line { } or [ ] afresh from its keys and texts,
// which puts right whichever bracket, comma or quote was at fault.
func (s *Schema) repairBrackets(line string) repair {
	lead, value := s.cutValue(line)
	key, _ := s.CutKey(strings.TrimLeft(lead, " -"))
	switch {
	case strings.HasPrefix(value, "{") && !isAmong(s.ProseKeys, key):
		value = s.rewriteMapping(value)
	case strings.HasSuffix(value, "}") && key != "" && strings.Contains(lead, "-"):
		lead, value = entryLead.FindString(lead), s.rewriteMapping(key+": "+value)
	case isAmong(s.ListKeys, key) && strings.ContainsAny(value, "[]"):
		value = rewriteList(value)
	default:
		return repair{}
	}
	if value == "" {
		return repair{}
	}
	return repair{line: lead + value, message: "a bracket, comma or quote is missing here; write " + Code(strings.TrimSpace(lead+value))}
}

// rewriteMapping gives "" for a text that does not start with a key.
func (s *Schema) rewriteMapping(text string) string {
	text = strings.Trim(text, "{}] ")
	if key, value := s.CutKey(text); key != "" {
		text = key + ": " + value
	}
	keys := keyInBraces.FindAllStringSubmatchIndex(text, -1)
	keys = slices.DeleteFunc(keys, func(at []int) bool { return !s.Knows(text[at[2]:at[3]]) })
	if len(keys) == 0 || keys[0][0] != 0 {
		return ""
	}
	pairs := make([]string, len(keys))
	for i, at := range keys {
		end := len(text)
		if i+1 < len(keys) {
			end = keys[i+1][0]
		}
		key, value := text[at[2]:at[3]], strings.Trim(text[at[3]:end], ":;, ")
		if isAmong(s.ListKeys, key) {
			value = rewriteList(value)
		} else {
			value = quoteInBrackets(value)
		}
		if value == "" {
			return ""
		}
		pairs[i] = key + ": " + value
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

// rewriteList gives "" for a list of mappings.
func rewriteList(text string) string {
	if strings.Contains(text, "{") {
		return ""
	}
	entries := listEntry.FindAllString(strings.Trim(text, "[]} "), -1)
	for i, entry := range entries {
		entries[i] = quoteInBrackets(strings.TrimSpace(entry))
	}
	return "[" + strings.Join(entries, ", ") + "]"
}

func quoteInBrackets(text string) string {
	if text != "" && strings.ContainsAny(text[:1], `"'`) && syntaxErrorOf(text) == nil {
		return text
	}
	text = WithoutOuterQuotes(text)
	if text == "" || strings.ContainsAny(text, `,:#?[]{}"`) || strings.ContainsAny(text[:1], "*&!|>'%@`") {
		return strconv.Quote(text)
	}
	return text
}
