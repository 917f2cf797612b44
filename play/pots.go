package play

import (
	"fmt"
	"slices"
)

type pot struct {
	amount int
	// claimants may win it.
	claimants []int
}

// pots slices what was put in into layers, and joins the layers that the same
// players may win. The main pot comes first.
func (r *listsRound) pots() (pots []pot) {
	var paid []int
	for _, h := range r.hands {
		if h.inPot > 0 {
			paid = append(paid, h.inPot)
		}
	}
	slices.Sort(paid)
	floor := 0
	for paidLess, ceiling := range paid {
		claimants := r.claimants(ceiling)
		if pots == nil || !slices.Equal(pots[len(pots)-1].claimants, claimants) {
			pots = append(pots, pot{claimants: claimants})
		}
		pots[len(pots)-1].amount += (ceiling - floor) * (len(paid) - paidLess)
		floor = ceiling
	}
	return pots
}

// claimants are the players still in who paid up to level. If all who did have
// folded, the last of them had already won that layer when the others left it.
func (r *listsRound) claimants(level int) []int {
	var live []int
	lastToFold := nobody
	for i, h := range r.hands {
		switch {
		case h.inPot < level:
		case h.live:
			live = append(live, i)
		case lastToFold == nobody || h.foldOrder > r.hands[lastToFold].foldOrder:
			lastToFold = i
		}
	}
	if len(live) == 0 {
		return []int{lastToFold}
	}
	return live
}

func bestOf(scores []int, competes func(i int) bool) []int {
	var best []int
	for i, score := range scores {
		switch {
		case !competes(i):
		case len(best) == 0 || score > scores[best[0]]:
			best = append(best[:0], i)
		case score == scores[best[0]]:
			best = append(best, i)
		}
	}
	return best
}

func (r *listsRound) awardPots(scores []int) []Pot {
	var awards []Pot
	for _, p := range r.pots() {
		claims := func(i int) bool { return slices.Contains(p.claimants, i) }
		winners := bestOf(scores, claims)
		award := Pot{
			Amount: p.amount, Score: scores[winners[0]],
			Share: p.amount / len(winners), Remainder: p.amount % len(winners),
			Claimants: r.names(claims),
		}
		for _, i := range winners {
			award.Winners = append(award.Winners, r.payee(i))
		}
		awards = append(awards, award)
	}
	return awards
}

// A side bet stays in its owner's hand until the payouts, or the stack would give it away.
func (r *listsRound) sideBets(scores []int) []Backing {
	var bets []Backing
	best := bestOf(scores, r.isLive)
	for i, h := range r.hands {
		if h.sideBetOn != nobody {
			bets = append(bets, Backing{r.seats[i].Name, r.seats[h.sideBetOn].Name, slices.Contains(best, h.sideBetOn)})
		}
	}
	return bets
}

func (r *listsRound) payouts() []Payout {
	var payouts []Payout
	scores := r.scores()
	pots := r.awardPots(scores)
	for n, p := range pots {
		name := "pot"
		if n > 0 {
			name = "side pot"
		} else if len(pots) > 1 {
			name = "main pot"
		}
		payouts = append(payouts, p.payouts(name)...)
	}
	for _, bet := range r.sideBets(scores) {
		amount, outcome := -SideBetSize, "lost"
		if bet.Won {
			amount, outcome = SideBetSize, "won"
		}
		sum := fmt.Sprintf("side bet of %d on %s, %s", SideBetSize, bet.On, outcome)
		payouts = append(payouts, Payout{bet.Player, amount, ForSideBet, sum})
	}
	return payouts
}

func (p Pot) payouts(name string) []Payout {
	var sum string
	switch {
	case len(p.Claimants) == 1:
		sum = fmt.Sprintf("%s of %d, uncontested", name, p.Amount)
	case len(p.Winners) == 1:
		sum = fmt.Sprintf("%s of %d, with %d right", name, p.Amount, p.Score)
	default:
		sum = fmt.Sprintf("%s of %d / %d tied with %d right = %d", name, p.Amount, len(p.Winners), p.Score, p.Share)
	}
	var payouts []Payout
	for _, winner := range p.Winners {
		payouts = append(payouts, Payout{winner, p.Share, ForPot, sum})
	}
	if p.Remainder > 0 {
		sum = fmt.Sprintf("%s of %d - %d x %d = %d left over", name, p.Amount, len(p.Winners), p.Share, p.Remainder)
		payouts = append(payouts, Payout{"", p.Remainder, ForRemainder, sum})
	}
	return payouts
}

func (r *listsRound) refunds() []Payout {
	var payouts []Payout
	for i, h := range r.hands {
		if h.inPot > 0 {
			payouts = append(payouts, Payout{r.payee(i), h.inPot, ForRefund, fmt.Sprintf("ante and bets of %d returned", h.inPot)})
		}
	}
	return payouts
}
