package play

import (
	"fmt"
	"slices"
)

// Reason says why a payout is made.
type Reason string

// The first three are paid out of the pot. The rest pass between a player and the bank.
const (
	ForPot       Reason = "pot"
	ForRemainder Reason = "remainder"
	ForRefund    Reason = "refund"
	ForSideBet   Reason = "side-bet"
	ForToken     Reason = "token"
	ForStake     Reason = "stake"
	ForBonus     Reason = "bonus"
	ForRemoval   Reason = "removal"
)

// Payout is one sum that changes hands.
type Payout struct {
	// Player is empty for the bank.
	Player string `json:"player,omitempty"`
	// Amount is negative for a loss.
	Amount int    `json:"amount"`
	Reason Reason `json:"reason"`
	// Sum shows the working: "2 tokens x 100 at 3:1 = 600".
	Sum string `json:"sum"`
}

// Round is one finished round in the ledger.
type Round struct {
	Number int `json:"number"`
	// Card is as the public saw it when the round ended.
	Card    CardView `json:"card"`
	Voided  bool     `json:"voided,omitempty"`
	Payouts []Payout `json:"payouts"`
	// Change and Chips have, for each seat, its net gain and what it was left with.
	Change []int `json:"change"`
	Chips  []int `json:"chips"`
	// Bank is the bank's net gain.
	Bank int `json:"bank"`
}

// publicLedger names no voided card while the game goes on, since a host may take the void back.
func (g *Game) publicLedger() []Round {
	ledger := append([]Round{}, g.ledger...)
	for i := range ledger {
		if ledger[i].Voided && g.phase != Over {
			ledger[i].Card.Ref = ""
		}
	}
	return ledger
}

func (g *Game) planSettle() (func(), error) {
	if g.phase != Revealing {
		return nil, untimely("the round is not ready to settle")
	}
	if g.dealt == g.setup.cards() && g.number < g.setup.Settings.Rounds && !g.wouldEndEarly() {
		return nil, fmt.Errorf("no card is left for round %d; add one, or set `rounds: %d` in settings", g.number+1, g.number)
	}
	return g.settle, nil
}

func (g *Game) wouldEndEarly() bool {
	chips := g.chipsAfter(g.round.payouts())
	return g.setup.Game == Lists && g.count(func(i int) bool { return chips[i] > 0 }) < 2
}

func (g *Game) settle() {
	g.closeRound(g.round.payouts(), false)
	if g.number == g.setup.Settings.Rounds || g.lastOneLeft() {
		g.phase = Over
		return
	}
	g.number++
	g.dealFrom(g.dealer + 1)
}

func (g *Game) void() {
	g.closeRound(g.round.refunds(), true)
	if g.lastOneLeft() {
		g.phase = Over
		return
	}
	g.dealFrom(g.dealer)
}

func (g *Game) lastOneLeft() bool {
	return g.setup.Game == Lists && g.count(g.isIn) < 2
}

func (g *Game) dealFrom(first int) {
	g.dealer = g.clockwise(first, g.isIn)
	g.deal()
}

func (g *Game) closeRound(payouts []Payout, voided bool) {
	entry := Round{Number: g.number, Card: g.round.card(nobody), Voided: voided, Change: make([]int, len(g.seats))}
	entry.Payouts = append([]Payout{}, slices.Concat(g.forfeits, payouts)...)
	for _, payout := range entry.Payouts {
		entry.Bank += payout.banked()
	}
	entry.Chips = g.chipsAfter(payouts)
	for i := range g.seats {
		g.seats[i].chips = entry.Chips[i]
		entry.Change[i] = entry.Chips[i] - g.opening[i]
		if g.setup.Game == Lists && entry.Chips[i] == 0 {
			g.seats[i].out = true
		}
	}
	g.ledger = append(g.ledger, entry)
}

// banked is what the bank gains by a payout.
func (p Payout) banked() int {
	switch {
	case p.Player == "":
		return p.Amount
	case p.Reason == ForPot || p.Reason == ForRefund:
		return 0
	}
	return -p.Amount
}

// forfeit notes chips of a removed seat that have gone to the bank.
func (g *Game) forfeit(i, amount int) {
	if amount > 0 {
		g.forfeits = append(g.forfeits, Payout{g.seats[i].Name, -amount, ForRemoval, fmt.Sprintf("removed: %d to the bank", amount)})
	}
}

// payee is the name that a seat's winnings are paid to: the bank's, once it is removed.
func (g *Game) payee(i int) string {
	if g.seats[i].removed {
		return ""
	}
	return g.seats[i].Name
}
