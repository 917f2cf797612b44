package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/author/scaffold"
)

func newSchemaCommand(*app) *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of deck files",
		Long: `Print the JSON Schema of deck files. An editor with YAML support uses it when
a deck file starts with this line, as one from "antedeck init" does:

  # yaml-language-server: $schema=deck.schema.json`,
		Example: "  antedeck schema > deck.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := io.WriteString(command.OutOrStdout(), scaffold.Schema)
			return err
		},
	}
}
