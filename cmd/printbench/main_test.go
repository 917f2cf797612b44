package main

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

func written(t *testing.T, writeCards func(io.Writer) error) *deck.Deck {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cards.yaml")
	require.NoError(t, writeDeck(path, writeCards))
	decks, problems := deck.Load(path)
	require.Empty(t, problems)
	require.Empty(t, validate.Errors(decks))
	return decks[0]
}

func TestTheStarterDeckIsRepeatedToAnySize(t *testing.T) {
	d := written(t, func(w io.Writer) error { return writeStarterCards(w, 400) })
	assert.Len(t, d.Subjects, 400)
}

func TestAntedeckGetsTheSameCardsAsThePeers(t *testing.T) {
	cards := filepath.Join(t.TempDir(), "cards.json")
	text := `[{"id": "c0", "category": "Film & TV", "answers": ["Baña", "Tor Lan"], "prompt": "Name the two"}]`
	require.NoError(t, os.WriteFile(cards, []byte(text), 0o600))
	d := written(t, func(w io.Writer) error { return writeJSONCards(w, cards) })
	require.Len(t, d.Subjects, 1)
	card := d.Subjects[0]
	require.Len(t, card.Answers, 2)
	assert.Equal(t, []string{"c0", "Film & TV", "Name the two", "Baña", "Tor Lan"},
		[]string{card.ID, card.Category, card.Prompt, card.Answers[0].Name, card.Answers[1].Name})
}

func TestARowHasTheBestTimesAndTheWorstMemory(t *testing.T) {
	best := cost{}.better(cost{3 * time.Second, time.Second, 10}).better(cost{2 * time.Second, 2 * time.Second, 20})
	assert.Equal(t, "2.000 s | 1.000 s | 20 MB | 4.0 | 1.0", best.beside(cost{wall: time.Second / 2, cpu: time.Second}))
}
