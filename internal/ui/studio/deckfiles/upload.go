package deckfiles

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strings"

	"golang.org/x/image/font/sfnt"

	"github.com/antedeck/antedeck/internal/picture"
)

const artFolder = "art"

var (
	pictureEndings = map[string]string{"image/png": ".png", "image/jpeg": ".jpg"}
	fontEndings    = map[string]string{"font/ttf": ".ttf", "font/otf": ".otf", "font/collection": ".ttc"}
)

// AddPicture keeps a PNG or JPEG in the deck's folder, and gives its path from there.
func (d *Deck) AddPicture(name string, data []byte) (string, error) {
	ending := pictureEndings[http.DetectContentType(data)]
	if ending == "" {
		return "", fmt.Errorf("%s is not a PNG or JPEG picture; save it as one of those", name)
	}
	if err := picture.Verify(func() ([]byte, error) { return data, nil }); err != nil {
		return "", fmt.Errorf("%s %w", name, err)
	}
	return d.keep(name, ending, data)
}

// AddFont is AddPicture for a font.
func (d *Deck) AddFont(name string, data []byte) (string, error) {
	ending := fontEndings[http.DetectContentType(data)]
	fonts, err := sfnt.ParseCollection(data)
	if err == nil {
		_, err = fonts.Font(0)
	}
	if ending == "" || err != nil {
		return "", fmt.Errorf("%s is not a TrueType or OpenType font; choose a .ttf or .otf file", name)
	}
	return d.keep(name, ending, data)
}

// keep replaces no file. Of the name that was given, only letters and digits are used.
func (d *Deck) keep(name, ending string, data []byte) (string, error) {
	root, err := os.OpenRoot(d.folder)
	if err != nil {
		return "", err
	}
	defer func() { _ = root.Close() }()
	if err := root.MkdirAll(artFolder, 0o777); err != nil {
		return "", err
	}
	stem := artFolder + "/" + cmp.Or(idFrom(strings.TrimSuffix(name, path.Ext(name))), "file")
	for n, kept := 2, stem+ending; ; n, kept = n+1, fmt.Sprintf("%s-%d%s", stem, n, ending) {
		err := createIn(root, kept, data)
		if !errors.Is(err, fs.ErrExist) {
			return kept, err
		}
		if old, err := root.ReadFile(kept); err == nil && bytes.Equal(old, data) {
			return kept, nil
		}
	}
}

func createIn(root *os.Root, name string, data []byte) error {
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		_ = root.Remove(name) // the first error says more
	}
	return err
}
