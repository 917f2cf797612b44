package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/printable"
)

func newRemoveCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "remove DECK-ID...",
		Short: "Take decks out of the library",
		Long: `Take decks out of the library. Their YAML files and saved games stay.

To remove one card, delete it from the YAML and add the deck again. Removing
your own version of "starter" brings back the built-in one.`,
		Example:           "  antedeck remove my-deck",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			library, err := a.openLibrary()
			if err != nil {
				return err
			}
			if err := library.Remove(args...); err != nil {
				return err
			}
			for _, id := range args {
				fmt.Fprintln(command.OutOrStdout(), "Removed", printable.Line(id))
			}
			return nil
		},
	}
}
