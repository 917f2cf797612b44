package yamltext

import (
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Schema is what a caller knows of its kind of file. It lets a repair tell a
// key from a text with a colon in it. All keys are in lower case.
type Schema struct {
	// Keys are all that the file may have, at any depth.
	Keys []string
	// ListKeys take a list of texts, and ProseKeys a text that may start with a bracket.
	ListKeys, ProseKeys []string
	// SectionKeys are the top-level keys of long lists, whose entries start with one of EntryKeys.
	SectionKeys, EntryKeys []string
	// NameKey, if set, holds the text of a list entry that has more keys.
	NameKey string
	// Problems gives the line of each problem in a tree, so that the best of
	// several repairs can be chosen. With none, the first that parses is best.
	Problems func(root *yaml.Node, lines *Lines) (problems []int, readable bool)
}

var (
	keyAndValue = regexp.MustCompile(`^((?i:[a-z_]+))(?:\s*[:;=：]\s*|\s+|$)(.*)`)
	entryStart  = regexp.MustCompile(`^ *- +\{? ?((?i:[a-z_]+)):`)
	blockKey    = regexp.MustCompile(`^((?i:[a-z_]+)):\s*(?:#.*)?$`)
)

// Knows reports whether a key is one of the file's.
func (s *Schema) Knows(key string) bool {
	return isAmong(s.Keys, key)
}

// CutKey splits a text that starts with a known key, however the two are separated.
func (s *Schema) CutKey(text string) (key, value string) {
	if parts := keyAndValue.FindStringSubmatch(text); parts != nil && s.Knows(parts[1]) {
		return parts[1], parts[2]
	}
	return "", ""
}

func (s *Schema) startsEntry(line string) bool {
	parts := entryStart.FindStringSubmatch(line)
	return parts != nil && isAmong(s.EntryKeys, parts[1])
}

func (s *Schema) startsSection(line string) bool {
	parts := blockKey.FindStringSubmatch(line)
	return parts != nil && isAmong(s.SectionKeys, parts[1])
}

func isAmong(keys []string, key string) bool {
	return slices.Contains(keys, strings.ToLower(key))
}
