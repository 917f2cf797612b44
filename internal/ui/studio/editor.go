package studio

import (
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"sync"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/studio/deckfiles"
	"github.com/antedeck/antedeck/render"
)

// DefaultEditorAddr is tried first, since a browser keeps what could not be saved by address.
const DefaultEditorAddr = "127.0.0.1:4748"

// Editor is a Preview that can write. It is safe for concurrent use.
type Editor struct {
	// Started says that there was no deck at the path, and that one has been written.
	Started bool

	path    string
	options render.Options
	token   guard.Token
	preview *Preview
	files   *deckfiles.Deck
	shelf   *shelf
	drafts  drafts
}

// NewEditor opens the deck file or folder at path, and starts one if there is none.
// Cards are drawn and checked with options.
func NewEditor(path string, open source.OpenLibrary, options render.Options) (*Editor, error) {
	layout, err := render.NewLayout(options)
	if err != nil {
		return nil, err
	}
	if err := refuseStored(path, open); err != nil {
		return nil, err
	}
	e := &Editor{path: path, options: options, token: guard.NewToken(), shelf: &shelf{open: open}}
	if e.Started, err = deckfiles.Start(path); err != nil {
		return nil, err
	}
	e.files = deckfiles.Open(path)
	load := func() ([]*deck.Deck, []deck.Diagnostic) { return deck.Load(path) }
	e.preview, err = newPreview(load, layout, deckfiles.Breaks)
	return e, err
}

// refuseStored keeps a library deck's name from starting an empty deck that would replace it.
func refuseStored(name string, open source.OpenLibrary) error {
	if name == "" {
		return errors.New("the deck's name is empty; give one such as my-deck")
	}
	if source.IsPath(name) {
		return nil
	}
	library, err := open()
	if err != nil {
		return err
	}
	stored, err := library.Deck(name)
	if errors.Is(err, store.ErrNoDeck) {
		return nil
	} else if err != nil {
		return err
	}
	return fmt.Errorf("%[1]s is in the library, and the editor works on a deck's files; name those, or make them with "+
		"`antedeck export %[1]s -o %[1]s.yaml` and then run `antedeck edit %[1]s.yaml`", stored.ID)
}

// Link is the page's address, with the secret that it needs.
func (e *Editor) Link(listener net.Listener) string {
	return e.token.Link(listener)
}

// Serve follows the deck's files and answers on listener, until ctx ends.
func (e *Editor) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer stop()
	watching.Go(func() { e.preview.Watch(ctx, e.path, func(string) {}) })
	return guard.Serve(ctx, listener, e.handler())
}

// about is what a page needs to know once.
type about struct {
	Path string `json:"path"`
	// Print has the choices for each option of printing, the default first.
	Print map[string][]string `json:"print"`
}

func (e *Editor) about() about {
	path, err := filepath.Abs(e.path)
	if err != nil {
		path = e.path
	}
	return about{Path: path, Print: printChoices(e.options.Size)}
}
