package main

import (
	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/cli/listing"
	"github.com/antedeck/antedeck/internal/library/source"
)

func newListCommand(a *app) *cobra.Command {
	var asJSON bool
	var filter source.Filter
	command := &cobra.Command{
		Use:   "list [DECK...]",
		Short: "List the library's decks, or the cards of some",
		Example: `  antedeck list
  antedeck list starter --tag family --kind subject`,
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 && filter.IsEmpty() {
				return listDecks(a, command, asJSON)
			}
			decks, err := source.DecksOrAll(a.openLibrary, args...)
			if err != nil {
				return err
			}
			return writeCards(command, source.All(filter.Apply(decks...)...), asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	addFilterFlags(command, &filter)
	return command
}

func listDecks(a *app, command *cobra.Command, asJSON bool) error {
	library, err := a.openLibrary()
	if err != nil {
		return err
	}
	summaries, err := library.Decks()
	if err != nil {
		return err
	}
	if asJSON {
		return listing.DecksJSON(command.OutOrStdout(), summaries)
	}
	return listing.Decks(command.OutOrStdout(), summaries)
}

func writeCards(command *cobra.Command, cards []source.Found, asJSON bool) error {
	if asJSON {
		return listing.CardsJSON(command.OutOrStdout(), cards)
	}
	if len(cards) == 0 {
		command.PrintErrln("No card fits.")
	}
	return listing.Cards(command.OutOrStdout(), cards)
}
