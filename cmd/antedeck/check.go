package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cli/printjob"
	"github.com/antedeck/antedeck/internal/cli/report"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/validate"
)

func newCheckCommand(a *app) *cobra.Command {
	var asJSON, strict bool
	var format, answers string
	var cards render.Options
	command := &cobra.Command{
		Use:   "check DECK...",
		Short: "Find every problem in decks",
		Long: `Find every problem in decks, each with its place, its rule and the fix.

An error keeps a card from being stored or judged. Warnings fail only with
--strict. A card that passes --strict prints right and is judged fairly.`,
		Example: `  antedeck check my-deck
  antedeck check --strict --format github decks/*.yaml`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			if asJSON {
				format = "json"
			}
			write, known := report.Formats[format]
			if !known {
				return usageErrorf("unknown format %q; use text, json or github", format)
			}
			if !slices.Contains(printjob.Choices["answers"], answers) {
				return usageErrorf("--answers cannot be %q; choose back, cards or booklet", answers)
			}
			cards.AnswerCards, cards.Booklet = answers == "cards", answers == "booklet"
			layout, err := render.NewLayout(cards)
			if err != nil {
				return err
			}
			decks, problems, err := source.Unchecked(a.openLibrary, args...)
			if err != nil {
				return err
			}
			problems = append(problems, validate.Check(decks, validate.Options{Layout: layout})...)
			deck.SortDiagnostics(problems)
			if err := write(command.OutOrStdout(), problems, decks); err != nil {
				return err
			}
			if format == "text" {
				count := printable.Count(len(source.All(decks...)), "card")
				_, err = fmt.Fprintf(command.OutOrStdout(), "%s checked: %s\n", count, report.Tally(problems))
			}
			if deck.HasErrors(problems) || strict && len(problems) > 0 {
				return errReported
			}
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "the same as --format json")
	command.Flags().StringVar(&format, "format", "text", "write `text`, json, or github annotations")
	command.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	addLayoutFlags(command, &cards)
	command.Flags().StringVar(&answers, "answers", "back", "`WHERE` the answers will be printed: back, cards or booklet")
	command.Flags().StringVar(&cards.Link, "link", "", "leave room for a QR code of this `URL`, as print does")
	completeWords(command, "answers", printjob.Choices["answers"]...)
	command.MarkFlagsMutuallyExclusive("json", "format")
	return command
}
