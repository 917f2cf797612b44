// Package sight is what both forms of the terminal know of a game: a snapshot,
// its story in English, and the few words that only a terminal needs. Its text
// may hold whatever a card or a player wrote, so pass it through Safe.
package sight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

// Sight is what one viewer sees at one moment.
type Sight struct {
	table.Snapshot
	Story *story.Story
}

var telling = story.Options{Language: "en", CardNumbers: true}

// Look gives what the viewer may see now.
func Look(t *table.Table, viewer play.Viewer) Sight {
	s := t.Snapshot(viewer)
	return Sight{s, story.Tell(&s, telling)}
}

// Action finds a move of the viewer's seat, or of the host. It is empty for one that is not legal.
func (s *Sight) Action(do play.Action) story.Action {
	for _, action := range slices.Concat(s.Story.Host, s.Story.Actions) {
		if action.Do == do {
			return action
		}
	}
	return story.Action{}
}

// May reports whether a move is legal now.
func (s *Sight) May(do play.Action) bool {
	_, legal := s.Option(do)
	return legal
}

// Part is the seat's move in a timed phase, also while that waits for the timer.
func (s *Sight) Part() play.Action {
	for _, option := range slices.Concat(s.Legal, s.Later) {
		if option.Do.Secret() {
			return option.Do
		}
	}
	return ""
}

// People names the seats that no bot plays.
func (s *Sight) People() []string {
	var names []string
	for _, seat := range s.Seats {
		if s.Bots[seat.Name] == "" {
			names = append(names, seat.Name)
		}
	}
	return names
}

// Name gives a seat's name, marked when it is that of the only person at the table.
func (s *Sight) Name(name string) string {
	if people := s.People(); len(people) == 1 && people[0] == name {
		return name + " (you)"
	}
	return name
}

// IsPrivate reports whether the seat's go shows or asks for what the public may not see.
func (s *Sight) IsPrivate() bool {
	return s.Viewer.Seat != "" && (s.Phase.Timed() || s.Story.Card != nil && s.Story.Card.Private && s.Reveal == nil)
}

// PictureNote owns up to a picture, and is empty for a card without one.
func (s *Sight) PictureNote() string {
	if s.Card.Image == nil {
		return ""
	}
	return "This card has a picture, which a terminal cannot show."
}

// Seconds says how much of the timer is left.
func (s *Sight) Seconds() string {
	return printable.Count(int((s.Timer.LeftMillis+999)/1000), "second")
}

// Bets gives the seat's betting moves, each labelled with its bounds: "call 5", "raise to 6-46".
func (s *Sight) Bets() []story.Action {
	var bets []story.Action
	for _, action := range s.Story.Actions {
		if !slices.Contains([]play.Action{play.Check, play.Bet, play.Call, play.Raise, play.Fold}, action.Do) {
			continue
		}
		if sizes := action.Choices; len(sizes) == 1 {
			action.Label = sizes[0].Label
		} else if sizes != nil {
			action.Label = fmt.Sprintf("%s-%d", sizes[0].Label, sizes[len(sizes)-1].Amount)
		}
		action.Label = strings.ToLower(action.Label)
		bets = append(bets, action)
	}
	return bets
}

// Price says what a bet or raise of a total costs.
func (s *Sight) Price(total int) string {
	return story.Price(&s.Snapshot, total, telling.Language)
}

// HostWords are typed for the host's moves that lie outside the course of a round.
var HostWords = map[play.Action]string{
	table.Undo: "undo", table.AddTime: "time", play.TimeUp: "time-up", play.Void: "void",
	play.Absent: "away", play.Back: "back", play.Remove: "remove",
}

// HostActions lists those that are legal now.
func (s *Sight) HostActions() []story.Action {
	return slices.DeleteFunc(slices.Clone(s.Story.Host), func(a story.Action) bool { return HostWords[a.Do] == "" })
}

// Did confirms a host's move that was made on this sight.
func (s *Sight) Did(move play.Move) string {
	return map[play.Action]string{
		table.Undo:    "Took back " + strings.TrimPrefix(s.Action(table.Undo).Label, "Undo ") + ".",
		table.AddTime: "Time added.",
		play.TimeUp:   "The phase was ended.",
		play.Void:     "The card is void.",
		play.Absent:   move.Player + " is away.",
		play.Back:     move.Player + " is back.",
		play.Remove:   move.Player + " has left the game.",
	}[move.Do]
}

// Boards gives the revealed boards in the order of the seats, so that no overrule renumbers a call.
func (s *Sight) Boards() []story.Board {
	var boards []story.Board
	for _, seat := range s.Seats {
		for _, board := range s.Story.Reveal.Boards {
			if board.Player == seat.Name {
				boards = append(boards, board)
			}
		}
	}
	return boards
}

// Call is a verdict, with the answers that its board lacks.
type Call struct {
	story.Call
	Unscored []string
}

// Calls lists the calls of all Boards, in order.
func (s *Sight) Calls() []Call {
	var calls []Call
	for _, board := range s.Boards() {
		for _, call := range board.Calls {
			calls = append(calls, Call{call, board.Unscored})
		}
	}
	return calls
}

// Explain says whether the call counts, and why.
func (c Call) Explain() string {
	if c.Counts {
		return "counts" + Aside(c.Why)
	}
	return "does not count" + Aside(c.Why)
}

// Letters gives each slot of the mat a letter, which cannot be taken for a guess. An empty slot has none.
func Letters(mat []story.Slot) []string {
	letters, next := make([]string, len(mat)), 'a'
	for i, slot := range mat {
		if slot.ID != "" {
			letters[i] = string(next)
			next++
		}
	}
	return letters
}
