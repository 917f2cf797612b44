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

	"github.com/antedeck/antedeck/internal/ui/guard"
)

// DefaultAddr is tried first, so that an open page finds a restarted preview.
const DefaultAddr = "127.0.0.1:4747"

const maxTypedBytes = 64 << 10

//go:embed page
var embedded embed.FS

// Serve answers on listener until ctx ends.
func (p *Preview) Serve(ctx context.Context, listener net.Listener) error {
	return guard.Serve(ctx, listener, p.handler())
}

func (p *Preview) handler() http.Handler {
	page, _ := fs.Sub(embedded, "page") // the name is valid
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(page))
	routes.HandleFunc("GET /state", p.serveState)
	routes.HandleFunc("GET /cards/{key}/faces/{face}", p.serveFace)
	routes.HandleFunc("POST /cards/{key}/try", p.serveTrial)
	return guard.Local(routes)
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
