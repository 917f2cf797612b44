package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/library/source"
)

func newSearchCommand(a *app) *cobra.Command {
	var asJSON bool
	var filter source.Filter
	command := &cobra.Command{
		Use:   "search WORD...",
		Short: "Find cards in the library",
		Long: `Find the cards in the library that hold all the words, in their id, category,
prompt, answers, aliases, note or tags. Case and accents do not matter.`,
		Example: `  antedeck search great lakes
  antedeck search moon --kind question`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			library, err := a.openLibrary()
			if err != nil {
				return err
			}
			decks, err := library.Search(strings.Join(args, " "))
			if err != nil {
				return err
			}
			return writeCards(command, source.All(filter.Apply(decks...)...), asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write the cards whole, as JSON")
	addFilterFlags(command, &filter)
	return command
}
