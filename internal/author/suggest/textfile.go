package suggest

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/antedeck/antedeck/deck"
)

// Each of these takes a byte order mark as one more character, and so keeps it.
var encodings = []encoding.Encoding{
	unicode.UTF8, charmap.Windows1252,
	unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
}

// textFile carries edits to a file's text back to its bytes.
type textFile struct {
	encoding encoding.Encoding
	// text is as the deck reader sees it. exact has the file's own marks and line ends.
	text, exact string
}

// edit replaces the bytes of a text from start up to end.
type edit struct {
	start, end int
	text       string
}

func readTextFile(data []byte) (*textFile, error) {
	text, err := deck.DecodeText(data)
	if err != nil {
		return nil, err
	}
	for _, candidate := range encodings {
		exact, decodeErr := candidate.NewDecoder().Bytes(data)
		again, encodeErr := candidate.NewEncoder().Bytes(exact)
		if decodeErr != nil || encodeErr != nil || !bytes.Equal(again, data) {
			continue
		}
		if tidy, err := deck.DecodeText(exact); err == nil && tidy == text && !bytes.Contains(exact, []byte{0}) {
			return &textFile{candidate, text, string(exact)}, nil
		}
	}
	return nil, errors.New("the file's encoding cannot be kept")
}

func (f *textFile) canHold(text string) bool {
	_, err := f.encoding.NewEncoder().String(text)
	return err == nil
}

// exactOffset finds a place of text in exact.
func (f *textFile) exactOffset(offset int) int {
	at := len(f.exact) - len(strings.TrimLeft(f.exact, "\ufeff"))
	for range offset {
		if strings.HasPrefix(f.exact[at:], "\r\n") {
			at++
		}
		at++
	}
	return at
}

// lineEndNear is the line end that comes next or, on the last line, came last.
func (f *textFile) lineEndNear(at int) string {
	if next := strings.IndexAny(f.exact[at:], "\r\n"); next >= 0 {
		at += next
	} else if at = strings.LastIndexAny(f.exact, "\r\n"); at < 0 {
		return "\n"
	}
	if strings.Contains(f.exact[max(0, at-1):min(len(f.exact), at+2)], "\r\n") {
		return "\r\n"
	}
	return f.exact[at : at+1]
}

// with gives the file's bytes after edits that are in order and do not overlap.
func (f *textFile) with(edits []edit) ([]byte, error) {
	edited := f.exact
	for _, e := range slices.Backward(edits) {
		start := f.exactOffset(e.start)
		edited = edited[:start] + strings.ReplaceAll(e.text, "\n", f.lineEndNear(start)) + edited[f.exactOffset(e.end):]
	}
	return f.encoding.NewEncoder().Bytes([]byte(edited))
}
