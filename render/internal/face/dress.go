package face

import (
	"fmt"
	"image"
	"math"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Dress is what a deck gives to all of its pieces. Every part is optional.
type Dress struct {
	Name, Language string
	Look           *deck.Look
}

// wardrobe keeps the fonts of the decks that were last laid out.
type wardrobe struct {
	plain *typeset.Fonts
	lock  sync.Mutex
	known *lru.Cache[fontsKey, func() (*typeset.Fonts, error)]
}

type fontsKey struct{ language, path, digest string }

func newWardrobe(plain *typeset.Fonts) *wardrobe {
	known, _ := lru.New[fontsKey, func() (*typeset.Fonts, error)](16) // the size is valid
	return &wardrobe{plain: plain, known: known}
}

// fonts gives fonts that can be used even if there is an error: they then lack the title font.
func (w *wardrobe) fonts(language string, title *deck.Asset) (*typeset.Fonts, error) {
	key := fontsKey{language: language}
	if title != nil {
		key.path, key.digest = title.Path, title.Digest
	}
	w.lock.Lock()
	load, known := w.known.Get(key)
	if !known {
		load = sync.OnceValues(func() (*typeset.Fonts, error) {
			file, err := readTitleFont(title)
			return w.plain.For(language, file), err
		})
		w.known.Add(key, load)
	}
	w.lock.Unlock()
	return load()
}

func readTitleFont(asset *deck.Asset) (*typeset.File, error) {
	if asset == nil {
		return nil, nil
	}
	data, err := asset.Bytes()
	if err != nil {
		return nil, err
	}
	return typeset.ParseTitleFont(asset.Path, data)
}

// Dressed gives the design for one deck. Its Fonts have the deck's title font as
// typeset.Display. If that cannot be read, there is both an error and a design without it.
func (d *Design) Dressed(dress Dress) (*Design, error) {
	var title *deck.Asset
	if dress.Look != nil {
		title = dress.Look.Font
	}
	dressed := *d
	fonts, err := d.wardrobe.fonts(dress.Language, title)
	dressed.Dress, dressed.Fonts = dress, fonts
	return &dressed, err
}

// Sketch gives a design that only measures pictures. Its cards show how they fit, and cannot be drawn.
func (d *Design) Sketch() *Design {
	sketch := *d
	sketch.isSketch = true
	return &sketch
}

// DeckScheme is for pieces that belong to no category. A deck with no colour gets the fallback's.
func (d *Design) DeckScheme(fallback Look) Scheme {
	if d.Look == nil {
		return fallback.Scheme("")
	}
	return fallback.Scheme(d.Look.Color)
}

// pictureDPI is the resolution that pictures are scaled down to.
const pictureDPI = 300

// Picture gives an asset's picture, scaled to fit a room of this size in points.
func Picture(asset *deck.Asset, width, height float64) (*picture.Picture, error) {
	pixels := func(points float64) int { return int(math.Ceil(points / canvas.Inch * pictureDPI)) }
	scaled, err := picture.Scaled(asset.Digest, asset.Bytes, image.Pt(pixels(width), pixels(height)))
	if err != nil {
		return nil, fmt.Errorf("%s %w", asset.Path, err)
	}
	return scaled, nil
}

// picture is Picture, but for a sketch has only the size.
func (d *Design) picture(asset *deck.Asset, width, height float64) (*picture.Picture, error) {
	if !d.isSketch {
		return Picture(asset, width, height)
	}
	size, err := picture.SizeOf(asset.Digest, asset.Bytes)
	if err != nil {
		return nil, fmt.Errorf("%s %w", asset.Path, err)
	}
	return &picture.Picture{Size: size}, nil
}
