package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert"
	"github.com/antedeck/antedeck/internal/printable"
)

func newImportCommand(*app) *cobra.Command {
	var options convert.Options
	var out convert.Output
	var listSkipped bool
	command := &cobra.Command{
		Use:   "import FILE [-o OUT.yaml]",
		Short: "Turn a spreadsheet, a pasted list or a trivia file into a deck",
		Long: `Turn a spreadsheet, a pasted list or a trivia file into a deck.

It reads CSV, TSV, xlsx, plain text, JSON, YAML and GIFT, and finds out for
itself which it has. FILE may be - for stdin.

Each entry becomes a card or is reported with its line and the reason. Where a
file is unclear, or the cards look misread, it stops and shows the flags that
settle it. A COLUMN is a number, a letter, a header, or a key such as
answers.text.`,
		Example: `  antedeck import quiz.xlsx -o quiz.yaml
  antedeck import countries.csv -o countries.yaml --answer-column 1 --group-column 7
  antedeck import feud.json -o feud.yaml --prompt-column q --answer-column board.text
  antedeck import - --title "The Great Lakes" -o quiz.yaml --append < pasted.txt`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			out.Source = args[0]
			toStdout := out.Path == "" || out.Path == "-"
			if err := options.Check(); err != nil {
				return usageError(err.Error())
			}
			if out.Append && toStdout {
				return usageError("--append needs the deck to add to; name it with -o")
			}
			target, err := out.Target()
			if err != nil {
				return err
			}
			if target != nil {
				options.Language = cmp.Or(options.Language, target.Language)
			}
			result, err := convert.ImportFile(out.Source, command.InOrStdin(), options)
			if err != nil {
				return err
			}
			if result.Cards() > 0 && !toStdout {
				return saveImport(command, result, out, listSkipped)
			}
			result.Describe(command.ErrOrStderr(), listSkipped)
			if result.Cards() == 0 {
				return fmt.Errorf("%s gives no card, so nothing was written; "+
					"a card needs a prompt with a number or a list of answers", out.Source)
			}
			sayAssetsLeftOut(command.ErrOrStderr(), result.Deck)
			_, err = command.OutOrStdout().Write(result.YAML)
			return err
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&out.Path, "output", "o", "", "deck `FILE` to write (default stdout)")
	flags.BoolVar(&out.Append, "append", false, "add the cards to that deck, or start it")
	flags.BoolVar(&out.Force, "force", false, "replace the output even if it was edited, or import did not make it")
	flags.BoolVar(&listSkipped, "list-skipped", false, "list every entry that gave no card")
	addReadingFlags(command, &options)
	return command
}

func saveImport(command *cobra.Command, result *convert.Result, out convert.Output, listSkipped bool) error {
	stdout := command.OutOrStdout()
	said, err := result.Save(out)
	if err != nil {
		result.Describe(command.ErrOrStderr(), listSkipped)
		return err
	}
	result.Describe(stdout, listSkipped)
	fmt.Fprintf(stdout, "\n%s\n", printable.Lines(said))
	if warnings := result.Warnings(); warnings > 0 {
		fmt.Fprintf(stdout, "`antedeck check` has %s for these cards.\n", printable.Count(warnings, "warning"))
	}
	return nil
}

func sayAssetsLeftOut(w io.Writer, d *deck.Deck) {
	if paths := convert.AssetPaths(d); len(paths) > 0 {
		fmt.Fprintf(w, "Left out, as only -o writes files beside the deck: %s.\n",
			printable.Line(strings.Join(paths, ", ")))
	}
}

func addReadingFlags(command *cobra.Command, o *convert.Options) {
	flags := command.Flags()
	flags.StringVar(&o.ID, "id", "", "the deck's `ID` (default from the file's name)")
	flags.StringVar(&o.Name, "name", "", "the deck's `NAME` (default from --id, or the file's name)")
	flags.StringVar(&o.Language, "language", "", "the deck's language as a `TAG`, such as de; numbers are read in it")
	flags.StringVar(&o.Title, "title", "", "the `PROMPT` of a file that is one list")
	flags.StringVar(&o.Format, "format", "", "read text as `FORMAT`: table, list, json, yaml or gift")
	flags.StringVar(&o.Encoding, "encoding", "", "the `NAME` of an old encoding, such as windows-1251 or shift_jis")
	flags.StringVar(&o.Separator, "separator", "", "the `TEXT` between cells, or tab")
	flags.StringVar(&o.Decimal, "decimal", "", "the `MARK` before decimals: point or comma")
	flags.StringVar(&o.Sheet, "sheet", "", "read only this `SHEET` of a workbook, by name or number")
	flags.StringVar(&o.Header, "header", "", "the `LINE` of the header or of a list's title, or none")
	flags.StringVar(&o.Layout, "layout", "",
		"lists run along `rows` or down columns; blocks makes columns of a question's lines")
	flags.StringVar(&o.PromptColumn, "prompt-column", "", "the `COLUMN` of prompts")
	flags.StringSliceVar(&o.AnswerColumns, "answer-column", nil, "the `COLUMNS` of answers, such as 2, 2,4,6 or 2-9")
	flags.StringVar(&o.GroupColumn, "group-column", "", "make a list for each value in this `COLUMN`")
	flags.StringVar(&o.CategoryColumn, "category-column", "", "the `COLUMN` of categories")
	flags.StringVar(&o.NoteColumn, "note-column", "", "the `COLUMN` of notes")
	flags.StringVar(&o.AliasColumn, "alias-column", "", "the `COLUMN` of each answer's aliases")
	flags.StringVar(&o.TagColumn, "tag-column", "", "the `COLUMN` of tags")
	flags.StringVar(&o.Correct, "correct", "", "`HOW` multiple choice marks its answer: text, from-1 or from-0")
	flags.StringVar(&o.ListSeparator, "list-separator", "", "the `TEXT` between answers that share a cell or a line")
	flags.BoolVar(&o.KeepSlashes, "keep-slashes", false, "never take the halves of Burma/Myanmar as aliases")
	flags.BoolVar(&o.KeepHidden, "keep-hidden", false, "read a workbook's hidden rows too")
	flags.BoolVar(&o.AsIs, "as-is", false, "keep the cards even if they look misread")
	for name, choices := range convert.Choices {
		completeWords(command, name, choices...)
	}
}
