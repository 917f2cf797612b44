package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/cli/results"
)

func newGamesCommand(a *app) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "games",
		Short: "List saved games, or export or remove one",
		Example: `  antedeck games
  antedeck games export 3 > friday.yaml`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			library, err := a.openLibrary()
			if err != nil {
				return err
			}
			games, err := library.Games()
			switch {
			case err != nil:
				return err
			case asJSON:
				return results.WriteGamesJSON(command.OutOrStdout(), games)
			case len(games) == 0:
				command.PrintErrln("No game has been saved yet; start one with `antedeck play lists`.")
				return nil
			}
			return results.WriteGames(command.OutOrStdout(), games)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	command.AddCommand(newGamesExportCommand(a), newGamesRemoveCommand(a))
	return command
}

func newGamesExportCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "export ID",
		Short: "Write a saved game as a record that replay reads",
		Long: `Write a saved game as a record that replay reads.

The record of an unfinished game shows every secret, and the cards still to come.`,
		Example: "  antedeck games export 3 > friday.yaml",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			id, err := parseGameID(args[0])
			if err != nil {
				return err
			}
			library, err := a.openLibrary()
			if err != nil {
				return err
			}
			game, err := library.Game(id)
			if err != nil {
				return err
			}
			return game.Record.Write(command.OutOrStdout())
		},
	}
}

func newGamesRemoveCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "remove ID...",
		Short: "Delete saved games for good",
		Long: `Delete saved games for good. They no longer count in dealing, stats or suggest.

To keep a copy, export the game first.`,
		Example: "  antedeck games remove 3 4",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) (err error) {
			ids := make([]int64, len(args))
			for i, arg := range args {
				if ids[i], err = parseGameID(arg); err != nil {
					return err
				}
			}
			library, err := a.openLibrary()
			if err != nil {
				return err
			}
			if err := library.RemoveGames(ids...); err != nil {
				return err
			}
			for _, id := range ids {
				fmt.Fprintln(command.OutOrStdout(), "Removed game", id)
			}
			return nil
		},
	}
}

func parseGameID(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, usageErrorf("%q is no game's id; give a number that `antedeck games` lists", text)
	}
	return id, nil
}
