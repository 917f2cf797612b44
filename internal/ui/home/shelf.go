package home

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

// shelved is a deck that the page offers.
type shelved struct {
	// Argument names it as a DECK does on the command line: by its path, or by its id in the library.
	Argument string
	ID, Name string
	IsFile   bool

	Subjects, Questions int
	HasErrors           bool
}

// shelf lists the decks in the folders, and then those that only the library has.
func (h *Home) shelf() ([]shelved, error) {
	var all []shelved
	for _, path := range deckPaths(h.folders()) {
		decks, problems := deck.Load(path)
		if len(decks) == 0 {
			continue
		}
		d := decks[0]
		all = append(all, shelved{
			Argument: path, ID: d.ID, Name: cmp.Or(d.Name, filepath.Base(path)), IsFile: true,
			Subjects: len(d.Subjects), Questions: len(d.Questions), HasErrors: deck.HasErrors(problems),
		})
	}
	stored, err := h.library.Decks()
	for _, d := range stored {
		hasFile := slices.ContainsFunc(all, func(s shelved) bool { return strings.EqualFold(s.ID, d.ID) })
		if !hasFile {
			all = append(all, shelved{Argument: d.ID, ID: d.ID, Name: d.Name, Subjects: d.Subjects, Questions: d.Questions})
		}
	}
	return all, err
}

func (h *Home) folders() []string {
	working, err := os.Getwd()
	if err != nil || working == h.folder {
		return []string{h.folder}
	}
	return []string{h.folder, working}
}

// deckPaths finds the deck files in folders, and the folders in them that hold deck files.
func deckPaths(folders []string) (paths []string) {
	for _, folder := range folders {
		for _, path := range visibleIn(folder) {
			if isDeckFile(path) || slices.ContainsFunc(visibleIn(path), isDeckFile) && !slices.Contains(folders, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

func visibleIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // What cannot be listed holds no deck.
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

var deckHeader = regexp.MustCompile(`(?im)^"?deck"?:`)

// isDeckFile does not parse, so that a broken deck is offered for repair.
func isDeckFile(path string) bool {
	if !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))) {
		return false
	}
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > deck.MaxFileBytes {
		return false
	}
	data, _ := os.ReadFile(path)
	text, _ := deck.DecodeText(data)
	return deckHeader.MatchString(text)
}

var notInAFolderName = regexp.MustCompile(`[^\pL\pN]+`)

// newDeckFolder makes an empty folder for a deck, named after it.
func (h *Home) newDeckFolder(name string) (string, error) {
	if err := os.MkdirAll(h.folder, 0o777); err != nil {
		return "", err
	}
	base := strings.Trim(notInAFolderName.ReplaceAllString(strings.ToLower(fmt.Sprintf("%.60s", name)), "-"), "-")
	base = filepath.Join(h.folder, cmp.Or(base, "my-deck"))
	path := base
	for n := 2; ; n++ {
		err := os.Mkdir(path, 0o777)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s-%d", base, n)
	}
}
