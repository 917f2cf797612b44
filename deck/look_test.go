package deck_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/yamltext"
)

const dressedDeck = `format: 1
deck:
  id: fest
  language: de
  look:
    color: "#A13"
    categories: {"Stadt: Land": "#1d4e89"}
    logo: ..\art\logo.png
subjects:
  - {id: enkel, prompt: Enkel, image: jar.png, kind: people, first_names: true, order: a-z, answers: [Zoe, Ömer, Paul]}
`

func TestALookAndItsFilesReachEveryCard(t *testing.T) {
	decks, problems := deck.LoadFS(fstest.MapFS{
		"cards/a.yaml":  {Data: []byte(dressedDeck)},
		"cards/jar.png": {Data: []byte("jar")},
		"art/logo.png":  {Data: []byte("logo")},
	}, "fest")
	require.Empty(t, problems)
	card := decks[0].Subjects[0]
	assert.Equal(t, "de", card.Language)
	assert.Equal(t, "#1d4e89", card.Look.ColorOf("stadt: land"))
	assert.Equal(t, "#aa1133", card.Look.ColorOf("Fluss"))
	assert.Equal(t, "art/logo.png", card.Look.Logo.Path)
	picture, err := card.Image.Bytes()
	require.NoError(t, err)
	assert.Equal(t, "jar", string(picture))
	assert.Equal(t, "Ömer", card.Listed()[0].Name)

	var first, second, asYAML bytes.Buffer
	require.NoError(t, deck.WriteJSON(&first, decks[0]))
	require.NoError(t, deck.Write(&asYAML, mustParse(t, first.String())))
	require.NoError(t, deck.WriteJSON(&second, mustParse(t, asYAML.String())))
	assert.Equal(t, first.String(), second.String())
}

func TestAnAssetThatCannotBeUsedIsAnErrorOnItsLine(t *testing.T) {
	outer := t.TempDir()
	folder := filepath.Join(outer, "deck")
	require.NoError(t, os.MkdirAll(filepath.Join(folder, "art"), 0o700))
	for _, name := range []string{"private.png", "deck/huge.png"} {
		require.NoError(t, os.WriteFile(filepath.Join(outer, name), nil, 0o600))
	}
	require.NoError(t, os.Truncate(filepath.Join(folder, "huge.png"), deck.MaxAssetBytes+1))
	require.NoError(t, os.Symlink("../private.png", filepath.Join(folder, "link.png")))
	for path, says := range map[string]string{
		"../private.png":            "outside the deck's folder",
		"/private.png":              "outside the deck's folder",
		`C:\private.png`:            "outside the deck's folder",
		"https://example.com/a.png": "outside the deck's folder",
		"link.png":                  "escapes",
		"gone.png":                  "cannot read `gone.png`",
		"art":                       "not a file",
		"huge.png":                  "over the limit of 32 MB",
	} {
		file := filepath.Join(folder, "deck.yaml")
		require.NoError(t, os.WriteFile(file, []byte("format: 1\ndeck:\n  id: d\n  look:\n    logo: "+path), 0o600))
		for _, named := range []string{file, folder} {
			_, problems := deck.Load(named)
			require.Len(t, problems, 1, path)
			assert.Equal(t, 5, problems[0].Pos.Line)
			assert.Contains(t, problems[0].Message, says)
		}
	}
}

func TestASuggestedSpanCuresItsProblem(t *testing.T) {
	for typed, meant := range map[string]string{
		"look:\n    color: #8a1538": "look:\n    color: \"#8a1538\"",
		"name: Café: Open":          `name: "Café: Open"`,
		"name: Mambo #5":            `name: "Mambo #5"`,
	} {
		const start = "format: 1\ndeck:\n  id: d\n  "
		text := start + typed
		_, problems := deck.Parse("deck.yaml", []byte(text))
		require.Len(t, problems, 1, typed)
		fix := problems[0].Fix
		require.NotNil(t, fix, typed)
		from := yamltext.Place{Line: fix.Start.Line, Column: fix.Start.Column}
		to := yamltext.Place{Line: fix.End.Line, Column: fix.End.Column}
		cured, err := yamltext.Splice([]byte(text), from, to, fix.Text)
		require.NoError(t, err)
		assert.Equal(t, start+meant, string(cured))
	}
}

func TestOnlyALongListIsSortedUnasked(t *testing.T) {
	var subject deck.Subject
	for _, name := range strings.Fields("m l k j i h g f e d c10 c9") {
		subject.Answers = append(subject.Answers, deck.Answer{Name: name})
	}
	assert.Equal(t, "m", subject.Listed()[0].Name)
	subject.Answers = append(subject.Answers, deck.Answer{Name: "Z"})
	assert.Equal(t, "c9", subject.Listed()[0].Name)
	subject.Order = deck.AsWritten
	assert.Equal(t, "m", subject.Listed()[0].Name)
}
