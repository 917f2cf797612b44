package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/cli/results"
	"github.com/antedeck/antedeck/play"
)

func newReplayCommand(*app) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Run a game record and show its payouts and result",
		Long: `Run a game record and show its payouts and result. A FILE of - is standard input.

An unfinished game is no error. An illegal move is named, with what was allowed.`,
		Example: `  antedeck replay friday.yaml
  antedeck games export 3 | antedeck replay - --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			view, err := replayFile(command, args[0])
			if err != nil {
				return err
			}
			if asJSON {
				return results.WriteResultJSON(command.OutOrStdout(), &view)
			}
			return results.WriteResult(command.OutOrStdout(), &view)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	return command
}

func replayFile(command *cobra.Command, path string) (play.View, error) {
	if path == "-" {
		return results.Replay("<stdin>", command.InOrStdin())
	}
	file, err := os.Open(path)
	if err != nil {
		return play.View{}, err
	}
	defer func() { _ = file.Close() }()
	return results.Replay(path, file)
}
