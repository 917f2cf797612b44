package plain

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/internal/cli/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// told is how much of the game has been said.
type told struct {
	// deal counts the cards before this one, and events this round's bets.
	deal, events    int
	heading, prompt bool
	phase           play.Phase
}

var nothingTold = told{deal: -1}

// wiped has what is still needed said again.
func (t *told) wiped() {
	t.heading, t.prompt, t.phase = false, false, ""
}

// narrate says what everyone may know and has not yet been told.
func (g *Game) narrate() {
	s := g.public()
	if s.Phase == play.Over {
		return
	}
	if g.told.deal != len(s.Ledger) {
		g.told = told{deal: len(s.Ledger)}
	}
	if !g.told.heading {
		g.told.heading = true
		g.sayHeading(s)
	}
	for _, event := range s.Log[min(g.told.events, len(s.Log)):] {
		g.say(event.Text + ".")
	}
	g.told.events = len(s.Log)
	// People who take turns each read the card when their own time starts.
	heldBack := g.hidesSecrets() && s.Phase.Timed() && s.Phase != play.Wagering
	if !g.told.prompt && s.Card.Prompt != "" && !heldBack {
		g.told.prompt = true
		g.sayPrompt(s.Card)
	}
	if g.told.phase != s.Phase {
		g.told.phase = s.Phase
		g.sayPhase(&s.View)
	}
}

func (g *Game) sayHeading(s *table.Snapshot) {
	stacks := make([]string, len(s.Seats))
	for i, seat := range s.Seats {
		stacks[i] = strings.TrimSpace(fmt.Sprint(story.Name(s, seat.Name), " ", seat.Chips, " ", story.Status(seat)))
	}
	g.say("", story.Round(&s.View), story.Wealth(s.Game)+": "+strings.Join(stacks, ", "))
	if s.Dealer != "" {
		g.sayf("%s deals. The pot is %d.", s.Dealer, s.Pot)
	}
	g.say("Category: " + s.Card.Category)
}

func (g *Game) sayPrompt(card play.CardView) {
	if card.Count > 0 {
		g.say("Subject: " + story.Prompt(card))
	} else {
		g.say("Question: " + story.Prompt(card))
	}
}

func (g *Game) sayPhase(v *play.View) {
	switch v.Phase {
	case play.SecondBetting:
		g.say("The boards are in. " + story.Phase(v.Phase) + ".")
	case play.Wagering:
		g.say(story.MatRule)
		g.sayMat(v)
	case play.Revealing:
		g.sayReveal(v)
	}
}

func (g *Game) sayMat(v *play.View) {
	for _, place := range story.Places(v) {
		if place.ID == "" {
			continue
		}
		line := fmt.Sprintf("  %s) %s, pays %d:1", place.Letter, place.Label, place.Odds)
		if len(place.Writers) > 0 {
			line += ", from " + story.Join(place.Writers, "and")
		}
		g.say(line)
	}
}

func (g *Game) sayReveal(v *play.View) {
	g.say("")
	g.sayBoards(v.Reveal)
	g.say(story.Outcome(v))
	for _, slot := range v.Mat {
		if len(slot.Tokens) > 0 {
			g.sayf("  Tokens on %s: %s", slot.Label, story.Tokens(slot))
		}
	}
	if v.Reveal.Note != "" {
		g.say(v.Reveal.Note)
	}
	g.sayPayouts(v.Reveal.Payouts)
}

func (g *Game) sayBoards(reveal *play.Reveal) {
	calls, said := story.Calls(reveal), 0
	var closeCalls []string
	for _, board := range reveal.Boards {
		g.sayf("%s has %d right:", board.Player, board.Score)
		for _, call := range calls[said : said+len(board.Verdicts)] {
			said++
			g.sayCall(said, call)
			if call.Close {
				closeCalls = append(closeCalls, fmt.Sprintf("%d (%s)", said, call.Input))
			}
		}
	}
	if heading, answers := story.Unseen(reveal); len(answers) > 0 {
		g.say(heading + ": " + strings.Join(answers, "; "))
	} else if heading != "" {
		g.say(heading)
	}
	if len(closeCalls) > 0 {
		g.sayf("%s to review: %s", story.CloseCalls(calls), strings.Join(closeCalls, ", "))
	}
}

func (g *Game) sayCall(number int, call story.Call) {
	g.sayf("  %d. %s: %s", number, call.Input, call.Explain())
}

func (g *Game) sayPayouts(payouts []play.Payout) {
	if len(payouts) == 0 {
		g.say(story.NoPayouts)
	}
	for _, payout := range payouts {
		g.say(story.Payout(payout))
	}
}
