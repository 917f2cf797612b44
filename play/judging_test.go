package play_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/play"
)

// written records a round up to the end of the writing, with Red's board. Blue writes Erie.
func written(t *testing.T, board ...string) *play.Record {
	record := parse(t, completed(play.Lists, "players: [Red, Blue]\n"))
	record.Moves = []play.Move{
		{By: "Red", Do: play.Check}, {By: "Blue", Do: play.Check},
		{By: "Red", Do: play.Write, Answers: board}, {By: "Blue", Do: play.Write, Answers: []string{"Erie"}},
		{Do: play.TimeUp},
	}
	return record
}

var bothCheck = []play.Move{{By: "Red", Do: play.Check}, {By: "Blue", Do: play.Check}}

func replayed(t *testing.T, record *play.Record, more ...play.Move) *play.Game {
	t.Helper()
	record.Moves = append(record.Moves, more...)
	game, err := record.Replay()
	require.NoError(t, err)
	return game
}

func redsBoard(game *play.Game) play.Board { return game.View(play.Viewer{}).Reveal.Boards[0] }

func overrule(entry, part int, counts bool) play.Move {
	return play.Move{Do: play.Overrule, Player: "Red", Entry: entry, Part: part, Counts: counts}
}

func TestALineIsSplitOnlyAtTheReveal(t *testing.T) {
	record := written(t, "ontario, tahoe; huron")
	game := replayed(t, record)
	game.Judging()()
	own, err := json.Marshal(game.View(play.Viewer{Seat: "Red", Host: true}))
	require.NoError(t, err)
	assert.NotRegexp(t, `parts|verdict|Ontario`, string(own))

	game = replayed(t, record, bothCheck...)
	board := redsBoard(game)
	assert.Equal(t, 2, board.Score)
	require.Len(t, board.Verdicts, 1)
	assert.Len(t, *board.Verdicts[0].Parts, 3)
	assert.Equal(t, []string{"Michigan", "Superior"}, game.View(play.Viewer{}).Reveal.Missed)
}

func TestPartsCountTowardsTheBoardsLimit(t *testing.T) {
	within, beyond := strings.Repeat("x, ", 19)+"Huron", strings.Repeat("x, ", 20)+"Huron"
	assert.Equal(t, 1, redsBoard(replayed(t, written(t, within), bothCheck...)).Score)
	assert.Equal(t, 0, redsBoard(replayed(t, written(t, beyond), bothCheck...)).Score)
}

func TestEachPartCanBeOverruled(t *testing.T) {
	game := replayed(t, written(t, "ontario, tahoe, huron", "Superior"), bothCheck...)
	before := redsBoard(game)
	require.NoError(t, game.Apply(overrule(1, 1, false)))
	entry := redsBoard(game).Verdicts[0]
	assert.Equal(t, 2, redsBoard(game).Score)
	assert.Equal(t, []any{"Huron", true, true}, []any{entry.Answer, entry.Counts, entry.Overruled})
	assert.True(t, (*before.Verdicts[0].Parts)[0].Counts, "an earlier view stays as it was")

	asHuron := overrule(1, 2, true)
	asHuron.Answer = "Huron"
	require.ErrorContains(t, game.Apply(asHuron), "already scores Huron")
	require.ErrorContains(t, game.Apply(overrule(1, 4, true)), "has no part 4; it has 3")
	require.ErrorContains(t, game.Apply(overrule(2, 2, false)), "has no part 2; it has 1")
	require.ErrorContains(t, game.Apply(overrule(1, 3, true)), "already the verdict")

	require.NoError(t, game.Apply(overrule(1, 1, true)))
	assert.Equal(t, before, redsBoard(game))
	require.NoError(t, game.Apply(overrule(1, 0, false)))
	assert.Equal(t, 1, redsBoard(game).Score, "with no part named, the whole line is refused")
}

func TestARecordKeepsPartsAndTheirOverrules(t *testing.T) {
	record := written(t, "ontario, tahoe, huron")
	judged := replayed(t, record, bothCheck...).Judge()
	game := replayed(t, record, append(judged, overrule(1, 2, true))...)
	var text bytes.Buffer
	require.NoError(t, record.Write(&text))
	read := parse(t, text.String())
	assert.Equal(t, record.Moves, read.Moves)
	assert.Equal(t, redsBoard(game), redsBoard(replayed(t, read)))
	assert.Equal(t, 3, redsBoard(game).Score)
}

func TestRecordedVerdictsOutliveTheJudgeThatGaveThem(t *testing.T) {
	unsplit := []play.Verdict{{Input: "erie, huron", Kind: match.Unknown}}
	old := play.Move{Do: play.Judged, Player: "Red", Verdicts: unsplit}
	record := written(t, "erie, huron")
	replayed(t, record, bothCheck...)
	assert.Equal(t, 0, redsBoard(replayed(t, record, old)).Score)
	assert.Equal(t, 1, redsBoard(replayed(t, record, overrule(1, 0, true))).Score)
	record.Moves = append(record.Moves, overrule(1, 0, true))
	_, err := record.Replay()
	require.ErrorContains(t, err, "already the verdict")

	unjudged := written(t, "erie, huron")
	replayed(t, unjudged, bothCheck...)
	assert.Equal(t, 2, redsBoard(replayed(t, unjudged, overrule(1, 0, true))).Score, "the judge now agrees")
}

func TestNestedOrEmptyPartsAreRefused(t *testing.T) {
	game := replayed(t, written(t, "a, b"), bothCheck...)
	for _, parts := range [][]play.Verdict{{}, {{Input: "a", Parts: &[]play.Verdict{{}}}}} {
		judged := play.Move{Do: play.Judged, Player: "Red", Verdicts: []play.Verdict{{Input: "a, b", Parts: &parts}}}
		assert.ErrorContains(t, game.Apply(judged), "empty or nested")
	}
}

func TestABoardIsJudgedOnceWhileTheGameGoesOn(t *testing.T) {
	game := replayed(t, written(t, "Huron", "Ontario"))
	var judging sync.WaitGroup
	judging.Go(game.Judging())
	for _, move := range bothCheck {
		require.NoError(t, game.Apply(move))
	}
	judging.Wait()
	assert.Nil(t, game.Judging())
	assert.Same(t, &redsBoard(game).Verdicts[0], &redsBoard(game).Verdicts[0])
}

// BenchmarkReveal sets a reveal, seen by seven viewers and then paid, beside judging its boards alone.
func BenchmarkReveal(b *testing.B) {
	subject, board := deck.Subject{Card: deck.Card{Kind: deck.Things}}, []string{}
	for i := range 100 {
		name := fmt.Sprintf("%s%c%c", strings.Repeat("marigold", 9), 'a'+i/10, 'a'+i%10)
		subject.Answers = append(subject.Answers, deck.Answer{Name: name})
		board = append(board, name[1:], name[:9]+name[10:])
	}
	b.Run("judge", func(b *testing.B) {
		for b.Loop() {
			match.Prepare(&subject).Judge(board)
		}
	})
	b.Run("game", func(b *testing.B) {
		record := play.Record{Moves: []play.Move{
			{By: "Player 0", Do: play.Bet, Amount: 46}, {By: "Player 1", Do: play.Call},
			{By: "Player 0", Do: play.Write, Answers: board}, {Do: play.TimeUp},
		}}
		record.Setup = play.Setup{Game: play.Lists, Players: players(2), Subjects: []deck.Subject{subject, subject}}
		for b.Loop() {
			game, err := record.Replay()
			require.NoError(b, err)
			for range 7 {
				game.View(play.Viewer{Host: true})
			}
			require.NoError(b, game.Apply(play.Move{Do: play.Settle}))
		}
	})
}
