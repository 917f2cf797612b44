package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
)

// app is what the commands share.
type app struct {
	libraryPath string
	library     *store.Library
}

// openLibrary opens the library at first use. It is closed when the command ends.
func (a *app) openLibrary() (*store.Library, error) {
	var err error
	if a.libraryPath == "" {
		a.libraryPath, err = store.DefaultPath()
	}
	if a.library == nil && err == nil {
		a.library, err = store.Open(a.libraryPath)
	}
	return a.library, err
}

func (a *app) close() error {
	if a.library == nil {
		return nil
	}
	return a.library.Close()
}

// untilInterrupted gives a server its context, which ends at Ctrl-C.
func untilInterrupted(command *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
}

// decks resolves DECK arguments, and refuses any deck that has an error.
func (a *app) decks(names ...string) ([]*deck.Deck, error) {
	return source.Decks(a.openLibrary, names...)
}

// deck resolves one DECK argument.
func (a *app) deck(name string) (*deck.Deck, error) {
	decks, err := a.decks(name)
	if err != nil {
		return nil, err
	}
	return decks[0], nil
}

// completeDecks offers the library's deck ids, and files when none of them fits.
func (a *app) completeDecks(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return source.DeckIDsStarting(a.openLibrary, typed), cobra.ShellCompDirectiveDefault
}

// completeWords offers a flag's few values. Registering fails only for a flag that the command lacks.
func completeWords(command *cobra.Command, flag string, words ...string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}
