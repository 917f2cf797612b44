package web

import (
	"context"
	"errors"
	"fmt"
	"net"

	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// Listen takes the address at which a library is to be served. If another
// process serves the library, and has the address, the error is a *store.ServedError.
func Listen(address string, library *store.Library) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err == nil {
		return listener, nil
	}
	release, claimErr := library.ClaimServing("")
	if served, isServed := errors.AsType[*store.ServedError](claimErr); isServed {
		return nil, served
	}
	if claimErr == nil {
		release()
	}
	return nil, fmt.Errorf("%w; choose another address with --addr", err)
}

// Start serves a game night in the background until ctx ends, and gives the host's link. The
// decks are DECK arguments; with none, the night goes on with its own, or begins with the starter.
// stopped gives one value, once the room is saved and closed. The listener is closed in any case.
func Start(
	ctx context.Context, listener net.Listener, library *store.Library, decks ...string,
) (link string, stopped <-chan error, err error) {
	var server *Server
	options, err := defaultOptions(library, decks)
	if err == nil {
		server, err = New(listener, "", library, options)
	}
	if err != nil {
		_ = listener.Close()
		return "", nil, err
	}
	done := make(chan error, 1)
	go func() { done <- server.Run(ctx) }()
	return server.HostLink(), done, nil
}

func defaultOptions(library *store.Library, names []string) (room.Options, error) {
	decks, err := source.DecksOrStarter(func() (*store.Library, error) { return library, nil }, names...)
	if err != nil {
		return room.Options{}, err
	}
	others, err := library.AllDecks()
	if err != nil {
		return room.Options{}, err
	}
	// Too few cards are no reason not to start: the host's page says so, and can play fewer rounds.
	options, _ := room.OptionsFor(table.Setup{Decks: decks, Settings: usualSettings()}, others, 0, bot.Normal)
	options.Source, options.Defaults = room.SourceOf(names, source.Filter{}), len(names) == 0
	options.BotPace = room.BotPace
	return options, nil
}

// usualSettings has those of both games, since the host's page shows them and can change the game.
func usualSettings() play.Settings {
	settings, lists := play.Settings{}.For(play.Numbers), play.Settings{}.For(play.Lists)
	settings.Chips, settings.WriteSeconds = lists.Chips, lists.WriteSeconds
	return settings
}
