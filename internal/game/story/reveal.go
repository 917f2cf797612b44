package story

import (
	"cmp"
	"slices"

	"github.com/antedeck/antedeck/play"
)

func (t *teller) reveal() *Reveal {
	reveal := &Reveal{
		Note: t.Reveal.Note, Remarks: []string{}, Results: []Result{},
		Boards: []Board{}, Answers: []Answer{}, Missed: []string{}, Wrong: []string{},
	}
	linesOf := t.listsLines
	if t.Game == play.Numbers {
		linesOf = t.numbersLines
		reveal.Headline, reveal.Answer = t.numbersHeadline(), t.question.WithUnit(number(t.Reveal.Value))
	} else {
		reveal.Headline, reveal.Remarks = t.potLine(0), t.remarks()
		t.tellBoards(reveal)
	}
	for _, seat := range t.Seats {
		if !seat.Out {
			result := Result{seat.Name, t.isYou(seat.Name), t.gain(t.net(seat)), linesOf(seat)}
			reveal.Results = append(reveal.Results, result)
		}
	}
	slices.SortStableFunc(reveal.Results, func(a, b Result) int { return cmp.Compare(b.Net.Value, a.Net.Value) })
	return reveal
}

// potName gives "the pot of 12", or "the side pot of 8".
func (t *teller) potName(n int) string {
	pots := t.Reveal.Pots
	switch {
	case len(pots) == 1:
		return t.Text("pot.only", pots[n].Amount)
	case n == 0:
		return t.Text("pot.main", pots[n].Amount)
	}
	return t.Text("pot.side", pots[n].Amount)
}

// potLine says who gets a pot, and why.
func (t *teller) potLine(n int) string {
	pot, name := t.Reveal.Pots[n], t.potName(n)
	first := cmp.Or(pot.Winners[0], t.Text("bank"))
	switch {
	case t.Reveal.ByFolds && n == 0:
		return t.Text("headline.folds", first, name)
	case len(pot.Claimants) == 1:
		return t.Text("headline.alone", first, name)
	case len(pot.Winners) == 1:
		return t.Text("headline.takes", pot.Score, first, name)
	}
	return t.Text("headline.split", pot.Score, t.list(pot.Winners), name)
}

func (t *teller) remarks() []string {
	remarks := []string{}
	for n, pot := range t.Reveal.Pots {
		if n > 0 {
			remarks = append(remarks, t.potLine(n))
		}
		if pot.Remainder > 0 {
			remarks = append(remarks, t.Text("remark.remainder", pot.Remainder, pot.Amount, len(pot.Winners)))
		}
	}
	if len(t.Reveal.Pots) > 1 {
		remarks = append(remarks, t.Text("remark.side-pots"))
	}
	for _, seat := range t.Seats {
		if !seat.Out && t.standing(seat.Name).Chips == 0 {
			remarks = append(remarks, t.Text("news.out", seat.Name))
		}
	}
	return remarks
}

func (t *teller) listsLines(seat play.SeatView) []Line {
	paidIn := "line.ante"
	if seat.InPot > play.Ante {
		paidIn = "line.bets"
	}
	lines := []Line{{t.gain(-seat.InPot), t.Text(paidIn)}}
	for n, pot := range t.Reveal.Pots {
		switch {
		case !slices.Contains(pot.Winners, seat.Name):
		case len(pot.Winners) == 1:
			lines = append(lines, Line{t.gain(pot.Share), t.Text("line.pot", t.potName(n))})
		default:
			lines = append(lines, Line{t.gain(pot.Share), t.Text("line.share", t.potName(n), len(pot.Winners))})
		}
	}
	for _, bet := range t.Reveal.SideBets {
		switch {
		case bet.Player != seat.Name:
		case bet.Won:
			lines = append(lines, Line{t.gain(play.SideBetSize), t.Text("line.side-bet.won", bet.On)})
		default:
			lines = append(lines, Line{t.gain(-play.SideBetSize), t.Text("line.side-bet.lost", bet.On)})
		}
	}
	return lines
}
