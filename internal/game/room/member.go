package room

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

const (
	maxMembers = 200
	maxClaims  = 10
	codeLength = 4
)

// Errors that a caller may want to tell from others.
var (
	ErrNameTaken = errors.New("that name is taken")
	ErrNotHost   = errors.New("only the host can do that")
	ErrNoSeat    = errors.New("this phone has no seat; join first")
)

// member is a person who has joined, whether they play or watch.
type member struct {
	Name string `json:"name"`
	Age  int    `json:"age,omitempty"`
	// Phone is the digest of the member's token. It is empty when the host types for them.
	Phone   string `json:"phone,omitempty"`
	Host    bool   `json:"host,omitempty"`
	SitsOut bool   `json:"sits_out,omitempty"`
}

// claim is a phone that has asked for a member's place.
type claim struct {
	Claim
	Phone string `json:"phone"`
}

// Claim is a request to move a seat. The asking phone shows the Code, so that
// the host can tell it from another that asks for the same seat.
type Claim struct {
	Name string `json:"name"`
	Code string `json:"code"`
}

// Keys are what a browser presents. Each may be empty or wrong, and then grants nothing.
type Keys struct {
	Seat, Host string
	// For names the player without a phone whom a host is typing for.
	For string
}

// identity is what some Keys amount to.
type identity struct {
	// name is the member who holds the phone, and guest the one whom a host types for.
	name, guest string
	host        bool
	claim       *Claim
}

func digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

func (s *saved) identify(keys Keys) identity {
	who := identity{host: subtle.ConstantTimeCompare([]byte(keys.Host), []byte(s.HostToken)) == 1}
	if keys.Seat != "" {
		phone := digest(keys.Seat)
		if i := slices.IndexFunc(s.Members, func(m member) bool { return m.Phone == phone }); i >= 0 {
			who.name, who.host = s.Members[i].Name, who.host || s.Members[i].Host
		}
		if i := slices.IndexFunc(s.Claims, func(c claim) bool { return c.Phone == phone }); i >= 0 {
			who.claim = new(s.Claims[i].Claim)
		}
	}
	if guest := s.member(keys.For); who.host && guest != nil && guest.Phone == "" {
		who.guest = guest.Name
	}
	return who
}

// Who gives a name for the holder of the keys that stays the same from one
// request to the next, or "" for the public.
func (r *Room) Who(keys Keys) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch who := r.saved.identify(keys); {
	case who.name != "":
		return "member " + who.name
	case who.host:
		return "host"
	}
	return ""
}

func (s *saved) member(name string) *member {
	if i := slices.IndexFunc(s.Members, func(m member) bool { return m.Name == name }); i >= 0 {
		return &s.Members[i]
	}
	return nil
}

func (s *saved) drop(name string) {
	s.Members = slices.DeleteFunc(s.Members, func(m member) bool { return m.Name == name })
	s.dropClaims(name)
}

func (s *saved) dropClaims(name string) {
	s.Claims = slices.DeleteFunc(s.Claims, func(c claim) bool { return c.Name == name })
}

// admit makes members of the people of a game that was begun elsewhere.
func (s *saved) admit(seats []table.Seat) {
	for _, seat := range seats {
		if seat.Bot == "" && s.member(seat.Name) == nil {
			s.Members = append(s.Members, member{Name: seat.Name, Age: seat.Age})
		}
	}
}

// Joiner is someone who wants to join.
type Joiner struct {
	Name string `json:"name"`
	Age  int    `json:"age,omitempty"`
	// Claim asks the host for the place of the member who has that name.
	Claim bool `json:"claim,omitempty"`
}

// Join gives a new token for Keys.Seat.
func (r *Room) Join(j Joiner) (token string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	token, s := rand.Text(), r.draft()
	switch {
	case s.Locked:
		err = errors.New("the host is keeping new phones out; ask them to let you in")
	case j.Claim:
		err = s.addClaim(j.Name, digest(token))
	default:
		err = r.addMember(&s, member{Name: j.Name, Age: j.Age, Phone: digest(token)})
	}
	if err == nil {
		err = r.commit(s, r.table)
	}
	if err != nil {
		return "", err
	}
	return token, nil
}

func (r *Room) addMember(s *saved, m member) (err error) {
	if m.Name, err = tidyName(m.Name); err != nil {
		return err
	}
	if err := (play.Player{Name: m.Name, Age: m.Age}).Check(); err != nil {
		return err
	}
	if other := s.lookAlike(m.Name); other != nil {
		return fmt.Errorf("%w, or looks too much like %s; choose another", ErrNameTaken, other.Name)
	}
	for _, seat := range slices.Concat(r.seats, r.next.setup.Seats) {
		if seat.Bot != "" && looks(seat.Name) == looks(m.Name) {
			return fmt.Errorf("a bot is called %s; choose another name", seat.Name)
		}
	}
	if len(s.Members) >= maxMembers {
		return fmt.Errorf("the room holds %d people and is full; you can still watch", maxMembers)
	}
	s.Members = append(s.Members, m)
	return nil
}

func (s *saved) lookAlike(name string) *member {
	wanted := looks(name)
	if i := slices.IndexFunc(s.Members, func(m member) bool { return looks(m.Name) == wanted }); i >= 0 {
		return &s.Members[i]
	}
	return nil
}

func (s *saved) addClaim(name, phone string) error {
	owner := s.lookAlike(name)
	if owner == nil {
		return errors.New("nobody here has that name; join as a new player")
	}
	code := rand.Text()[:codeLength]
	for s.claim(code) != nil {
		code = rand.Text()[:codeLength]
	}
	// The oldest gives way, so that forgotten requests cannot shut out a real one.
	s.Claims = append(s.Claims[max(0, len(s.Claims)+1-maxClaims):], claim{Claim{owner.Name, code}, phone})
	return nil
}

func (s *saved) claim(code string) *claim {
	if i := slices.IndexFunc(s.Claims, func(c claim) bool { return c.Code == code }); i >= 0 {
		return &s.Claims[i]
	}
	return nil
}
