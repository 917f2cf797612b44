package match_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck/match"
)

const islands = "Cuba; Haiti; Jamaica; Trinidad and Tobago; Washington, D.C.; 20,000 Leagues; 100; 200; ~Cuba, Missouri"

// calls writes each part with its point, or the entry alone if it was not split.
func calls(verdict match.Verdict) string {
	var texts []string
	for _, call := range verdict.Calls() {
		texts = append(texts, call.Input+map[bool]string{true: "=1", false: "=0"}[call.Counts])
	}
	return strings.Join(texts, "|")
}

func TestALineOfSeveralAnswersIsSplit(t *testing.T) {
	list := match.Prepare(card(islands))
	for entry, want := range map[string]string{
		"cuba, haiti;jamaca":               "cuba=1|haiti=1|jamaca=1",
		"cuba, peru,, cuba,":               "cuba=1|peru=0|cuba=0",
		"Cuba AND haiti & jamaica":         "Cuba=1|haiti=1|jamaica=1",
		"peru, cuba and haiti":             "peru=0|cuba=1|haiti=1",
		"cuba, haiti, and jamaica":         "cuba=1|haiti=1|and jamaica=1",
		"cuba and peru":                    "cuba and peru=0",
		"cuba haiti":                       "cuba haiti=0",
		"trinidad and tobago":              "trinidad and tobago=1",
		"trinidad and tobago and cuba":     "trinidad and tobago=1|cuba=1",
		"haiti, washington, dc, cuba":      "haiti=1|washington, dc=1|cuba=1",
		"20,000 leagues, cuba":             "20,000 leagues=1|cuba=1",
		"100,200":                          "100=1|200=1",
		"100,000":                          "100,000=0",
		"cuba, missouri":                   "cuba, missouri=0",
		"peru (not cuba, haiti or others)": "peru (not cuba, haiti or others)=0",
		"cuba、haiti":                       "cuba=1|haiti=1",
	} {
		result := list.Judge([]string{entry})
		require.Len(t, result.Verdicts, 1)
		assert.Equal(t, entry, result.Verdicts[0].Input)
		assert.Equal(t, want, calls(result.Verdicts[0]))
		assert.Equal(t, strings.Count(want, "=1"), result.Score, entry)
		assert.Equal(t, result.Score > 0, result.Verdicts[0].Counts, entry)
	}
}

func TestPartsShareTheBoardsPlaces(t *testing.T) {
	list := match.Prepare(card(islands))
	result := list.JudgeWithin([]string{"peru, cuba, haiti, 100", "jamaica"}, 3)
	assert.Equal(t, "peru=0|cuba=1|haiti, 100=0", calls(result.Verdicts[0]))
	assert.Contains(t, result.Verdicts[0].Calls()[2].Why, "at most 3 entries")
	assert.Equal(t, 2, result.Score, "an entry that the game took keeps its place")

	assert.Equal(t, 2, list.JudgeWithin([]string{"cuba and haiti and jamaica"}, 2).Score)
}

func TestPartsInJSON(t *testing.T) {
	text, err := json.Marshal(match.Prepare(card(islands)).Judge([]string{"x, cuba"}))
	require.NoError(t, err)
	assert.JSONEq(t, `{"score":1,"verdicts":[{"input":"x, cuba","verdict":"exact","answer":"Cuba","counts":true,
		"close":false,"why":"read as 2 answers, with a point for 1","parts":[
		{"input":"x","verdict":"unknown","answer":"","counts":false,"close":false,"why":"not on the list"},
		{"input":"cuba","verdict":"exact","answer":"Cuba","counts":true,"close":false,
		"why":"on the list"}]}]}`, string(text))
}
