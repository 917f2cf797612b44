// Package home is the page that `start` opens. It only links together what the commands do:
// serve, edit, print and referee.
package home

import (
	"context"
	"embed"
	"errors"
	"html/template"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/ui/common"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/lan"
)

// DefaultAddr is tried first.
const DefaultAddr = "127.0.0.1:4746"

//go:embed page.html home.css
var files embed.FS

// Home is the page and the servers that it has started.
type Home struct {
	library *store.Library
	// folder is where new decks go.
	folder string
	// host is what the pages for phones listen on. Empty means every network.
	host  string
	token guard.Token
	page  *template.Template
	pdfs  *lru.Cache[string, madePDF]

	// acting lets one action start or stop servers at a time, which makes a double tap harmless.
	acting  sync.Mutex
	running map[job]*server
}

// DeckFolder is where a person who has no terminal finds their decks.
func DeckFolder() string {
	home, _ := os.UserHomeDir() // With none, it is under the working folder.
	return filepath.Join(home, "Documents", "antedeck")
}

// New prepares the page. It offers the decks of the library, of folder and of the working folder.
func New(library *store.Library, folder string) *Home {
	page := template.New("").Funcs(template.FuncMap{"count": printable.Count})
	pdfs, _ := lru.New[string, madePDF](keptPDFs) // The size is valid.
	return &Home{
		library: library, folder: folder, token: guard.NewToken(), running: map[job]*server{},
		page: template.Must(page.ParseFS(files, "page.html")), pdfs: pdfs,
	}
}

// Link is the page's address.
func (h *Home) Link(listener net.Listener) string {
	return h.token.Link(listener)
}

// Serve answers on listener until ctx ends, and then stops what it has started.
func (h *Home) Serve(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", h.showShelf)
	mux.Handle("GET /home.css", common.Handler("/", files))
	mux.Handle("GET /common/files/", common.Handler("/common/files/", common.Files))
	mux.HandleFunc("GET /qr.png", func(w http.ResponseWriter, r *http.Request) { lan.ServeQR(w, r.FormValue("link")) })
	mux.HandleFunc("GET /pdf", h.servePDF)
	mux.HandleFunc("POST /new", h.act(h.startDeck))
	mux.HandleFunc("POST /edit", h.actOnDeck(h.edit))
	mux.HandleFunc("POST /play", h.actOnDeck(h.play))
	mux.HandleFunc("POST /referee", h.actOnDeck(h.referee))
	mux.HandleFunc("POST /print", h.actOnDeck(h.print))
	err := guard.Serve(ctx, listener, guard.Local(h.token.Require(mux)))
	h.acting.Lock()
	defer h.acting.Unlock()
	for started := range h.running {
		err = errors.Join(err, h.stop(started))
	}
	return err
}

func (h *Home) openLibrary() (*store.Library, error) {
	return h.library, nil
}

func (h *Home) show(w http.ResponseWriter, status int, part string, data any) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = h.page.ExecuteTemplate(w, part, data) // The browser has gone.
}

func (h *Home) showShelf(w http.ResponseWriter, _ *http.Request) {
	decks, err := h.shelf()
	if err != nil {
		h.showProblem(w, err)
		return
	}
	h.show(w, http.StatusOK, "shelf", map[string]any{"Decks": decks, "Folder": h.folder})
}

func (h *Home) showProblem(w http.ResponseWriter, err error) {
	problems := []string{err.Error()}
	if invalid, ok := errors.AsType[*source.InvalidError](err); ok {
		problems = []string{"This deck has problems. Choose Edit on the home page to put them right."}
		for _, problem := range invalid.Diagnostics {
			problems = append(problems, problem.String())
		}
	}
	h.show(w, http.StatusUnprocessableEntity, "problem", problems)
}

type action func(http.ResponseWriter, *http.Request) error

func (h *Home) act(do action) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		h.acting.Lock()
		defer h.acting.Unlock()
		if err := do(w, r); err != nil {
			h.showProblem(w, err)
		}
	}
}

// actOnDeck takes only a deck that the page offers, and so no other path.
func (h *Home) actOnDeck(do func(http.ResponseWriter, *http.Request, shelved) error) http.HandlerFunc {
	return h.act(func(w http.ResponseWriter, r *http.Request) error {
		decks, err := h.shelf()
		if err != nil {
			return err
		}
		named := r.FormValue("deck")
		// A deck of the library is shelved under its path once it has been copied for editing.
		i := slices.IndexFunc(decks, func(s shelved) bool { return s.Argument == named || s.ID == named })
		if i < 0 {
			return errors.New("that deck is no longer there; reload the home page")
		}
		return do(w, r, decks[i])
	})
}
