package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/author/suggest"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

func newSuggestCommand(a *app) *cobra.Command {
	var asJSON, write bool
	command := &cobra.Command{
		Use:   "suggest [DECK...]",
		Short: "List the entries that hosts overruled, as aliases or rejects to add",
		Long: `List the entries that hosts overruled in saved games, as aliases or rejects to add.
With no DECK, it looks at every deck in the library.

--write puts them into the deck's YAML and leaves every other byte as it was.
Those marked "by hand" are for you to decide, and are never written.`,
		Example: `  antedeck suggest
  antedeck suggest pub-night.yaml --write`,
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			if write && (len(args) == 0 || slices.ContainsFunc(args, func(name string) bool { return !source.IsPath(name) })) {
				return usageError("--write edits YAML, so name the deck's file or folder; `antedeck export DECK > deck.yaml` makes one")
			}
			suggestions, amendments, err := gatherSuggestions(a, args, write)
			if err != nil {
				return err
			}
			show := suggest.Write
			if asJSON {
				show = suggest.WriteJSON
			} else if len(suggestions) == 0 {
				command.PrintErrln("Nothing to suggest: the cards agree with every overrule in the saved games.")
			}
			if err := show(command.OutOrStdout(), suggestions); err != nil {
				return err
			}
			return writeAmendments(command, amendments)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	command.Flags().BoolVar(&write, "write", false, "add them to the deck's YAML files")
	return command
}

func gatherSuggestions(a *app, names []string, amend bool) (all []suggest.Suggestion, amendments []*suggest.Amendment, err error) {
	decks, err := source.DecksOrAll(a.openLibrary, names...)
	if err != nil {
		return nil, nil, err
	}
	library, err := a.openLibrary()
	if err != nil {
		return nil, nil, err
	}
	for _, d := range decks {
		var more []*suggest.Amendment
		suggestions, err := suggest.For(library, d)
		if err == nil && amend {
			more, err = suggest.Amend(d, suggestions)
		}
		if err != nil {
			return nil, nil, err
		}
		all, amendments = append(all, suggestions...), append(amendments, more...)
	}
	return all, amendments, nil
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
