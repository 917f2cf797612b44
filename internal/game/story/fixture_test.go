package story_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

var host = play.Viewer{Host: true}

type game struct {
	*table.Table
	t *testing.T
}

func testDeck(t *testing.T, language string) *deck.Deck {
	answer, err := deck.ParseNumber("1233")
	require.NoError(t, err)
	d := &deck.Deck{ID: "test"}
	for i := range 12 {
		card := deck.Card{DeckID: d.ID, Language: language, Category: "Water"}
		card.ID, card.Kind = fmt.Sprint("lakes-", i), deck.Things
		card.Prompt, card.Image = fmt.Sprint("Great Lakes ", i), &deck.Asset{Path: "art/hidden.png"}
		d.Subjects = append(d.Subjects, deck.Subject{Card: card, Answers: []deck.Answer{
			{Name: "Erie"}, {Name: "Huron"}, {Name: "Michigan"}, {Name: "Ontario"}, {Name: "Superior"},
		}})
		card.ID, card.Prompt, card.Kind = fmt.Sprint("rhine-", i), fmt.Sprint("The Rhine ", i), deck.Quantity
		d.Questions = append(d.Questions, deck.Question{Card: card, Answer: answer, Unit: "km"})
	}
	return d
}

func seats(names ...string) (seats []table.Seat) {
	for _, name := range names {
		seats = append(seats, table.Seat{Name: name})
	}
	return seats
}

func start(t *testing.T, setup table.Setup, options table.Options) game {
	library, err := store.Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = library.Close() })
	if setup.Decks == nil {
		setup.Decks = []*deck.Deck{testDeck(t, "")}
	}
	setup.Seed, options.Clock = new(uint64(1)), &table.ManualClock{}
	live, err := table.New(library, setup, options)
	require.NoError(t, err)
	t.Cleanup(func() { _ = live.Close() })
	return game{live, t}
}

func (g game) play(moves ...play.Move) {
	g.t.Helper()
	for _, move := range moves {
		require.NoError(g.t, g.Do(host, table.Command{Step: g.Snapshot(host).Step, Move: move}), "%+v", move)
	}
}

func (g game) tell(viewer play.Viewer, language string) *story.Story {
	return story.Tell(new(g.Snapshot(viewer)), story.Options{Language: language})
}

func (g game) toSeat(name string) *story.Story { return g.tell(play.Viewer{Seat: name}, "") }

func does(by string, do play.Action, amount ...int) play.Move {
	return play.Move{By: by, Do: do, Amount: append(amount, 0)[0]}
}

func writes(by string, answers ...string) play.Move {
	return play.Move{By: by, Do: play.Write, Answers: answers}
}

func guesses(by, value string) play.Move { return play.Move{By: by, Do: play.Guess, Value: value} }

var timeUp, settle = play.Move{Do: play.TimeUp}, play.Move{Do: play.Settle}

func action(t *testing.T, actions []story.Action, do play.Action) story.Action {
	t.Helper()
	for _, action := range actions {
		if action.Do == do {
			return action
		}
	}
	require.FailNow(t, "not offered", do)
	return story.Action{}
}

// results gives "Red +4: −6 Paid the ante and bets; +10 Won the pot of 10".
func results(s *story.Story) (lines []string) {
	for _, result := range s.Reveal.Results {
		line, separator := result.Player+" "+result.Net.Text, ":"
		for _, part := range result.Lines {
			line, separator = fmt.Sprintf("%s%s %s %s", line, separator, part.Amount.Text, part.Reason), ";"
		}
		lines = append(lines, line)
	}
	return lines
}
