package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/deck"
)

// Phase is the part of a round that a game is in.
type Phase string

// A round of lists runs FirstBetting, Writing, SecondBetting, Revealing; one of
// numbers runs Guessing, Wagering, Revealing. Revealing waits for Settle.
const (
	FirstBetting  Phase = "first-betting"
	Writing       Phase = "write"
	SecondBetting Phase = "second-betting"
	Guessing      Phase = "guess"
	Wagering      Phase = "wager"
	Revealing     Phase = "reveal"
	Over          Phase = "over"
)

// Timed reports whether the phase is played in secret and ends with TimeUp.
func (p Phase) Timed() bool {
	return p == Writing || p == Guessing || p == Wagering
}

// nobody is no seat, and what slices.IndexFunc gives for none.
const nobody = -1

type seat struct {
	Player
	chips   int
	absent  bool
	out     bool
	removed bool
}

// round is the part of a game that differs between lists and numbers.
type round interface {
	// plan checks a move and gives the change that makes it.
	plan(by int, m Move) (func(), error)
	// candidates are the moves worth checking for a seat, with their bounds.
	candidates(by int) []Option
	timeUp()
	// seatChanged carries on after a seat was marked absent or removed.
	seatChanged(i int)
	// payouts is what Settle would pay, and refunds what Void would.
	payouts() []Payout
	refunds() []Payout
	card(viewer int) CardView
	show(v *View, viewer int)
}

// Game is a game in progress. Only Apply changes it, so any number of
// goroutines may look at a Game while none applies a move.
type Game struct {
	setup  Setup
	seats  []seat
	phase  Phase
	number int
	dealer int
	dealt  int
	round  round
	ledger []Round
	// opening is each seat's chips before the ante, and forfeits what removed
	// seats have given up since.
	opening  []int
	forfeits []Payout
}

// New deals the first round. The Game keeps the setup's cards and never changes them.
func New(setup Setup) (*Game, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	setup.Settings = setup.Settings.For(setup.Game)
	g := &Game{setup: setup, number: 1, seats: make([]seat, len(setup.Players))}
	for i, player := range setup.Players {
		g.seats[i] = seat{Player: player, chips: setup.Settings.Chips}
	}
	g.deal()
	return g, nil
}

// Phase is the part of the round that the game is in.
func (g *Game) Phase() Phase { return g.phase }

// Dealt counts the cards dealt so far. The last of them is in play.
func (g *Game) Dealt() int { return g.dealt }

// Apply makes a move. An illegal move changes nothing, and the error says what is allowed.
func (g *Game) Apply(m Move) error {
	change, err := g.plan(m)
	if err != nil {
		return g.withAllowed(err)
	}
	change()
	return nil
}

// plan is the one check behind both Apply and the list of legal moves.
func (g *Game) plan(m Move) (func(), error) {
	switch {
	case g.phase == Over:
		return nil, errors.New("the game is over")
	case m.Do.ByHost() && m.By != "":
		return nil, fmt.Errorf("%s is the host's move; leave out `by`", m.Do)
	case m.Do.ByHost():
		return g.planHostMove(m)
	case m.By == "":
		return nil, fmt.Errorf("%q is not a move of the host; say who makes it with `by`", m.Do)
	}
	by, err := g.playing(m.By)
	if err != nil {
		return nil, err
	}
	if g.seats[by].absent {
		return nil, fmt.Errorf("%s is marked absent; mark them back first", m.By)
	}
	return g.round.plan(by, m)
}

func (g *Game) planHostMove(m Move) (func(), error) {
	switch m.Do {
	case TimeUp:
		if !g.phase.Timed() {
			return nil, untimely("no timer is running")
		}
		return g.round.timeUp, nil
	case Settle:
		return g.planSettle()
	case Void:
		if spares := g.setup.cards() - g.dealt - (g.setup.Settings.Rounds - g.number); spares < 1 {
			return nil, errors.New("no spare card is left to replace this one; play it out")
		}
		return g.void, nil
	case Absent, Back, Remove:
		return g.planSeatChange(m)
	}
	return g.round.plan(nobody, m)
}

func (g *Game) planSeatChange(m Move) (func(), error) {
	i, err := g.playing(m.Player)
	if err != nil {
		return nil, err
	}
	s := &g.seats[i]
	switch {
	case m.Do == Absent && s.absent:
		return nil, fmt.Errorf("%s is already marked absent", s.Name)
	case m.Do == Back && !s.absent:
		return nil, fmt.Errorf("%s is not marked absent", s.Name)
	case m.Do == Remove && g.count(g.isIn) == 1:
		return nil, fmt.Errorf("%s is the last player and cannot be removed", s.Name)
	}
	return func() {
		s.absent = m.Do == Absent
		if m.Do == Remove {
			s.out, s.removed = true, true
			g.forfeit(i, s.chips)
			s.chips = 0
		}
		g.round.seatChanged(i)
	}, nil
}

func (g *Game) deal() {
	g.opening, g.forfeits = g.chips(), nil
	g.dealt++
	if g.setup.Game == Lists {
		g.round = dealLists(g, &g.setup.Subjects[g.dealt-1])
	} else {
		g.round = dealNumbers(g, &g.setup.Questions[g.dealt-1])
	}
}

// cardInPlay is the last card that was dealt.
func (g *Game) cardInPlay() *deck.Card {
	if g.setup.Game == Lists {
		return &g.setup.Subjects[g.dealt-1].Card
	}
	return &g.setup.Questions[g.dealt-1].Card
}

func (g *Game) chips() []int {
	chips := make([]int, len(g.seats))
	for i := range g.seats {
		chips[i] = g.seats[i].chips
	}
	return chips
}

func (g *Game) seatOf(name string) int {
	return slices.IndexFunc(g.seats, func(s seat) bool { return s.Name == name })
}

// playing finds the seat of a player who is still in the game.
func (g *Game) playing(name string) (int, error) {
	i := g.seatOf(name)
	switch {
	case i == nobody:
		return i, fmt.Errorf("no player is called %q; the players are %s", name, joinWords(g.names(anyone), "and"))
	case g.seats[i].out:
		return i, fmt.Errorf("%s is out of the game", name)
	}
	return i, nil
}

func (g *Game) names(keep func(i int) bool) []string {
	var names []string
	for i := range g.seats {
		if keep(i) {
			names = append(names, g.seats[i].Name)
		}
	}
	return names
}

func (g *Game) count(fits func(i int) bool) int {
	n := 0
	for i := range g.seats {
		if fits(i) {
			n++
		}
	}
	return n
}

func (g *Game) isIn(i int) bool { return !g.seats[i].out }

func anyone(int) bool { return true }

// clockwise finds the first seat that fits, starting at from.
func (g *Game) clockwise(from int, fits func(i int) bool) int {
	for step := range g.seats {
		if i := (from + step) % len(g.seats); fits(i) {
			return i
		}
	}
	return nobody
}
