package studio

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strconv"

	"github.com/antedeck/antedeck/internal/ui/common"
	"github.com/antedeck/antedeck/internal/ui/guard"
)

// DefaultAddr is tried first, so that an open page finds a restarted preview.
const DefaultAddr = "127.0.0.1:4747"

const maxTypedBytes = 64 << 10

//go:embed page
var embedded embed.FS

var pageFiles, _ = fs.Sub(embedded, "page") // the name is valid

// Serve answers on listener until ctx ends.
func (p *Preview) Serve(ctx context.Context, listener net.Listener) error {
	return guard.Serve(ctx, listener, p.handler())
}

func (p *Preview) handler() http.Handler {
	return guarded(p.routes("index.html", func(key string) *card { return p.latest().byKey[key] }))
}

// guarded adds the files that all pages share, which scripts ask for at the root and which hold no secret.
func guarded(page http.Handler) http.Handler {
	site := http.NewServeMux()
	site.Handle("GET /common/files/", common.Handler("/common/files/", common.Files))
	site.Handle("/", page)
	return guard.Local(site)
}

// routes are those that only read. cardOf gives nil for a key that it does not know.
func (p *Preview) routes(home string, cardOf func(key string) *card) *http.ServeMux {
	routes := http.NewServeMux()
	routes.Handle("GET /", common.Handler("/", pageFiles))
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		common.ServeFile(w, r, pageFiles, home)
	})
	routes.HandleFunc("GET /state", p.serveState)
	routes.HandleFunc("GET /search", func(w http.ResponseWriter, r *http.Request) {
		writeJSON(w, p.latest().search(r.URL.Query().Get("q")))
	})
	routes.HandleFunc("GET /cards/{key}/faces/{face}", func(w http.ResponseWriter, r *http.Request) {
		p.serveFace(w, r, cardOf(r.PathValue("key")))
	})
	routes.HandleFunc("POST /cards/{key}/try", func(w http.ResponseWriter, r *http.Request) {
		serveTrial(w, r, cardOf(r.PathValue("key")))
	})
	return routes
}

// serveState waits for a save if the page already has the latest version.
func (p *Preview) serveState(w http.ResponseWriter, r *http.Request) {
	if current := p.latest(); current.Version == r.URL.Query().Get("after") {
		select {
		case <-current.replaced:
		case <-r.Context().Done():
			http.Error(w, "antedeck has stopped.", http.StatusServiceUnavailable)
			return
		}
	}
	writeJSON(w, p.latest())
}

func (p *Preview) serveFace(w http.ResponseWriter, r *http.Request, c *card) {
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

func serveTrial(w http.ResponseWriter, r *http.Request, c *card) {
	typed, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxTypedBytes))
	switch {
	case c == nil:
		http.Error(w, "This card has changed.", http.StatusNotFound)
	case err != nil:
		message := fmt.Sprintf("That is over the limit of %d KB.", maxTypedBytes>>10)
		http.Error(w, message, http.StatusRequestEntityTooLarge)
	default:
		writeJSON(w, c.try(string(typed)))
	}
}

func writeJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // the page may have gone
}
