package guard

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"
)

// shutdownPatience is how long a request under way, such as a save, may take to finish.
const shutdownPatience = 3 * time.Second

// CheckLoopback refuses an address that other computers could reach. An empty one passes.
func CheckLoopback(addr string) error {
	host, _, err := net.SplitHostPort(addr)
	isLocal := err == nil && (host == "" || isLoopback(host))
	if addr == "" || isLocal {
		return nil
	}
	return fmt.Errorf("this page shows every answer, so it listens only on this computer; "+
		"give an address such as 127.0.0.1:8000, not %q", addr)
}

// ListenLoopback listens on addr. With no addr it tries preferred, and then any free port.
func ListenLoopback(addr, preferred string) (net.Listener, error) {
	if addr != "" {
		return listen(addr)
	}
	if listener, err := listen(preferred); err == nil {
		return listener, nil
	}
	return listen(":0")
}

func listen(addr string) (net.Listener, error) {
	if err := CheckLoopback(addr); err != nil {
		return nil, err
	}
	host, port, _ := net.SplitHostPort(addr) // an empty addr means any port
	if host == "" || strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another port with --addr", err)
	}
	return listener, nil
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// Serve answers on listener until ctx ends. The requests' contexts end with it.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownPatience)
	defer cancel()
	if server.Shutdown(patience) != nil {
		_ = server.Close() // all that is left is to drop the connections
	}
	if err := <-failed; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
