package room

import (
	"crypto/rand"
	"slices"

	"github.com/antedeck/antedeck/play"
)

const (
	maxPhones = 200
	// maxMembers leaves the host room to add people when phones have filled the rest.
	maxMembers = 250
)

// Joiner is someone who wants to join.
type Joiner struct {
	Name string `json:"name"`
	Age  int    `json:"age,omitempty"`
	// Team names a team to join, or to start.
	Team string `json:"team,omitempty"`
	// Claim asks the host for the place of the member who has that name.
	Claim bool `json:"claim,omitempty"`
	// From is the network address of the request.
	From string `json:"-"`
}

// Join gives a new token for Keys.Seat. On an error nobody has joined.
func (r *Room) Join(j Joiner) (token string, err error) {
	token = rand.Text()
	err = r.change(func(now *evening, s *saved) error {
		var err error
		switch {
		case s.Locked:
			err = say("locked")
		case j.Claim:
			err = s.addClaim(j, digest(token))
		case len(s.Members) >= maxPhones:
			err = say("room-full", maxPhones)
		default:
			err = s.addMember(now, member{Name: j.Name, Age: j.Age, Phone: digest(token), From: j.From}, j.Team)
		}
		if err != nil {
			return err
		}
		return r.commit(*s, now.table)
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

func (s *saved) addMember(now *evening, m member, team string) (err error) {
	m.Name, err = tidyName(m.Name)
	if err != nil {
		return err
	}
	if err := (play.Player{Name: m.Name, Age: m.Age}).Check(); err != nil {
		return say("bad-age")
	}
	if other := firstLike(m.Name, s.names(anyone)); other != "" {
		return say("name-taken", other)
	}
	if bot := firstLike(m.Name, now.botNames()); bot != "" {
		return say("bots-name", bot)
	}
	if len(s.Members) >= maxMembers {
		return say("room-full", maxMembers)
	}
	if isBlank(team) && s.EvenTeams {
		team = s.smallestTeam()
	}
	s.Members = append(s.Members, m)
	return s.setTeam(now, s.member(m.Name), team)
}

func (e *evening) botNames() (names []string) {
	seats := e.next.setup.Seats
	if e.table != nil {
		seats = slices.Concat(seats, e.table.Seats())
	}
	for _, seat := range seats {
		if seat.Bot != "" {
			names = append(names, seat.Name)
		}
	}
	return names
}
