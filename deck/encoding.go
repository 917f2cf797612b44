package deck

import "github.com/antedeck/antedeck/internal/yamltext"

// DecodeText turns a file's bytes into UTF-8 with "\n" line ends. It reads
// UTF-8, UTF-16 and Windows-1252, with or without a byte order mark.
func DecodeText(data []byte) (string, error) {
	decoded, err := yamltext.Decode(data)
	return decoded.Text, err
}
