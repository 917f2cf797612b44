package room

import (
	"slices"
	"strings"
)

// Team is people who share a seat.
type Team struct {
	Name    string   `json:"name"`
	Members []string `json:"members"`
}

// teams are in the order in which their first members joined.
func (s *saved) teams() []Team {
	teams := []Team{}
	for _, name := range s.teamNames() {
		teams = append(teams, Team{name, s.names(func(m member) bool { return m.Team == name })})
	}
	return teams
}

func (s *saved) teamNames() (names []string) {
	for _, m := range s.Members {
		if m.Team != "" && !slices.Contains(names, m.Team) {
			names = append(names, m.Team)
		}
	}
	return names
}

func (s *saved) smallestTeam() string {
	teams := s.teams()
	if len(teams) == 0 {
		return ""
	}
	return slices.MinFunc(teams, func(a, b Team) int { return len(a.Members) - len(b.Members) }).Name
}

func isBlank(name string) bool { return strings.TrimSpace(name) == "" }

// setTeam moves a member to the team of that name, which it may start, or to none.
// If the team is in play they share its seat at once, unless that would leave their own empty.
func (s *saved) setTeam(now *evening, m *member, typed string) error {
	team, err := s.teamCalled(now, m, typed)
	if err != nil {
		return err
	}
	isSeated := slices.ContainsFunc(s.Members, func(m member) bool { return m.Team == team && m.Seat == team })
	m.Team = team
	// A seat goes by its team's name or its player's, so the two must not be confused.
	if like := firstLike(m.Name, s.teamNames()); like != "" && like != team {
		return say("teams-name", like)
	}
	if team != "" && isSeated && now.isPlaying() && !s.holdsSeatAlone(m) {
		m.Seat, m.LastGame = team, s.Started
	}
	return nil
}

// teamCalled gives the name of the team that a member means: one that there is, or a new one.
func (s *saved) teamCalled(now *evening, m *member, typed string) (string, error) {
	if isBlank(typed) {
		return "", nil
	}
	name, err := tidyName(typed)
	if err != nil {
		return "", err
	}
	if team := firstLike(name, s.teamNames()); team != "" {
		return team, nil
	}
	others := s.names(func(other member) bool { return other.Name != m.Name })
	if like := firstLike(name, slices.Concat(others, now.botNames())); like != "" {
		return "", say("players-name", like)
	}
	return name, nil
}

// evenTeamCount is how many teams the people make: as many as there are seats, but none of one.
func (s *saved) evenTeamCount() int {
	playing := s.names(func(m member) bool { return !m.SitsOut })
	return min(max(len(playing)/2, 2), s.Choices.Game.MaxPlayers())
}

// makeTeams deals everyone who plays into even teams for the next game.
func (s *saved) makeTeams(count int, language string) error {
	if seats := s.Choices.Game.MaxPlayers(); count < 2 || count > seats {
		return say("team-count", seats)
	}
	names, people := s.freeTeamNames(count, language), 0
	for i := range s.Members {
		m := &s.Members[i]
		m.Team = ""
		if !m.SitsOut {
			m.Team = names[people%count]
			people++
		}
	}
	s.EvenTeams = true
	return nil
}

func (s *saved) freeTeamNames(count int, language string) (names []string) {
	words, people := messages.In(language), s.names(anyone)
	animals := strings.Fields(words.Text("team-names"))
	for n := 0; len(names) < count; n++ {
		name := words.Text("team-number", n+1)
		if n < len(animals) {
			name = animals[n]
		}
		if firstLike(name, people) == "" {
			names = append(names, name)
		}
	}
	return names
}

func (s *saved) endTeams() {
	for i := range s.Members {
		s.Members[i].Team = ""
	}
	s.EvenTeams = false
}
