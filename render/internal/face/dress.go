package face

import (
	"fmt"
	"image"
	"math"
	"sync"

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

type fontsKey struct{ language, path, digest string }

// Dressed gives the design for one deck. Its Fonts have the deck's title font as
// typeset.Display. If that cannot be read, there is both an error and a design without it.
func (d *Design) Dressed(dress Dress) (*Design, error) {
	var title *deck.Asset
	key := fontsKey{language: dress.Language}
	if dress.Look != nil && dress.Look.Font != nil {
		title = dress.Look.Font
		key.path, key.digest = title.Path, title.Digest
	}
	load := sync.OnceValues(func() (*typeset.Fonts, error) {
		file, err := readTitleFont(title)
		return d.plainFonts.For(dress.Language, file), err
	})
	if earlier, known, _ := d.deckFonts.PeekOrAdd(key, load); known {
		load = earlier
	}
	dressed := *d
	fonts, err := load()
	dressed.Dress, dressed.Fonts = dress, fonts
	return &dressed, err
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

// picture gives an asset's picture, scaled to fit a room of this size in points. A sketch's has only its size.
func (d *Design) picture(asset *deck.Asset, width, height float64) (p *picture.Picture, err error) {
	pixels := func(points float64) int { return int(math.Ceil(points / canvas.Inch * pictureDPI)) }
	if d.isSketch {
		p = new(picture.Picture)
		p.Size, err = picture.SizeOf(asset.Digest, asset.Bytes)
	} else {
		p, err = picture.Scaled(asset.Digest, asset.Bytes, image.Pt(pixels(width), pixels(height)))
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", asset.Path, err)
	}
	return p, nil
}
