//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
)

// served is the real program, serving on loopback.
type served struct {
	*exec.Cmd
	t              *testing.T
	url, hostToken string
}

type servedReply struct {
	room.State
	Token string `json:"token"`
}

func startServing(t *testing.T, library string, flags ...string) served {
	arguments := append([]string{"serve", "--addr", "127.0.0.1:0", "--library", library}, flags...)
	s := served{Cmd: exec.CommandContext(t.Context(), "antedeck", arguments...), t: t}
	out, err := s.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, s.Start())
	for lines := bufio.NewScanner(out); s.hostToken == "" && lines.Scan(); {
		if link, found := strings.CutPrefix(lines.Text(), "Host's page"); found {
			s.url, s.hostToken, _ = strings.Cut(strings.TrimSpace(link), "/host#")
		}
	}
	require.Regexp(t, `^http://127\.0\.0\.1:[1-9]`, s.url)
	return s
}

func (s served) ask(method, path, seat, body string) (reply servedReply) {
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	require.NoError(s.t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Antedeck-Seat": {seat}, "Antedeck-Host": {s.hostToken}}
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer func() { _ = response.Body.Close() }()
	require.Equal(s.t, http.StatusOK, response.StatusCode)
	require.NoError(s.t, json.NewDecoder(response.Body).Decode(&reply))
	return reply
}

func TestServeGoesOnAfterKillAndStopsOnInterrupt(t *testing.T) {
	library := filepath.Join(t.TempDir(), "library.db")
	first := startServing(t, library, "--game", "numbers", "--bots", "1", "--guess-seconds", "500")
	seat := first.ask(http.MethodPost, "/api/join", "", `{"name":"Ann"}`).Token
	game := first.ask(http.MethodPost, "/api/room", seat, `{"do":"start"}`).Game
	first.ask(http.MethodPost, "/api/move", seat, fmt.Sprintf(`{"game":%d,"step":%d,"do":"start-timer"}`, game.ID, game.Step))
	first.ask(http.MethodPost, "/api/move", seat, fmt.Sprintf(`{"game":%d,"step":%d,"do":"guess","value":"12"}`, game.ID, game.Step))
	require.NoError(t, first.Process.Kill())
	require.Error(t, first.Wait())

	second := startServing(t, library)
	assert.Equal(t, first.hostToken, second.hostToken)
	resumed := second.ask(http.MethodGet, "/api/state", seat, "").Game
	assert.True(t, resumed.Paused)
	assert.Equal(t, game.Card, resumed.Card)
	assert.Equal(t, "12", resumed.Own.Guess)

	choices := second.ask(http.MethodGet, "/api/state", seat, "").Host.Choices
	assert.Equal(t, []int{1, 500}, []int{choices.Bots, choices.Settings.GuessSeconds}, "a plain serve forgets nothing")

	for _, address := range []string{strings.TrimPrefix(second.url, "http://"), "127.0.0.1:0"} {
		rival := exec.CommandContext(t.Context(), "antedeck", "serve", "--addr", address, "--library", library)
		said, err := rival.CombinedOutput()
		require.Error(t, err)
		assert.Contains(t, string(said), "already being served at "+second.url)
	}
	second.ask(http.MethodPost, "/api/move", seat, fmt.Sprintf(`{"game":%d,"do":"unpause"}`, game.ID))

	watching, err := http.Get(second.url + "/api/events")
	require.NoError(t, err)
	defer func() { _ = watching.Body.Close() }()
	require.NoError(t, second.Process.Signal(os.Interrupt))
	assert.NoError(t, second.Wait())
}
