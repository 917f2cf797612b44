// Package common holds the files that every page of the product shares: fonts, the theme, and scripts that
// draw, speak the reader's language, wear a deck's colour and tell an old browser that it is too old.
//
// A site serves or copies them into one folder. They refer to each other by relative paths.
package common

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

//go:embed files
var embedded embed.FS

// Files has theme.css, dom.js and the rest at its root.
var Files, _ = fs.Sub(embedded, "files")

// contentTypes are fixed here because Windows' own table may call a script plain text.
var contentTypes = map[string]string{
	".html":  "text/html; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".json":  "application/json",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
	"":       "text/plain; charset=utf-8",
}

// Handler serves the file that a request's path names after prefix, such as "/common/".
func Handler(prefix string, files fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ServeFile(w, r, files, strings.TrimPrefix(r.URL.Path, prefix))
	})
}

// ServeFile serves one file of a page. It lists no folder.
func ServeFile(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	content, err := fs.ReadFile(files, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	Serve(w, r, name, content)
}

// Serve sends content with the type that its name gives it. Browsers keep it, and ask each time whether it changed.
func Serve(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	if contentType, known := contentTypes[path.Ext(name)]; known {
		w.Header().Set("Content-Type", contentType)
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
