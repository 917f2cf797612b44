package room

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
)

// A room left for longer than this belongs to another evening.
const keptFor = 12 * time.Hour

// gameData is kept with a saved game, so that its phones get their seats back on any later day.
type gameData struct {
	Format  int      `json:"format"`
	Members []member `json:"members"`
}

// load gives the room to start from.
func (r *Room) load(stored []byte) (saved, error) {
	fresh := saved{Format: savedFormat, HostToken: rand.Text(), Game: r.options.Resume}
	if r.options.Fresh {
		return fresh, nil
	}
	last, err := r.thisEvenings(stored)
	switch {
	case last != nil && (fresh.Game == 0 || fresh.Game == last.Game):
		return *last, nil
	case fresh.Game == 0:
		return fresh, err
	}
	var kept gameData
	body, err := r.library.ServerData(fresh.Game)
	if body != nil {
		err = json.Unmarshal(body, &kept)
	}
	fresh.Members = kept.Members
	return fresh, err
}

// thisEvenings gives the library's room, or nil if it has none that was lately in use.
func (r *Room) thisEvenings(body []byte) (*saved, error) {
	if body == nil {
		return nil, nil
	}
	var last saved
	if err := json.Unmarshal(body, &last); err != nil || last.Format != savedFormat {
		return nil, errors.New("the library's last game night is damaged, or from a newer release; start another with --new")
	}
	games, err := r.library.Games()
	if i := slices.IndexFunc(games, func(g store.GameSummary) bool { return g.ID == last.Game }); i < 0 {
		last.Game = 0
	} else if games[i].Updated.After(last.Updated) {
		last.Updated = games[i].Updated
	}
	if err != nil || r.options.Clock.Now().Sub(last.Updated) > keptFor {
		return nil, err
	}
	return &last, nil
}

// Source is how a command line named its decks, so that a restart can read them again.
type Source struct {
	// Decks holds DECK arguments, with any paths made absolute.
	Decks  []string      `json:"decks,omitempty"`
	Filter source.Filter `json:"filter,omitzero"`
}

// SourceOf gives the Source for DECK arguments and the filter that goes with them.
func SourceOf(decks []string, filter source.Filter) Source {
	named := Source{Decks: slices.Clone(decks), Filter: filter}
	for i, name := range decks {
		if path, err := filepath.Abs(name); err == nil && source.IsPath(name) {
			named.Decks[i] = path
		}
	}
	return named
}

// takeUpChoices settles between the command line and what was chosen before a restart.
func (r *Room) takeUpChoices(s *saved) {
	given := r.options.Choices
	if !r.options.Defaults || s.Choices.Game == "" {
		if !reflect.DeepEqual(s.Given, given) {
			s.Choices, s.Given = given, given
		}
		s.Source = r.options.Source
		return
	}
	named, err := source.Decks(func() (*store.Library, error) { return r.library, nil }, s.Source.Decks...)
	if err != nil {
		r.notes = append(r.notes, "The decks of the last run cannot be read again: "+err.Error())
	}
	r.options.Decks = s.Source.Filter.Apply(distinctDecks(named, r.options.Decks)...)
	if len(s.Choices.Decks) > 0 && len(s.Choices.among(r.options.Decks)) == 0 {
		s.Choices.Decks = given.Decks
	}
}
