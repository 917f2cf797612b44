package room

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"time"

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
func (r *Room) load() (saved, error) {
	fresh := saved{Format: savedFormat, HostToken: rand.Text(), Game: r.options.Resume}
	if r.options.Fresh {
		return fresh, nil
	}
	last, err := r.thisEvenings()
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
func (r *Room) thisEvenings() (*saved, error) {
	body, err := r.library.Room()
	if body == nil {
		return nil, err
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
