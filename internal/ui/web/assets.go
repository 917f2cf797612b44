package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"time"

	"github.com/skip2/go-qrcode"

	"github.com/antedeck/antedeck/internal/game/room"
)

//go:embed assets
var assets embed.FS

// contentTypes are fixed here because Windows' own table may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml", ".woff2": "font/woff2", "": "text/plain; charset=utf-8",
}

// asset is the name of an embedded file, and serves it.
type asset string

func (a asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	content, err := assets.ReadFile("assets/" + string(a))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(string(a))])
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func (s *Server) qr(w http.ResponseWriter, _ *http.Request, _ room.Keys) error {
	const pixelsEachModule = 16
	picture, err := qrcode.Encode(s.room.State(room.Keys{}).URL, qrcode.Medium, -pixelsEachModule)
	if err == nil {
		w.Header().Set("Content-Type", "image/png")
		_, _ = w.Write(picture)
	}
	return err
}
