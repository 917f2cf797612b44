package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheReportCountsEachKind(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"lists.json": `[{"id":"lakes","kind":"things","answers":[{"name":"Huron"},{"name":"Michigan"}]}]`,
		"cases.jsonl": `{"list":"lakes","input":"michigen","want":"Michigan","kind":"misspelling"}
			{"list":"lakes","input":"huron","want":"Michigan","kind":"misspelling"}
			{"list":"lakes","input":"heron","want":null,"kind":"near-word"}`,
		"peer.json": `{"checker":"other","recall":{"misspelling":{"percent":12.5}},"inputsPerSecond":100}`,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	var out strings.Builder
	require.NoError(t, run([]string{"-misses", "-peer", filepath.Join(folder, "peer.json"), folder}, &out))
	assert.Regexp(t, `right: misspelling +2 +1 +50.00% +0 +0 +12.50%`, out.String())
	assert.Regexp(t, `wrong: all +1 +0 +0.00% +0 +1`, out.String())
	assert.Contains(t, out.String(), `misspelling: "huron", want "Michigan"`)
	assert.Contains(t, out.String(), "other: 100 a second; ratio")
	assert.ErrorIs(t, run([]string{t.TempDir()}, &out), os.ErrNotExist)
}

func TestWithNoFolderTheCasesComeFromTheStarterDeck(t *testing.T) {
	s, err := readSet("")
	require.NoError(t, err)
	tallies := measureAccuracy(s).tallies
	assert.Len(t, tallies, 7, "four kinds of right input, two of wrong, and their sum")
	assert.Equal(t, tallies["right: lower case"].cases, tallies["right: lower case"].accepted)
	for _, subject := range s.subjects {
		assert.Empty(t, subject.Reject, "the judge must not be told the wrong inputs")
	}
	again, err := readSet("")
	require.NoError(t, err)
	assert.Equal(t, s.cases, again.cases)
	assert.ErrorContains(t, run([]string{"-peer", "other.json"}, &strings.Builder{}), "usage")
}

func TestTheJudgeMeetsItsTargetsOnTheMatchSet(t *testing.T) {
	const folder = "../../../shared/match-set"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the match set is not shipped, and is not beside this checkout")
	}
	s, err := readSet(folder)
	require.NoError(t, err)
	tallies := measureAccuracy(s).tallies
	share := func(row string) float64 { return float64(tallies[row].accepted) / float64(tallies[row].cases) }
	assert.GreaterOrEqual(t, share("right: misspelling"), 0.93)
	assert.GreaterOrEqual(t, share("right: form"), 0.99)
	assert.GreaterOrEqual(t, share("right: surname"), 0.99)
	assert.LessOrEqual(t, share(allWrong), 0.005)
	assert.Zero(t, share("wrong: spam"))
}
