package yamltext

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
)

var (
	addedText   = regexp.MustCompile(`(?s)«(.*?)»`)
	removedText = regexp.MustCompile(`(?s)‹(.*?)›`)

	savedAs = []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
)

func nodeOf(text string) *yaml.Node {
	decoded, _ := Decode([]byte(text))
	return new(Schema).Parse(decoded.Text).Roots[0]
}

func setting(key, value string, after ...string) func(*File) {
	return func(f *File) { f.Set(f.Root(), key, nodeOf(value), after...) }
}

func deleting(key string, path ...any) func(*File) {
	return func(f *File) { f.Delete(f.At(path...), key) }
}

func appending(value string) func(*File) {
	return func(f *File) { f.Append(f.At("a"), nodeOf(value)) }
}

func inserting(index int, value string) func(*File) {
	return func(f *File) { f.Insert(f.At("a"), index, nodeOf(value)) }
}

func removing(index int) func(*File) {
	return func(f *File) { f.Remove(f.At("a"), index) }
}

func moving(from, to int) func(*File) {
	return func(f *File) { f.Move(f.At("a"), from, to) }
}

func TestAnEditChangesOnlyItsOwnBytes(t *testing.T) {
	// An edit adds what is in «», and removes what is in ‹›.
	for _, c := range []struct {
		edit func(*File)
		text string
	}{
		{setting("a", "new"), "# Café\nA:   ‹'old'›«new»  # c\nb: 1"},
		{setting("a", "same"), "a: 'same'\n"},
		{setting("a", "'12'"), "a: ‹|\n  one\n  # two›«\"12\"»\n\nb: 1\n"},
		{setting("a", "x"), "a: ‹Ends in a hard space\u00a0›«x»\n"},
		{setting("a", "x"), "a:« x»  # c\n"},
		{setting("a", "x"), "{a«: x», b: 1}"},
		{setting("a", "[x, z]"), "a:  # c\n  - ‹old›«x\n  - z»\nb: 1\n"},
		{setting("a", "- x"), "a: [‹old›«x»]\n"},
		{setting("a", "[]"), "a:« []»‹\n  - old›\nb: 1\n"},
		{setting("a", "k: v"), "a:‹ old›  # c«\n  k: v»\n"},
		{setting("b", "2", "a", "z"), "a: 1  # c«\nb: 2»\n\n# about c\nc: 3\n"},
		{setting("b", "k: [v]"), "---\na: 1«\nb:\n  k: [v]»"},
		{setting("b", "k: [v]"), "{\n\t\"a\": 1«,\n\t\"b\": {\"k\": [\"v\"]}»\n}\n"},
		{deleting("a"), "# the file\n‹a: 1\n›b: 2\n"},
		{deleting("b"), "a: 1\n‹# about b\nb:\n- 2  # c\n›c: 3\n"},
		{deleting("k", "a", 0), "a:\n  - ‹k: 1\n    ›l: 2\n"},
		{deleting("k", "a"), "a:« {}»‹\n  k: 1›\n"},
		{appending("x"), "a: [«x»]\n"},
		{appending("x"), "a: «[»Null«, x]»\n"},
		{appending("x"), "a: [ b«, x», ]\n"},
		{appending("x"), "a: [\n  b«,»  # c«\n  x»\n]\n"},
		{appending("x"), "a: &one\n- b«\n- x»\nc: *one\n"},
		{appending("id: x\nl:\n- m"), "a:‹ []›  # c«\n  - id: x\n    l:\n      - m»\nb: 1\n"},
		{appending("id: x"), "a:«\n  - id: x»\nb: 1\n"},
		{appending("id: x"), "a:\n  - id: b\n    l:\n      - m\n      # - n«\n\n  - id: x»\n\n# end\n"},
		{inserting(0, "x"), "a:\n«  - x\n»  # about b\n  - b\n"},
		{inserting(0, "x"), "a: [«x, »b]\n"},
		{removing(0), "a:\n‹  # about b\n  - b\n\n›  - c\n"},
		{removing(1), "a:\n  - b\n\n  # Section\n\n‹# about c\n  - c\n\n›  - d\n"},
		{removing(0), "a:« []»  # c‹\n  - b›\n"},
		{removing(1), "a: [b‹, c›]\n"},
		{removing(1), "a: [\n  b,  # one\n‹  c,  # two\n›]\n"},
		{moving(1, 0), "a:\n«  # about c\n  - id: c  # two\n\n»  - id: b‹\n\n  # about c\n  - id: c  # two›"},
		{moving(0, 1), `{"a": [‹1, ›2«, 1»]}`},
		{func(f *File) {
			f.Copy(f.At("a"), 0, 1)
			f.Set(f.At("a", 1), "id", NewText("b2"))
		}, "a:\n  # about b\n  - id: b\n    k: 'v'  # c\n\n" +
			"«  # about b\n  - id: b2\n    k: 'v'  # c\n\n»  - id: c\n"},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for _, saved := range savedAs {
				text := strings.ReplaceAll(c.text, "\n", lineEnd)
				before := removedText.ReplaceAllString(addedText.ReplaceAllString(text, ""), "$1")
				after := addedText.ReplaceAllString(removedText.ReplaceAllString(text, ""), "$1")
				if !strings.Contains(before, lineEnd) && lineEnd != "\n" {
					continue
				}
				data, err := saved.NewEncoder().Bytes([]byte(before))
				require.NoError(t, err)
				want, err := saved.NewEncoder().String(after)
				require.NoError(t, err)
				require.Equal(t, want, edited(t, data, c.edit), text)
			}
		}
	}
}

func edited(t *testing.T, data []byte, edit func(*File)) string {
	t.Helper()
	f, err := Open(data)
	require.NoError(t, err)
	edit(f)
	after, err := f.Bytes()
	require.NoError(t, err, "%s\nbecame\n%s", data, f.print())
	return string(after)
}

func TestMixedLineEndsAndAnEndOfFileMarkStay(t *testing.T) {
	assert.Equal(t, "a:\r\n- b\n- c\r\n- x\n\x1a", edited(t, []byte("a:\r\n- b\n- c\n\x1a"), appending("x")))
}

func TestTextThatTheEncodingLacksIsEscaped(t *testing.T) {
	after := edited(t, []byte("a: [Caf\xe9]"), appending("é琵🎲"))
	assert.Equal(t, "a: [Caf\xe9, \"\xe9\\u7435\\U0001f3b2\"]", after)
}

func TestAnEditThatMakesNoSenseOrChangesMoreIsRefused(t *testing.T) {
	for want, edit := range map[string]func(*File){
		"no list with an item 3":     removing(2),
		"no list with an item 0":     moving(0, -1),
		"no place for an item 4":     inserting(3, "x"),
		"no list to add to":          func(f *File) { f.Append(f.At("a", 7, "k"), NewText("x")) },
		`no mapping to delete "k"`:   deleting("k", "a"),
		`no mapping to set "k"`:      func(f *File) { f.Set(f.At("z"), "k", NewText("x")) },
		"would not read as intended": removing(0),
	} {
		f, err := Open([]byte("a: [&one b, *one]\n"))
		require.NoError(t, err)
		edit(f)
		_, err = f.Bytes()
		assert.ErrorContains(t, err, want)
	}
}

func TestABrokenFileIsNotOpened(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\nb: c: d\n":   "line 2",
		"# nothing\n":       "one document",
		"a: 1\n---\nb: 2\n": "one document",
	} {
		_, err := Open([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}
