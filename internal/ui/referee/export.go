package referee

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/safefile"
)

// fileList names a site's files, for the worker that keeps them offline and for the next export.
const fileList = "antedeck-site.json"

// Export writes the page for a deck as static files, in a folder that is new, empty or from an earlier Export.
func Export(folder string, d *deck.Deck) error {
	earlier, err := earlierFiles(folder)
	if err != nil {
		return err
	}
	s, err := newSite([]*deck.Deck{d}, false)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	draft, err := safefile.NewDraft(folder)
	if err != nil {
		return err
	}
	defer draft.Close()
	names, err := s.write(draft.Folder)
	if err != nil {
		return err
	}
	return draft.Finish(func() error { return moveIn(draft.Folder, folder, names, earlier) })
}

func earlierFiles(folder string) (names []string, err error) {
	list, err := os.ReadFile(filepath.Join(folder, fileList))
	if err == nil && json.Unmarshal(list, &names) == nil {
		return names, nil
	}
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	isVisible := func(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }
	if slices.ContainsFunc(entries, isVisible) {
		return nil, fmt.Errorf("%s holds other files, so it was left alone; name a new or empty folder with -o", folder)
	}
	return nil, err
}

// write puts the site's files in a folder, with the worker that keeps them for use offline.
func (s site) write(folder string) (names []string, err error) {
	names = slices.Sorted(maps.Keys(s))
	version := sha256.New()
	s[fileList] = func() ([]byte, error) { return json.Marshal(slices.Sorted(maps.Keys(s))) }
	s["sw.js"] = func() ([]byte, error) {
		worker, err := embedded.ReadFile("sw.js")
		// A browser fetches the site again only when its worker's bytes change.
		return fmt.Appendf(worker, "// %x\n", version.Sum(nil)), err
	}
	names = append(names, fileList, "sw.js")
	for _, name := range names {
		content, err := s[name]()
		if err != nil {
			return nil, err
		}
		version.Write(content)
		file := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, content, 0o666)); err != nil {
			return nil, err
		}
	}
	return names, nil
}

func moveIn(draft, folder string, names, earlier []string) error {
	for _, name := range names {
		file := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.Rename(filepath.Join(draft, name), file)); err != nil {
			return err
		}
	}
	// A picture that has left the deck should not stay on the web.
	for _, name := range earlier {
		if path.Dir(name) == "art" && !slices.Contains(names, name) {
			err := os.Remove(filepath.Join(folder, name))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}
