package room

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNamesAreTidied(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ann \t Lee\n": "Ann Lee", "Jose\u0301": "José", "\u202eAnn\u200b\x1b": "Ann",
		"👨\u200d👩\u200d👧": "👨\u200d👩\u200d👧", "<b>x</b>": "<b>x</b>", strings.Repeat("王", 20): strings.Repeat("王", 20),
	} {
		got, err := tidyName(typed)
		assert.NoError(t, err, typed)
		assert.Equal(t, want, got)
	}
	for _, typed := range []string{"", "  ", "\u3164", "\u2800", "\u200d", "\u0301", strings.Repeat("a", 21), "a" + strings.Repeat("\u0301", 30), strings.Repeat(" ", 2000)} {
		_, err := tidyName(typed)
		assert.Error(t, err, "%q", typed)
	}
}

func TestLookAlikeNames(t *testing.T) {
	for _, pair := range [][2]string{
		{"Anna", "ANNA"}, {"Anna", "\u0410nn\u0430"}, {"Ben", "\u0392en"}, {"Bob", "B0b"}, {"Ali", "AIi"}, {"Sam", "Ｓａｍ"},
		{"Sam", "S a m."}, {"Ali", "ALI"}, {"Ian", "lan"}, {"Zoë", "Zoe"}, {"Jo", "J\u200do"}, {"❤", "❤\ufe0f"},
	} {
		assert.True(t, looks(pair[0]).isLike(looks(pair[1])), pair)
	}
	for _, pair := range [][2]string{
		{"Ila", "Lia"}, {"Ian", "Lan"}, {"Eli", "Eil"}, {"Lili", "Lill"}, {"Arnie", "Amie"},
		{"Ann", "Anna"}, {"Sam", "Sam 2"}, {"Team 1", "Team 2"}, {"🐶", "🐱"}, {"王明", "王朋"}, {"Оля", "Юля"},
	} {
		assert.False(t, looks(pair[0]).isLike(looks(pair[1])), pair)
	}
}
