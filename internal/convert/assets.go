package convert

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/safefile"
)

// AssetPaths names the pictures and the font that a deck needs beside its file.
func AssetPaths(d *deck.Deck) []string {
	var paths []string
	for asset := range d.Assets() {
		paths = append(paths, asset.Path)
	}
	return unique(paths)
}

// writeAssets puts a deck's files in a folder. Unless forced, it writes none if one would replace another file.
func writeAssets(folder string, d *deck.Deck, force bool) error {
	missing := map[string]*deck.Asset{}
	for asset := range d.Assets() {
		if asset.Source == nil {
			continue
		}
		content, err := asset.Bytes()
		if err != nil {
			return err
		}
		path := filepath.Join(folder, filepath.FromSlash(asset.Path))
		old, _ := folderFile{folder, asset.Path}.Bytes()
		switch {
		case !filepath.IsLocal(asset.Path):
			return fmt.Errorf("%q is no path inside the deck's folder", asset.Path)
		case bytes.Equal(old, content):
		case hasContent(path) && !force:
			return fmt.Errorf("%s exists and is not the deck's %s, so nothing was written; "+
				"choose another folder, or say --force to replace it", path, asset.Path)
		default:
			missing[path] = asset
		}
	}
	for path, asset := range missing {
		// A deck's photos may not all fit in memory, so each is read again.
		content, err := asset.Bytes()
		if err := cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o777)); err != nil {
			return err
		}
		if err := safefile.WriteBytes(path, anyFile, content); err != nil {
			return err
		}
	}
	return nil
}

// folderFile is a file inside a folder, which no link leads out of.
type folderFile struct{ folder, name string }

func (f folderFile) Bytes() ([]byte, error) {
	root, err := os.OpenRoot(f.folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	info, err := fs.Stat(root.FS(), f.name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > deck.MaxAssetBytes {
		return nil, fmt.Errorf("cannot read %s", f.name)
	}
	return fs.ReadFile(root.FS(), f.name)
}

// copyAssets brings the files that an export has beside it to the deck that is made of it.
func (r *Result) copyAssets(out Output, folder string) error {
	for asset := range r.Deck.Assets() {
		beside, there := folderFile{filepath.Dir(out.Source), asset.Path}, folderFile{folder, asset.Path}
		if _, err := beside.Bytes(); err == nil {
			asset.Source = beside
		} else if _, err := there.Bytes(); err != nil {
			r.Notes = append(r.Notes, fmt.Sprintf("The deck needs %s; put it beside the deck's file.", asset.Path))
		}
	}
	return writeAssets(folder, r.Deck, out.Force)
}
