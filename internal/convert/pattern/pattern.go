// Package pattern is regexp, compiled at first use. The importers have about a
// hundred patterns, and compiling them at start-up would slow every command.
package pattern

import (
	"regexp"
	"strings"
	"sync"
)

// Regexp gives a compiled pattern.
type Regexp func() *regexp.Regexp

// New is a pattern that any of the expressions matches.
func New(expressions ...string) Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(expressions, "|")) })
}

// Any makes an expression of a list of words or phrases, separated by commas.
func Any(list string) string {
	words := strings.Split(list, ",")
	for i, word := range words {
		words[i] = strings.TrimSpace(word)
	}
	return "(?:" + strings.Join(words, "|") + ")"
}

// Words finds any of a list's words in a text, whatever their case.
func Words(list string) Regexp {
	return New(`(?i)\b` + Any(list) + `\b`)
}

// Whole matches a text that is just one of a list's words, whatever their case.
func Whole(list string) Regexp {
	return New(`(?i)^` + Any(list) + `$`)
}

// In reports whether text holds a match.
func (r Regexp) In(text string) bool {
	return r().MatchString(text)
}

// Find gives the first match, or "".
func (r Regexp) Find(text string) string {
	return r().FindString(text)
}

// Groups gives the first match and its groups, or nil.
func (r Regexp) Groups(text string) []string {
	return r().FindStringSubmatch(text)
}

// All gives every match with its groups.
func (r Regexp) All(text string) [][]string {
	return r().FindAllStringSubmatch(text, -1)
}

// Replace replaces each match with a template, in which $1 is a group.
func (r Regexp) Replace(text, template string) string {
	return r().ReplaceAllString(text, template)
}
