package main

import (
	"net"
	"net/url"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/ui/web"
	"github.com/antedeck/antedeck/play"
)

type serveFlags struct {
	*gameFlags
	addr, advertise, game string
	fresh, runOn          bool
	resume                int64
}

func newServeCommand(a *app) *cobra.Command {
	f := &serveFlags{}
	command := &cobra.Command{
		Use:   "serve [DECK...]",
		Short: "Host a game that people play on their phones",
		Long: `Host a game that people play on their phones.

Open the host's page that it prints, and put the big screen on a TV. Players
on the same Wi-Fi scan its QR code; they need no app, account or internet.
The game flags set what the host's page starts with.

Run it again after a stop or a crash: the game goes on, paused, phones
find their seats by themselves, and the night keeps its decks, settings and
standings.`,
		Example: `  antedeck serve
  antedeck serve pub-night.yaml --game numbers --bots 2
  antedeck serve --addr :9000 --advertise laptop.local`,
		ValidArgsFunction: a.completeDecks,
		RunE:              func(command *cobra.Command, decks []string) error { return f.serve(command, a, decks) },
	}
	f.gameFlags = addGameFlags(command, a)
	flags := command.Flags()
	flags.StringVar(&f.addr, "addr", ":8047",
		"listen at `HOST:PORT`; no host means every network, and port 0 any free one")
	flags.StringVar(&f.advertise, "advertise", "",
		"show phones this `HOST[:PORT]` (default this computer's address on the Wi-Fi)")
	flags.StringVar(&f.game, "game", "", "the `GAME` to offer first: lists or numbers")
	flags.BoolVar(&f.runOn, "run-on", false, "start timers and pay rounds with no host at the laptop")
	flags.BoolVar(&f.fresh, "new", false, "start a new night with an empty table, not that of the last 12 hours")
	flags.Int64Var(&f.resume, "resume", 0, "go on with the saved game that has this `ID`")
	command.MarkFlagsMutuallyExclusive("new", "resume")
	completeWords(command, "game", "lists", "numbers")
	return command
}

func (f *serveFlags) serve(command *cobra.Command, a *app, decks []string) error {
	if err := f.checkWords(command); err != nil {
		return err
	}
	setup, err := f.setup(command, a, play.Kind(f.game), decks...)
	if err != nil {
		return err
	}
	library, err := a.openLibrary()
	if err != nil {
		return err
	}
	others, err := library.AllDecks()
	if err != nil {
		return err
	}
	options, err := room.OptionsFor(setup, f.filter.Apply(others...), f.bots, f.level)
	if err != nil {
		return err
	}
	options.Choices.RunOn, options.Fresh, options.Resume = f.runOn, f.fresh, f.resume
	options.Source = room.SourceOf(slices.Concat(decks, f.decks), f.filter)
	options.Defaults = len(decks) == 0 && !hasGameFlags(command)
	options.BotPace = room.BotPace

	listener, err := web.Listen(f.addr, library)
	if err != nil {
		return err
	}
	server, err := web.New(listener, f.advertise, library, options)
	if err != nil {
		_ = listener.Close()
		return err
	}
	ctx, stop := untilInterrupted(command)
	defer stop()
	server.Welcome(command.OutOrStdout(), command.ErrOrStderr())
	return server.Run(ctx)
}

// hasGameFlags reports whether any flag was given beside those that say where and what to serve.
func hasGameFlags(command *cobra.Command) bool {
	given := command.Flags().NFlag()
	for _, name := range []string{"addr", "advertise", "library", "new", "resume"} {
		if command.Flags().Changed(name) {
			given--
		}
	}
	return given > 0
}

func (f *serveFlags) checkWords(command *cobra.Command) error {
	if command.Flags().Changed("resume") && f.resume < 1 {
		return usageError("--resume needs a game's id; `antedeck games` lists them")
	}
	if err := checkAddr(f.addr); err != nil {
		return err
	}
	if shown, err := url.Parse("http://" + f.advertise); err != nil || shown.Host != f.advertise {
		return usageErrorf("--advertise cannot be %q; write HOST or HOST:PORT, such as 192.168.1.20", f.advertise)
	}
	if !slices.Contains([]play.Kind{"", play.Lists, play.Numbers}, play.Kind(f.game)) {
		return usageErrorf("there is no game %q; use lists or numbers", f.game)
	}
	return nil
}

func checkAddr(addr string) error {
	_, port, _ := net.SplitHostPort(addr)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return usageErrorf("--addr cannot be %q; write HOST:PORT or :PORT, such as :9000", addr)
	}
	return nil
}
