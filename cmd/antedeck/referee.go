package main

import (
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/ui/referee"
)

func newRefereeCommand(a *app) *cobra.Command {
	var addr string
	command := &cobra.Command{
		Use:   "referee [DECK...]",
		Short: "Keep time and score on a phone, for a game with printed cards",
		Long: `Serve a phone page that finds a printed card, runs the timer and scores the round.

With no DECK it has every deck in the library. The page holds every answer, so
keep its link to whoever referees. For a copy that needs no computer, see
"antedeck export DECK --format site".`,
		Example: `  antedeck referee
  antedeck referee pub-night --addr :9000`,
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, names []string) error {
			if err := checkAddr(addr); err != nil {
				return err
			}
			decks, err := source.DecksOrAll(a.openLibrary, names...)
			if err != nil {
				return err
			}
			server, err := referee.NewServer(decks)
			if err != nil {
				return err
			}
			listener, err := net.Listen("tcp", addr)
			if err != nil {
				return fmt.Errorf("%w; choose another address with --addr", err)
			}
			ctx, stop := untilInterrupted(command)
			defer stop()
			server.Welcome(command.OutOrStdout(), command.ErrOrStderr(), listener)
			return server.Serve(ctx, listener)
		},
	}
	command.Flags().StringVar(&addr, "addr", referee.DefaultAddr,
		"listen at `HOST:PORT`; no host means every network, and port 0 any free one")
	return command
}
