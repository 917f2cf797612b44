package main

import (
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/antedeck/antedeck/internal/cli/judging"
)

func newJudgeCommand(a *app) *cobra.Command {
	var asJSON, batch bool
	command := &cobra.Command{
		Use:   "judge [DECK] [CARD] [ANSWER...]",
		Short: "Judge a board of answers against a card",
		Long: `Judge a board of answers against a card, or guesses against a question.
CARD is the id printed on the card, or the start of it. With no answers, they
are taken one at a time with instant verdicts. Put -- before answers that start
with a dash. One answer may hold several, with commas between them.

With --batch, each line of input is {"card":"id","answers":["..."]} and gets
one line of JSON in reply.`,
		Example: `  antedeck judge starter chinese-zodiac rat tigers monky lion
  antedeck judge chinese-z        # settle arguments at the table, one by one
  antedeck judge my-deck --batch < boards.jsonl`,
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			if batch {
				return judgeBatch(a, command, args)
			}
			return judgeCard(a, command, args, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON; with no answers, read the board from standard input")
	command.Flags().BoolVar(&batch, "batch", false, "judge a board for each JSON line of standard input")
	return command
}

func judgeBatch(a *app, command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usageError("--batch takes one DECK; the cards and answers come on standard input")
	}
	d, err := a.deck(args[0])
	if err != nil {
		return err
	}
	return judging.Batch(command.InOrStdin(), command.OutOrStdout(), d)
}

func judgeCard(a *app, command *cobra.Command, args []string, asJSON bool) error {
	in, out := command.InOrStdin(), command.OutOrStdout()
	choice, err := judging.Choose(a.openLibrary, args)
	switch {
	case err != nil:
		return err
	case asJSON && choice.Card == nil:
		return usageError("--json needs a CARD")
	case asJSON && len(choice.Entries) == 0:
		if choice.Entries, err = judging.ReadBoard(in); err != nil {
			return err
		}
	case len(choice.Entries) == 0:
		table := judging.Table{In: in, Out: out, Err: command.ErrOrStderr(), Prompts: term.IsTerminal(int(os.Stdin.Fd()))}
		return table.Run(choice)
	}
	return judging.Board(out, *choice.Card, choice.Entries, asJSON)
}
