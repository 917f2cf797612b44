package stats

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
