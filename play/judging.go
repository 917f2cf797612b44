package play

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/antedeck/antedeck/deck/match"
)

// judgement is the judge's work on one board. It is done once, when first
// needed, and reads nothing that a later move can change.
type judgement struct {
	list  func() *match.List
	board []string
	limit int

	once     sync.Once
	result   []Verdict
	finished atomic.Bool
}

func (j *judgement) verdicts() []Verdict {
	j.once.Do(func() {
		j.result = fromJudge(j.list().JudgeWithin(j.board, j.limit).Verdicts)
		for i := range j.result {
			j.result[i].Input = j.board[i]
		}
		j.finished.Store(true)
	})
	return j.result
}

func fromJudge(calls []match.Verdict) []Verdict {
	verdicts := make([]Verdict, len(calls))
	for i, v := range calls {
		verdicts[i] = Verdict{
			Input: v.Input, Kind: v.Kind, Answer: v.Answer, Counts: v.Counts, Close: v.Close, Why: v.Why, Near: v.Near,
		}
		if v.Parts != nil {
			verdicts[i].Parts = new(fromJudge(*v.Parts))
		}
	}
	return verdicts
}

// Judging gives the work of judging the boards as they stand, or nil if none
// is left to do. The work does not touch the Game, so a server may run it
// outside its lock, and before the reveal. Judge, View and Apply then find the
// verdicts ready.
func (g *Game) Judging() func() {
	r, isLists := g.round.(*listsRound)
	if !isLists || g.phase == Over || g.phase == Revealing && !r.boardsShown {
		return nil
	}
	var pending []*judgement
	for _, h := range r.hands {
		if h.awaitsVerdicts() && !h.judgement.finished.Load() {
			pending = append(pending, h.judgement)
		}
	}
	if pending == nil {
		return nil
	}
	return func() {
		for _, j := range pending {
			j.verdicts()
		}
	}
}

// Judge gives a Judged move for each shown board whose verdicts are not yet
// fixed. A record that holds these moves keeps its result under any later
// judge. One without them is judged afresh when it is replayed.
func (g *Game) Judge() []Move {
	r, isLists := g.round.(*listsRound)
	if !isLists || g.phase != Revealing || !r.boardsShown {
		return nil
	}
	var moves []Move
	for i, h := range r.hands {
		if h.awaitsVerdicts() {
			moves = append(moves, Move{Do: Judged, Player: g.seats[i].Name, Verdicts: cloneVerdicts(r.verdictsOf(i))})
		}
	}
	return moves
}

func (h *hand) awaitsVerdicts() bool {
	return h.live && h.verdicts == nil && len(h.board) > 0
}

func (r *listsRound) verdictsOf(i int) []Verdict {
	switch h := &r.hands[i]; {
	case h.verdicts != nil:
		return h.verdicts
	case len(h.board) == 0:
		return []Verdict{}
	default:
		return h.judgement.verdicts()
	}
}

func (r *listsRound) planJudged(m Move) (func(), error) {
	i, err := r.shownBoard(m.Player)
	if err != nil {
		return nil, err
	}
	h := &r.hands[i]
	if h.verdicts != nil {
		return nil, fmt.Errorf("the verdicts on %s's board are already fixed; use overrule to change one", m.Player)
	}
	if !slices.EqualFunc(m.Verdicts, h.board, func(v Verdict, entry string) bool { return v.Input == entry }) {
		return nil, fmt.Errorf("these verdicts are not those of %s's board; "+
			"give one for each entry, in order, or leave the move out", m.Player)
	}
	for n, verdict := range m.Verdicts {
		if !verdict.hasPlainParts() {
			return nil, fmt.Errorf("the parts of entry %d are empty or nested; "+
				"list each answer once, or leave `parts` out", n+1)
		}
	}
	verdicts := cloneVerdicts(m.Verdicts)
	return func() { h.verdicts, h.recorded = verdicts, true }, nil
}
