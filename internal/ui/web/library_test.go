package web

import (
	"context"
	"database/sql"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// holdLibrary opens a read transaction, as another program might, which keeps every write from committing.
func (n *night) holdLibrary() (release func()) {
	other, err := sql.Open(sql.Drivers()[0], n.library.Path())
	require.NoError(n.t, err)
	reading, err := other.Begin()
	require.NoError(n.t, err)
	require.NoError(n.t, reading.QueryRow(`SELECT count(*) FROM room`).Scan(new(int)))
	return func() {
		require.NoError(n.t, reading.Rollback())
		require.NoError(n.t, other.Close())
	}
}

func TestABusyLibraryFailsWritesAndHoldsUpNoRead(t *testing.T) {
	t.Parallel()
	n := startNight(t, play.Numbers)
	players := n.seat("Red", "Blue")
	guess := play.Move{Do: play.Guess, Value: "12"}
	release := n.holdLibrary()

	var writers sync.WaitGroup
	var answered atomic.Int32
	for _, name := range []string{"Green", "Pink", "Grey", "Teal", "Gold"} {
		writers.Go(func() {
			assert.Equal(t, "503 not-saved", refusedAs(n.public(), "/api/join", room.Joiner{Name: name}))
			answered.Add(1)
		})
	}
	writers.Go(func() {
		assert.Equal(t, http.StatusServiceUnavailable, players[0].try(guess))
		answered.Add(1)
	})
	for range 20 {
		assert.Len(t, players[1].state().People, 2)
		events := n.public().watch()
		events.next()
		events.close()
	}
	assert.Zero(t, answered.Load(), "the reads did not wait for the writes")
	writers.Wait()
	assert.Empty(t, players[0].state().Game.Own.Guess)

	release()
	players[0].move(guess)
	n.join("Green")
	n.restart()
	assert.Len(t, n.host.state().People, 3)
}

func TestAJoinWhosePhoneHasGoneIsTakenBack(t *testing.T) {
	n := startNight(t, play.Numbers)
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	request := n.public().request(gone, http.MethodPost, "/api/join", []byte(`{"name":"Red"}`))
	n.server.handler().ServeHTTP(httptest.NewRecorder(), request)
	n.join("Red")
}

func TestARoomThatAnotherProcessSavedIsNotOverwritten(t *testing.T) {
	n := startNight(t, play.Numbers)
	before, err := n.library.Room()
	require.NoError(t, err)
	require.NoError(t, n.library.SaveRoom(store.RoomChange{Before: before, After: []byte(`{"format":1}`)}))
	status, body := post(n.host, "/api/room", room.Command{Do: "lock"})
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, body, "another antedeck has taken over")
}

func TestStartServesDecksAndRemembersThem(t *testing.T) {
	folder := t.TempDir()
	library, err := store.Open(filepath.Join(folder, "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = library.Close() })
	file := filepath.Join(folder, "own.yaml")
	own := "deck: {id: own, name: Our Own}\n" +
		"questions:\n  - {id: legs, category: Pets, prompt: Legs of a cat, answer: 4}\n"
	require.NoError(t, os.WriteFile(file, []byte(own), 0o600))
	listen := func() net.Listener {
		listener, err := Listen("127.0.0.1:0", library)
		require.NoError(t, err)
		return listener
	}
	deckServed := func(decks ...string) string {
		ctx, stop := context.WithCancel(t.Context())
		link, stopped, err := Start(ctx, listen(), library, decks...)
		require.NoError(t, err)
		url, token, _ := strings.Cut(link, "/host#")
		host := &caller{night: &night{t: t, url: url, client: http.DefaultClient}, keys: room.Keys{Host: token}}
		state := host.state()
		assert.Equal(t, play.Settings{
			Rounds: 7, Chips: 47, WriteSeconds: 60, GuessSeconds: 30, WagerSeconds: 30,
			Mat: play.Centered, Bonus: play.BonusExact,
		}, state.Host.Choices.Settings, "the host's form has no empty box")

		_, _, err = Start(ctx, listen(), library)
		assert.Equal(t, &store.ServedError{URL: url}, err)
		stop()
		require.NoError(t, <-stopped)
		return state.Host.Choices.Decks[0]
	}
	assert.Equal(t, "own", deckServed(file))
	assert.Equal(t, "own", deckServed())
	require.NoError(t, os.Remove(file))
	assert.Equal(t, "starter", deckServed())
}
