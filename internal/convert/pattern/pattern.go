// Package pattern is regexp, compiled at first use. The importers have about a
// hundred patterns, and compiling them at start-up would slow every command.
package pattern

import (
	"regexp"
	"sync"
)

// Regexp has the methods of regexp.Regexp that the importers use.
type Regexp struct {
	compiled func() *regexp.Regexp
}

// New is regexp.MustCompile, put off until the pattern is needed.
func New(expression string) Regexp {
	return Regexp{sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })}
}

// MatchString reports whether text holds a match.
func (r Regexp) MatchString(text string) bool {
	return r.compiled().MatchString(text)
}

// FindString gives the first match, or "".
func (r Regexp) FindString(text string) string {
	return r.compiled().FindString(text)
}

// FindStringSubmatch gives the first match and its groups, or nil.
func (r Regexp) FindStringSubmatch(text string) []string {
	return r.compiled().FindStringSubmatch(text)
}

// FindAllString gives up to n matches, or all if n is negative.
func (r Regexp) FindAllString(text string, n int) []string {
	return r.compiled().FindAllString(text, n)
}

// FindAllStringSubmatch is FindAllString with each match's groups.
func (r Regexp) FindAllStringSubmatch(text string, n int) [][]string {
	return r.compiled().FindAllStringSubmatch(text, n)
}

// ReplaceAllString replaces each match with a template, in which $1 is a group.
func (r Regexp) ReplaceAllString(text, template string) string {
	return r.compiled().ReplaceAllString(text, template)
}

// ReplaceAllStringFunc replaces each match with what replace makes of it.
func (r Regexp) ReplaceAllStringFunc(text string, replace func(string) string) string {
	return r.compiled().ReplaceAllStringFunc(text, replace)
}
