package plain

import (
	"errors"
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/internal/cli/results"
	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

// Width is the number of columns that a table may fill.
const Width = 80

type command struct {
	word, label string
	run         func(argument string) error
}

// command carries out a line such as "/undo", and reports whether it was one.
func (g *Game) command(line string, needsSlash bool) (handled bool, err error) {
	line, slashed := strings.CutPrefix(line, "/")
	if needsSlash && !slashed {
		return false, nil
	}
	word, argument, _ := strings.Cut(line, " ")
	word = strings.ToLower(word)
	if full, short := map[string]string{"?": "help", "q": "quit", "exit": "quit"}[word]; short {
		word = full
	}
	for _, c := range g.commands() {
		// At a side bet, "back Red" is no word of the host's.
		if c.word == word && (slashed || argument == "") {
			return true, c.run(strings.TrimSpace(argument))
		}
	}
	if slashed {
		return true, fmt.Errorf("there is no /%s just now; /help lists what there is", word)
	}
	return false, nil
}

func (g *Game) commands() []command {
	show := func(say func()) func(string) error { return func(string) error { say(); return nil } }
	commands := []command{
		{"help", "List these commands", show(g.sayHelp)},
		{"rules", "Show the rules", show(g.sayRules)},
		{"status", "Say again where the round stands", show(func() { g.told, g.current.briefed = nothingTold, false })},
		{"ledger", "Show the rounds so far", show(g.sayLedger)},
	}
	if g.s.May(play.Write) && !g.needsHandOver() {
		commands = append(commands, command{"drop", "Take the last answer off your board", g.drop})
	}
	if g.s.May(table.Pause) {
		pause := func(string) error { return g.do(play.Move{Do: table.Pause}) }
		commands = append(commands, command{"pause", "Pause", pause})
	}
	for _, action := range g.s.HostActions() {
		c := command{sight.HostWords[action.Do], action.Label, func(name string) error { return g.host(action, name) }}
		if action.Choices != nil {
			c.label += ", by name"
		}
		commands = append(commands, c)
	}
	return append(commands, command{"quit", "Stop, and resume later", func(string) error { return ErrLeft }})
}

func (g *Game) sayHelp() {
	for _, c := range g.commands() {
		g.sayf("  /%-8s %s", c.word, c.label)
	}
}

func (g *Game) sayRules() {
	for _, section := range g.s.Story.Rules {
		g.say(section.Title + ":")
		for _, line := range section.Lines {
			g.say("  " + line)
		}
	}
}

func (g *Game) sayLedger() {
	g.say(results.History(&g.s.View)...)
	g.say(results.Ledger(&g.s.View, Width)...)
}

func (g *Game) drop(string) error {
	board := g.s.Own.Board
	if len(board) == 0 {
		return errors.New("your board is empty")
	}
	last := len(board) - 1
	if err := g.do(play.Move{Do: play.Write, Answers: board[:last]}); err != nil {
		return err
	}
	g.sayf("Took off %s.", board[last])
	return nil
}

func (g *Game) host(action story.Action, name string) (err error) {
	move := play.Move{Do: action.Do}
	if action.Choices != nil {
		if move.Player, err = pick(name, players(action)); err != nil {
			return fmt.Errorf("after /%s, %w", sight.HostWords[action.Do], err)
		}
	}
	question := g.confirm(action.Discards)
	err = g.table.Do(g.s.Viewer, table.Command{Step: g.s.Step, Move: move, Careful: question != nil})
	if errors.Is(err, table.ErrWouldDiscard) {
		return question
	} else if err != nil {
		return err
	}
	confirmation := g.s.Did(move)
	g.look()
	g.endGo()
	g.say(confirmation)
	if move.Do == table.Undo {
		g.told = nothingTold
	}
	return nil
}
