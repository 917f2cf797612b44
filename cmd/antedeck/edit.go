package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/studio"
	"github.com/antedeck/antedeck/render"
)

func newEditCommand(a *app) *cobra.Command {
	var addr string
	var noOpen bool
	var look render.Options
	command := &cobra.Command{
		Use:   "edit DECK",
		Short: "Write cards in the browser, with no YAML to learn",
		Long: `Write cards in the browser, with no YAML to learn.

DECK is a deck's file or folder. If there is none, a new deck is started there.
Each change is saved at once, and keeps the file's comments and layout. The page
also prints the deck and adds it to the library. Ctrl-C stops it.`,
		Example: `  antedeck edit my-deck
  antedeck edit pub-night.yaml --no-open`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			listener, err := guard.ListenLoopback(addr, studio.DefaultEditorAddr)
			if err != nil {
				return err
			}
			defer func() { _ = listener.Close() }()
			editor, err := studio.NewEditor(args[0], a.openLibrary, look)
			if err != nil {
				return err
			}
			ctx, stop := untilInterrupted(command)
			defer stop()
			if editor.Started {
				command.PrintErrf("Started a new deck in %s\n", printable.Line(args[0]))
			}
			link := editor.Link(listener)
			fmt.Fprintf(command.OutOrStdout(), "Editing %s at %s (Ctrl-C stops it)\n", printable.Line(args[0]), link)
			if !noOpen && printable.IsTerminal(command.OutOrStdout()) {
				guard.OpenBrowser(link)
			}
			return editor.Serve(ctx, listener)
		},
	}
	addAddrFlags(command, &addr, &noOpen, studio.DefaultEditorAddr)
	addLayoutFlags(command, &look)
	return command
}

// addAddrFlags adds --addr and --no-open, for a page that only this computer may open.
func addAddrFlags(command *cobra.Command, addr *string, noOpen *bool, preferred string) {
	flags := command.Flags()
	flags.StringVar(addr, "addr", "", "loopback `HOST:PORT` to listen on (default "+preferred+", or a free port)")
	flags.BoolVar(noOpen, "no-open", false, "only print the address; open no browser")
	command.PreRunE = func(*cobra.Command, []string) error { return guard.CheckLoopback(*addr) }
}
