package main

import (
	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/cli/listing"
	"github.com/antedeck/antedeck/internal/cli/report"
	"github.com/antedeck/antedeck/internal/library/source"
)

func newAddCommand(a *app) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "add PATH...",
		Short: "Check decks and store them in the library",
		Long: `Check decks and store them in the library: all of them, or none.

Adding a deck again makes the library's copy match the YAML, so cards that are
no longer in it are removed. Saved games keep their own cards.`,
		Example: "  antedeck add my-deck",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			decks, warnings, err := source.ToAdd(args)
			if err != nil {
				return err
			}
			if err := report.Text(command.ErrOrStderr(), warnings, decks); err != nil {
				return err
			}
			library, err := a.openLibrary()
			if err != nil {
				return err
			}
			changes, err := library.Add(decks...)
			if err != nil {
				return err
			}
			if asJSON {
				return listing.DecksJSON(command.OutOrStdout(), changes)
			}
			return listing.Changes(command.OutOrStdout(), changes)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write what changed as JSON")
	return command
}
