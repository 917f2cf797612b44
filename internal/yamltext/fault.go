package yamltext

import (
	"fmt"
	"strings"
)

// The rules of `check` that a fault can break.
const (
	badEncoding = "encoding"
	badSyntax   = "syntax"
	pastLimit   = "limit"
)

// Fault is a reason that a file cannot be read as it stands, in its author's terms.
type Fault struct {
	Line, Column  int
	Rule, Message string
	// Repaired is the whole line as it was likely meant, or "" if that is not known.
	Repaired string
}

func (f Fault) Error() string {
	return fmt.Sprintf("line %d: %s", f.Line, f.Message)
}

// Code sets an author's text off in a message, cut short if it is long.
func Code(text string) string {
	const most = 160
	count := 0
	for at := range text {
		if count++; count > most {
			text = text[:at] + "…"
			break
		}
	}
	return "`" + strings.ReplaceAll(text, "\n", " ") + "`"
}

// NeedsColon is the advice for a key that runs into its value.
func NeedsColon(repaired string) string {
	return "a key needs a colon and a space after it; write " + Code(repaired)
}
