package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// The tokens that the host's page and Red's phone hold for the room in aa242c4.db.
const (
	releasedHostToken = "SK6L2JUARVCCGLMFX56OTQ2KP2"
	releasedSeatToken = "SIVJMMEHG3EAZ2GQAON7NF6OY3"
)

func copyOfReleasedLibrary(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "released", "aa242c4.db"))
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "library.db")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestAReleasedLibraryOpensWhole(t *testing.T) {
	path := copyOfReleasedLibrary(t)
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "released"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ANTEDECK_LIBRARY", path)
			return nil
		},
	})
}

func TestAReleasedRoomGoesOnWhereItStopped(t *testing.T) {
	library, err := store.Open(copyOfReleasedLibrary(t))
	require.NoError(t, err)
	t.Cleanup(func() { _ = library.Close() })
	night, err := room.Open(library, room.Options{
		Choices: room.Choices{Game: play.Lists},
		Clock:   &table.ManualClock{},
		URLs:    func() []string { return []string{"http://127.0.0.1:8047"} },
	})
	require.NoError(t, err)
	t.Cleanup(func() { _ = night.Close() })

	assert.NotNil(t, night.State(room.Keys{Host: releasedHostToken}).Host)
	state := night.State(room.Keys{Seat: releasedSeatToken})
	assert.Equal(t, "Red", state.You.Name)
	assert.Len(t, state.People, 3)
	require.NotNil(t, state.Game)
	assert.True(t, state.Game.Paused)
	assert.Equal(t, 3, state.Game.Round)
	assert.Equal(t, "1.233", state.Game.Own.Guess)
}
