// Command antedeck checks, stores, prints and plays decks for trivia betting games.
package main

import (
	"fmt"
	"os"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

func main() {
	// Cobra would refuse a double click in Windows' Explorer.
	cobra.MousetrapHelpText = ""
	if len(os.Args) == 1 && mousetrap.StartedByExplorer() {
		os.Exit(runForDoubleClick())
	}
	os.Exit(run(os.Args[1:]))
}

// runForDoubleClick waits after an error, since the window closes with the program.
func runForDoubleClick() int {
	status := run([]string{"start"})
	if status != 0 {
		fmt.Fprintln(os.Stderr, "Press Enter to close this window.")
		_, _ = fmt.Scanln()
	}
	return status
}
