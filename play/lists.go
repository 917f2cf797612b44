package play

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// The sums of lists, in chips.
const (
	// Ante is what everyone puts in the pot as a round starts.
	Ante = 1
	// SideBetSize is what a side bet wins or loses.
	SideBetSize = 5
)

type hand struct {
	// live is true from the ante until the player folds.
	live bool
	// foldOrder is 1 for the first player to fold, and 0 for one who has not.
	foldOrder  int
	acted      bool
	bet, inPot int
	board      []string
	sideBetOn  int
	judgement  *judgement
	// verdicts is nil until a move has fixed them. recorded is set if that was a Judged move.
	verdicts []Verdict
	recorded bool
}

type listsRound struct {
	*Game
	subject *deck.Subject
	list    func() *match.List
	hands   []hand
	turn    int
	toMatch int
	folds   int
	log     []Event
	// lastBetsFrom is the place in log at which the second betting round began.
	lastBetsFrom int

	subjectShown, boardsShown bool
}

func dealLists(g *Game, subject *deck.Subject) *listsRound {
	r := &listsRound{Game: g, subject: subject, hands: make([]hand, len(g.seats)), log: make([]Event, 0, 2*len(g.seats))}
	r.list = sync.OnceValue(func() *match.List { return match.Prepare(subject) })
	for i := range r.hands {
		r.hands[i].sideBetOn = nobody
		if !g.seats[i].out {
			g.seats[i].chips -= Ante
			r.hands[i].live, r.hands[i].inPot = true, Ante
		}
	}
	r.startBetting(FirstBetting)
	return r
}

func (r *listsRound) plan(by int, m Move) (func(), error) {
	switch m.Do {
	case Check, Bet, Call, Raise, Fold:
		return r.planBetting(by, m)
	case Write:
		return r.planWrite(by, m.Answers)
	case SideBet, Withdraw:
		return r.planSideBet(by, m)
	case Overrule:
		return r.planOverrule(m)
	case Judged:
		return r.planJudged(m)
	}
	return nil, untimely(fmt.Sprintf("lists has no move %q", m.Do))
}

func (r *listsRound) candidates(by int) []Option {
	if r.phase == Writing {
		return []Option{{Do: Write, Max: r.boardLimit()}, {Do: SideBet, Players: r.names(r.isLive)}, {Do: Withdraw}}
	}
	if by != r.turn {
		return nil
	}
	cost, most := r.callCost(by), r.hands[by].bet+r.seats[by].chips
	return []Option{
		{Do: Check}, {Do: Bet, Min: 1, Max: most},
		{Do: Call, Min: cost, Max: cost}, {Do: Raise, Min: r.toMatch + 1, Max: most},
		{Do: Fold},
	}
}

func (r *listsRound) boardLimit() int {
	return 2*len(r.subject.Answers) + 10
}

func (r *listsRound) planWrite(by int, entries []string) (func(), error) {
	switch {
	case r.phase != Writing:
		return nil, untimely("it is not the time to write")
	case !r.hands[by].live:
		return nil, untimely(r.seats[by].Name + " has folded and has no board")
	}
	board := make([]string, 0, min(len(entries), r.boardLimit()))
	for _, entry := range entries {
		switch entry = strings.TrimSpace(entry); {
		case entry == "":
			continue
		case len(board) == r.boardLimit():
			return nil, fmt.Errorf("a board for this card holds at most %d entries; take some off", r.boardLimit())
		case utf8.RuneCountInString(entry) > deck.MaxAnswerRunes:
			return nil, fmt.Errorf("an entry has at most %d characters; shorten it", deck.MaxAnswerRunes)
		}
		// Saved as JSON or YAML, other bytes would not come back the same.
		board = append(board, strings.ToValidUTF8(entry, "\uFFFD"))
	}
	return func() {
		r.hands[by].board = slices.Clip(board)
		r.hands[by].judgement = &judgement{list: r.list, board: board, limit: r.boardLimit()}
	}, nil
}

func (r *listsRound) planSideBet(by int, m Move) (func(), error) {
	h, s := &r.hands[by], &r.seats[by]
	switch {
	case r.phase != Writing:
		return nil, untimely("side bets are made while the others write")
	case h.live:
		return nil, untimely(s.Name + " is still in, and only a player who folded may make a side bet")
	case s.chips < SideBetSize:
		return nil, fmt.Errorf("a side bet needs %d chips in hand, and %s has %d", SideBetSize, s.Name, s.chips)
	case m.Do == Withdraw && h.sideBetOn == nobody:
		return nil, untimely(s.Name + " has no side bet to withdraw")
	case m.Do == Withdraw:
		return func() { h.sideBetOn = nobody }, nil
	}
	on := r.seatOf(m.Player)
	if on == nobody || !r.isLive(on) {
		return nil, fmt.Errorf("%q is not a player who is still in; back %s", m.Player, joinWords(r.names(r.isLive), "or"))
	}
	return func() { h.sideBetOn = on }, nil
}

func (r *listsRound) timeUp() {
	r.lastBetsFrom = len(r.log)
	r.startBetting(SecondBetting)
}

func (r *listsRound) seatChanged(i int) {
	if h := &r.hands[i]; r.seats[i].removed {
		h.sideBetOn = nobody
		if h.live {
			r.act(i, Fold, 0)
		}
	}
	switch {
	case r.turn != nobody:
		r.passTurn(r.turn)
	case r.count(r.isLive) < 2:
		r.phase = Revealing
	}
}

func (r *listsRound) isLive(i int) bool { return r.hands[i].live }

func (r *listsRound) card(viewer int) CardView {
	if !r.subjectShown && viewer != r.dealer {
		return CardView{Category: r.subject.Category}
	}
	card := faceOf(&r.subject.Card)
	card.Count = len(r.subject.Answers)
	return card
}

func (r *listsRound) show(v *View, viewer int) {
	v.Dealer, v.Bet, v.LastBetsFrom = r.seats[r.dealer].Name, r.toMatch, r.lastBetsFrom
	if r.turn != nobody {
		v.Turn = r.seats[r.turn].Name
	}
	for _, event := range r.log {
		event.Text = event.describe()
		v.Log = append(v.Log, event)
	}
	for i, h := range r.hands {
		s := &v.Seats[i]
		s.Bet, s.InPot, s.Folded, s.AllIn = h.bet, h.inPot, h.foldOrder > 0, h.live && s.Chips == 0
		v.Pot += h.inPot
	}
	if viewer != nobody {
		v.Own.Board = r.hands[viewer].board
		if on := r.hands[viewer].sideBetOn; on != nobody {
			v.Own.SideBet = r.seats[on].Name
		}
	}
	if v.Reveal != nil {
		r.reveal(v.Reveal)
	}
}

func (r *listsRound) reveal(reveal *Reveal) {
	scores := r.scores()
	reveal.ByFolds, reveal.Pots, reveal.SideBets = !r.boardsShown, r.awardPots(scores), r.sideBets(scores)
	if !r.subjectShown {
		return
	}
	reveal.Note, reveal.Source = r.subject.Note, r.subject.Source
	for _, answer := range r.subject.Answers {
		reveal.Answers = append(reveal.Answers, answer.Name)
	}
	if !r.boardsShown {
		return
	}
	best, found := bestOf(scores, r.isLive), map[string]bool{}
	for i := range r.hands {
		if !r.isLive(i) {
			continue
		}
		verdicts := r.verdictsOf(i)
		reveal.Boards = append(reveal.Boards, Board{r.seats[i].Name, scores[i], slices.Contains(best, i), verdicts})
		for _, call := range scored(verdicts) {
			found[call.Answer] = true
		}
	}
	reveal.Missed = slices.DeleteFunc(slices.Clone(reveal.Answers), func(name string) bool { return found[name] })
}
