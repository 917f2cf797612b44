// Package term plays a game in a terminal: on the full screen where there is
// one, and otherwise with plain prompts. It knows no rule, and offers just the
// moves that the table calls legal.
package term

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	xterm "golang.org/x/term"

	"github.com/antedeck/antedeck/internal/cli/results"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/ui/term/plain"
	"github.com/antedeck/antedeck/internal/ui/term/screen"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

const whoGoesFirst = "Who goes first? By the rules, the player whose birthday comes next."

// Terminal is where a game is played.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
	// Plain asks for prompts even where the full screen would work.
	Plain   bool
	Untimed bool
	// LibraryFlag is the value of --library, which resuming will need too.
	LibraryFlag string
}

// Play starts a game and plays it until it is over or the players leave.
// With askFirst, people who share a game of lists are asked who deals first.
func (t Terminal) Play(ctx context.Context, library *store.Library, setup table.Setup, askFirst bool) error {
	if err := setup.CheckCards(); err != nil {
		return err
	}
	var names []string
	people := 0
	for _, seat := range setup.Seats {
		names = append(names, seat.Name)
		if seat.Bot == "" {
			people++
		}
	}
	console := t.console()
	if askFirst && people > 1 && setup.Game == play.Lists {
		first, err := console.Choose(ctx, whoGoesFirst, names)
		if errors.Is(err, plain.ErrLeft) {
			err = errors.New("the input ended before the game began; --first NAME says who goes first")
		}
		if err = cmp.Or(err, setup.GoFirst(first)); err != nil {
			return err
		}
	}
	return t.run(ctx, console, people, func(options table.Options) (*table.Table, error) {
		return table.New(library, setup, options)
	})
}

// Resume goes on with a saved game. Of a finished one it shows the result.
func (t Terminal) Resume(ctx context.Context, library *store.Library, id int64) error {
	saved, err := library.Game(id)
	if err != nil {
		return err
	}
	if len(saved.Winners) > 0 {
		game, err := saved.Record.Replay()
		if err != nil {
			return fmt.Errorf("saved game %d is damaged: %w", id, err)
		}
		fmt.Fprintf(t.Err, "Game %d is already over.\n", id)
		return t.writeResult(new(game.View(play.Viewer{})))
	}
	return t.run(ctx, t.console(), len(saved.Players)-len(saved.Bots), func(options table.Options) (*table.Table, error) {
		return table.Resume(library, id, options)
	})
}

func (t Terminal) console() *plain.Console {
	console := plain.NewConsole(t.In, t.Out)
	file, isFile := t.In.(*os.File)
	console.Live, console.CanClear = isFile && xterm.IsTerminal(int(file.Fd())), printable.IsTerminal(t.Out)
	return console
}

// form is a way to show a game.
type form interface {
	Options(untimed bool) table.Options
	Play(ctx context.Context, t *table.Table) error
}

func (t Terminal) run(ctx context.Context, console *plain.Console, people int, open func(table.Options) (*table.Table, error)) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	var shown form = plain.NewGame(console)
	if people > 0 && console.Live && console.CanClear && !t.Plain {
		shown = screen.Game{In: t.In, Out: t.Out, HotSeat: people > 1}
	}
	live, err := open(shown.Options(t.Untimed))
	if err != nil {
		return err
	}
	if err = shown.Play(ctx, live); errors.Is(err, plain.ErrLeft) {
		err = nil
	}
	last := live.Snapshot(play.Viewer{})
	err = cmp.Or(err, live.Close(), t.writeResult(&last.View))
	if last.Phase != play.Over && !last.Stopped {
		fmt.Fprintf(t.Err, "Game %d is saved. Go on with: %s\n", last.ID, t.resumeCommand(last.ID))
	}
	return err
}

func (t Terminal) resumeCommand(id int64) string {
	command := fmt.Sprint("antedeck resume ", id)
	if t.Plain {
		command += " --plain"
	}
	if t.Untimed {
		command += " --untimed"
	}
	if t.LibraryFlag != "" {
		command += " --library '" + strings.ReplaceAll(sight.Safe(t.LibraryFlag), "'", `'\''`) + "'"
	}
	return command
}

// writeResult leaves the ledger, and any winner, on the screen.
func (t Terminal) writeResult(v *play.View) error {
	var lines []string
	if len(v.Ledger) > 0 {
		lines = slices.Concat([]string{""}, results.Ledger(v, t.width()), []string{""})
	}
	if v.Phase == play.Over {
		lines = append(lines, results.Winners(v), "")
	}
	_, err := io.WriteString(t.Out, strings.Join(lines, "\n"))
	return err
}

func (t Terminal) width() int {
	if file, isFile := t.Out.(*os.File); isFile {
		if width, _, err := xterm.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return plain.Width
}
