package room

import (
	"cmp"
	"slices"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/play"
)

// side names the seat that a member would play: their team's, or their own.
func (m member) side() string { return cmp.Or(m.Team, m.Name) }

// candidate is a team, or a person in none, that wants a seat.
type candidate struct {
	table.Seat
	lastGame int
}

// candidates gives a team the age of its youngest, which is none if a member gave none.
func (s *saved) candidates() (all []candidate) {
	for _, m := range s.Members {
		if m.SitsOut {
			continue
		}
		if team := find(all, func(c candidate) bool { return c.Name == m.side() }); team != nil {
			team.Age, team.lastGame = min(team.Age, m.Age), max(team.lastGame, m.LastGame)
		} else {
			all = append(all, candidate{table.Seat{Name: m.side(), Age: m.Age}, m.LastGame})
		}
	}
	return all
}

// plan is the next game, who would be left without a seat, and why it cannot start yet, if so.
type plan struct {
	setup   table.Setup
	waiting []string
	problem error
}

func (r *Room) plan(s *saved) plan {
	c, seats := s.Choices, s.Choices.Game.MaxPlayers()
	setup := table.Setup{Game: c.Game, Settings: c.Settings, Seed: r.options.Seed, Decks: c.among(r.options.Decks)}
	if c.Tag != "" {
		setup.Decks = source.Filter{Tags: []string{c.Tag}}.Apply(setup.Decks...)
	}
	candidates, waiting := s.candidates(), []string{}
	if len(candidates) > seats {
		slices.SortStableFunc(candidates, func(a, b candidate) int { return a.lastGame - b.lastGame })
	}
	for i, candidate := range candidates {
		if i < seats {
			setup.Seats = append(setup.Seats, candidate.Seat)
		} else {
			waiting = append(waiting, candidate.Name)
		}
	}
	setup.AddBots(min(c.Bots, seats-len(setup.Seats)), c.Level)
	// Someone who has no seat of their own may bear a bot's name, and must not be taken for it.
	setup.Seats = slices.DeleteFunc(setup.Seats, func(seat table.Seat) bool {
		return seat.Bot != "" && s.member(seat.Name) != nil
	})

	problem := setup.CheckCards()
	if problem == nil && len(setup.Seats) < 2 {
		problem = say("too-few-players")
	}
	return plan{setup, waiting, problem}
}

// seatFor seats the members for a game that is starting.
func (s *saved) seatFor(seats []table.Seat) {
	s.unseatAll()
	s.Started++
	for i, m := range s.Members {
		isTheirs := func(seat table.Seat) bool { return seat.Name == m.side() && seat.Bot == "" }
		if !m.SitsOut && slices.ContainsFunc(seats, isTheirs) {
			s.Members[i].Seat, s.Members[i].LastGame = m.side(), s.Started
		}
	}
}

// admit begins the night with a game from elsewhere: a terminal, another night, or a release that had no teams.
func (s *saved) admit(seats []table.Seat) {
	if s.Started > 0 {
		return
	}
	s.Started = 1
	for _, seat := range seats {
		if seat.Bot != "" || len(s.sittingAt(seat.Name)) > 0 {
			continue
		}
		if s.member(seat.Name) == nil {
			s.Members = append(s.Members, member{Name: seat.Name, Age: seat.Age})
		}
		s.member(seat.Name).Seat = seat.Name
	}
	for i, m := range s.Members {
		s.Members[i].LastGame = 0
		if m.Seat != "" {
			s.Members[i].LastGame = s.Started
		}
	}
}

func (s *saved) unseatAll() {
	for i := range s.Members {
		s.Members[i].Seat = ""
	}
}

func (s *saved) sittingAt(seat string) []string {
	return s.names(func(m member) bool { return m.Seat == seat })
}

func (s *saved) holdsSeatAlone(m *member) bool {
	return m.Seat != "" && len(s.sittingAt(m.Seat)) == 1
}

// goFirst puts a person, or a team, at the head of the next game, ahead even of those who have waited.
func (s *saved) goFirst(side string) {
	var first, rest []member
	for _, m := range s.Members {
		if m.side() == side {
			m.LastGame = 0
			first = append(first, m)
		} else {
			rest = append(rest, m)
		}
	}
	s.Members = slices.Concat(first, rest)
}

// isPlaying reports whether a game is at the table and not yet over.
func (e *evening) isPlaying() bool {
	game := e.public()
	return game != nil && game.Phase != play.Over
}
