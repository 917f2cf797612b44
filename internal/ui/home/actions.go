package home

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/lan"
	"github.com/antedeck/antedeck/internal/ui/referee"
	"github.com/antedeck/antedeck/internal/ui/studio"
	"github.com/antedeck/antedeck/internal/ui/web"
	"github.com/antedeck/antedeck/render"
)

// open sends the browser on. A redirect would not do, since the content policy keeps forms to this address.
func (h *Home) open(w http.ResponseWriter, link string, err error) error {
	if err == nil {
		w.Header().Set("Refresh", "0; url="+link)
		h.show(w, http.StatusOK, "opening", link)
	}
	return err
}

// edition changes when a deck does, so that a server is started again with the new cards.
func edition(decks []*deck.Deck) (string, error) {
	digest := sha256.New()
	err := deck.WriteJSON(digest, decks[0])
	for asset := range decks[0].Assets() {
		digest.Write([]byte(asset.Digest))
	}
	return hex.EncodeToString(digest.Sum(nil)), err
}

func (h *Home) read(chosen shelved) (decks []*deck.Deck, version string, err error) {
	if chosen.IsFile {
		decks, err = source.Decks(h.openLibrary, chosen.Argument)
	} else {
		// A folder that happens to have the deck's id as its name is not the deck.
		decks = make([]*deck.Deck, 1)
		decks[0], err = h.library.Deck(chosen.ID)
	}
	if err != nil {
		return nil, "", err
	}
	version, err = edition(decks)
	return decks, version, err
}

func (h *Home) play(w http.ResponseWriter, _ *http.Request, chosen shelved) error {
	_, version, err := h.read(chosen)
	if err != nil {
		return err
	}
	link, err := h.ensure(job{kind: "play"}, version, func(ctx context.Context) (string, <-chan error, error) {
		listener, err := h.listenForPhones(":8047")
		if err != nil {
			return "", nil, err
		}
		return web.Start(ctx, listener, h.library, chosen.Argument)
	})
	return h.open(w, link, err)
}

func (h *Home) referee(w http.ResponseWriter, _ *http.Request, chosen shelved) error {
	decks, version, err := h.read(chosen)
	if err != nil {
		return err
	}
	link, err := h.ensure(job{kind: "referee"}, version, func(ctx context.Context) (string, <-chan error, error) {
		page, err := referee.NewServer(decks)
		if err != nil {
			return "", nil, err
		}
		listener, err := h.listenForPhones(referee.DefaultAddr)
		if err != nil {
			return "", nil, err
		}
		return page.Links(listener)[0], inBackground(func() error { return page.Serve(ctx, listener) }), nil
	})
	if err == nil {
		h.show(w, http.StatusOK, "referee", map[string]string{"Link": link, "Obstacle": lan.Obstacle()})
	}
	return err
}

// startDeck goes back to an empty deck of that name, so that a double tap starts only one.
func (h *Home) startDeck(w http.ResponseWriter, r *http.Request) error {
	name := strings.TrimSpace(r.FormValue("name"))
	decks, err := h.shelf()
	if err != nil {
		return err
	}
	for _, other := range decks {
		if other.IsFile && other.Name == name && other.Subjects+other.Questions == 0 {
			return h.openEditor(w, other.Argument)
		}
	}
	folder, err := h.newDeckFolder(name)
	if err != nil {
		return err
	}
	id := filepath.Base(folder)
	return h.editCopy(w, folder, &deck.Deck{ID: id, Name: cmp.Or(name, id)})
}

// edit copies a deck that only the library has, since the editor works on files.
func (h *Home) edit(w http.ResponseWriter, _ *http.Request, chosen shelved) error {
	if chosen.IsFile {
		return h.openEditor(w, chosen.Argument)
	}
	d, err := h.library.Deck(chosen.ID)
	if err != nil {
		return err
	}
	folder, err := h.newDeckFolder(d.ID)
	if err != nil {
		return err
	}
	return h.editCopy(w, folder, d)
}

func (h *Home) editCopy(w http.ResponseWriter, folder string, d *deck.Deck) error {
	if err := convert.ExportFile(filepath.Join(folder, "deck.yaml"), d, "yaml", false); err != nil {
		return err
	}
	return h.openEditor(w, folder)
}

func (h *Home) openEditor(w http.ResponseWriter, path string) error {
	link, err := h.ensure(job{"edit", path}, path, func(ctx context.Context) (string, <-chan error, error) {
		editor, err := studio.NewEditor(path, h.openLibrary, render.Options{})
		if err != nil {
			return "", nil, err
		}
		listener, err := guard.ListenLoopback("", studio.DefaultEditorAddr)
		if err != nil {
			return "", nil, err
		}
		return editor.Link(listener), inBackground(func() error { return editor.Serve(ctx, listener) }), nil
	})
	return h.open(w, link, err)
}
