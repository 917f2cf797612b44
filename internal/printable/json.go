package printable

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"
)

// NewEncoder writes JSON that is safe on a terminal and still holds every character.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(escaper{w})
	encoder.SetEscapeHTML(false)
	return encoder
}

// JSON writes a value indented, as the commands' --json flags do.
func JSON[T any](w io.Writer, value T) error {
	encoder := NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// escaper escapes the control characters that encoding/json leaves. An Encoder writes a whole value at once.
type escaper struct{ out io.Writer }

func (e escaper) Write(value []byte) (int, error) {
	needsEscape := func(r rune) bool { return r > '~' && (isUnsafe(r) || r == 0xFFFE || r == 0xFFFF) }
	escaped := value
	if bytes.ContainsFunc(value, needsEscape) {
		escaped = nil
		for _, r := range string(value) {
			if needsEscape(r) {
				escaped = fmt.Appendf(escaped, `\u%04x`, r)
			} else {
				escaped = utf8.AppendRune(escaped, r)
			}
		}
	}
	if _, err := e.out.Write(escaped); err != nil {
		return 0, err
	}
	return len(value), nil
}
