package play

import (
	"fmt"
	"strings"
)

// Action is what a move does.
type Action string

// The moves of a player in lists.
const (
	Check Action = "check"
	Bet   Action = "bet" // Amount
	Call  Action = "call"
	Raise Action = "raise" // Amount, the new total for this betting round
	Fold  Action = "fold"
	Write Action = "write" // Answers, the whole board so far
	// SideBet stakes five chips on Player, and Withdraw takes them back.
	SideBet  Action = "side-bet"
	Withdraw Action = "withdraw"
)

// The moves of a player in numbers.
const (
	Guess Action = "guess" // Value
	Wager Action = "wager" // Slots, and perhaps Stakes
)

// The moves of the host, which have no By.
const (
	// TimeUp ends every timed phase, also when all finish early.
	TimeUp Action = "time-up"
	// Settle ends every round: it pays, then deals.
	Settle Action = "settle"
	// Void returns the bets and plays the round again with the next card.
	Void Action = "void"
	// Overrule sets whether the Entry on Player's board, or a Part of it, Counts, and as which Answer.
	Overrule Action = "overrule"
	// Judged fixes the Verdicts on Player's board, so that it is not judged again.
	Judged Action = "judged"
	// Absent, Back and Remove name a Player.
	Absent Action = "absent"
	Back   Action = "back"
	Remove Action = "remove"
)

// Secret reports whether the action is made unseen during a timed phase,
// where a later one replaces the earlier.
func (a Action) Secret() bool {
	return a == Write || a == SideBet || a == Withdraw || a == Guess || a == Wager
}

// ByHost reports whether the action is the host's and not a player's.
func (a Action) ByHost() bool {
	switch a {
	case TimeUp, Settle, Void, Overrule, Judged, Absent, Back, Remove:
		return true
	}
	return false
}

// AllTooHigh names the slot that wins when every guess exceeds the answer.
const AllTooHigh = "all-too-high"

// Move is one step of a game. Each Action says which fields it reads.
type Move struct {
	By      string   `json:"by,omitempty"`
	Do      Action   `json:"do"`
	Amount  int      `json:"amount,omitempty"`
	Answers []string `json:"answers,omitempty"`
	Player  string   `json:"player,omitempty"`
	// Value is a number as a person types it, in the card's language.
	Value string `json:"value,omitempty"`
	// Slots has a guess or AllTooHigh for each token placed; Stakes runs beside it.
	Slots  []string `json:"slots,omitempty"`
	Stakes []int    `json:"stakes,omitempty"`
	// Entry is a place on a board, counted from 1.
	Entry int `json:"entry,omitempty"`
	// Part is a place among that entry's Parts, counted from 1. It is 0 for the whole entry.
	Part   int  `json:"part,omitempty"`
	Counts bool `json:"counts,omitempty"`
	// Answer is optional. Without it an entry counts as the answer that the
	// judge found nearest, or else as one that the card lacks.
	Answer   string    `json:"answer,omitempty"`
	Verdicts []Verdict `json:"verdicts,omitempty"`
}

// String names the move in a few words, such as "Red: raise 6". It gives away no secret.
func (m Move) String() string {
	text := string(m.Do)
	switch {
	case m.Do == Bet || m.Do == Raise:
		text = fmt.Sprintf("%s %d", text, m.Amount)
	case m.Do.ByHost() && m.Player != "":
		text += " " + m.Player
	}
	if m.By != "" {
		return m.By + ": " + text
	}
	return text
}

// Option is a move that is legal now, with the choices that it leaves.
type Option struct {
	Do Action `json:"do"`
	// Min and Max bound the Amount of a bet or raise, and both are the cost of
	// a call. Max is also the most entries in a write, and the most money that
	// a wager may stake in all.
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
	// Players are those whom the move may name.
	Players []string `json:"players,omitempty"`
}

// String gives the option as a prompt would: "raise 6 to 46".
func (o Option) String() string {
	switch {
	case o.Min < o.Max && o.Min > 0:
		return fmt.Sprintf("%s %d to %d", o.Do, o.Min, o.Max)
	case o.Min > 0:
		return fmt.Sprintf("%s %d", o.Do, o.Min)
	case o.Do == SideBet:
		return "side-bet on " + joinWords(o.Players, "or")
	}
	return string(o.Do)
}

func joinWords(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}
