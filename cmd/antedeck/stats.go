package main

import (
	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/author/stats"
	"github.com/antedeck/antedeck/internal/cli/listing"
	"github.com/antedeck/antedeck/internal/library/source"
)

func newStatsCommand(a *app) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "stats [DECK...]",
		Short: "Show a deck's balance, and how hard people found its cards",
		Long: `Show a deck's balance by category and, from the library's saved games, how hard
people found each card and which answers nobody has found. What bots wrote is
left out. With no DECK, it shows every deck in the library.`,
		Example: `  antedeck stats starter
  antedeck stats my-deck --json`,
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			decks, err := source.DecksOrAll(a.openLibrary, args...)
			if err != nil {
				return err
			}
			library, err := a.openLibrary()
			if err != nil {
				return err
			}
			figures := make([]stats.DeckStats, len(decks))
			for i, d := range decks {
				if figures[i], err = stats.Of(library, d); err != nil {
					return err
				}
			}
			if asJSON {
				return listing.DecksJSON(command.OutOrStdout(), figures)
			}
			return stats.Write(command.OutOrStdout(), figures)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	return command
}
