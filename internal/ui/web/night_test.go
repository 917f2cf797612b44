package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// patience bounds a wait for a condition, which is looked at every moment.
const (
	patience = time.Minute
	moment   = 20 * time.Millisecond
)

// testDeck has cards that are all alike, so that a test need not know the deal.
func testDeck(t testing.TB) *deck.Deck {
	d := &deck.Deck{ID: "test", Name: "Test"}
	answer, err := deck.ParseNumber("7321")
	require.NoError(t, err)
	for i := range 10 {
		card := deck.Card{DeckID: d.ID, ID: fmt.Sprint("lakes-", i), Category: "Water, Water Everywhere", Prompt: "The Great Lakes", Kind: deck.Things, Note: "They hold a fifth of it."}
		d.Subjects = append(d.Subjects, deck.Subject{Card: card, Answers: []deck.Answer{
			{Name: "Erie"}, {Name: "Huron"}, {Name: "Michigan"}, {Name: "Ontario"}, {Name: "Superior"},
		}})
		card.ID, card.Prompt, card.Kind = fmt.Sprint("beans-", i), "How many beans are in the jar?", deck.Quantity
		d.Questions = append(d.Questions, deck.Question{Card: card, Answer: answer, Unit: "beans"})
	}
	return d
}

// night is a server on loopback whose clock moves only when told to.
type night struct {
	t       testing.TB
	library *store.Library
	options room.Options
	clock   *table.ManualClock
	// port stays open across restarts, so that no other test can take it.
	port   *net.TCPListener
	url    string
	client *http.Client
	server *Server
	stop   func()
	host   *caller
}

func startNight(t testing.TB, game play.Kind, changes ...func(*room.Options)) *night {
	library, err := store.Open(filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	port, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	n := &night{
		t: t, library: library, clock: &table.ManualClock{}, port: port, url: "http://" + port.Addr().String(),
		client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}},
	}
	settings := play.Settings{Rounds: 2, Chips: 47, WriteSeconds: 600, GuessSeconds: 600, WagerSeconds: 600}
	n.options, err = room.OptionsFor(table.Setup{Game: game, Settings: settings, Decks: []*deck.Deck{testDeck(t)}}, nil, 0, bot.Normal)
	require.NoError(t, err)
	n.options.Clock, n.options.Choices.HoldTimer = n.clock, false
	for _, change := range changes {
		change(&n.options)
	}
	n.serve()
	n.host = &caller{night: n, keys: room.Keys{Host: n.server.room.HostToken()}}
	t.Cleanup(func() {
		n.stop()
		_, _ = port.Close(), library.Close()
	})
	return n
}

func (n *night) serve() {
	file, err := n.port.File()
	require.NoError(n.t, err)
	listener, err := net.FileListener(file)
	require.NoError(n.t, err)
	require.NoError(n.t, file.Close())
	n.server, err = New(listener, "", n.library, n.options)
	require.NoError(n.t, err)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func(s *Server) { stopped <- s.Run(ctx) }(n.server)
	n.stop = func() {
		cancel()
		require.NoError(n.t, <-stopped)
		n.client.CloseIdleConnections()
	}
}

func (n *night) restart() {
	n.stop()
	n.serve()
}

// game is the public view, read without HTTP.
func (n *night) game() *room.Game { return n.server.room.State(room.Keys{}).Game }

// caller talks to the routes as one browser would, and keeps all that it was sent.
type caller struct {
	*night
	keys  room.Keys
	heard strings.Builder
}

func (n *night) public() *caller { return &caller{night: n} }

func (n *night) join(name string) *caller {
	n.t.Helper()
	return n.admit(room.Joiner{Name: name})
}

func (n *night) admit(joiner room.Joiner) *caller {
	n.t.Helper()
	c := n.public()
	status, body := post(c, "/api/join", joiner)
	require.Equal(n.t, http.StatusOK, status, body)
	c.keys.Seat = decode[joined](n.t, body).Token
	return c
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

func (c *caller) request(ctx context.Context, method, path string, body []byte) *http.Request {
	if c.keys.For != "" || c.keys.Language != "" {
		path += "?" + url.Values{"for": {c.keys.For}, "lang": {c.keys.Language}}.Encode()
	}
	request, err := http.NewRequestWithContext(ctx, method, c.url+path, bytes.NewReader(body))
	require.NoError(c.t, err)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(seatHeader, c.keys.Seat)
	request.Header.Set(hostHeader, c.keys.Host)
	return request
}

func (c *caller) send(request *http.Request) (status int, body string) {
	c.t.Helper()
	response, err := c.client.Do(request)
	require.NoError(c.t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	require.NoError(c.t, err)
	fmt.Fprintln(&c.heard, response.Header, string(text))
	return response.StatusCode, string(text)
}

func (c *caller) get(path string) (status int, body string) {
	return c.send(c.request(c.t.Context(), http.MethodGet, path, nil))
}

func post[T any](c *caller, path string, value T) (status int, body string) {
	c.t.Helper()
	encoded, err := json.Marshal(value)
	require.NoError(c.t, err)
	return c.send(c.request(c.t.Context(), http.MethodPost, path, encoded))
}

func (c *caller) state() room.State {
	c.t.Helper()
	status, body := c.get("/api/state")
	require.Equal(c.t, http.StatusOK, status, body)
	return decode[room.State](c.t, body)
}

func (c *caller) try(move play.Move) int {
	game := c.game()
	status, _ := post(c, "/api/move", room.Move{Game: game.ID, Command: table.Command{Step: game.Step, Move: move}})
	return status
}

func (c *caller) move(move play.Move) {
	c.t.Helper()
	require.Equal(c.t, http.StatusOK, c.try(move), "%v", move)
}

func (n *night) do(action play.Action, callers ...*caller) {
	n.t.Helper()
	for _, c := range callers {
		c.move(play.Move{Do: action})
	}
}

func (c *caller) command(command room.Command) {
	c.t.Helper()
	status, body := post(c, "/api/room", command)
	require.Equal(c.t, http.StatusOK, status, body)
}

// seat has the people join and the host start a game.
func (n *night) seat(names ...string) (players []*caller) {
	for _, name := range names {
		players = append(players, n.join(name))
	}
	n.host.command(room.Command{Do: "start"})
	return players
}

// stream is an open /api/events.
type stream struct {
	status int
	lines  *bufio.Scanner
	close  func()
}

func (c *caller) watch() *stream {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	response, err := c.client.Do(c.request(ctx, http.MethodGet, "/api/events", nil))
	require.NoError(c.t, err)
	c.t.Cleanup(func() { _ = response.Body.Close() })
	s := &stream{response.StatusCode, bufio.NewScanner(response.Body), cancel}
	s.lines.Buffer(nil, 1<<22)
	return s
}

// next gives the next state's JSON, or false at the stream's end.
func (s *stream) next() (string, bool) {
	for s.lines.Scan() {
		if data, ok := strings.CutPrefix(s.lines.Text(), "data: "); ok {
			return data, true
		}
	}
	return "", false
}

// until reads up to a state that fits, and gives all that it read.
func (s *stream) until(t testing.TB, fits func(room.State) bool) (read string) {
	t.Helper()
	for {
		data, open := s.next()
		require.True(t, open, "the stream ended")
		if read += data; fits(decode[room.State](t, data)) {
			return read
		}
	}
}
