// Package screen plays a game on the whole of a terminal's screen.
//
// A model looks at the table and picks the scene for that moment. The scene
// takes the keys and fills a page, and the frame lays the page out.
package screen

import (
	"context"
	"errors"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/printable"
)

const (
	botPace = 900 * time.Millisecond
	// grace lets the model hand in what is being typed before the table ends the phase.
	grace = 3 * time.Second
)

// Game is a game on the full screen.
type Game struct {
	In  io.Reader
	Out io.Writer
	// HotSeat means that several people share the keyboard.
	HotSeat bool
}

// Options are those that the game's table needs.
func (g Game) Options(untimed bool) table.Options {
	return table.Options{HotSeat: g.HotSeat, Untimed: untimed, Grace: grace, BotPace: botPace}
}

// Play runs the game until the players leave or ctx ends.
func (g Game) Play(ctx context.Context, t *table.Table) error {
	options := []tea.ProgramOption{tea.WithInput(g.In), tea.WithOutput(g.Out), tea.WithoutSignalHandler()}
	if !printable.WantsColour(g.Out) {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	m := newModel(t, g.HotSeat, time.Now)
	program := tea.NewProgram(m, options...)
	defer context.AfterFunc(ctx, program.Quit)()
	_, err := program.Run()
	m.keepDraft()
	if m.s.Stopped {
		return errors.New(m.s.Problem)
	}
	return err
}
