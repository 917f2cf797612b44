package room

import (
	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// State is all that the holder of some Keys may see at one moment. Treat it as read-only.
type State struct {
	Own
	Common
	// Game is nil in the lobby.
	Game *Game `json:"game,omitempty"`
}

// Own is the part of a State that is the viewer's alone.
type Own struct {
	// Viewpoint differs with who looks, from which seat, in which language and at which run of the server.
	// Versions can be compared only between states that share it.
	Viewpoint string `json:"viewpoint"`
	You       You    `json:"you"`
	// Host is nil for all but a host.
	Host *HostState `json:"host,omitempty"`
}

// Common is the part of a State that all readers of one language share.
type Common struct {
	// Version rises with each change to the room. The game has a version of its own.
	Version int64 `json:"version"`
	// Language is that of all the text in the state.
	Language string `json:"language"`
	// URL is where phones join.
	URL    string   `json:"url"`
	Deck   Deck     `json:"deck"`
	People []Person `json:"people"`
	Teams  []Team   `json:"teams"`
	Next   Next     `json:"next"`
	Night  Night    `json:"night"`
	// Rules are those of the next game, in the lobby.
	Rules []story.Section `json:"rules,omitempty"`
	// LastGame is set in the lobby, once a game has been left.
	LastGame *Result `json:"last_game,omitempty"`
	// Crowned names the night's winners, once the host has asked for them.
	Crowned []string `json:"crowned,omitempty"`
}

// You is who the keys say that the viewer is.
type You struct {
	Name string `json:"name,omitempty"`
	Team string `json:"team,omitempty"`
	Seat string `json:"seat,omitempty"`
	// Claim is set while the viewer waits for the host to move a seat to them.
	Claim *Claim `json:"claim,omitempty"`
}

// Person is what everyone knows of someone who has joined.
type Person struct {
	Name string `json:"name"`
	// Phone is false for someone whom the host types for.
	Phone   bool   `json:"phone"`
	Online  bool   `json:"online"`
	Host    bool   `json:"host,omitempty"`
	SitsOut bool   `json:"sits_out,omitempty"`
	Team    string `json:"team,omitempty"`
	// Seat is theirs in the game at the table.
	Seat string `json:"seat,omitempty"`
}

// Next is the game that would start now.
type Next struct {
	Game   play.Kind `json:"game"`
	Rounds int       `json:"rounds"`
	// Players run clockwise, bots last. Seats is how many the game has room for, and Waiting are those left over.
	Players []string `json:"players"`
	Seats   int      `json:"seats"`
	Waiting []string `json:"waiting"`
}

// HostState is what only a host needs. It holds no secret of the game.
type HostState struct {
	Choices Choices         `json:"choices"`
	Decks   []store.Summary `json:"decks"`
	Tags    []string        `json:"tags,omitempty"`
	URLs    []string        `json:"urls"`
	Claims  []Claim         `json:"claims,omitempty"`
	Locked  bool            `json:"locked"`
	// Problem says why the next game cannot start yet.
	Problem string `json:"problem,omitempty"`
	// OfferTeams is how many teams "make-teams" would make, when people outnumber seats.
	OfferTeams int `json:"offer_teams,omitempty"`
	// Offline is how many people "remove-offline" would remove.
	Offline int     `json:"offline,omitempty"`
	Crowds  []Crowd `json:"crowds,omitempty"`
}

// Game is a seat's snapshot, with what a page needs to draw it.
type Game struct {
	table.Snapshot
	Story *story.Story `json:"story"`
	// Picture is the URL of the card's, once the viewer may see its prompt.
	Picture  string `json:"picture,omitempty"`
	Category Colors `json:"category,omitzero"`
	// Decimal is the mark by which the card's guesses are read.
	Decimal string `json:"decimal,omitempty"`
}
