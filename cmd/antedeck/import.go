package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/convert"
	"github.com/antedeck/antedeck/internal/printable"
)

func newImportCommand(*app) *cobra.Command {
	var options convert.Options
	var output string
	var force, listSkipped bool
	command := &cobra.Command{
		Use:   "import FILE [-o OUT.yaml]",
		Short: "Turn a spreadsheet, a pasted list or a trivia file into a deck",
		Long: `Turn a spreadsheet, a pasted list or a trivia file into a deck.

It reads CSV, TSV, xlsx, plain lists, Open Trivia Database JSON, Red-DiscordBot
YAML, Friendly-Feud files and GIFT, and finds out for itself which it has.
Most flags are needed only when it asks for them. FILE may be - for stdin.

Each entry becomes a card or is reported with its line and the reason.`,
		Example: `  antedeck import quiz.xlsx -o quiz.yaml
  antedeck import history.json -o history.yaml --list-skipped
  antedeck import countries.csv -o countries.yaml --answer-column 1 --group-column 7
  antedeck import - --title "The Great Lakes" -o lakes.yaml < pasted.txt`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := options.Check(); err != nil {
				return usageError(err.Error())
			}
			result, err := convert.ImportFile(args[0], command.InOrStdin(), options)
			if err != nil {
				return err
			}
			if result.Cards() == 0 {
				result.Describe(command.ErrOrStderr(), listSkipped)
				return fmt.Errorf("%s gives no card, so nothing was written; a card needs a prompt with a number or a list of answers", args[0])
			}
			if output == "" || output == "-" {
				result.Describe(command.ErrOrStderr(), listSkipped)
				_, err = command.OutOrStdout().Write(result.YAML)
				return err
			}
			if err := result.Save(output, args[0], force); err != nil {
				return err
			}
			result.Describe(command.OutOrStdout(), listSkipped)
			fmt.Fprintf(command.OutOrStdout(), "\nWrote %s to %s.\n", result.Totals(), printable.Line(output))
			if warnings := result.Warnings(); warnings > 0 {
				fmt.Fprintf(command.OutOrStdout(), "`antedeck check` has %s for it.\n", printable.Count(warnings, "warning"))
			}
			return nil
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&output, "output", "o", "", "deck `FILE` to write (default stdout)")
	flags.BoolVar(&force, "force", false, "replace the output even if it was edited, or import did not make it")
	flags.BoolVar(&listSkipped, "list-skipped", false, "list every entry that gave no card")
	addReadingFlags(command, &options)
	return command
}

func addReadingFlags(command *cobra.Command, o *convert.Options) {
	flags := command.Flags()
	flags.StringVar(&o.ID, "id", "", "the deck's `ID` (default from the file's name)")
	flags.StringVar(&o.Name, "name", "", "the deck's `NAME` (default from the file's name)")
	flags.StringVar(&o.Title, "title", "", "the `PROMPT` of a file that is one list")
	flags.StringVar(&o.Format, "format", "", "read text as `FORMAT`: table, list, json, yaml or gift")
	flags.StringVar(&o.Encoding, "encoding", "", "the `NAME` of an old encoding, such as windows-1251 or shift_jis")
	flags.StringVar(&o.Separator, "separator", "", "the `TEXT` between cells, or tab")
	flags.StringVar(&o.Decimal, "decimal", "", "the `MARK` before decimals: point or comma")
	flags.StringVar(&o.Sheet, "sheet", "", "read only this `SHEET` of a workbook, by name or number")
	flags.StringVar(&o.Header, "header", "", "the `LINE` of a table's header or a list's title, or none")
	flags.StringVar(&o.Layout, "layout", "", "lists run along `rows` or down columns, prompt first")
	flags.StringVar(&o.PromptColumn, "prompt-column", "", "the `COLUMN` of prompts: a number, a letter or a header")
	flags.StringSliceVar(&o.AnswerColumns, "answer-column", nil, "the `COLUMNS` of answers, such as 2, 2,4,6 or 2-9")
	flags.StringVar(&o.GroupColumn, "group-column", "", "make a list for each value in this `COLUMN`")
	flags.StringVar(&o.CategoryColumn, "category-column", "", "the `COLUMN` of categories")
	flags.StringVar(&o.NoteColumn, "note-column", "", "the `COLUMN` of notes")
	flags.StringVar(&o.Correct, "correct", "", "`HOW` multiple choice marks its answer: text, from-1 or from-0")
	flags.StringVar(&o.ListSeparator, "list-separator", "", "the `TEXT` between answers that share a cell or a line")
	flags.BoolVar(&o.KeepSlashes, "keep-slashes", false, "never take the halves of Burma/Myanmar as aliases")
	for name, choices := range convert.Choices() {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
	}
}
