package suggest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/author/history/historytest"
	"github.com/antedeck/antedeck/play"
)

func TestSuggestions(t *testing.T) {
	p := historytest.Open(t)
	rule := func(entry int, counts bool, answer string) play.Move {
		return play.Move{Do: play.Overrule, Player: "Ann", Entry: entry, Counts: counts, Answer: answer}
	}
	p.Save(play.Lists, 1, nil, historytest.Showdown("Gitche Gumee,Michigen,Georgian Bay,Tahoe,Erie,Big One,Changed Mind", "",
		rule(1, true, "Superior"), rule(2, false, ""), rule(3, true, ""), rule(4, true, "Huron"), rule(5, false, ""),
		rule(6, true, "Ontario"), rule(7, true, ""), rule(7, false, ""), play.Move{Do: play.Settle})...)
	p.Save(play.Lists, 1, nil, historytest.Showdown("gitche gumee!,Big One", "", rule(1, true, "Superior"), rule(2, true, "Huron"))...)

	suggestions, err := For(p.Library, p.Deck)
	require.NoError(t, err)
	var text strings.Builder
	require.NoError(t, Write(&text, suggestions))
	assert.Equal(t, `CARD       ENTRY         TIMES  ADD AS
pub/lakes  Gitche Gumee  2      alias of Superior
pub/lakes  Michigen      1      reject
pub/lakes  Georgian Bay  1      answer (by hand: the host named no answer, so it may be a new one or an alias)
pub/lakes  Tahoe         1      alias of Huron (by hand: the card would both accept and reject "Tahoe")
pub/lakes  Erie          1      reject (by hand: the card would both accept and reject "Erie")
pub/lakes  Big One       1      alias of Ontario (by hand: hosts ruled on it in different ways)
pub/lakes  Big One       1      alias of Huron (by hand: hosts ruled on it in different ways)
`, text.String())

	p.Deck.Subjects[0] = suggestions[1].appliedTo(suggestions[0].appliedTo(p.Deck.Subjects[0]))
	left, err := For(p.Library, p.Deck)
	require.NoError(t, err)
	assert.Equal(t, suggestions[2:], left, "what the card now has is not suggested again")
}

func TestAnOverruledPartIsSuggestedByItself(t *testing.T) {
	p := historytest.Open(t)
	overrule := play.Move{Do: play.Overrule, Player: "Ann", Entry: 1, Part: 2, Counts: true, Answer: "Superior"}
	p.Save(play.Lists, 1, nil, historytest.Showdown("Erie; Gitche Gumee", "", overrule)...)
	suggestions, err := For(p.Library, p.Deck)
	require.NoError(t, err)
	want := Suggestion{Deck: "pub", Card: "lakes", Entry: "Gitche Gumee", Add: addAlias, Answer: "Superior", Times: 1}
	assert.Equal(t, []Suggestion{want}, suggestions)
}
