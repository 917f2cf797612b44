package story

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// Refusal says why the rules refused a move, given the snapshot of whoever made it.
func Refusal(s *table.Snapshot, move play.Move, language string) string {
	t := newTeller(s, language)
	option, legal := s.Option(move.Do)
	var why string
	switch {
	case !legal && s.Paused:
		why = t.Text("status.paused")
	case !legal && s.Timer != nil && s.Timer.Held:
		why = t.Text("status.held")
	case !legal:
	case move.Do == play.Write && slices.ContainsFunc(move.Answers, isTooLong):
		why = t.Text("refused.long", deck.MaxAnswerRunes)
	case move.Do == play.Write:
		why = t.Text("refused.full", option.Max)
	case move.Do == play.Guess:
		why = t.unclearGuess(&s.View)
	case move.Do == play.Bet || move.Do == play.Raise:
		why = t.Text("refused.amount", option.Min, option.Max)
	case move.Do == play.Wager && slices.ContainsFunc(move.Stakes, func(stake int) bool { return stake != 0 }):
		why = t.Text("refused.stake", option.Max)
	}
	return cmp.Or(why, t.Text("refused.now"))
}

func isTooLong(entry string) bool {
	return utf8.RuneCountInString(strings.TrimSpace(entry)) > deck.MaxAnswerRunes
}
