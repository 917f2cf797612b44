package deck

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
)

// confinedFolder is a folder on disk whose links cannot lead out of it.
type confinedFolder string

func (c confinedFolder) Open(name string) (fs.File, error) {
	return os.OpenInRoot(string(c), name)
}

// Stat spares a caller opening a named pipe, which would wait for ever.
func (c confinedFolder) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(c))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	return root.Stat(name)
}

type assetFile struct {
	folder fs.FS
	name   string
}

func (a assetFile) Bytes() ([]byte, error) {
	info, err := fs.Stat(a.folder, a.name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > MaxAssetBytes:
		return nil, errAssetTooBig
	}
	return fs.ReadFile(a.folder, a.name)
}

var errAssetTooBig = fmt.Errorf("over the limit of %d MB", MaxAssetBytes>>20)

// findAssets gives their files to the assets that one deck file names. That file is in folder, at subfolder.
func (l *loader) findAssets(d *Deck, folder fs.FS, subfolder string) {
	digests := map[string]string{}
	for asset := range d.Assets() {
		name := path.Join(subfolder, asset.Path)
		if !fs.ValidPath(name) {
			l.errorAt(asset.Pos, ruleFile, outsideFolder(asset.Path))
			continue
		}
		file := assetFile{folder, name}
		if digests[name] == "" {
			data, err := file.Bytes()
			if err != nil {
				l.cannotReadAsset(asset, err)
				continue
			}
			sum := sha256.Sum256(data)
			digests[name] = hex.EncodeToString(sum[:])
		}
		asset.Path, asset.Digest, asset.Source = name, digests[name], file
	}
}

func (l *loader) cannotReadAsset(asset *Asset, err error) {
	if errors.Is(err, errAssetTooBig) {
		l.errorAt(asset.Pos, ruleLimit, fmt.Sprintf("%s is %v; save a smaller copy", code(asset.Path), err))
		return
	}
	l.errorAt(asset.Pos, ruleFile, fmt.Sprintf(
		"cannot read %s: %v; put the file inside the deck's folder, and give its path from this file",
		code(asset.Path), withoutPath(err)))
}

// checkAssetPaths finds two files of one name, which a deck read from several folders could have.
func (l *loader) checkAssetPaths(d *Deck) {
	first := map[string]*Asset{}
	for asset := range d.Assets() {
		earlier := first[asset.Path]
		switch {
		case asset.Digest == "":
		case earlier == nil:
			first[asset.Path] = asset
		case earlier.Digest != asset.Digest:
			l.errorAt(asset.Pos, ruleFile, fmt.Sprintf(
				"%s names another file as %s; rename one of the two", earlier.Pos.File, code(asset.Path)))
		}
	}
}
