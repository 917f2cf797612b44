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

// escaper relies on an Encoder writing a whole value at once.
type escaper struct{ out io.Writer }

func (e escaper) Write(value []byte) (int, error) {
	if _, err := e.out.Write(Escape(value)); err != nil {
		return 0, err
	}
	return len(value), nil
}

// Escape escapes the unsafe characters that JSON and YAML encoders leave as they are.
// They must stand inside double quotes.
func Escape(encoded []byte) (escaped []byte) {
	if !bytes.ContainsFunc(encoded, needsEscape) {
		return encoded
	}
	for _, r := range string(encoded) {
		if needsEscape(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

func needsEscape(r rune) bool {
	return r > '~' && (isUnsafe(r) || r == 0xFFFE || r == 0xFFFF)
}
