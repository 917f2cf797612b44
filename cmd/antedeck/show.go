package main

import (
	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/cli/listing"
	"github.com/antedeck/antedeck/internal/library/source"
)

func newShowCommand(a *app) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "show [DECK] CARD",
		Short: "Show a card with its answers",
		Long: `Show a card with its answers. CARD is deck-id/card-id, or a card's id or the
start of it where that is unique. A DECK alone shows all its cards.`,
		Example: `  antedeck show starter/chinese-zodiac
  antedeck show my-deck great-lakes`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			cards, err := source.Named(a.openLibrary, args)
			if err != nil {
				return err
			}
			if asJSON {
				return listing.CardsJSON(command.OutOrStdout(), cards)
			}
			return listing.WholeCards(command.OutOrStdout(), cards)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	return command
}
