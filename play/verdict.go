package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// Verdict is the call on one entry of a board.
type Verdict struct {
	Input string `json:"input"`
	// Kind is the judge's finding, which an overrule leaves as it was.
	Kind match.Kind `json:"verdict"`
	// Answer is the list's name for the entry, if there is one.
	Answer string `json:"answer,omitempty"`
	Counts bool   `json:"counts"`
	// Close marks a call that is worth the host's look.
	Close bool   `json:"close,omitempty"`
	Why   string `json:"why,omitempty"`
	// Near is the answer that a close entry came near without scoring.
	Near string `json:"near,omitempty"`
	// Overruled is set while Counts is the opposite of what the judge said.
	Overruled bool `json:"overruled,omitempty"`
	// Parts is nil unless the entry held several answers. The parts then carry
	// the points, and Answer and Counts only repeat the first one that counts.
	Parts *[]Verdict `json:"parts,omitempty"`
}

// Calls gives the verdicts that can each score a point: the entry's parts, or else itself.
func (v Verdict) Calls() []Verdict {
	if v.Parts != nil {
		return *v.Parts
	}
	return []Verdict{v}
}

func (v Verdict) hasPlainParts() bool {
	isSplit := func(part Verdict) bool { return part.Parts != nil }
	return v.Parts == nil || len(*v.Parts) > 0 && !slices.ContainsFunc(*v.Parts, isSplit)
}

func cloneVerdicts(verdicts []Verdict) []Verdict {
	clone := append([]Verdict{}, verdicts...)
	for i, v := range clone {
		if v.Parts != nil {
			clone[i].Parts = new(slices.Clone(*v.Parts))
		}
	}
	return clone
}

// scored gives the calls of a board that earn a point.
func scored(verdicts []Verdict) []Verdict {
	return slices.DeleteFunc(Board{Verdicts: verdicts}.Calls(), func(call Verdict) bool { return !call.Counts })
}

var (
	errSameVerdict = errors.New("that is already the verdict")
	// errJudgeAgrees is errSameVerdict for a board whose verdicts are in no Judged move.
	errJudgeAgrees = fmt.Errorf("%w", errSameVerdict)
)

func (r *listsRound) scores() []int {
	scores := make([]int, len(r.hands))
	for i := range r.hands {
		if r.boardsShown && r.isLive(i) {
			scores[i] = len(scored(r.verdictsOf(i)))
		}
	}
	return scores
}

func (r *listsRound) shownBoard(player string) (int, error) {
	if !r.boardsShown {
		return nobody, untimely("no boards are shown")
	}
	i, err := r.playing(player)
	if err == nil && !r.isLive(i) {
		err = fmt.Errorf("%s folded, so that board is not judged", player)
	}
	return i, err
}

func (r *listsRound) planOverrule(m Move) (func(), error) {
	i, err := r.shownBoard(m.Player)
	if err != nil {
		return nil, err
	}
	verdicts := cloneVerdicts(r.verdictsOf(i))
	if m.Entry < 1 || m.Entry > len(verdicts) {
		return nil, fmt.Errorf("%s's board has no entry %d; it has %d, counted from 1", m.Player, m.Entry, len(verdicts))
	}
	entry := &verdicts[m.Entry-1]
	calls, err := callsToTurn(entry, m)
	switch {
	case err != nil:
		return nil, err
	case len(calls) == 0 && r.hands[i].recorded:
		return nil, errSameVerdict
	case len(calls) == 0:
		return nil, errJudgeAgrees
	}
	for _, call := range calls {
		if m.Counts {
			if call.Answer, err = r.answerToCredit(verdicts, *call, m); err != nil {
				return nil, err
			}
		}
		call.Counts, call.Overruled = m.Counts, !call.Overruled
	}
	entry.sumUpParts()
	return func() { r.hands[i].verdicts = verdicts }, nil
}

// callsToTurn finds what an overrule changes. If it names no part of a split
// entry, it refuses every part that counts, or allows the first when none does.
func callsToTurn(entry *Verdict, m Move) ([]*Verdict, error) {
	calls := []*Verdict{entry}
	if entry.Parts != nil {
		calls = nil
		for n := range *entry.Parts {
			calls = append(calls, &(*entry.Parts)[n])
		}
	}
	switch {
	case m.Part < 0 || m.Part > len(calls):
		return nil, fmt.Errorf("entry %d of %s's board has no part %d; it has %d, counted from 1",
			m.Entry, m.Player, m.Part, len(calls))
	case m.Part > 0:
		calls = calls[m.Part-1 : m.Part]
	case m.Counts && entry.Counts:
		return nil, nil
	case m.Counts:
		calls = calls[:1]
	}
	return slices.DeleteFunc(calls, func(call *Verdict) bool { return call.Counts == m.Counts }), nil
}

func (v *Verdict) sumUpParts() {
	if v.Parts == nil {
		return
	}
	v.Answer, v.Counts, v.Overruled = "", false, false
	for _, part := range slices.Backward(*v.Parts) {
		if part.Counts {
			v.Answer, v.Counts = part.Answer, true
		}
		v.Overruled = v.Overruled || part.Overruled
	}
}

func (r *listsRound) answerToCredit(board []Verdict, call Verdict, m Move) (string, error) {
	taken := map[string]bool{}
	for _, other := range scored(board) {
		taken[other.Answer] = true
	}
	listed := func(answer string) bool {
		return slices.ContainsFunc(r.subject.Answers, func(a deck.Answer) bool { return a.Name == answer })
	}
	nearest := cmp.Or(call.Answer, call.Near)
	switch {
	case m.Answer == "" && listed(nearest) && !taken[nearest]:
		return nearest, nil
	case m.Answer == "":
		return "", nil
	case !listed(m.Answer):
		return "", fmt.Errorf("the card has no answer %q; write it as the card does, or name none", m.Answer)
	case taken[m.Answer]:
		return "", fmt.Errorf("%s's board already scores %s; name another answer, or none", m.Player, m.Answer)
	}
	return m.Answer, nil
}
