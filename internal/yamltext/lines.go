package yamltext

import (
	"strings"
	"unicode/utf8"
)

// Lines finds the text at a line and column. Both start at 1, and columns count characters.
type Lines struct {
	text   string
	starts []int

	// The last look-up, so that a file on one long line is not rescanned for each value.
	lastLine, lastColumn, lastOffset int
}

// IndexLines finds where the lines of a text start.
func IndexLines(text string) *Lines {
	starts := make([]int, 1, strings.Count(text, "\n")+2)
	for line := range strings.Lines(text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	return &Lines{text: text, starts: starts}
}

// Count is the number of lines.
func (x *Lines) Count() int {
	return len(x.starts) - 1
}

// Line gives line n without its line end, or "" if there is no such line.
func (x *Lines) Line(n int) string {
	if n < 1 || n > x.Count() {
		return ""
	}
	return strings.TrimSuffix(x.text[x.starts[n-1]:x.starts[n]], "\n")
}

// through gives the text up to the end of line n.
func (x *Lines) through(n int) string {
	return x.text[:x.starts[n]]
}

// replacing gives the whole text with line n changed.
func (x *Lines) replacing(n int, line string) string {
	return x.through(n-1) + line + "\n" + x.text[x.starts[n]:]
}

// From gives the rest of a line, starting at a column.
func (x *Lines) From(line, column int) string {
	text := x.Line(line)
	if line != x.lastLine {
		x.lastLine, x.lastColumn, x.lastOffset = line, 1, 0
	}
	for ; x.lastColumn < column && x.lastOffset < len(text); x.lastColumn++ {
		_, size := utf8.DecodeRuneInString(text[x.lastOffset:])
		x.lastOffset += size
	}
	for ; x.lastColumn > column && x.lastOffset > 0; x.lastColumn-- {
		_, size := utf8.DecodeLastRuneInString(text[:x.lastOffset])
		x.lastOffset -= size
	}
	return text[x.lastOffset:]
}

// ColumnOf gives the column of the byte at an offset in a line.
func ColumnOf(line string, offset int) int {
	return 1 + utf8.RuneCountInString(line[:offset])
}

// QuotedLength measures the quoted text at the start of typed, with its quotes. It is 0 if they never close.
func QuotedLength(typed string) int {
	for i := 1; i < len(typed); i++ {
		switch quote := typed[0]; {
		case quote == '"' && typed[i] == '\\', quote == '\'' && strings.HasPrefix(typed[i:], "''"):
			i++
		case typed[i] == quote:
			return i + 1
		}
	}
	return 0
}
