package story

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/play"
)

func (t *teller) tellBoards(reveal *Reveal) {
	closeCalls := 0
	for _, seen := range t.Reveal.Boards {
		board := t.board(seen)
		reveal.Boards = append(reveal.Boards, board)
		for _, call := range board.Calls {
			if call.Close {
				closeCalls++
			}
		}
	}
	slices.SortStableFunc(reveal.Boards, func(a, b Board) int { return cmp.Compare(b.Score, a.Score) })
	if own := slices.IndexFunc(reveal.Boards, func(b Board) bool { return t.isYou(b.Player) }); own > 0 {
		reveal.Boards = slices.Concat(reveal.Boards[own:own+1], reveal.Boards[:own], reveal.Boards[own+1:])
	}
	if closeCalls > 0 {
		reveal.CloseCalls = t.Text("close-calls", closeCalls)
	}
	t.tellAnswers(reveal)
	t.tellMissed(reveal)
}

func (t *teller) board(seen play.Board) Board {
	board := Board{Player: seen.Player, Score: seen.Score, Tally: t.Text("tally", seen.Score), Best: seen.Best}
	board.Calls = make([]Call, 0, len(seen.Verdicts))
	overrule, _ := t.Option(play.Overrule)
	mayOverrule := slices.Contains(overrule.Players, seen.Player)
	scored := map[string]bool{}
	for _, call := range seen.Calls() {
		scored[call.Answer] = scored[call.Answer] || call.Counts
	}
	for entry, verdict := range seen.Verdicts {
		for part, v := range verdict.Calls() {
			call := Call{Input: v.Input, Counts: v.Counts, Close: v.Close, Why: t.why(v)}
			move := play.Move{Do: play.Overrule, Player: seen.Player, Entry: entry + 1, Counts: !v.Counts}
			if verdict.Parts != nil {
				move.Part = part + 1
			}
			if mayOverrule {
				call.Overrule = t.overrule(v, move, scored)
			}
			board.Calls = append(board.Calls, call)
		}
	}
	if mayOverrule {
		isScored := func(answer string) bool { return scored[answer] }
		board.Unscored = slices.DeleteFunc(slices.Clone(t.Reveal.Answers), isScored)
	}
	return board
}

func (t *teller) overrule(v play.Verdict, move play.Move, scored map[string]bool) *Overrule {
	if v.Counts {
		return &Overrule{Label: t.Text("overrule.refuse"), Move: move}
	}
	nearest := cmp.Or(v.Answer, v.Near)
	return &Overrule{Label: t.Text("overrule.allow"), Move: move, AskAnswer: nearest == "" || scored[nearest]}
}

// judgesRefusal starts the judge's own reason for an answer that the card rejects without giving one.
const judgesRefusal = "the card rules out "

func (t *teller) why(v play.Verdict) string {
	hasAuthorsReason := v.Kind == match.Rejected && !strings.HasPrefix(v.Why, judgesRefusal)
	// The judge gives its reasons in English only, and they say more than its verdicts do.
	hasJudgesReason := t.Language == "en" && (v.Close || !v.Counts)
	switch {
	case v.Overruled && !v.Counts:
		return t.Text("why.refused")
	case v.Overruled && v.Answer == "":
		return t.Text("why.allowed")
	case v.Overruled:
		return t.Text("why.allowed-as", v.Answer)
	case v.Why != "" && (hasAuthorsReason || hasJudgesReason):
		return Capital(v.Why)
	case v.Counts && (v.Answer == "" || strings.EqualFold(v.Answer, v.Input)):
		return ""
	case v.Counts:
		return t.Text("why.taken-as", v.Answer)
	case v.Kind == match.Duplicate:
		return t.Text("why.duplicate")
	case v.Kind == match.Rejected:
		return t.Text("why.rejected")
	case v.Near != "":
		return t.Text("why.near", v.Near)
	}
	return t.Text("why.unknown")
}

func (t *teller) tellAnswers(reveal *Reveal) {
	places := make(map[string]int, len(t.Reveal.Answers))
	placeOf := func(name string) int {
		if _, listed := places[name]; !listed {
			places[name] = len(reveal.Answers)
			reveal.Answers = append(reveal.Answers, Answer{name, []string{}})
		}
		return places[name]
	}
	for _, name := range t.Reveal.Answers {
		placeOf(name)
	}
	isWrong := map[string]bool{}
	for _, board := range t.Reveal.Boards {
		for _, call := range board.Calls() {
			if call.Counts {
				i := placeOf(cmp.Or(call.Answer, t.Text("answer.allowed", call.Input)))
				reveal.Answers[i].Finders = append(reveal.Answers[i].Finders, board.Player)
			} else if key := strings.ToLower(call.Input); call.Kind != match.Duplicate && !isWrong[key] {
				isWrong[key] = true
				reveal.Wrong = append(reveal.Wrong, call.Input)
			}
		}
	}
}

func (t *teller) tellMissed(reveal *Reveal) {
	switch seen := t.Reveal; {
	case len(seen.Answers) == 0:
	case seen.ByFolds:
		reveal.MissedTitle, reveal.Missed = t.Text("missed.all"), seen.Answers
	case len(seen.Missed) == 0:
		reveal.MissedTitle = t.Text("missed.none")
	default:
		reveal.MissedTitle, reveal.Missed = t.Text("missed.some", len(seen.Missed), len(seen.Answers)), seen.Missed
	}
}
