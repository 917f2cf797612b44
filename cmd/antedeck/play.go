package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/ui/term"
	"github.com/antedeck/antedeck/play"
)

func newPlayCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "play lists|numbers [DECK...]",
		Short: "Play a game in the terminal",
		Long: `Play a game in the terminal, against bots or with people who share the keyboard.

In lists, you bet on who can name the most of a list. In numbers, you guess a
number and then bet on the best guess. Every move is saved: stop at any time,
and go on with "antedeck resume".`,
		Example: `  antedeck play lists                              # you against three bots
  antedeck play numbers --players Ann:34,Bo:9      # ages break a tie
  antedeck play lists my-deck --players 2 --bots 1
  antedeck play lists --players 0 --bots 4 --seed 1   # bots alone, at once`,
		Args: gameThenDecks,
		ValidArgsFunction: func(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return []cobra.Completion{string(play.Lists), string(play.Numbers)}, cobra.ShellCompDirectiveNoFileComp
			}
			return a.completeDecks(command, args, typed)
		},
	}
	var seating term.Seating
	game, terminal := addGameFlags(command, a), addTerminalFlags(command, a)
	command.Flags().StringArrayVar(&seating.Players, "players", []string{"1"}, "the `PEOPLE`: a count, or names in clockwise order (Ann,Bo or Ann:34,Bo:9)")
	command.Flags().StringVar(&seating.First, "first", "", "lists: the `NAME` of the first dealer (asked when several people play)")
	command.Flags().Lookup("players").DefValue = "1"
	command.Flags().Lookup("bots").Usage += " (default: up to a table of 4, or none with several people)"
	command.RunE = func(command *cobra.Command, args []string) error {
		setup, err := game.setup(command, a, play.Kind(args[0]), args[1:]...)
		if err != nil {
			return err
		}
		if seating.Level = game.level; command.Flags().Changed("bots") {
			seating.Bots = &game.bots
		}
		if err = seating.Fill(&setup); err != nil {
			return usageError(err.Error())
		}
		library, err := a.openLibrary()
		if err != nil {
			return err
		}
		return terminal().Play(command.Context(), library, setup, seating.First == "")
	}
	return command
}

func gameThenDecks(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a game: %s or %s", play.Lists, play.Numbers)
	}
	if game := play.Kind(args[0]); game != play.Lists && game != play.Numbers {
		return fmt.Errorf("there is no game %q; use %s or %s", game, play.Lists, play.Numbers)
	}
	return nil
}

// addTerminalFlags adds the flags that play and resume share. Call its result once they are parsed.
func addTerminalFlags(command *cobra.Command, a *app) func() term.Terminal {
	var terminal term.Terminal
	command.Flags().BoolVar(&terminal.Plain, "plain", false, "ask line by line, as for a screen reader (automatic in a pipe)")
	command.Flags().BoolVar(&terminal.Untimed, "untimed", false, "run no timers (automatic when input is a pipe)")
	return func() term.Terminal {
		terminal.In, terminal.Out, terminal.Err = command.InOrStdin(), command.OutOrStdout(), command.ErrOrStderr()
		if command.Flags().Changed("library") {
			terminal.LibraryFlag = a.libraryPath
		}
		return terminal
	}
}
