package room

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// saved is what outlasts a restart. Its JSON is a stored format.
type saved struct {
	Format    int       `json:"format"`
	Updated   time.Time `json:"updated"`
	HostToken string    `json:"host_token"`
	Members   []member  `json:"members"`
	Claims    []claim   `json:"claims,omitempty"`
	Locked    bool      `json:"locked,omitempty"`
	Choices   Choices   `json:"choices"`
	Given     Choices   `json:"given"`
	Source    Source    `json:"source,omitzero"`
	// URL is the address that the host chose to show, if any.
	URL string `json:"url,omitempty"`
	// Game is the id of the game at the table, or 0 in the lobby.
	Game int64 `json:"game,omitempty"`
	// EvenTeams puts a newcomer who names no team in the smallest.
	EvenTeams bool `json:"even_teams,omitempty"`
	// Started counts the night's games, finished or not.
	Started int `json:"started,omitempty"`
	// Results are those of the finished games. Left is that of the last game to leave the table.
	Results []savedResult `json:"results,omitempty"`
	Left    *Result       `json:"left,omitempty"`
	Crowned bool          `json:"crowned,omitempty"`
}

// evening is the room as it was last saved. It is replaced and never changed,
// so it is read with no lock held.
type evening struct {
	saved
	// body is the saved JSON, by which the library tells whether another process has written since.
	body  []byte
	table *table.Table
	// next is the coming game as the choices and members would make it.
	next plan
}

// change gives edit a copy of the saved room, for it to change and commit. One change is made at a time.
func (r *Room) change(edit func(now *evening, s *saved) error) error {
	earlier := r.failure.Load()
	r.writing.Lock()
	defer r.writing.Unlock()
	if failure := r.failure.Load(); failure != earlier {
		// Or the last of a queue would wait for a busy library once for each change before it.
		return *failure
	}
	now := r.now.Load()
	s := now.saved
	s.Members, s.Claims = slices.Clone(s.Members), slices.Clone(s.Claims)
	// Points go to those who were in the team when its game ended, whoever comes or goes afterwards.
	s.Results = s.resultsWith(now.public())
	return edit(now, &s)
}

// commit saves the room and then shows it, with t as its table. On an error nothing has changed.
func (r *Room) commit(s saved, t *table.Table) error {
	last := r.now.Load()
	s.Game, s.Updated = 0, r.options.Clock.Now()
	if t != nil {
		s.Game = t.ID()
	} else {
		s.unseatAll()
	}
	body, err := r.save(&s, last.body)
	if err != nil {
		if t != nil && t != last.table {
			_ = t.Close()
		}
		return r.notSaved(err)
	}
	next := &evening{s, body, t, r.plan(&s)}
	r.mu.Lock()
	r.now.Store(next)
	r.presence.keepOnly(s.Members)
	r.announce()
	r.mu.Unlock()
	if last.table != nil && last.table != t {
		_ = last.table.Close() // All that it could fail to save is the time left.
	}
	return nil
}

func (r *Room) save(s *saved, before []byte) (body []byte, err error) {
	if r.isClosed() {
		return nil, table.ErrClosed
	}
	body, err = json.Marshal(s)
	if err != nil {
		return nil, err
	}
	members, err := json.Marshal(gameData{savedFormat, s.Members})
	if err != nil {
		return nil, err
	}
	return body, r.library.SaveRoom(store.RoomChange{Before: before, After: body, Game: s.Game, ServerData: members})
}

func (r *Room) notSaved(cause error) error {
	err := fmt.Errorf("%w, so nothing was changed: %w", table.ErrNotSaved, cause)
	r.failure.Store(&err)
	return err
}

// public gives the game as the big screen sees it, or nil in the lobby.
func (e *evening) public() *table.Snapshot {
	if e.table == nil {
		return nil
	}
	return new(e.table.Snapshot(play.Viewer{}))
}
