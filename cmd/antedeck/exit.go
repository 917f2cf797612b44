package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/cli/report"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

// usageError is a fault in the command line that only the command can see.
type usageError string

func (e usageError) Error() string { return string(e) }

func usageErrorf(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

func run(args []string) int {
	a := &app{}
	root := newRootCommand(a)
	// Whatever fails before a command's own work starts is bad usage.
	started := false
	noteStart(root, &started)
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if closeErr := a.close(); err == nil {
		err = closeErr
	}
	if err == nil {
		return 0
	}
	explain(os.Stderr, err)
	if !started || errors.As(err, new(usageError)) {
		fmt.Fprintf(os.Stderr, "Usage: %s\nRun '%s --help' for more.\n", command.UseLine(), command.CommandPath())
		return exitUsage
	}
	return exitFailed
}

func noteStart(command *cobra.Command, started *bool) {
	if work := command.RunE; work != nil {
		command.RunE = func(command *cobra.Command, args []string) error {
			*started = true
			return work(command, args)
		}
	}
	for _, child := range command.Commands() {
		noteStart(child, started)
	}
}

func explain(w io.Writer, err error) {
	var invalid *source.InvalidError
	switch {
	case errors.Is(err, errReported):
	case errors.As(err, &invalid):
		_ = report.Text(w, invalid.Diagnostics, invalid.Decks)
		fmt.Fprintf(w, "antedeck: %s; nothing was done\n", report.Tally(invalid.Diagnostics))
	default:
		fmt.Fprintln(w, "antedeck:", printable.Lines(err.Error()))
	}
}
