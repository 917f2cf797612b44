package studio

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/ui/studio/deckfiles"
)

const watchInterval = 100 * time.Millisecond

// stamps has the state of each of a deck's files.
type stamps map[string]fs.FileInfo

// Watch reloads the deck after each save to path, a file or a folder, until
// ctx ends, and tells reloaded what the deck then holds.
//
// It looks at the files by name, not through the system's notifications. Those
// lose a file that is saved by renaming, a folder that is swapped by git, and
// everything on a network drive.
func (p *Preview) Watch(ctx context.Context, path string, reloaded func(summary string)) {
	// With nothing loaded, the first look reloads, for a save since New.
	var loaded, previous stamps
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		// A file is read once it has stood still, so that half a save is not shown as broken.
		now := stampsOf(path, p.latest().read)
		if previous != nil && now.equal(previous) && (loaded == nil || !now.equal(loaded)) {
			p.reload()
			loaded = now
			reloaded(p.latest().Summary)
		}
		previous = now
	}
}

func (s stamps) equal(other stamps) bool {
	return maps.EqualFunc(s, other, func(a, b fs.FileInfo) bool {
		return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode()
	})
}

// stampsOf covers the deck's files and the pictures that they name. It leaves out what cannot be read.
func stampsOf(path string, decks []*deck.Deck) stamps {
	names := deckfiles.Names(path)
	folder := deckfiles.FolderOf(path)
	for _, d := range decks {
		for asset := range d.Assets() {
			names = append(names, filepath.Join(folder, filepath.FromSlash(asset.Path)))
		}
	}
	found := stamps{}
	for _, name := range names {
		if info, err := os.Stat(name); err == nil {
			found[name] = info
		}
	}
	return found
}
