package face

import (
	"fmt"
	"image"
	"math"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

// Dress is what a deck gives to all of its pieces. Every part is optional.
type Dress struct {
	Name, Language string
	Look           *deck.Look
}

// Dressed gives the design for one deck. Its Fonts have the deck's title font as typeset.Display.
func (d *Design) Dressed(dress Dress) (*Design, error) {
	dressed := *d
	dressed.Dress = dress
	return &dressed, nil
}

// DeckScheme is for pieces that belong to no category. A deck with no colour gets the fallback's.
func (d *Design) DeckScheme(fallback Look) Scheme {
	if d.Look == nil {
		return fallback.Scheme("")
	}
	return fallback.Scheme(d.Look.Color)
}

// PictureDPI is the resolution that pictures are scaled down to.
const PictureDPI = 300

// Picture gives an asset's picture, scaled to fit a room of this size in points.
func Picture(asset *deck.Asset, width, height float64) (*picture.Picture, error) {
	pixels := func(points float64) int { return int(math.Ceil(points / canvas.Inch * PictureDPI)) }
	scaled, err := picture.Scaled(asset.Digest, asset.Bytes, image.Pt(pixels(width), pixels(height)))
	if err != nil {
		return nil, fmt.Errorf("%s %w", asset.Path, err)
	}
	return scaled, nil
}
