package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/home"
)

func newStartCommand(a *app) *cobra.Command {
	var addr string
	var noOpen bool
	command := &cobra.Command{
		Use:   "start",
		Short: "Open a home page from which to play, edit, print and referee",
		Long: `Open a home page in the browser, from which to play, edit, print and referee.

It offers the decks in the library, in this folder and in Documents/antedeck,
where new ones go. Only this computer can open it.`,
		Example: "  antedeck start",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			library, err := a.openLibrary()
			if err != nil {
				return err
			}
			listener, err := guard.ListenLoopback(addr, home.DefaultAddr)
			if err != nil {
				return err
			}
			ctx, stop := untilInterrupted(command)
			defer stop()
			page := home.New(library, home.DeckFolder())
			fmt.Fprintln(command.OutOrStdout(), "Home page ", page.Link(listener))
			fmt.Fprintln(command.ErrOrStderr(), "Keep this window open while you use it. Ctrl-C stops antedeck.")
			if !noOpen {
				guard.OpenBrowser(page.Link(listener))
			}
			return page.Serve(ctx, listener)
		},
	}
	addAddrFlags(command, &addr, &noOpen, home.DefaultAddr)
	return command
}
