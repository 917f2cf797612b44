// Package referee is the phone page for people who play with printed cards: it
// finds a card, keeps time, and scores the round.
//
// The same files are served by `referee` and written by `export --format site`.
// Only the server adds the judge.
package referee

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/internal/ui/common"
)

//go:embed assets index.html sw.js messages
var embedded embed.FS

var messages = locale.NewCatalog(embedded)

// site gives each file's content by its path. Pictures are scaled only when they are asked for.
type site map[string]func() ([]byte, error)

func newSite(decks []*deck.Deck, hasJudge bool) (site, error) {
	s := site{"index.html": func() ([]byte, error) { return embedded.ReadFile("index.html") }}
	// Scripts import each other by the paths that they have in the source.
	if err := errors.Join(s.addFolder("referee", embedded, "assets"), s.addFolder("common/files", common.Files, ".")); err != nil {
		return nil, err
	}
	rules, err := askTheEngine()
	if err != nil {
		return nil, err
	}
	data := pageData{Rules: rules, HasJudge: hasJudge, Printers: map[string]*locale.Printer{}}
	for _, language := range locale.Languages {
		data.Printers[language] = messages.In(language)
	}
	for _, d := range decks {
		data.Decks = append(data.Decks, s.describeDeck(d))
	}
	s["cards.json"] = sync.OnceValues(func() ([]byte, error) { return json.Marshal(data) })
	return s, nil
}

func (s site) addFolder(to string, files fs.FS, folder string) error {
	return fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[path.Join(to, name)] = func() ([]byte, error) { return fs.ReadFile(files, name) }
		}
		return err
	})
}

// addPicture gives a picture's address, which says nothing of what it shows.
func (s site) addPicture(asset *deck.Asset) string {
	if asset == nil {
		return ""
	}
	name := artName(asset)
	s[name] = func() ([]byte, error) {
		scaled, err := picture.Scaled(asset.Digest, asset.Bytes, picture.ForScreens)
		if err != nil {
			return nil, fmt.Errorf("%s %w", asset.Path, err)
		}
		return scaled.Data, nil
	}
	return name
}

func (s site) addFont(asset *deck.Asset) string {
	if asset == nil {
		return ""
	}
	s[artName(asset)] = asset.Bytes
	return artName(asset)
}

// artName keeps only an ending that a web host will not take for a page or a script.
func artName(asset *deck.Asset) string {
	ending := strings.ToLower(path.Ext(asset.Path))
	if !slices.Contains([]string{".png", ".jpg", ".jpeg", ".ttf", ".otf"}, ending) {
		ending = ".bin"
	}
	return fmt.Sprintf("art/%.20s%s", asset.Digest, ending)
}
