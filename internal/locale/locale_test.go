package locale

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
)

var sample = NewCatalog(fstest.MapFS{
	"messages/en.yaml": {Data: []byte(`{won: {one: "{2} won a chip", other: "{2} won {1} chips"}, sure: "100% ${1}"}`)},
	"messages/de.yaml": {Data: []byte(`won: {one: "{1} Chip für {2}", other: "{1} Chips für {2}"}`)},
	"messages/fr.yaml": {Data: []byte(`won: {one: "{1} jeton", other: "{1} jetons"}`)},
})

func TestMessagesFollowTheLanguagesPluralsAndNumbers(t *testing.T) {
	assert.Equal(t, "Red won a chip", sample.In("").Text("won", 1, "Red"))
	assert.Equal(t, "Red won 0 chips", sample.In("en-GB").Text("won", 0, "Red"))
	assert.Equal(t, "1.200 Chips für Red", sample.In("de-AT").Text("won", 1200, "Red"))
	assert.Equal(t, "0 jeton", sample.In("fr").Text("won", 0, "Red"))
}

func TestAnyOtherLanguageGetsEnglish(t *testing.T) {
	for _, tag := range []string{"pl", "Plain English", "und"} {
		assert.Equal(t, "en", sample.In(tag).Language)
	}
}

func TestArgumentsAndSignsStayText(t *testing.T) {
	assert.Equal(t, "100% $%d{2}", sample.In("en").Text("sure", "%d{2}"))
}
