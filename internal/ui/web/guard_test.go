package web

import (
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/play"
)

func TestGuardsRefuse(t *testing.T) {
	n := startNight(t, play.Lists)
	const fine = `{"name":"Ann"}`
	for name, c := range map[string]struct {
		body, header, value string
		status              int
	}{
		"a rebound name":   {fine, "Host", "rebound.example", http.StatusMisdirectedRequest},
		"a longer name":    {fine, "Host", "localhost.example", http.StatusMisdirectedRequest},
		"another site":     {fine, "Origin", "http://other.example", http.StatusForbidden},
		"another port":     {fine, "Origin", "http://127.0.0.1:1", http.StatusForbidden},
		"a sandboxed page": {fine, "Origin", "null", http.StatusForbidden},
		"fetch metadata":   {fine, "Sec-Fetch-Site", "cross-site", http.StatusForbidden},
		"a form":           {fine, "Content-Type", "text/plain", http.StatusUnsupportedMediaType},
		"huge headers":     {fine, "Cookie", strings.Repeat("a", 2*maxHeaderBytes), http.StatusRequestHeaderFieldsTooLarge},
		"a huge body":      {fine + strings.Repeat(" ", maxBodyBytes), "Origin", n.url, http.StatusRequestEntityTooLarge},
		"broken JSON":      {`{"name":`, "Origin", n.url, http.StatusBadRequest},
		"a wrong type":     {`{"name":7}`, "Origin", n.url, http.StatusBadRequest},
		"no name":          {`null`, "Origin", n.url, http.StatusUnprocessableEntity},
	} {
		request := n.host.request(t.Context(), http.MethodPost, "/api/join", []byte(c.body))
		if request.Header.Set(c.header, c.value); c.header == "Host" {
			request.Host = c.value // The connection still goes to loopback.
		}
		status, _ := n.host.send(request)
		assert.Equal(t, c.status, status, name)
	}
	assert.Empty(t, n.host.state().People)

	request := n.host.request(t.Context(), http.MethodPost, "/api/join", []byte(fine))
	request.Host = "LocalHost:80"
	request.Header.Set("Origin", "http://localhost:80")
	status, _ := n.host.send(request)
	assert.Equal(t, http.StatusOK, status)
}

// passes counts how many requests get through before one is refused for its rate.
func passes(c *caller, method, path, body string) int {
	handler := c.server.handler()
	for count := range 100_000 {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, c.request(c.t.Context(), method, path, []byte(body)))
		if answer.Code == http.StatusTooManyRequests {
			return count
		}
	}
	return -1
}

func TestRatesAreLimitedForEachSpender(t *testing.T) {
	n := startNight(t, play.Lists)
	ann, bob := n.join("Ann"), n.join("Bob")
	assert.GreaterOrEqual(t, passes(n.public(), http.MethodPost, "/api/join", `{"name":"Ann"}`), joinRate.burst)
	assert.GreaterOrEqual(t, passes(n.public(), http.MethodGet, "/api/state", ""), publicRate.burst/2)
	for _, c := range []*caller{ann, bob, n.host} {
		assert.GreaterOrEqual(t, passes(c, http.MethodGet, "/api/state", ""), memberRate.burst)
	}
}

func TestOnlookersCannotCrowdOutAPlayer(t *testing.T) {
	n := startNight(t, play.Lists)
	ann := n.join("Ann")
	for range maxPublicStreams - 1 {
		require.True(t, n.server.streams.add("", maxPublicStreams))
	}
	assert.Equal(t, http.StatusOK, n.public().watch().status)
	assert.Equal(t, http.StatusTooManyRequests, n.public().watch().status)

	var last *stream
	for range maxStreamsEach {
		last = ann.watch()
		require.Equal(t, http.StatusOK, last.status)
	}
	assert.Equal(t, http.StatusTooManyRequests, ann.watch().status)
	last.close()
	assert.Eventually(t, func() bool { return ann.watch().status == http.StatusOK }, patience, moment)
}

type madeUpConn struct {
	net.Conn
	from   byte
	closed bool
}

func (c *madeUpConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, c.from)} }

func (c *madeUpConn) Close() error {
	c.closed = true
	return nil
}

func TestConnectionsAreLimited(t *testing.T) {
	track := limitConnections()
	open := func(from byte) *madeUpConn {
		conn := &madeUpConn{from: from}
		if track(conn, http.StateNew); conn.closed {
			track(conn, http.StateClosed)
		}
		return conn
	}
	var last *madeUpConn
	for from := range byte(maxConnections / maxConnectionsFromAddress) {
		for range maxConnectionsFromAddress {
			last = open(from)
			require.False(t, last.closed)
		}
		assert.True(t, open(from).closed)
	}
	assert.True(t, open(9).closed)
	track(last, http.StateClosed)
	assert.False(t, open(9).closed)
}

func TestTheRoomHasALimit(t *testing.T) {
	n := startNight(t, play.Lists)
	joins := 0
	for ; joins < 1000; joins++ {
		if _, err := n.server.room.Join(room.Joiner{Name: fmt.Sprint("Team ", joins)}); err != nil {
			assert.ErrorContains(t, err, "full")
			break
		}
	}
	assert.Equal(t, 200, joins)
}

func TestPagesAreConfined(t *testing.T) {
	n := startNight(t, play.Lists)
	forbidden := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|document\.write|Date\.now|https?://\w`)
	require.NoError(t, fs.WalkDir(assets, "assets", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		c := n.public()
		status, body := c.get("/" + path)
		assert.Equal(t, http.StatusOK, status, path)
		assert.Contains(t, c.heard.String(), "default-src 'none'", path)
		if !strings.Contains(path, "fonts") && !strings.HasSuffix(path, ".svg") {
			assert.Empty(t, forbidden.FindString(body), path)
		}
		return nil
	}))
	for _, path := range []string{"/assets/", "/assets/phone", "/assets/%2e%2e/server.go", "/api/nothing"} {
		status, _ := n.public().get(path)
		assert.Equal(t, http.StatusNotFound, status, path)
	}
}
