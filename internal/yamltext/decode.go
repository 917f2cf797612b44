package yamltext

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Decoded is a file's text.
type Decoded struct {
	// Text is UTF-8 with "\n" line ends and no byte order mark.
	Text string
	// Encoding is the file's. It takes a byte order mark as one more character, and so keeps it.
	Encoding encoding.Encoding
	// exact has the file's own byte order mark and line ends.
	exact string
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

	// What UTF-8's accented letters and curly quotes look like in Windows-1252.
	utf8InWestern = regexp.MustCompile(`[ÃÄÅ][\x{A0}-\x{BF}]|â€`)
	// Western words have few accents in a row; other code pages read as nothing else.
	otherCodePage = regexp.MustCompile(`[\x{C0}-\x{FF}][^\x00-\x7F\x{A0}]{3,}[\x{C0}-\x{FF}]|\x{FFFD}|[\x{80}-\x{9F}]`)
)

// Decode reads UTF-8, UTF-16 and Windows-1252, with or without a byte order mark. Its error is a Fault.
func Decode(data []byte) (Decoded, error) {
	exact, from, err := decodeBytes(data)
	if err != nil {
		return Decoded{}, err
	}
	text := strings.TrimRight(strings.TrimLeft(exact, "\ufeff"), "\x1a")
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	if at := strings.IndexByte(text, 0); at >= 0 {
		return Decoded{}, errorAtOffset(text, at, "the file holds binary data")
	}
	return Decoded{text, from, exact}, nil
}

// IsGuess reports whether the text was read as Windows-1252, which other code pages can pass for.
func (d Decoded) IsGuess() bool {
	return d.Encoding == charmap.Windows1252
}

// decodeBytes finds damage by the U+FFFD that these decoders write for it. They never fail.
func decodeBytes(data []byte) (string, encoding.Encoding, error) {
	if wide := wideEncoding(data); wide != nil {
		decoded, _ := wide.NewDecoder().Bytes(data)
		if at := bytes.IndexRune(decoded, utf8.RuneError); at >= 0 {
			return "", nil, errorAtOffset(string(decoded), at, "the file is UTF-16 that is damaged or cut short")
		}
		return string(decoded), wide, nil
	}
	if utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return string(data), unicode.UTF8, nil
	}
	decoded, _ := charmap.Windows1252.NewDecoder().Bytes(data)
	text := string(decoded)
	if bytes.HasPrefix(data, []byte("\ufeff")) || utf8InWestern.MatchString(text) {
		_, valid, _ := transform.Bytes(encoding.UTF8Validator, data)
		return "", nil, errorAtOffset(string(data), valid, "the file mixes UTF-8 with another encoding")
	}
	if at := otherCodePage.FindStringIndex(text); at != nil {
		return "", nil, errorAtOffset(text, at[0], "the file's encoding is not UTF-8, UTF-16 or Windows-1252")
	}
	return text, charmap.Windows1252, nil
}

// wideEncoding knows UTF-16 by its mark, or by the zero halves of ASCII letters.
func wideEncoding(data []byte) encoding.Encoding {
	head := data[:min(len(data), 512)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostlyZero := func(side int) bool { return zeros[side] > len(head)/8 && zeros[1-side] <= zeros[side]/8 }
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE, 0, 0}):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0, 0, 0xFE, 0xFF}):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), mostlyZero(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case mostlyZero(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func errorAtOffset(text string, offset int, cause string) error {
	line := 1 + strings.Count(text[:offset], "\n")
	return Fault{Line: line, Column: 1, Rule: badEncoding, Message: cause + "; save it as plain text in UTF-8"}
}
