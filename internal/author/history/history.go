// Package history reads what happened to a deck's cards in saved games.
package history

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// Outing is one round in which a card was played to its reveal, or voided.
type Outing struct {
	Voided bool
	// Boards are those shown, and Guesses those made, by people and not by bots.
	// An entry that held several answers has a verdict for each, here and in Overruled.
	Boards  []play.Board
	Guesses []deck.Number
	// Answer is that of the question as it was then.
	Answer    deck.Number
	Overruled []play.Verdict
}

// History holds the outings of one deck's cards, by id in lower case.
type History map[string][]Outing

// Of gives a card's outings, oldest first.
func (h History) Of(card *deck.Card) []Outing {
	return h[strings.ToLower(card.ID)]
}

// Read replays the saved games in which a person was dealt a card of the deck.
func Read(library *store.Library, deckID string) (History, error) {
	ids, err := library.GamesWithDeck(deckID)
	if err != nil {
		return nil, err
	}
	h := History{}
	for _, id := range ids {
		saved, err := library.Game(id)
		if err != nil {
			return nil, err
		}
		if err := h.addGame(saved, deckID); err != nil {
			return nil, fmt.Errorf("saved game %d is damaged: %w; take it out with `antedeck games remove %d`", id, err, id)
		}
	}
	return h, nil
}

func (h History) addGame(saved *store.Game, deckID string) error {
	game, err := play.New(saved.Record.Setup)
	if err != nil {
		return err
	}
	note := func(voided bool) {
		card, o := outingOf(saved, game)
		if voided {
			o = Outing{Voided: true}
		}
		if id := strings.ToLower(card.ID); strings.EqualFold(card.DeckID, deckID) && (voided || game.Phase() == play.Revealing) {
			h[id] = append(h[id], o)
		}
	}
	for _, move := range saved.Record.Moves {
		if move.Do == play.Settle || move.Do == play.Void {
			note(move.Do == play.Void)
		}
		if err := game.Apply(move); err != nil {
			return err
		}
	}
	note(false) // A game may have been left at a reveal.
	return nil
}

func outingOf(saved *store.Game, game *play.Game) (*deck.Card, Outing) {
	var o Outing
	view, dealt := game.View(play.Viewer{}), game.Dealt()-1
	isPerson := func(name string) bool { return !slices.Contains(saved.Bots, name) }
	if saved.Game == play.Numbers {
		question := &saved.Record.Questions[dealt]
		o.Answer = question.Answer
		for _, slot := range view.Mat {
			for _, writer := range slot.Writers {
				if guess, err := deck.ParseNumber(slot.ID); err == nil && isPerson(writer) {
					o.Guesses = append(o.Guesses, guess)
				}
			}
		}
		return &question.Card, o
	}
	if view.Reveal == nil {
		return &saved.Record.Subjects[dealt].Card, o
	}
	for _, board := range view.Reveal.Boards {
		board.Verdicts = board.Calls()
		if isPerson(board.Player) {
			o.Boards = append(o.Boards, board)
		}
		for _, call := range board.Verdicts {
			if call.Overruled {
				o.Overruled = append(o.Overruled, call)
			}
		}
	}
	return &saved.Record.Subjects[dealt].Card, o
}
