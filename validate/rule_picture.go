package validate

import (
	"fmt"
	"image"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/parallel"
	"github.com/antedeck/antedeck/internal/picture"
)

const (
	ruleDamagedFile   = "damaged-file"
	ruleCoarsePicture = "coarse-picture"
)

// leastDPI is the resolution under which a print looks blurred.
const leastDPI = 150

// quickPixels is how much decoding a command may spend before it starts: about a second's.
const quickPixels = 50_000_000

// pictureUse is a picture file, and the first place that names it.
type pictureUse struct {
	*deck.Asset
	size image.Point
	err  error
}

// picturesOf measures each picture once. The reader has reported those that have no digest.
func picturesOf(decks []*deck.Deck) (uses []pictureUse, pixels int) {
	seen := map[string]bool{"": true}
	for _, d := range decks {
		for asset := range d.Assets() {
			isFont := d.Look != nil && asset == d.Look.Font
			if !isFont && !seen[asset.Digest] {
				seen[asset.Digest] = true
				uses = append(uses, pictureUse{Asset: asset})
			}
		}
	}
	parallel.Each(len(uses), nil, func(_, i int) {
		uses[i].size, uses[i].err = picture.SizeOf(uses[i].Digest, uses[i].Bytes)
	})
	for _, use := range uses {
		pixels += use.size.X * use.size.Y
	}
	return uses, pixels
}

// checkPictures reads every header, and decodes the pictures if that is quick.
func checkPictures(found *findings, decks []*deck.Deck) {
	uses, pixels := picturesOf(decks)
	if pixels <= quickPixels {
		decodeAll(uses)
	}
	reportDamage(found, uses)
}

// checkManyPictures decodes what checkPictures had no time for.
func checkManyPictures(found *findings, decks []*deck.Deck) {
	uses, pixels := picturesOf(decks)
	if pixels > quickPixels {
		uses = slices.DeleteFunc(uses, func(use pictureUse) bool { return use.err != nil })
		decodeAll(uses)
		reportDamage(found, uses)
	}
}

func decodeAll(uses []pictureUse) {
	parallel.Each(len(uses), nil, func(_, i int) {
		if use := &uses[i]; use.err == nil {
			use.err = picture.VerifyOnce(use.Digest, use.Bytes)
		}
	})
}

func reportDamage(found *findings, uses []pictureUse) {
	for _, use := range uses {
		if use.err != nil {
			found.fail(use.Pos, ruleDamagedFile, fmt.Sprintf("`%s` %v", use.Path, use.err))
		}
	}
}

func checkFont(found *findings, d *deck.Deck, _ Options) {
	if d.Look == nil || d.Look.Font == nil || d.Look.Font.Digest == "" {
		return
	}
	sample := deck.Subject{Card: deck.Card{Language: d.Language, Look: &deck.Look{Font: d.Look.Font}}}
	for _, font := range pokerLayout().FitSubject(&sample).Unusable {
		found.fail(font.In.Pos, ruleDamagedFile, font.Problem)
	}
}

// The least pixels for leastDPI on a poker card and on its box. A logo is shown whole,
// so its longer side counts. A cover is cropped, so its shorter side does.
const (
	leastLogoPixels  = 200
	leastCoverPixels = 380
)

func checkCoarseLook(found *findings, d *deck.Deck, _ Options) {
	check := func(asset *deck.Asset, side string, measure func([]int) int, least int) {
		if asset == nil || asset.Digest == "" {
			return
		}
		size, err := picture.SizeOf(asset.Digest, asset.Bytes)
		if err == nil && measure([]int{size.X, size.Y}) < least {
			found.warn(noCard, asset.Pos, ruleCoarsePicture, fmt.Sprintf(
				"`%s` is only %d by %d pixels and will print blurred; use one with at least %d on its %s side",
				asset.Path, size.X, size.Y, least, side))
		}
	}
	if d.Look != nil {
		check(d.Look.Logo, "longer", slices.Max, leastLogoPixels)
		check(d.Look.Cover, "shorter", slices.Min, leastCoverPixels)
	}
}

func checkCoarseImage(found *findings, c card, dpi float64) {
	if dpi == 0 || dpi >= leastDPI {
		return
	}
	size, _ := picture.SizeOf(c.Image.Digest, c.Image.Bytes) // the layout has measured it
	found.warn(c.Card, c.Image.Pos, ruleCoarsePicture, fmt.Sprintf(
		"`%s` prints at %d dots an inch and will look blurred; use one at least %d pixels wide, or add `allow: [%s]`",
		c.Image.Path, int(dpi), int(float64(size.X)*leastDPI/dpi)+1, ruleCoarsePicture))
}
