package stats

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/author/history"
	"github.com/antedeck/antedeck/internal/author/history/historytest"
	"github.com/antedeck/antedeck/play"
)

func guesses(ann, bob string) []play.Move {
	return []play.Move{{By: "Ann", Do: play.Guess, Value: ann}, {By: "Bob", Do: play.Guess, Value: bob}, {Do: play.TimeUp}, {Do: play.TimeUp}, {Do: play.Settle}}
}

func TestStatsCountPeopleAndNotBots(t *testing.T) {
	p := historytest.Open(t)
	p.Save(play.Lists, 1, nil, historytest.Showdown("Erie,Huron,Tahoe", "Erie", play.Move{Do: play.Settle})...)
	p.Save(play.Lists, 1, []string{"Bob"}, historytest.Showdown("Erie,Huron,Ontario", "Michigan")...)
	p.Save(play.Lists, 1, []string{"Ann", "Bob"}, historytest.Showdown("Superior", "Superior")...)
	p.Save(play.Lists, 1, nil, historytest.Showdown("Superior", "Superior", play.Move{Do: play.Void})...)
	p.Save(play.Numbers, 2, nil, append(guesses("88", "99"), guesses("1900", "1970")...)...)
	stats, err := Of(p.Library, p.Deck)
	require.NoError(t, err)

	var text strings.Builder
	require.NoError(t, Write(&text, []DeckStats{stats}))
	assert.Equal(t, `pub: 2 subjects, 2 questions

SUBJECTS  QUESTIONS  SHARE  CATEGORY
0         2          50.0%  Pub
2         0          50.0%  Water

SUBJECT  DIFFICULTY  ROUNDS  VOIDED  BOARDS  MEAN SCORE
lakes    medium      2       1       3       2.0 of 5

SUBJECT  NEVER FOUND
lakes    Michigan; Superior

QUESTION  DIFFICULTY  ROUNDS  VOIDED  GUESSES  EXACT  MEDIAN MISS
moon      hard        1       0       2        0      35 years
keys      easy        1       0       2        1      6%
`, text.String())
}

func TestStatsSeeEachAnswerOfALineAndGuessesInTheDecksLanguage(t *testing.T) {
	p := historytest.Open(t)
	refuse := play.Move{Do: play.Overrule, Player: "Ann", Entry: 1, Part: 2}
	p.Save(play.Lists, 1, nil, historytest.Showdown("Erie; Huron; Ontario", "Michigan", refuse)...)
	p.Deck.Questions[0].Language = "de"
	p.Save(play.Numbers, 1, nil, guesses("88,000", "88000e-3")...)
	stats, err := Of(p.Library, p.Deck)
	require.NoError(t, err)
	assert.Equal(t, []string{"Huron", "Superior"}, stats.PlayedSubjects[0].NeverFound)
	assert.InDelta(t, 1.5, stats.PlayedSubjects[0].MeanScore, 0)
	assert.Equal(t, 2, stats.PlayedQuestions[0].Exact)

	played, err := history.Read(p.Library, p.Deck.ID)
	require.NoError(t, err)
	overruled := played["lakes"][0].Overruled
	require.Len(t, overruled, 1)
	assert.Equal(t, "Huron", overruled[0].Input)
}
