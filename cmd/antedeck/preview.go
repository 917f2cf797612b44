package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/studio"
	"github.com/antedeck/antedeck/render"
)

func newPreviewCommand(a *app) *cobra.Command {
	var addr string
	var noOpen bool
	var look render.Options
	command := &cobra.Command{
		Use:   "preview DECK",
		Short: "See a deck's cards in the browser as you write them",
		Long: `See a deck's cards in the browser as you write them.

The page shows both faces of each card as they will print, its problems, and a
box to try answers against the judge. It follows each save, and keeps the last
good cards while the file is broken. Ctrl-C stops it.`,
		Example: `  antedeck preview pub-night.yaml
  antedeck preview my-deck --size tarot --no-open`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			layout, err := render.NewLayout(look)
			if err != nil {
				return err
			}
			load, err := studio.Loader(a.openLibrary, args[0])
			if err != nil {
				return err
			}
			page, err := studio.New(load, layout)
			if err != nil {
				return err
			}
			listener, err := guard.ListenLoopback(addr, studio.DefaultAddr)
			if err != nil {
				return err
			}
			ctx, stop := untilInterrupted(command)
			defer stop()
			url := "http://" + listener.Addr().String() + "/"
			fmt.Fprintf(command.OutOrStdout(), "Previewing %s at %s (Ctrl-C stops it)\n", printable.Line(args[0]), url)
			if source.IsPath(args[0]) {
				go page.Watch(ctx, args[0], func(summary string) {
					fmt.Fprintln(command.ErrOrStderr(), time.Now().Format(time.TimeOnly), summary)
				})
			}
			if !noOpen && printable.IsTerminal(command.OutOrStdout()) {
				guard.OpenBrowser(url)
			}
			return page.Serve(ctx, listener)
		},
	}
	addAddrFlags(command, &addr, &noOpen, studio.DefaultAddr)
	addLayoutFlags(command, &look)
	command.Flags().BoolVar(&look.InkSaver, "ink-saver", false, "draw outlines in place of areas of colour")
	return command
}
