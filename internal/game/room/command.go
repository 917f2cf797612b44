package room

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/internal/game/table"
)

// Command is a change to the room. All but "leave" and one's own "set-team" are the host's. Each
// says what should be so, or names the game that it leaves, so none takes effect twice.
type Command struct {
	Do string `json:"do"`
	// Game is the id of the game at the table, or 0 in the lobby. "start" and "lobby" need it.
	Game    int64    `json:"game,omitempty"`
	Name    string   `json:"name,omitempty"`
	Team    string   `json:"team,omitempty"`
	Count   int      `json:"count,omitempty"`
	Code    string   `json:"code,omitempty"`
	URL     string   `json:"url,omitempty"`
	Choices *Choices `json:"choices,omitempty"`
}

// Do carries out a command and saves the room. On an error nothing has changed.
func (r *Room) Do(keys Keys, c Command) error {
	return r.change(func(now *evening, s *saved) error {
		c, err := now.authorize(now.identify(keys), c)
		if err != nil {
			return err
		}
		if c.Do == "start" || c.Do == "lobby" {
			return r.changeGame(now, s, c)
		}
		if err := r.edit(now, s, c); err != nil {
			return err
		}
		if err := r.commit(*s, now.table); err != nil {
			return err
		}
		if now.table != nil && c.Do == "choose" {
			options := r.tableOptions(s.Choices)
			now.table.SetPace(options.HoldTimer, options.RevealFor)
		}
		return nil
	})
}

// authorize gives the command as the host would give it.
func (e *evening) authorize(who identity, c Command) (Command, error) {
	if c.Do == "set-team" {
		c.Name = cmp.Or(c.Name, who.name)
	}
	isOwnTeam := c.Do == "set-team" && c.Name == who.name
	switch {
	case c.Do == "leave" && who.claim != nil:
		return Command{Do: "refuse", Code: who.claim.Code}, nil
	case (c.Do == "leave" || isOwnTeam) && who.name == "":
		return c, ErrNoSeat
	case c.Do == "leave":
		return Command{Do: "remove", Name: who.name}, nil
	case who.viewer.Host:
		return c, nil
	case !isOwnTeam:
		return c, ErrNotHost
	case who.viewer.Seat != "" && e.isPlaying():
		// Or a player could look at another team's board, and go back.
		return c, say("team-in-play")
	}
	return c, nil
}

func (r *Room) changeGame(now *evening, s *saved, c Command) error {
	if c.Game != s.Game {
		return table.ErrStale
	}
	if game := now.public(); game != nil {
		s.leaveGame(game)
	}
	if c.Do == "lobby" {
		return r.commit(*s, nil)
	}
	next := r.plan(s)
	if next.problem != nil {
		return next.problem
	}
	t, err := table.New(r.library, next.setup, r.tableOptions(s.Choices))
	if err != nil {
		return r.notSaved(err)
	}
	s.seatFor(next.setup.Seats)
	s.Crowned = false
	return r.commit(*s, t)
}

// leaveGame keeps the game's result. A person whose seat was removed has gone home, but a team's people stay.
func (s *saved) leaveGame(game *table.Snapshot) {
	s.Results, s.Left = s.resultsWith(game), new(s.resultOf(game))
	for _, seat := range game.Seats {
		if m := s.member(seat.Name); seat.Removed && m != nil && m.Team == "" {
			s.drop(seat.Name)
		}
	}
}

func (r *Room) edit(now *evening, s *saved, c Command) error {
	switch c.Do {
	case "choose":
		if c.Choices != nil {
			s.Choices = *c.Choices
		}
		return s.Choices.check(r.shelf)
	case "add":
		return s.addMember(now, member{Name: c.Name}, c.Team)
	case "allow", "refuse":
		return s.answerClaim(c.Code, c.Do == "allow")
	case "make-teams":
		return s.makeTeams(cmp.Or(c.Count, s.evenTeamCount()), r.language(Keys{}))
	case "go-first", "sit-out", "deal-in":
		return s.arrange(c)
	case "remove", "remove-crowd", "set-team", "grant-host", "revoke-host", "drop-phone":
		return s.editMember(now, c)
	case "show-url":
		if !slices.Contains(r.options.URLs(), c.URL) {
			return fmt.Errorf("this computer cannot be reached at %q; choose one of its addresses", c.URL)
		}
		s.URL = c.URL
	case "lock", "unlock":
		s.Locked = c.Do == "lock"
	case "crown", "uncrown":
		s.Crowned = c.Do == "crown"
	case "no-teams":
		s.endTeams()
	case "refuse-all":
		s.Claims = nil
	case "remove-offline":
		s.drop(r.offline(now, s)...)
	default:
		return fmt.Errorf("the room has no command %q", c.Do)
	}
	return nil
}

// arrange changes the next game's seats, for a person or for all of a team.
func (s *saved) arrange(c Command) error {
	isNamed := func(m member) bool { return c.Name != "" && (m.Name == c.Name || m.Team == c.Name) }
	named := find(s.Members, isNamed)
	if named == nil {
		return table.ErrStale
	}
	for i, m := range s.Members {
		if isNamed(m) {
			s.Members[i].SitsOut = c.Do == "sit-out"
		}
	}
	if c.Do == "go-first" {
		s.goFirst(named.side())
	}
	return nil
}

func (s *saved) editMember(now *evening, c Command) error {
	m := s.member(c.Name)
	if m == nil {
		return table.ErrStale
	}
	switch c.Do {
	case "remove":
		if now.isPlaying() && s.holdsSeatAlone(m) {
			return say("has-a-seat", m.Name)
		}
		s.drop(m.Name)
	case "remove-crowd":
		s.drop(s.removable(now, func(other member) bool { return m.From != "" && other.From == m.From })...)
	case "set-team":
		return s.setTeam(now, m, c.Team)
	case "grant-host", "revoke-host":
		m.Host = c.Do == "grant-host" && m.Phone != ""
	case "drop-phone":
		m.Phone, m.Host = "", false
	}
	return nil
}
