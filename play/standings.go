package play

import (
	"cmp"
	"slices"
)

// Standing is where a seat would finish if the game ended now.
type Standing struct {
	Player string `json:"player"`
	// Rank counts from 1, and seats that tie share one. Removed seats come last.
	Rank  int `json:"rank"`
	Chips int `json:"chips"`
}

// Standings ranks the seats, the best first. A round at its reveal counts as
// paid, and the bets of one that is not yet decided count as returned.
func (g *Game) Standings() []Standing {
	switch g.phase {
	case Over:
		return g.rank(g.chips())
	case Revealing:
		return g.rank(g.chipsAfter(g.round.payouts()))
	}
	return g.rank(g.chipsAfter(g.round.refunds()))
}

func (g *Game) chipsAfter(payouts []Payout) []int {
	chips := g.chips()
	for _, payout := range payouts {
		if i := g.seatOf(payout.Player); i != nobody {
			chips[i] += payout.Amount
		}
	}
	return chips
}

func (g *Game) rank(chips []int) []Standing {
	worth := slices.Clone(chips)
	for i, s := range g.seats {
		if s.removed {
			worth[i] = -1
		}
	}
	if g.setup.Game == Numbers {
		g.favourYoungest(worth)
	}
	standings := make([]Standing, len(g.seats))
	for i, s := range g.seats {
		standings[i] = Standing{Player: s.Name, Rank: 1, Chips: chips[i]}
		for _, other := range worth {
			if other > worth[i] {
				standings[i].Rank++
			}
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(a.Rank, b.Rank) })
	return standings
}

// favourYoungest breaks a tie for the lead, unless one of those tied gave no age.
func (g *Game) favourYoungest(worth []int) {
	most, youngest := slices.Max(worth), maxAge
	for i, s := range g.seats {
		if worth[i] == most {
			youngest = min(youngest, s.Age)
		}
	}
	for i, s := range g.seats {
		if youngest > 0 && worth[i] == most && s.Age == youngest {
			worth[i]++
		}
	}
}

func winners(standings []Standing) []string {
	var names []string
	for _, standing := range standings {
		if standing.Rank == 1 {
			names = append(names, standing.Player)
		}
	}
	return names
}
