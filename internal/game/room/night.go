package room

import (
	"slices"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// Night is the finished games, and the points that they have given.
type Night struct {
	Games []Result `json:"games"`
	// Standings has each person who has finished a game, the best first.
	Standings []Standing `json:"standings"`
}

// Standing is a person's points for the night.
type Standing struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
	Position
}

// Position is a rank from 1, which those who tie share, and the same as its reader says it: "2nd".
type Position struct {
	Rank  int    `json:"rank"`
	Place string `json:"place,omitempty"`
}

// Result is how a game ended. One that was ended early is not Finished, and gives no points.
type Result struct {
	ID       int64     `json:"id"`
	Game     play.Kind `json:"game"`
	Finished bool      `json:"finished"`
	// Seats has the best first.
	Seats []SeatResult `json:"seats"`
}

// SeatResult is how a seat did. Each of its Members gets its Points.
type SeatResult struct {
	Name    string   `json:"name"`
	Members []string `json:"members"`
	Bot     bool     `json:"bot,omitempty"`
	Chips   int      `json:"chips"`
	Points  int      `json:"points"`
	Position
}

// in gives the result with its places in a language.
func (r Result) in(language string) Result {
	r.Seats = slices.Clone(r.Seats)
	for i, seat := range r.Seats {
		r.Seats[i].Place = story.Place(seat.Rank, language)
	}
	return r
}

type savedResult struct {
	Result
	// Step tells this ending of the game from another that follows an undo.
	Step int `json:"step"`
}

func (s *saved) resultOf(game *table.Snapshot) Result {
	result := Result{ID: game.ID, Game: game.Game, Finished: game.Phase == play.Over}
	for _, own := range game.Standings {
		seat := SeatResult{
			Name: own.Player, Members: s.sittingAt(own.Player), Bot: game.Bots[own.Player] != "",
			Chips: own.Chips, Position: Position{Rank: own.Rank},
		}
		if result.Finished {
			seat.Points = points(own, game.Standings)
		}
		result.Seats = append(result.Seats, seat)
	}
	return result
}

// points is one for playing, and one for each seat that finished below.
func points(own play.Standing, all []play.Standing) int {
	points := 1
	for _, other := range all {
		if other.Rank > own.Rank {
			points++
		}
	}
	return points
}

// resultsWith counts the game at the table, which may be nil, for as long as it is over.
func (s *saved) resultsWith(game *table.Snapshot) []savedResult {
	if game == nil {
		return s.Results
	}
	if slices.ContainsFunc(s.Results, func(r savedResult) bool { return r.ID == game.ID && r.Step == game.Step }) {
		return s.Results
	}
	results := slices.DeleteFunc(slices.Clone(s.Results), func(r savedResult) bool { return r.ID == game.ID })
	if game.Phase == play.Over {
		results = append(results, savedResult{s.resultOf(game), game.Step})
	}
	return results
}

func (s *saved) nightWith(game *table.Snapshot, language string) Night {
	night := Night{Games: []Result{}, Standings: []Standing{}}
	for _, result := range s.resultsWith(game) {
		night.Games = append(night.Games, result.in(language))
		for _, seat := range result.Seats {
			for _, name := range seat.Members {
				night.award(name, seat.Points)
			}
		}
	}
	slices.SortStableFunc(night.Standings, func(a, b Standing) int { return b.Points - a.Points })
	for i, own := range night.Standings {
		rank := 1 + slices.IndexFunc(night.Standings, func(first Standing) bool { return first.Points == own.Points })
		night.Standings[i].Position = Position{rank, story.Place(rank, language)}
	}
	return night
}

func (n *Night) award(name string, points int) {
	if own := find(n.Standings, func(s Standing) bool { return s.Name == name }); own != nil {
		own.Points += points
	} else {
		n.Standings = append(n.Standings, Standing{Name: name, Points: points})
	}
}

func (n *Night) leaders() (names []string) {
	for _, standing := range n.Standings {
		if standing.Rank == 1 {
			names = append(names, standing.Name)
		}
	}
	return names
}
