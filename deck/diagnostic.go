package deck

import (
	"cmp"
	"fmt"
	"slices"
)

// Position is a place in a file. Lines and columns start at 1, and columns
// count characters. Line is 0 for a card that did not come from a file.
type Position struct {
	File   string
	Line   int
	Column int
}

// String gives file:line:column.
func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Severity says whether a problem stops a card from being used.
type Severity string

// An Error means that a card cannot be stored or judged. The rest is a Warning.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Diagnostic is one problem in a file.
type Diagnostic struct {
	Pos      Position
	Severity Severity
	Rule     string
	// Message says what is wrong and, after a semicolon, how to put it right.
	Message string
	// Fix is nil unless the cure is known.
	Fix *Fix
}

// Fix is a change that cures a problem: Text in place of a span of the file.
type Fix struct {
	// End is just past the span. If it is zero, the span is the one key or
	// value at Start, and Text is what that should say, without YAML's quotes.
	Start, End Position
	Text       string
}

// String gives the diagnostic on one line.
func (d Diagnostic) String() string {
	return fmt.Sprintf("%s: %s: %s [%s]", d.Pos, d.Severity, d.Message, d.Rule)
}

// HasErrors reports whether any of the diagnostics is an Error.
func HasErrors(diagnostics []Diagnostic) bool {
	return slices.ContainsFunc(diagnostics, func(d Diagnostic) bool { return d.Severity == Error })
}

// SortDiagnostics orders diagnostics by file, line and column.
func SortDiagnostics(diagnostics []Diagnostic) {
	slices.SortStableFunc(diagnostics, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Pos.File, b.Pos.File),
			cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Column, b.Pos.Column),
		)
	})
}
