package story

import (
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

// HostAction is something that the host may do now, beside the course of the round.
type HostAction struct {
	play.Option
	// Word is what is typed for it, and Label says what it does.
	Word, Label string
}

// HostActions lists those among the snapshot's legal moves.
func HostActions(s *table.Snapshot) []HostAction {
	var actions []HostAction
	for _, action := range []struct {
		do          play.Action
		word, label string
	}{
		{table.Undo, "undo", "Undo " + LastMove(s)},
		{table.AddTime, "time", "Add time"},
		{play.TimeUp, "time-up", "End this phase for everyone"},
		{play.Void, "void", "Void this card and return the bets"},
		{play.Absent, "away", "Mark a player away"},
		{play.Back, "back", "Mark a player back"},
		{play.Remove, "remove", "Remove a player from the game"},
	} {
		if option, legal := s.Option(action.do); legal {
			actions = append(actions, HostAction{option, action.word, action.label})
		}
	}
	return actions
}

// LastMove names what an undo would take back.
func LastMove(s *table.Snapshot) string {
	switch play.Action(s.Undo) {
	case play.Settle:
		return "the last payout"
	case play.TimeUp:
		return "the end of the timed phase"
	}
	return `"` + s.Undo + `"`
}

// Seconds says how much of a timer is left.
func Seconds(timer *table.Timer) string {
	return printable.Count(int((timer.LeftMillis+999)/1000), "second")
}

// Did confirms a host's move, given the snapshot on which it was made.
func Did(before *table.Snapshot, move play.Move) string {
	return map[play.Action]string{
		table.Undo:    "Took back " + LastMove(before) + ".",
		table.AddTime: "Time added.",
		play.TimeUp:   "The phase was ended.",
		play.Void:     "The card is void, and any bets are returned.",
		play.Absent:   move.Player + " is away.",
		play.Back:     move.Player + " is back.",
		play.Remove:   move.Player + " has left the game.",
	}[move.Do]
}

// People names the seats that no bot plays.
func People(s *table.Snapshot) []string {
	var names []string
	for _, seat := range s.Seats {
		if s.Bots[seat.Name] == "" {
			names = append(names, seat.Name)
		}
	}
	return names
}

// Name gives a seat's name, marked when it is that of the only person at the table.
func Name(s *table.Snapshot, name string) string {
	if people := People(s); len(people) == 1 && people[0] == name {
		return name + " (you)"
	}
	return name
}

// IsPrivate reports whether a seat's go shows or asks for what the public may not see.
func IsPrivate(own, public *table.Snapshot) bool {
	return own.Viewer.Seat != "" && (own.Phase.Timed() || own.Card != public.Card)
}
