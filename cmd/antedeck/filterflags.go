package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/library/source"
)

// addTopicFlags adds --tag and --category. Categories often hold commas, so only tags are split at them.
func addTopicFlags(command *cobra.Command, filter *source.Filter) {
	command.Flags().StringSliceVar(&filter.Tags, "tag", nil, "only cards with this `TAG` (repeat for more)")
	command.Flags().StringArrayVar(&filter.Categories, "category", nil,
		"only cards in this `CATEGORY` (repeat for more)")
}

// addFilterFlags adds --tag, --category, --kind and --id.
func addFilterFlags(command *cobra.Command, filter *source.Filter) {
	addTopicFlags(command, filter)
	const kinds = "subject, question, things, people, number or year"
	command.Flags().Func("kind", "only cards of this `KIND`: "+kinds, func(word string) error {
		if !source.IsKind(word) {
			return fmt.Errorf("%q is no kind of card; use %s", word, kinds)
		}
		filter.Kinds = append(filter.Kinds, word)
		return nil
	})
	command.Flags().StringSliceVar(&filter.IDs, "id", nil, "only the card with this `ID` (repeat for more)")
}
