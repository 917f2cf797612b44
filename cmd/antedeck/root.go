package main

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by release builds.
var version string

func newRootCommand(a *app) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "antedeck",
		Short: "Write, check, print and play decks for trivia betting games",
		Long: `Write, check, print and play decks for trivia betting games.

A DECK is a YAML file, a folder of them, or the id of a deck in the library.
The deck "starter" is always in the library.`,
		Example: `  antedeck start                   # all of it, in the browser
  antedeck print                   # the starter deck, as a two-sided PDF
  antedeck play lists              # a game against bots
  antedeck serve                   # a game on phones
  antedeck edit my-deck            # write a deck of your own`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVar(&a.libraryPath, "library", "", "library `FILE` (default $ANTEDECK_LIBRARY, else a file in your data folder)")
	addGroup(root, "Start", newStartCommand(a))
	addGroup(root, "Write",
		newEditCommand(a), newImportCommand(a), newInitCommand(a), newCheckCommand(a), newPreviewCommand(a),
		newSchemaCommand(a), newStatsCommand(a), newSuggestCommand(a))
	addGroup(root, "Library",
		newAddCommand(a), newListCommand(a), newShowCommand(a), newSearchCommand(a), newExportCommand(a), newRemoveCommand(a))
	addGroup(root, "Print",
		newPrintCommand(a), newCalibrateCommand(a), newRefereeCommand(a))
	addGroup(root, "Play",
		newPlayCommand(a), newServeCommand(a), newResumeCommand(a), newJudgeCommand(a), newGamesCommand(a), newReplayCommand(a))
	addBuiltInCommands(root)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// addBuiltInCommands gives cobra's own commands the examples that they lack.
func addBuiltInCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Example = "  antedeck help print"
			command.Args = func(_ *cobra.Command, topic []string) error {
				_, _, err := root.Find(topic)
				return err
			}
		case "completion":
			command.Example = "  source <(antedeck completion bash)"
			command.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
			for _, shell := range command.Commands() {
				shell.Example = "  antedeck completion " + shell.Name()
			}
		}
	}
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
