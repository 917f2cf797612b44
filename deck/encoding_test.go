package deck_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/antedeck/antedeck/deck"
)

func encode(t *testing.T, with encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := with.NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestFilesAsPeopleSaveThemReadAlike(t *testing.T) {
	want := mustParse(t, everyKey)
	for _, with := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			assert.Equal(t, want, mustParse(t, encode(t, with, strings.ReplaceAll(everyKey, "\n", lineEnd))), "%v %q", with, lineEnd)
		}
	}
}

func TestAFileReadAsWindows1252SaysSo(t *testing.T) {
	western, problems := deck.Parse("deck.yaml", []byte(encode(t, charmap.Windows1252, everyKey)))
	assert.Equal(t, mustParse(t, everyKey), western)
	require.Len(t, problems, 1)
	assert.Equal(t, deck.Warning, problems[0].Severity)

	const polish = "format: 1\ndeck:\n  id: pl\n  name: Stary Wrocław\n"
	_, problems = deck.Parse("deck.yaml", []byte(encode(t, charmap.Windows1250, polish)))
	require.Len(t, problems, 1)
	assert.Equal(t, "deck.yaml:4:15", problems[0].Pos.String())
	assert.Contains(t, problems[0].Message, "read as Windows-1252, which gives `Wroc³aw`")
}

func TestUnreadableTextNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"café\n\ncaf\xe9": "line 3: the file mixes UTF-8",
		encode(t, charmap.Windows1251, "a\nМосква"): "line 2: the file's encoding is not",
		encode(t, japanese.ShiftJIS, "a\n東京、大阪"):    "line 2: the file's encoding is not",
		"PK\x03\x04\n\x00\x00\xff":                  "line 2: the file holds binary data",
		"\xff\xfea\x00\n\x00b":                      "line 2: the file is UTF-16 that is damaged",
	} {
		_, err := deck.DecodeText([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}
