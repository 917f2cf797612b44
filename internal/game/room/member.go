package room

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"slices"

	"github.com/antedeck/antedeck/play"
)

// member is a person who has joined, whether they play or watch.
type member struct {
	Name string `json:"name"`
	Age  int    `json:"age,omitempty"`
	// Phone is the digest of the member's token. It is empty when the host types for them.
	Phone   string `json:"phone,omitempty"`
	Host    bool   `json:"host,omitempty"`
	SitsOut bool   `json:"sits_out,omitempty"`
	// Team is whom they play the next game with. Seat is theirs in the game at the table.
	Team string `json:"team,omitempty"`
	Seat string `json:"seat,omitempty"`
	// LastGame is the number, in the night, of the last game that they were dealt into.
	LastGame int `json:"last_game,omitempty"`
	// From is the network address that they joined from.
	From string `json:"from,omitempty"`
}

// Keys are what a browser presents. Each may be empty or wrong, and then grants nothing.
type Keys struct {
	Seat, Host string
	// For names the player without a phone whom a host is typing for.
	For string
	// Language is the one that the reader chose, if any.
	Language string
}

// identity is what some Keys amount to.
type identity struct {
	// name is the member who holds the phone. person is who plays a seat with it: they, or a host's guest.
	name, person string
	viewer       play.Viewer
	claim        *Claim
}

func digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

func (s *saved) identify(keys Keys) identity {
	var who identity
	who.viewer.Host = subtle.ConstantTimeCompare([]byte(keys.Host), []byte(s.HostToken)) == 1
	if keys.Seat != "" {
		phone := digest(keys.Seat)
		if m := find(s.Members, func(m member) bool { return m.Phone == phone }); m != nil {
			who.name, who.viewer.Host = m.Name, who.viewer.Host || m.Host
			who.sitAs(m)
		}
		if asked := find(s.Claims, func(c claim) bool { return c.Phone == phone }); asked != nil {
			who.claim = &asked.Claim
		}
	}
	if guest := s.member(keys.For); who.viewer.Host && guest != nil && guest.Phone == "" {
		who.sitAs(guest)
	}
	return who
}

func (who *identity) sitAs(m *member) {
	if m.Seat != "" {
		who.person, who.viewer.Seat = m.Name, m.Seat
	}
}

// Who gives a name for the holder of the keys that stays the same from one
// request to the next, or "" for the public.
func (r *Room) Who(keys Keys) string {
	switch who := r.now.Load().identify(keys); {
	case who.name != "":
		return "member " + who.name
	case who.viewer.Host:
		return "host"
	}
	return ""
}

// find points to the first item that fits, or is nil.
func find[T any](items []T, fits func(T) bool) *T {
	if i := slices.IndexFunc(items, fits); i >= 0 {
		return &items[i]
	}
	return nil
}

func (s *saved) member(name string) *member {
	return find(s.Members, func(m member) bool { return m.Name == name })
}

// names gives those of the members who fit.
func (s *saved) names(fits func(member) bool) []string {
	names := []string{}
	for _, m := range s.Members {
		if fits(m) {
			names = append(names, m.Name)
		}
	}
	return names
}

func anyone(member) bool { return true }

func (s *saved) drop(names ...string) {
	s.Members = slices.DeleteFunc(s.Members, func(m member) bool { return slices.Contains(names, m.Name) })
	s.dropClaims(names...)
}
