package table

import (
	"maps"
	"slices"

	"github.com/antedeck/antedeck/internal/game/bot"
)

// state is what is saved beside the moves. Its JSON is a stored format.
type state struct {
	Seed uint64               `json:"seed"`
	Bots map[string]bot.Level `json:"bots,omitempty"`
	// Step counts the moments at which a move can be made. DealStep is that of the last deal.
	Step     int `json:"step"`
	DealStep int `json:"deal_step"`
	// A viewer's version is Shown plus its seat's Secrets, so that it tells
	// nothing of how much others have written.
	Shown   int            `json:"shown"`
	Secrets map[string]int `json:"secrets"`
	Seqs    map[string]int `json:"seqs"`
	Done    []string       `json:"done,omitempty"`
	Paused  bool           `json:"paused,omitempty"`
	Timer   timer          `json:"timer"`

	// ScopedSeqs has the last Seq of each Command.sequence.
	ScopedSeqs map[string]int `json:"scoped_seqs,omitempty"`
	// Boards are those written for the card that was dealt as number BoardsCard.
	Boards     map[string]board `json:"boards,omitempty"`
	BoardsCard int              `json:"boards_card,omitempty"`
	// See Snapshot for Acted and Unheard, and its OwnBy for SecretBy.
	SecretBy map[string]string `json:"secret_by,omitempty"`
	Acted    map[string]string `json:"acted,omitempty"`
	Unheard  []string          `json:"unheard,omitempty"`
}

// clone also makes the maps that an older or a new state lacks.
func (s state) clone() state {
	s.Secrets, s.Seqs, s.Boards = copyOf(s.Secrets), copyOf(s.Seqs), copyOf(s.Boards)
	s.ScopedSeqs, s.SecretBy, s.Acted = copyOf(s.ScopedSeqs), copyOf(s.SecretBy), copyOf(s.Acted)
	s.Done, s.Unheard = slices.Clone(s.Done), slices.Clone(s.Unheard)
	return s
}

func copyOf[V any](original map[string]V) map[string]V {
	return maps.Collect(maps.All(original))
}
