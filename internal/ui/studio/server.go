package studio

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"
)

// DefaultAddr is tried first, so that an open page finds a restarted preview.
const DefaultAddr = "127.0.0.1:4747"

const maxTypedBytes = 64 << 10

//go:embed page
var embedded embed.FS

// CheckAddr refuses an address that other computers could reach.
func CheckAddr(addr string) error {
	if host, _, err := net.SplitHostPort(addr); addr != "" && (err != nil || host != "" && !isLoopback(host)) {
		return fmt.Errorf("the preview shows every answer, so it listens only on this computer; give an address such as %s, not %q", DefaultAddr, addr)
	}
	return nil
}

// Listen listens on loopback. With no addr it takes DefaultAddr, or else any free port.
func Listen(addr string) (net.Listener, error) {
	if err := CheckAddr(addr); err != nil {
		return nil, err
	}
	if addr == "" {
		if listener, err := net.Listen("tcp", DefaultAddr); err == nil {
			return listener, nil
		}
		addr = ":0"
	}
	host, port, _ := net.SplitHostPort(addr)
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
	ip, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// Serve answers on listener until ctx ends.
func (p *Preview) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{Handler: p.handler(), ReadHeaderTimeout: 10 * time.Second}
	stop := context.AfterFunc(ctx, func() { _ = server.Close() })
	defer stop()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (p *Preview) handler() http.Handler {
	page, _ := fs.Sub(embedded, "page") // the name is valid
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(page))
	routes.HandleFunc("GET /state", p.serveState)
	routes.HandleFunc("GET /cards/{key}/faces/{face}", p.serveFace)
	routes.HandleFunc("POST /cards/{key}/try", p.serveTrial)
	return guard(http.NewCrossOriginProtection().Handler(routes))
}

// guard keeps other sites out, also one that points its own name at this computer.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, err := net.SplitHostPort(r.Host)
		if err != nil {
			host = r.Host
		}
		if !isLoopback(host) {
			http.Error(w, "open the preview as localhost or 127.0.0.1", http.StatusForbidden)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// serveState waits for a save if the page already has the latest version.
func (p *Preview) serveState(w http.ResponseWriter, r *http.Request) {
	if current := p.latest(); current.Version == r.URL.Query().Get("after") {
		select {
		case <-current.replaced:
		case <-r.Context().Done():
			return
		}
	}
	writeJSON(w, p.latest())
}

func (p *Preview) serveFace(w http.ResponseWriter, r *http.Request) {
	c := p.latest().byKey[r.PathValue("key")]
	face, err := strconv.Atoi(r.PathValue("face"))
	if c == nil || err != nil || face < 0 || face >= c.Faces {
		http.NotFound(w, r)
		return
	}
	select {
	case p.painters <- struct{}{}:
		defer func() { <-p.painters }()
	case <-r.Context().Done():
		return
	}
	var picture bytes.Buffer
	if err := c.laid.WritePNG(&picture, face, dpi); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = picture.WriteTo(w) // the page may have gone
}

func (p *Preview) serveTrial(w http.ResponseWriter, r *http.Request) {
	c := p.latest().byKey[r.PathValue("key")]
	typed, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxTypedBytes))
	switch {
	case c == nil:
		http.Error(w, "This card has changed.", http.StatusNotFound)
	case err != nil:
		http.Error(w, fmt.Sprintf("That is over the limit of %d KB.", maxTypedBytes>>10), http.StatusRequestEntityTooLarge)
	default:
		writeJSON(w, c.try(string(typed)))
	}
}

func writeJSON[T *snapshot | trial](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // the page may have gone
}
