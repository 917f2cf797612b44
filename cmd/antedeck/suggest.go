package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/author/suggest"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

func newSuggestCommand(a *app) *cobra.Command {
	var asJSON, write, offers bool
	command := &cobra.Command{
		Use:   "suggest [DECK...]",
		Short: "List aliases and rejects to add, from hosts' overrules and other cards",
		Long: `List the entries that hosts overruled in saved games, as aliases or rejects to add.
With no DECK, it looks at every deck in the library.

--offers also lists what the editor offers: aliases from other cards, brackets,
slashes and short forms, kind: people, and optional words.

--write puts what is listed into the deck's YAML and leaves every other byte as it was.
Those marked "by hand" are for you to decide, and are never written.`,
		Example: `  antedeck suggest
  antedeck suggest pub-night.yaml --offers --write`,
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			isStored := func(name string) bool { return !source.IsPath(name) }
			if write && (len(args) == 0 || slices.ContainsFunc(args, isStored)) {
				return usageError("--write edits YAML, so name the deck's file or folder; " +
					"`antedeck export DECK > deck.yaml` makes one")
			}
			gathered, err := gatherSuggestions(a, args)
			if err != nil {
				return err
			}
			var amendments []*suggest.Amendment
			if write {
				if amendments, err = gathered.Amendments(offers); err != nil {
					return err
				}
			}
			if asJSON {
				err = suggest.WriteJSON(command.OutOrStdout(), gathered.Suggestions, gathered.Offers)
			} else {
				err = listSuggestions(command, gathered, offers)
			}
			if err != nil {
				return err
			}
			return writeAmendments(command, amendments)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	command.Flags().BoolVar(&offers, "offers", false, "also list, or write, what the editor offers")
	command.Flags().BoolVar(&write, "write", false, "add them to the deck's YAML files")
	return command
}

func gatherSuggestions(a *app, names []string) (*suggest.Gathered, error) {
	decks, err := source.DecksOrAll(a.openLibrary, names...)
	if err != nil {
		return nil, err
	}
	library, err := a.openLibrary()
	if err != nil {
		return nil, err
	}
	return suggest.Gather(library, decks)
}

func listSuggestions(command *cobra.Command, gathered *suggest.Gathered, withOffers bool) error {
	out := command.OutOrStdout()
	if err := suggest.Write(out, gathered.Suggestions); err != nil {
		return err
	}
	if len(gathered.Suggestions) == 0 {
		command.PrintErrln("Nothing to suggest from saved games: the cards agree with every overrule.")
	}
	switch {
	case withOffers && len(gathered.Offers) == 0:
		command.PrintErrln("Nothing to offer.")
	case withOffers:
		return suggest.WriteOffers(out, gathered.Offers)
	case len(gathered.Offers) > 0:
		count := printable.Count(len(gathered.Offers), "other addition")
		command.PrintErrf("--offers lists %s, such as aliases.\n", count)
	}
	return nil
}

func writeAmendments(command *cobra.Command, amendments []*suggest.Amendment) error {
	for _, amendment := range amendments {
		if err := amendment.Write(); err != nil {
			return err
		}
		command.PrintErrf("Made %s to %s\n", printable.Count(amendment.Added, "addition"), printable.Line(amendment.File))
	}
	if len(amendments) > 0 {
		command.PrintErrln("If the deck is in the library, `antedeck add` it again.")
	}
	return nil
}
