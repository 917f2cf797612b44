// Package plain plays a game line by line, for pipes, screen readers and
// terminals that can only print.
package plain

import (
	"context"
	"errors"
	"time"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

const botPace = time.Second

// Game is a game at a console.
type Game struct {
	*Console
	// clock moves only when told to, so that each move of a bot is seen and
	// nothing happens behind a prompt.
	clock table.ManualClock
	table *table.Table
	// s is what the person at the keyboard may see.
	s    sight.Sight
	told told
	// taught holds the help that has been given, which is given once.
	taught map[string]bool
	// doubted is the question that the last line was answered with, which the same line again confirms.
	doubted string
	// current is the go in progress.
	current personsGo
}

// personsGo is one person's turn to bet, or their part in a timed phase.
type personsGo struct {
	step int
	seat string
	// private is set once the screen may hold the seat's secrets.
	private, briefed, staking bool
}

// NewGame gives a game that waits for its table.
func NewGame(console *Console) *Game {
	return &Game{Console: console, told: nothingTold, taught: map[string]bool{}}
}

// Options are those that the game's table needs. A pipe has no timer.
func (g *Game) Options(untimed bool) table.Options {
	return table.Options{Clock: &g.clock, HotSeat: true, Untimed: untimed || !g.Live, BotPace: botPace}
}

// Play runs the game until it is over, or gives ErrLeft.
func (g *Game) Play(ctx context.Context, t *table.Table) error {
	g.table = t
	defer g.wipeSecrets()
	if g.look(); g.s.Paused {
		if err := g.do(play.Move{Do: table.Unpause}); err != nil {
			return err
		}
	}
	if len(g.s.People()) > 0 && g.s.Phase != play.Over {
		g.say(g.s.Story.Aim, "Type /help or /rules at any prompt, or /quit to stop; the game is saved as it goes.")
	}
	for g.writeErr == nil {
		g.look()
		g.endGo()
		g.narrate()
		switch {
		case g.s.Phase == play.Over:
			return g.writeErr
		case g.s.Problem != "":
			return errors.New(g.s.Problem)
		case ctx.Err() != nil:
			return ErrLeft
		}
		if err := g.step(ctx); err != nil {
			return err
		}
	}
	return g.writeErr
}

func (g *Game) look() {
	g.s = sight.Look(g.table, play.Viewer{Seat: g.public().Keyboard, Host: true})
}

func (g *Game) public() table.Snapshot {
	return g.table.Snapshot(play.Viewer{})
}

// hidesSecrets is true when several people look at one screen.
func (g *Game) hidesSecrets() bool {
	return g.Live && len(g.s.People()) > 1
}

// endGo wipes the secrets of a go that has ended.
func (g *Game) endGo() {
	if g.current.step == g.s.Step && g.current.seat == g.s.Keyboard {
		return
	}
	g.wipeSecrets()
	g.current = personsGo{step: g.s.Step, seat: g.s.Keyboard}
}

// wipeSecrets has what is still needed said again.
func (g *Game) wipeSecrets() {
	if g.current.private {
		g.clear()
		g.told.heading, g.told.prompt, g.told.phase = false, false, ""
	}
}

func (g *Game) do(move play.Move) error {
	return g.table.Do(g.s.Viewer, table.Command{Step: g.s.Step, Move: move})
}

// confirm has a person repeat a move that may be a slip. A script means what it says.
func (g *Game) confirm(question string) error {
	if question == "" || !g.Live || g.doubted == question {
		return nil
	}
	return doubt(question)
}

// doubt refuses a line until it is typed again.
type doubt string

func (d doubt) Error() string { return string(d) + " If so, type it again" }

// A question is one prompt, and what to do with the line that answers it.
type question struct {
	prompt string
	answer func(line string) error
	// literal means that any word may be an answer, so commands need their slash.
	literal bool
}

// step asks one question, or lets the bots move.
func (g *Game) step(ctx context.Context) error {
	if g.s.May(table.StartTimer) && g.s.Keyboard != "" && !g.s.Paused && !g.needsHandOver() {
		return g.do(play.Move{Do: table.StartTimer})
	}
	q := g.question()
	if q.answer == nil {
		g.clock.Advance(botPace)
		return nil
	}
	var alarm <-chan time.Time
	var left time.Duration
	if timer := g.s.Timer; timer != nil && timer.Running {
		left = time.Duration(timer.LeftMillis+1) * time.Millisecond
		alarm = time.After(left)
	}
	asked := time.Now()
	line, err := g.ask(ctx, q.prompt, alarm)
	if err != nil {
		return err
	}
	err = g.take(q, line)
	if s := g.public(); s.Step == g.current.step && s.Keyboard == g.current.seat {
		g.clock.Advance(min(time.Since(asked), left))
	}
	return err
}

func (g *Game) take(q question, line string) error {
	handled, err := g.command(line, q.literal)
	if !handled {
		err = q.answer(line)
	}
	question, _ := errors.AsType[doubt](err)
	g.doubted = string(question)
	switch {
	case errors.Is(err, ErrLeft):
		return err
	case g.public().Problem != "":
		return nil // Play reports it.
	case err != nil:
		return g.refuse(err)
	case handled:
		return g.noProgress()
	}
	g.refusals = 0
	return nil
}

func (g *Game) needsHandOver() bool {
	return g.hidesSecrets() && !g.current.private && g.s.IsPrivate()
}

func (g *Game) question() question {
	switch {
	case g.s.Paused:
		return question{prompt: "Paused. Press Enter to go on:", answer: func(string) error {
			return g.do(play.Move{Do: table.Unpause})
		}}
	case g.s.Phase == play.Revealing && len(g.s.People()) > 0:
		return g.askReveal()
	case g.s.Keyboard == "":
		return question{}
	case g.needsHandOver():
		return question{prompt: sight.HandOver(g.s.Keyboard) + " Then press Enter:", answer: func(string) error {
			g.current.private = true
			return nil
		}}
	}
	return g.askMove()
}
