package guard

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var echoPath = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, r.URL.Path) })

// ask calls the handler directly, so no request leaves the test.
func ask(handler http.Handler, method, url, origin string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, url, nil)
	if origin != "" {
		request.Header.Set("Origin", origin)
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func TestHostsAndOrigins(t *testing.T) {
	const ok, refused = http.StatusOK, http.StatusForbidden
	for _, c := range []struct {
		url, origin    string
		local, network int
	}{
		{"http://localhost:1/", "", ok, ok},
		{"http://[::1]:1/", "", ok, ok},
		{"http://127.0.0.1:1/", "http://127.0.0.1:1", ok, ok},
		{"http://127.0.0.1:1/", "http://127.0.0.1:2", refused, refused},
		{"http://127.0.0.1:1/", "https://example.org", refused, refused},
		{"http://192.0.2.1:1/", "", refused, ok},
		{"http://Laptop.local:1/", "", refused, ok},
		{"http://127.0.0.1.example.org/", "", refused, refused},
	} {
		assert.Equal(t, c.local, ask(Local(echoPath), http.MethodPost, c.url, c.origin).Code, c)
		assert.Equal(t, c.network, ask(Network(echoPath, "laptop.local"), http.MethodPost, c.url, c.origin).Code, c)
	}
}

func TestTokenIsRequired(t *testing.T) {
	token := NewToken()
	get := func(path string) *httptest.ResponseRecorder {
		return ask(token.Require(echoPath), http.MethodGet, path, "")
	}
	root := "/" + string(token)
	assert.Equal(t, "/state", get(root+"/state").Body.String())
	assert.Equal(t, root+"/", get(root).Header().Get("Location"))
	for _, path := range []string{"/", "/state", root + "x/", root[:9] + "/", "/" + string(NewToken()) + "/"} {
		assert.Equal(t, http.StatusForbidden, get(path).Code, path)
	}
}

func TestOnlyLoopbackAddressesPass(t *testing.T) {
	for _, addr := range []string{"", ":8000", "localhost:8000", "127.0.0.1:0", "[::1]:8000"} {
		assert.NoError(t, CheckLoopback(addr))
	}
	for _, addr := range []string{"0.0.0.0:8000", "[::]:8000", "192.0.2.1:8000", "example.org:80", "8000"} {
		assert.ErrorContains(t, CheckLoopback(addr), "only on this computer")
	}
}

func TestATakenPort(t *testing.T) {
	first, err := ListenLoopback("", "")
	require.NoError(t, err)
	defer func() { _ = first.Close() }()
	second, err := ListenLoopback("", first.Addr().String())
	require.NoError(t, err)
	defer func() { _ = second.Close() }()
	_, err = ListenLoopback(first.Addr().String(), "")
	assert.ErrorContains(t, err, "--addr")
}

func TestServeEndsWaitingRequests(t *testing.T) {
	listener, err := ListenLoopback(":0", "")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	token := NewToken()
	waiter := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		stop()
		<-r.Context().Done()
		w.WriteHeader(http.StatusAccepted)
	})
	served := make(chan error)
	go func() { served <- Serve(ctx, listener, Local(token.Require(waiter))) }()

	response, err := http.Get(token.Link(listener))
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, http.StatusAccepted, response.StatusCode)
	assert.NoError(t, <-served)
}
