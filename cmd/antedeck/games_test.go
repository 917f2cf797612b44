package main

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// These scripts start with a library that holds one game of their pub.yaml.
func TestScriptsWithASavedGame(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "saved"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ANTEDECK_LIBRARY", filepath.Join(env.WorkDir, ".library.db"))
			library, err := store.Open(env.Getenv("ANTEDECK_LIBRARY"))
			if err != nil {
				return err
			}
			decks, _ := deck.Load(filepath.Join(env.WorkDir, "pub.yaml"))
			return errors.Join(playWithOverrules(library, decks), library.Close())
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

func playWithOverrules(library *store.Library, decks []*deck.Deck) error {
	setup := table.Setup{Game: play.Lists, Seats: []table.Seat{{Name: "Ann"}, {Name: "Bob"}}, Settings: play.Settings{Rounds: 1}, Decks: decks}
	live, err := table.New(library, setup, table.Options{Untimed: true})
	if err != nil {
		return err
	}
	host := play.Viewer{Host: true}
	for _, move := range []play.Move{
		{By: "Ann", Do: play.Bet, Amount: 46},
		{By: "Bob", Do: play.Call},
		{By: "Ann", Do: play.Write, Answers: []string{"Erie", "Gitche Gumee"}},
		{By: "Bob", Do: play.Write, Answers: []string{"Huron", "Michigen"}},
		{Do: play.TimeUp},
		{Do: play.Overrule, Player: "Ann", Entry: 2, Counts: true, Answer: "Superior"},
		{Do: play.Overrule, Player: "Bob", Entry: 2},
		{Do: play.Settle},
	} {
		err = errors.Join(err, live.Do(host, table.Command{Step: live.Snapshot(host).Step, Move: move}))
	}
	room := store.RoomChange{After: []byte("{}"), Game: live.ID(), ServerData: []byte("seat-token")}
	return errors.Join(err, library.SaveRoom(room), live.Close())
}
