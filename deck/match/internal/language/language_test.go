package language

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
)

func TestEveryFolderLoadsAndFindsItsWords(t *testing.T) {
	for folder, load := range languages {
		l := load()
		require.NotNil(t, l.Speller())
		require.LessOrEqual(t, len(l.Spelling.Sounds), 16, folder)
		require.Contains(t, []int{0, 12}, len(l.Dates.Months), folder)
		count := 0
		for word, entry := range l.Words().All() {
			if count++; l.Words().Find(string(word)) != entry {
				t.Fatalf("%s: %s is listed as %+v, but not found so", folder, word, entry)
			}
		}
		assert.Equal(t, l.HasWords(), count > 0, folder)
	}
}

func TestWhatTheListsSay(t *testing.T) {
	for word, want := range map[string]lexicon.Entry{
		"monkey":  {Rarity: lexicon.Common, Ordinary: true},
		"austria": {Rarity: lexicon.Common, Name: true},
		"turkey":  {Rarity: lexicon.Common, Name: true, Ordinary: true},
		"colour":  {Rarity: lexicon.Common, Ordinary: true, Variant: true},
		"monkye":  {}, "": {}, "0": {}, "zzzzzz": {}, "москва": {},
	} {
		assert.Equal(t, want, For("en").Words().Find(word), word)
	}
	assert.Equal(t, lexicon.Entry{Rarity: lexicon.Common, Ordinary: true, Accented: true}, For("de").Words().Find("tur"))
}

func TestTags(t *testing.T) {
	for tag, want := range map[string]string{
		"": "en", "en-GB": "en", "DE": "de", "de_AT": "de", "es-419": "es", "nl": other, "Klingon!": other, "-": other,
	} {
		assert.Equal(t, want, folderFor(tag), tag)
	}
}
