package story

import (
	"slices"
	"strconv"

	"github.com/antedeck/antedeck/play"
)

func (t *teller) standing(name string) play.Standing {
	return t.Standings[slices.IndexFunc(t.Standings, func(s play.Standing) bool { return s.Player == name })]
}

func (t *teller) seats() []Seat {
	seats := make([]Seat, len(t.Seats))
	for i, seen := range t.Seats {
		seat := Seat{
			Name: seen.Name, You: t.isYou(seen.Name), Dealer: seen.Name == t.Dealer,
			Stack: t.amount(seen.Chips), Place: t.placeSoFar(seen.Name),
		}
		seat.Status, seat.Tone = t.seatStatus(seen)
		switch {
		case seen.Out:
		case t.Reveal != nil:
			seat.Stack, seat.Before = t.amount(t.standing(seen.Name).Chips), new(t.amount(seen.Chips))
			seat.Net = new(t.gain(t.net(seen)))
		case t.Game == play.Lists:
			seat.InPot = new(t.amount(seen.InPot))
		}
		seats[i] = seat
	}
	return seats
}

// net is what the revealed round gains a seat, once what it put in is taken off.
func (t *teller) net(seat play.SeatView) int {
	return t.standing(seat.Name).Chips - seat.Chips - seat.InPot
}

// placeSoFar goes by stacks alone: age breaks only a tie at the end.
func (t *teller) placeSoFar(name string) string {
	chips, rank, level := t.standing(name).Chips, 1, true
	for _, other := range t.Standings {
		level = level && other.Chips == chips
		if other.Chips > chips {
			rank++
		}
	}
	if level {
		return ""
	}
	return t.place(rank)
}

func (t *teller) seatStatus(seat play.SeatView) (string, Tone) {
	switch {
	case seat.Removed:
		return t.Text("seat.removed"), Gone
	case seat.Out:
		return t.Text("seat.out"), Gone
	case seat.Absent:
		return t.Text("seat.away"), Gone
	case seat.Folded:
		return t.Text("seat.folded"), Gone
	case t.Reveal != nil:
		return "", ""
	case slices.Contains(t.Done, seat.Name):
		return t.Text("seat.done"), Ready
	case seat.Name == t.Turn:
		return t.Text("seat.turn"), ToAct
	case slices.Contains(t.Waiting, seat.Name):
		return t.Text("seat.thinking"), ""
	case seat.AllIn:
		return t.Text("seat.all-in"), Bet
	case seat.Bet > 0:
		return t.Text("seat.bet", seat.Bet), Bet
	}
	return "", ""
}

func (t *teller) finalSeats() []Seat {
	seats := make([]Seat, len(t.Seats))
	for i, seen := range t.Seats {
		standing := t.standing(seen.Name)
		seats[i] = Seat{
			Name: seen.Name, You: t.isYou(seen.Name), Stack: t.amount(standing.Chips), Place: t.place(standing.Rank),
		}
		if seen.Out {
			seats[i].Status, seats[i].Tone = t.seatStatus(seen)
		}
	}
	return seats
}

func (t *teller) ending() *Ending {
	ending := &Ending{Rounds: []string{}}
	changes := t.changes(ending)
	top, tied := t.Standings[0], 0
	for _, s := range t.Standings {
		ending.Standings = append(ending.Standings, Standing{
			Name: s.Player, You: t.isYou(s.Player), Rank: s.Rank, Place: t.place(s.Rank),
			Stack: t.amount(s.Chips), Changes: append([]Amount{}, changes[s.Player]...),
		})
		if s.Rank == 1 {
			ending.Winners = append(ending.Winners, s.Player)
		}
		if s.Chips == top.Chips && !t.seat(s.Player).Removed {
			tied++
		}
	}
	total := t.Text("total."+string(t.Game), top.Chips)
	ending.Headline = t.Text("ending.wins", len(ending.Winners), t.list(ending.Winners), total)
	if t.Round < t.Settings.Rounds {
		ending.Remark = t.Text("ending.one-left")
	}
	if tied > len(ending.Winners) {
		ending.Remark = sentences(ending.Remark, t.Text("ending.age", tied))
	}
	if t.own != nil {
		ending.Yours = t.yourEnding(len(ending.Winners))
	}
	return ending
}

// changes gives each seat's net gain in each round that counts, and heads those rounds.
func (t *teller) changes(ending *Ending) map[string][]Amount {
	changes := map[string][]Amount{}
	for _, round := range t.Ledger {
		if round.Voided {
			continue
		}
		ending.Rounds = append(ending.Rounds, strconv.Itoa(round.Number))
		for i, seat := range t.Seats {
			changes[seat.Name] = append(changes[seat.Name], t.gain(round.Change[i]))
		}
	}
	return changes
}

func (t *teller) yourEnding(winners int) string {
	rank := t.standing(t.own.Name).Rank
	switch {
	case rank > 1:
		return t.Text("ending.you-came", t.place(rank))
	case winners > 1:
		return t.Text("ending.you-share")
	}
	return t.Text("ending.you-win")
}
