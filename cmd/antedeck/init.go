package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/author/scaffold"
	"github.com/antedeck/antedeck/internal/printable"
)

func newInitCommand(*app) *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Start a deck of your own",
		Long: `Write a small commented deck into a new folder, with a schema that lets
editors complete and check its keys.`,
		Example: "  antedeck init pub-night",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			path, err := scaffold.Init(args[0])
			if err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "Wrote %s. Its comments say what to do next.\n", printable.Line(path))
			return nil
		},
	}
}
