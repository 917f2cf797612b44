package plain

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/internal/cli/results"
	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

// told is how much of the game has been said.
type told struct {
	// deal counts the cards before this one.
	deal            int
	news            []string
	heading, prompt bool
	phase           play.Phase
}

var nothingTold = told{deal: -1}

// narrate says what everyone may know and has not yet been told.
func (g *Game) narrate() {
	s := new(sight.Look(g.table, play.Viewer{}))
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
	g.sayNews(s.Story.News)
	// People who take turns each read the card when their own time starts.
	heldBack := g.hidesSecrets() && s.Phase.Timed() && s.Phase != play.Wagering
	if !g.told.prompt && s.Card.Prompt != "" && !heldBack {
		g.told.prompt = true
		g.sayPrompt(s)
	}
	if g.told.phase != s.Phase {
		g.told.phase = s.Phase
		g.sayPhase(s)
	}
}

func (g *Game) sayHeading(s *sight.Sight) {
	stacks := make([]string, len(s.Seats))
	for i, seat := range s.Story.Seats {
		stacks[i] = s.Name(seat.Name) + " " + seat.Stack.Text
		if seat.Tone == story.Gone {
			stacks[i] += " " + strings.ToLower(seat.Status)
		}
	}
	g.say("", s.Story.Round, s.Story.Wealth+": "+strings.Join(stacks, ", "))
	if pot := s.Story.Pot; pot != nil {
		g.sayf("The pot is %s.", pot.Text)
	}
	g.say("Category: " + s.Card.Category)
}

func (g *Game) sayNews(news []string) {
	said := 0
	for said < min(len(news), len(g.told.news)) && news[said] == g.told.news[said] {
		said++
	}
	g.say(news[said:]...)
	g.told.news = news
}

func (g *Game) sayPrompt(s *sight.Sight) {
	if s.Game == play.Lists {
		g.say("Subject: " + results.Prompt(s.Card))
	} else {
		g.say("Question: " + results.Prompt(s.Card))
	}
	if note := s.PictureNote(); note != "" {
		g.say(note)
	}
}

func (g *Game) sayPhase(s *sight.Sight) {
	switch s.Phase {
	case play.Wagering:
		g.say(s.Story.Help)
		g.sayMat(s.Story.Mat)
	case play.Revealing:
		g.sayReveal(s)
	}
}

func (g *Game) sayMat(mat []story.Slot) {
	for i, letter := range sight.Letters(mat) {
		line := fmt.Sprintf("  %s) %s, pays %s (%s)", letter, mat[i].Label, mat[i].Odds, mat[i].Pays)
		if mat[i].By != "" {
			line += ", from " + mat[i].By
		}
		if letter != "" {
			g.say(line)
		}
	}
}

func (g *Game) sayReveal(s *sight.Sight) {
	reveal := s.Story.Reveal
	g.say("")
	g.sayBoards(s)
	if reveal.Answer != "" {
		g.say(sight.Sentence("The answer is " + reveal.Answer))
	}
	if reveal.Note != "" {
		g.say(reveal.Note)
	}
	for _, slot := range s.Story.Mat {
		if len(slot.Tokens) > 0 {
			g.sayf("  Tokens on %s: %s", slot.Label, sight.Tokens(slot))
		}
	}
	g.sayOutcome(reveal)
}

func (g *Game) sayBoards(s *sight.Sight) {
	reveal, said := s.Story.Reveal, 0
	var closeCalls []string
	for _, board := range s.Boards() {
		g.sayf("%s has %s:", board.Player, board.Tally)
		for _, call := range board.Calls {
			said++
			g.sayCall(said, sight.Call{Call: call})
			if call.Close {
				closeCalls = append(closeCalls, fmt.Sprintf("%d (%s)", said, call.Input))
			}
		}
	}
	if len(reveal.Missed) > 0 {
		g.say(reveal.MissedTitle + ": " + strings.Join(reveal.Missed, "; "))
	} else if reveal.MissedTitle != "" {
		g.say(reveal.MissedTitle + ".")
	}
	if len(closeCalls) > 0 {
		g.sayf("%s to review: %s", reveal.CloseCalls, strings.Join(closeCalls, ", "))
	}
}

func (g *Game) sayCall(number int, call sight.Call) {
	g.sayf("  %d. %s: %s", number, call.Input, call.Explain())
}

func (g *Game) sayOutcome(reveal *story.Reveal) {
	g.say(reveal.Headline)
	g.say(reveal.Remarks...)
	for _, result := range reveal.Results {
		g.sayf("  %s %s: %s", result.Player, result.Net.Text, sight.Reasons(result))
	}
}
