package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/antedeck/antedeck/deck"
)

// Record is a whole game as data: replaying its moves gives the game back.
type Record struct {
	Setup
	Moves []Move
	// Positions runs beside Moves when the record was read from a file.
	Positions []deck.Position
}

// MoveError names the first illegal move of a record.
type MoveError struct {
	// Number counts moves from 1.
	Number int
	Move   Move
	// Pos is the zero Position unless the record came from a file.
	Pos deck.Position
	Err error
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d (%s) is illegal: %v", e.Number, e.Move, e.Err)
}

func (e *MoveError) Unwrap() error { return e.Err }

// Replay plays the record's moves. An illegal one gives a *MoveError.
func (r *Record) Replay() (*Game, error) {
	g, err := New(r.Setup)
	if err != nil {
		return nil, err
	}
	for i, m := range r.Moves {
		if err := g.applyRecorded(m); err != nil {
			illegal := &MoveError{Number: i + 1, Move: m, Err: err}
			if i < len(r.Positions) {
				illegal.Pos = r.Positions[i]
			}
			return nil, illegal
		}
	}
	return g, nil
}

// applyRecorded gives a move the meaning that it had when the record may have been written.
func (g *Game) applyRecorded(m Move) error {
	if g.cardInPlay().Language == "" {
		m.Value = asInADeck(m.Value)
		m.Slots = slices.Clone(m.Slots)
		for i, slot := range m.Slots {
			m.Slots[i] = asInADeck(slot)
		}
	}
	err := g.Apply(m)
	if errors.Is(err, errJudgeAgrees) {
		return nil // The judge has come round to the host's overrule.
	}
	return err
}

// asInADeck settles a number without regard to the card's unit, so that the m of 26m is a million.
func asInADeck(text string) string {
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return text
	}
	number, err := deck.ParseNumber(text)
	if err != nil {
		return text
	}
	return number.Portable()
}

// AsRead gives the move that was just applied in the form to record: as the game
// took it, without whatever else was sent, so that no language or release reads it otherwise.
func (g *Game) AsRead(m Move) Move {
	var own Secrets
	if m.Do.Secret() {
		own = g.View(Viewer{Seat: m.By}).Own
	}
	read := Move{By: m.By, Do: m.Do}
	switch m.Do {
	case Bet, Raise:
		read.Amount = m.Amount
	case Write:
		read.Answers = own.Board
	case Guess:
		read.Value = own.Value
	case Wager:
		read.Slots = own.Slots
		if g.setup.Settings.Stakes {
			read.Stakes = own.Stakes
		}
	case SideBet, Absent, Back, Remove:
		read.Player = m.Player
	case Overrule:
		read.Player, read.Entry, read.Part, read.Counts, read.Answer = m.Player, m.Entry, m.Part, m.Counts, m.Answer
	case Judged:
		read.Player, read.Verdicts = m.Player, m.Verdicts
	}
	return read
}
