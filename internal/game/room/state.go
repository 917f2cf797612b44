package room

import (
	"slices"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// State is all that the holder of some Keys may see at one moment. Treat it as read-only.
type State struct {
	// Version rises with each change to the room. The game has a version of its own.
	Version int64 `json:"version"`
	// URL is where phones join.
	URL    string   `json:"url"`
	You    You      `json:"you"`
	People []Person `json:"people"`
	Next   Next     `json:"next"`
	// Game is nil in the lobby, and Host for all but a host.
	Game *table.Snapshot `json:"game,omitempty"`
	Host *HostState      `json:"host,omitempty"`
}

// You is who the keys say that the viewer is.
type You struct {
	Name string `json:"name,omitempty"`
	// Claim is set while the viewer waits for the host to move a seat to them.
	Claim *Claim `json:"claim,omitempty"`
}

// Person is what everyone knows of someone who has joined.
type Person struct {
	Name string `json:"name"`
	// Phone is false for someone whom the host types for.
	Phone   bool `json:"phone"`
	Online  bool `json:"online"`
	Host    bool `json:"host,omitempty"`
	SitsOut bool `json:"sits_out,omitempty"`
}

// Next is the game that would start now.
type Next struct {
	Game   play.Kind `json:"game"`
	Rounds int       `json:"rounds"`
	// Players run clockwise, bots last. Seats is how many the game has room for.
	Players []string `json:"players"`
	Seats   int      `json:"seats"`
}

// HostState is what only a host needs. It holds no secret of the game.
type HostState struct {
	Choices Choices       `json:"choices"`
	Decks   []DeckSummary `json:"decks"`
	Tags    []string      `json:"tags,omitempty"`
	URLs    []string      `json:"urls"`
	Claims  []Claim       `json:"claims,omitempty"`
	Locked  bool          `json:"locked"`
	// Problem says why the next game cannot start yet.
	Problem string `json:"problem,omitempty"`
}

// State gives what the holder of the keys may see now.
func (r *Room) State(keys Keys) State {
	return r.look(keys).withGame()
}

// sight is a State that still lacks its game. That is added outside the
// room's lock, because the table may be waiting for its disk.
type sight struct {
	state   State
	table   *table.Table
	viewer  play.Viewer
	changed <-chan struct{}
	closed  bool
}

func (s sight) withGame() State {
	if s.table != nil {
		s.state.Game = new(s.table.Snapshot(s.viewer))
	}
	return s.state
}

func (r *Room) look(keys Keys) sight {
	r.mu.Lock()
	defer r.mu.Unlock()
	who, next := r.saved.identify(keys), &r.next.setup
	r.hear(who.name)
	state := State{
		Version: r.version, URL: r.urls[0], You: You{who.name, who.claim}, People: make([]Person, len(r.saved.Members)),
		Next: Next{next.Game, next.Settings.For(next.Game).Rounds, []string{}, next.Game.MaxPlayers()},
	}
	if slices.Contains(r.urls, r.saved.URL) {
		state.URL = r.saved.URL
	}
	for i, m := range r.saved.Members {
		p := r.presence.phones[m.Name]
		state.People[i] = Person{m.Name, p != nil, p != nil && p.online, m.Host, m.SitsOut}
	}
	for _, seat := range next.Seats {
		state.Next.Players = append(state.Next.Players, seat.Name)
	}
	if who.host {
		state.Host = r.hostState()
	}
	return sight{state, r.table, r.viewer(who), r.changed, r.closed}
}

func (r *Room) hostState() *HostState {
	host := &HostState{Choices: r.saved.Choices, Decks: r.shelf.Decks, Tags: r.shelf.Tags, URLs: r.urls, Locked: r.saved.Locked}
	for _, c := range r.saved.Claims {
		host.Claims = append(host.Claims, c.Claim)
	}
	if r.next.problem != nil {
		host.Problem = r.next.problem.Error()
	}
	return host
}
