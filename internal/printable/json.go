package printable

import (
	"encoding/json"
	"io"
)

// JSON writes a value indented, as the commands' --json flags do.
func JSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
