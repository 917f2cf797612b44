package plain

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/cli/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

func (g *Game) askMove() question {
	for _, option := range g.s.Legal {
		switch option.Do {
		case play.Write:
			return g.askEntry(option)
		case play.SideBet:
			return g.askSideBet(option)
		case play.Guess:
			return g.askGuess()
		case play.Wager:
			return g.askWager(option)
		}
	}
	return g.askBet()
}

// brief says something once in a go.
func (g *Game) brief(lines ...string) {
	if g.current.briefed {
		return
	}
	g.current.briefed = true
	if g.current.private && g.s.Phase.Timed() {
		g.sayPrompt(g.s.Card)
	}
	g.say(lines...)
	if g.s.Timer != nil {
		g.sayf("You have %s.", story.Seconds(g.s.Timer))
	}
}

// finish makes the last moves of a go in a timed phase.
func (g *Game) finish(moves ...play.Move) error {
	for _, move := range append(moves, play.Move{Do: table.Done}) {
		if err := g.do(move); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) askBet() question {
	if g.s.Card != g.public().Card {
		g.brief(story.DealerOnly + " It is: " + story.Prompt(g.s.Card))
	}
	seat := g.s.Seats[slices.IndexFunc(g.s.Seats, func(s play.SeatView) bool { return s.Name == g.s.Keyboard })]
	return question{
		prompt: fmt.Sprintf("%s, you have %d and the pot is %d. %s?", seat.Name, seat.Chips, g.s.Pot, story.Capital(betChoices(&g.s.View))),
		answer: func(line string) error {
			move, err := parseBet(line, &g.s.View)
			if err != nil {
				return err
			}
			return g.do(move)
		},
	}
}

func (g *Game) askEntry(option play.Option) question {
	board := g.s.Own.Board
	briefing := []string{g.s.Keyboard + ", type an answer a line, then an empty line. " + story.WriteHint(g.s.Card)}
	if len(board) > 0 {
		briefing = append(briefing, "So far: "+strings.Join(board, "; "))
	}
	g.brief(briefing...)
	return question{prompt: fmt.Sprintf("Answer %d:", len(board)+1), literal: true, answer: func(line string) error {
		if line == "" {
			return g.finish()
		}
		entries := story.Entries(line)
		if len(entries) == 0 {
			return errors.New("type an answer, or an empty line to finish")
		}
		if err := g.do(play.Move{Do: play.Write, Answers: slices.Concat(board, entries)}); err != nil {
			return err
		}
		if hint := story.CommaHint(entries); hint != "" {
			g.say(hint + " /drop takes it off.")
		}
		if len(board)+len(entries) == option.Max {
			g.say(story.BoardFull)
		}
		return nil
	}}
}

func (g *Game) askSideBet(option play.Option) question {
	g.brief(story.SideBetHint)
	return question{prompt: fmt.Sprintf("%s, back %s (Enter for nobody):", g.s.Keyboard, numbered(option.Players)), answer: func(line string) error {
		name, err := pick(line, option.Players)
		_, placed := g.s.Option(play.Withdraw)
		switch {
		case line != "" && !isPass(line) && err != nil:
			return err
		case err == nil:
			return g.finish(play.Move{Do: play.SideBet, Player: name})
		case placed:
			return g.finish(play.Move{Do: play.Withdraw})
		}
		return g.finish()
	}}
}

func (g *Game) askGuess() question {
	g.brief()
	prompt, guessed := g.s.Keyboard+", your guess:", g.s.Own.Guess != ""
	if guessed {
		prompt = fmt.Sprintf("%s, press Enter to keep %s, or guess again:", g.s.Keyboard, g.s.Own.Guess)
	}
	return question{prompt: prompt, answer: func(line string) error {
		switch {
		case isPass(line), line == "" && guessed:
			return g.finish()
		case line == "":
			return errors.New("type a number, such as 1,200 or 2.5 million, or pass")
		}
		reading, err := story.Reading(g.s.Card, line)
		if err == nil {
			err = g.do(play.Move{Do: play.Guess, Value: line})
		}
		if err != nil {
			return err
		}
		g.say(story.Sentence("Read as " + reading))
		if g.Live && (g.current.private || strings.Trim(line, "0123456789") != "") {
			return nil // A person gets to see the reading, and to mend it.
		}
		return g.finish()
	}}
}

func (g *Game) askWager(option play.Option) question {
	if g.current.staking {
		return g.askStakes(option)
	}
	g.brief()
	return question{prompt: g.s.Keyboard + ", place two tokens (one letter, or two to split):", answer: func(line string) error {
		if isPass(line) {
			return g.finish(play.Move{Do: play.Wager})
		}
		slots, err := parseSlots(line, &g.s.View)
		switch {
		case err != nil:
			return err
		case option.Max == 0:
			return g.finish(play.Move{Do: play.Wager, Slots: slots})
		}
		g.current.staking = true
		return g.do(play.Move{Do: play.Wager, Slots: slots})
	}}
}

func (g *Game) askStakes(option play.Option) question {
	return question{prompt: fmt.Sprintf("Stake under each token, up to %d in all (Enter for none):", option.Max), answer: func(line string) error {
		if isPass(line) {
			return g.finish()
		}
		stakes, err := parseStakes(line)
		if err != nil {
			return err
		}
		return g.finish(play.Move{Do: play.Wager, Slots: g.s.Own.Slots, Stakes: stakes})
	}}
}

func (g *Game) askReveal() question {
	_, mayOverrule := g.s.Option(play.Overrule)
	prompt := "Press Enter to pay"
	if mayOverrule {
		prompt += ", or type an entry's number to overrule it"
	}
	return question{prompt: prompt + ":", answer: func(line string) error {
		switch {
		case slices.Contains([]string{"", "y", "yes", "ok", "next", "pay", "settle"}, strings.ToLower(line)):
			return g.do(play.Move{Do: play.Settle})
		case mayOverrule:
			return g.overrule(line)
		}
		return errors.New("press Enter to pay and go on, or type /help")
	}}
}

// overrule reads "7", "overrule 7" or "7 as Lake Erie".
func (g *Game) overrule(line string) error {
	number, answer, named := strings.Cut(line, " as ")
	calls := story.Calls(g.s.Reveal)
	n, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(strings.ToLower(number), "overrule")))
	if err != nil || n < 1 || n > len(calls) {
		return fmt.Errorf(`press Enter to pay, or type an entry's number, from 1 to %d; "1 as NAME" also says which answer it is`, len(calls))
	}
	if named {
		if calls[n-1].Counts {
			return fmt.Errorf("entry %d already counts; type its number alone to strike it out", n)
		}
		if answer, err = pick(strings.TrimSpace(answer), story.Unscored(g.s.Reveal, calls[n-1].Player)); err != nil {
			return err
		}
	}
	if err := g.do(calls[n-1].Overrule(answer)); err != nil {
		return err
	}
	g.look()
	g.sayCall(n, story.Calls(g.s.Reveal)[n-1])
	g.say(story.Outcome(&g.s.View))
	g.sayPayouts(g.s.Reveal.Payouts)
	return nil
}
