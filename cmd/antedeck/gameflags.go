package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/play"
)

// gameFlags are the set-up flags that play and serve share.
type gameFlags struct {
	decks    []string
	filter   source.Filter
	settings play.Settings
	seed     uint64
	bots     int
	level    bot.Level
}

func addGameFlags(command *cobra.Command, a *app) *gameFlags {
	g, flags := &gameFlags{}, command.Flags()
	lists, numbers := play.Settings{}.For(play.Lists), play.Settings{}.For(play.Numbers)
	flags.StringArrayVar(&g.decks, "deck", nil, "deal from this `DECK` (repeat for more; default starter)")
	addTopicFlags(command, &g.filter)
	flags.IntVar(&g.settings.Rounds, "rounds", lists.Rounds, "play `N` rounds")
	flags.IntVar(&g.settings.Chips, "chips", lists.Chips, "lists: start each player with `N` chips")
	flags.IntVar(&g.settings.WriteSeconds, "write-seconds", lists.WriteSeconds, "lists: `SECONDS` to write answers")
	flags.IntVar(&g.settings.GuessSeconds, "guess-seconds", numbers.GuessSeconds, "numbers: `SECONDS` to guess")
	flags.IntVar(&g.settings.WagerSeconds, "wager-seconds", numbers.WagerSeconds, "numbers: `SECONDS` to place tokens")
	flags.StringVar((*string)(&g.settings.Mat), "mat", string(numbers.Mat), "numbers: the `MAT`, centered or offset")
	flags.StringVar((*string)(&g.settings.Bonus), "bonus", string(numbers.Bonus),
		"numbers: the `GUESS` that earns 300 more, exact or winning")
	flags.BoolVar(&g.settings.Stakes, "stakes", false, "numbers: let players stake won money under their tokens")
	flags.IntVar(&g.bots, "bots", 0, "seat `N` bots")
	flags.StringVar((*string)(&g.level), "level", string(bot.Normal),
		"how much bots know: `LEVEL` is easy, normal or hard")
	flags.Uint64Var(&g.seed, "seed", 0, "deal, and play the bots, the same each time for this `NUMBER`")

	// Registering fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc("deck", a.completeDecks)
	completeWords(command, "mat", "centered", "offset")
	completeWords(command, "bonus", "exact", "winning")
	completeWords(command, "level", "easy", "normal", "hard")
	return g
}

// setup gives a game with no seats yet; g.bots and g.level are for Setup.AddBots.
// moreDecks are DECK arguments, beside those of --deck.
func (g *gameFlags) setup(command *cobra.Command, a *app, game play.Kind, moreDecks ...string) (table.Setup, error) {
	if err := g.check(command); err != nil {
		return table.Setup{}, usageError(err.Error())
	}
	decks, err := source.DecksOrStarter(a.openLibrary, slices.Concat(moreDecks, g.decks)...)
	setup := table.Setup{Game: game, Settings: g.settings, Decks: g.filter.Apply(decks...)}
	if command.Flags().Changed("seed") {
		setup.Seed = &g.seed
	}
	return setup, err
}

func (g *gameFlags) check(command *cobra.Command) (err error) {
	// To the engine a zero means the default, which nobody means by typing one.
	for _, flag := range []string{"rounds", "chips", "write-seconds", "guess-seconds", "wager-seconds"} {
		if n, _ := command.Flags().GetInt(flag); n < 1 {
			return fmt.Errorf("--%s cannot be %d; give a number from 1 up", flag, n)
		}
	}
	if most := play.Numbers.MaxPlayers(); g.bots < 0 || g.bots > most {
		return fmt.Errorf("--bots cannot be %d; give a number from 0 to %d", g.bots, most)
	}
	if g.level, err = bot.ParseLevel(string(g.level)); err != nil {
		return err
	}
	return g.settings.Check()
}
