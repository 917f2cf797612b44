package match_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck/match"
)

const presidents = "people; Theodore Roosevelt; Franklin D. Roosevelt=FDR; George H. W. Bush; George W. Bush; Abraham Lincoln"

func TestABoardScoresEachAnswerOnce(t *testing.T) {
	list := match.Prepare(card(presidents))
	for board, want := range map[string]string{
		"lincoln; Abraham Lincoln; lincon":            "Abraham Lincoln; duplicate; duplicate",
		"lincon; lincoln":                             "Abraham Lincoln; duplicate",
		"roosevelt":                                   "Theodore Roosevelt",
		"roosevelt; theodore roosevelt":               "Franklin D. Roosevelt; Theodore Roosevelt",
		"roosevelt; fdr":                              "Theodore Roosevelt; Franklin D. Roosevelt",
		"roosevelt; fdr; theodore roosevelt":          "duplicate; Franklin D. Roosevelt; Theodore Roosevelt",
		"roosevelt; ROOSEVELT!":                       "Theodore Roosevelt; duplicate",
		"roosevelt; rosevelt; president roosevelt":    "Theodore Roosevelt; duplicate; duplicate",
		"bush; george bush":                           "George H. W. Bush; George W. Bush",
		"bush; george bush; george w bush; bush bush": "George H. W. Bush; duplicate; George W. Bush; unknown",
	} {
		var got []string
		result := list.Judge(strings.Split(board, "; "))
		points := 0
		for _, verdict := range result.Verdicts {
			if verdict.Counts {
				got = append(got, verdict.Answer)
				points++
			} else {
				got = append(got, string(verdict.Kind))
			}
		}
		assert.Equal(t, want, strings.Join(got, "; "), board)
		assert.Equal(t, points, result.Score, board)
	}
}

func TestAnEntryMovesOverForOneThatFitsFewerAnswers(t *testing.T) {
	list := match.Prepare(card("people; John Paul Jones; John Luke Jones; Tom Jones"))
	assert.Equal(t, 3, list.Judge([]string{"jones", "john jones", "john luke jones"}).Score)
}

func TestASureEntryTakesThePointFromACloseOne(t *testing.T) {
	list := match.Prepare(card("The Dark Knight"))
	require.True(t, list.Judge([]string{"dark night"}).Verdicts[0].Close)
	verdicts := list.Judge([]string{"dark night", "dark knight"}).Verdicts
	assert.Equal(t, match.Duplicate, verdicts[0].Kind)
	assert.True(t, verdicts[1].Counts)
}

func TestLimits(t *testing.T) {
	longest := strings.Repeat("é", match.MaxEntryRunes)
	list := match.Prepare(card("Erie; " + longest))
	assert.Equal(t, 1, list.Judge([]string{longest}).Score)

	verdict := list.Judge([]string{"Erie" + strings.Repeat(" ", match.MaxEntryRunes)}).Verdicts[0]
	assert.False(t, verdict.Counts)
	assert.Contains(t, verdict.Why, "at most 500 characters")

	full := slices.Repeat([]string{"no"}, match.MaxEntries-1)
	result := list.Judge(append(full, longest, "Erie"))
	assert.Equal(t, 1, result.Score)
	assert.Contains(t, result.Verdicts[match.MaxEntries].Why, "at most 2010 entries")
}

func TestJSON(t *testing.T) {
	list := match.Prepare(card("Erie"))
	empty, err := json.Marshal(list.Judge(nil))
	require.NoError(t, err)
	assert.JSONEq(t, `{"score":0,"verdicts":[]}`, string(empty))

	unknown, err := json.Marshal(list.Judge([]string{"x"}))
	require.NoError(t, err)
	assert.JSONEq(t, `{"score":0,"verdicts":[
		{"input":"x","verdict":"unknown","answer":"","counts":false,"close":false,"why":"not on the list"}]}`, string(unknown))
}

func TestTheLargestCardsStillKnowEveryAliasAndForgiveSlips(t *testing.T) {
	subject := nearlyEqualCard(rand.New(rand.NewPCG(1, 0)), "bcdfgklmnprstv", 6, 15)
	var aliases, slips []string
	for _, answer := range subject.Answers[:50] {
		aliases = append(aliases, strings.ToUpper(answer.Aliases[14]))
		slips = append(slips, strings.Replace(answer.Name, "southern", "suothern", 1))
	}
	list := match.Prepare(subject)
	for _, board := range [][]string{aliases, slips} {
		for i, verdict := range list.Judge(board).Verdicts {
			assert.Equal(t, subject.Answers[i].Name, verdict.Answer)
		}
	}
}
