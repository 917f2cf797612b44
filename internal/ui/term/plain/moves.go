package plain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/cli/results"
	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

func (g *Game) askMove() question {
	switch action := g.s.Action(g.s.Part()); action.Do {
	case play.Write:
		return g.askEntry(action)
	case play.SideBet:
		return g.askSideBet(action)
	case play.Guess:
		return g.askGuess(action)
	case play.Wager:
		return g.askWager(action)
	}
	return g.askBet()
}

// teach gives a piece of help the first time that its topic comes up.
func (g *Game) teach(topic, help string) {
	if !g.taught[topic] {
		g.taught[topic] = true
		g.say(help)
	}
}

// brief says something once in a go.
func (g *Game) brief(lines ...string) {
	if g.current.briefed {
		return
	}
	g.current.briefed = true
	if g.current.private && g.s.Phase.Timed() {
		g.sayPrompt(&g.s)
	}
	g.say(lines...)
	if g.s.Timer != nil {
		g.sayf("You have %s.", g.s.Seconds())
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
	if card := g.s.Story.Card; card.Private {
		g.brief(strings.TrimSpace(card.Secret + " It is: " + results.Prompt(g.s.Card) + " " + g.s.PictureNote()))
	}
	g.teach(string(g.s.Phase), g.s.Story.Help)
	for _, bet := range g.s.Bets() {
		g.teach(fmt.Sprint(bet.Do, bet.AllIn), "  "+story.Capital(string(bet.Do))+": "+bet.Help)
	}
	own := g.s.Story.Seats[slices.IndexFunc(g.s.Story.Seats, func(seat story.Seat) bool { return seat.You })]
	prompt := fmt.Sprintf("%s, you have %s and the pot is %s. %s?",
		own.Name, own.Stack.Text, g.s.Story.Pot.Text, story.Capital(betChoices(&g.s)))
	return question{prompt: prompt, answer: func(line string) error {
		move, err := parseBet(line, &g.s)
		if err = cmp.Or(err, g.confirm(g.s.Action(move.Do).Confirm)); err != nil {
			return err
		}
		return g.do(move)
	}}
}

func (g *Game) askEntry(write story.Action) question {
	board := g.s.Own.Board
	briefing := []string{g.s.Keyboard + ", type an answer a line, then an empty line. " + write.Help}
	if len(board) > 0 {
		briefing = append(briefing, "So far: "+strings.Join(board, "; "))
	}
	g.brief(briefing...)
	return question{prompt: fmt.Sprintf("Answer %d:", len(board)+1), literal: true, answer: func(line string) error {
		if line == "" {
			return g.finish()
		}
		entries := sight.Entries(line)
		if len(entries) == 0 {
			return errors.New("type an answer, or an empty line to finish")
		}
		if err := g.do(play.Move{Do: play.Write, Answers: slices.Concat(board, entries)}); err != nil {
			return err
		}
		if len(entries) == g.s.Story.Own.Room {
			g.say(sight.BoardFull)
		}
		return nil
	}}
}

func (g *Game) askSideBet(sideBet story.Action) question {
	g.brief("You folded, but may make a side bet. " + sideBet.Help)
	names := players(sideBet)
	prompt := fmt.Sprintf("%s, back %s (Enter for nobody):", g.s.Keyboard, numbered(names))
	return question{prompt: prompt, answer: func(line string) error {
		name, err := pick(line, names)
		switch {
		case line != "" && !isPass(line) && err != nil:
			return err
		case err == nil:
			return g.finish(play.Move{Do: play.SideBet, Player: name})
		case g.s.May(play.Withdraw):
			return g.finish(play.Move{Do: play.Withdraw})
		}
		return g.finish()
	}}
}

func (g *Game) askGuess(guess story.Action) question {
	g.brief()
	g.teach(string(g.s.Phase), g.s.Story.Help+" "+guess.Help)
	prompt, guessed := g.s.Keyboard+", your guess:", g.s.Own.Guess != ""
	if guessed {
		prompt = fmt.Sprintf("%s, press Enter to keep %s, or guess again:", g.s.Keyboard, g.s.Story.Own.Guess)
	}
	return question{prompt: prompt, answer: func(line string) error {
		switch {
		case isPass(line), line == "" && guessed:
			return g.finish()
		case line == "":
			return errors.New("type a number, or pass")
		}
		if err := g.do(play.Move{Do: play.Guess, Value: line}); err != nil {
			return err
		}
		g.look()
		g.say(sight.Sentence("Read as " + g.s.Story.Own.Guess))
		if g.Live && (g.current.private || strings.Trim(line, "0123456789") != "") {
			return nil // A person gets to see the reading, and to mend it.
		}
		return g.finish()
	}}
}

func (g *Game) askWager(wager story.Action) question {
	option, _ := g.s.Option(play.Wager)
	if g.current.staking {
		return g.askStakes(option)
	}
	g.brief()
	g.teach(fmt.Sprint(wager.Do, option.Max > 0), wager.Help)
	return question{prompt: g.s.Keyboard + ", place two tokens (one letter, or two to split):", answer: func(line string) error {
		if isPass(line) {
			return g.finish(play.Move{Do: play.Wager})
		}
		slots, err := parseSlots(line, &g.s)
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
	mayOverrule := g.s.May(play.Overrule)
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
	calls := g.s.Calls()
	n, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(strings.ToLower(number), "overrule")))
	if err != nil || n < 1 || n > len(calls) {
		return fmt.Errorf(`press Enter to pay, or type an entry's number, from 1 to %d; "1 as NAME" also says which answer it is`, len(calls))
	}
	call := calls[n-1]
	move := call.Overrule.Move
	if named {
		if call.Counts {
			return fmt.Errorf("entry %d already counts; type its number alone to strike it out", n)
		}
		if move.Answer, err = pick(strings.TrimSpace(answer), call.Unscored); err != nil {
			return err
		}
	}
	if err := g.do(move); err != nil {
		return err
	}
	g.look()
	g.sayCall(n, g.s.Calls()[n-1])
	g.sayOutcome(g.s.Story.Reveal)
	return nil
}
