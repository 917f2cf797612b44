package deck

import (
	"errors"
	"iter"
	"slices"
	"strings"
)

// MaxAssetBytes limits each picture and font.
const MaxAssetBytes = 32 << 20

// Look is how a deck's cards, box and pages are dressed. Every part is optional.
type Look struct {
	// Color and the values of Categories are in the form #8a1538.
	Color      string            `json:"color,omitempty"`
	Categories map[string]string `json:"categories,omitempty"`
	Logo       *Asset            `json:"logo,omitempty"`
	Cover      *Asset            `json:"cover,omitempty"`
	// Font is for titles and prompts.
	Font *Asset `json:"font,omitempty"`
}

// ColorOf gives a category's colour, or else the deck's, or else "". The Look may be nil.
func (l *Look) ColorOf(category string) string {
	if l == nil {
		return ""
	}
	for name, color := range l.Categories {
		if strings.EqualFold(name, category) {
			return color
		}
	}
	return l.Color
}

// Assets gives the logo, cover and font, as far as there are any. The Look may be nil.
func (l *Look) Assets() []*Asset {
	if l == nil {
		return nil
	}
	return slices.DeleteFunc([]*Asset{l.Logo, l.Cover, l.Font}, func(asset *Asset) bool { return asset == nil })
}

// Asset is a picture or font that a deck names. As text, it is its Path.
type Asset struct {
	// Path is from the deck's folder, with slashes.
	Path string
	Pos  Position
	// Digest is the SHA-256 of the content, in hexadecimal. Load sets it and
	// Source. Both are unset after Parse, and if the file could not be read.
	Digest string
	Source AssetSource
}

// AssetSource holds an asset's content until it is needed, since a deck's photos may not all fit in memory.
type AssetSource interface {
	Bytes() ([]byte, error)
}

// Bytes reads the content.
func (a *Asset) Bytes() ([]byte, error) {
	if a.Source == nil {
		return nil, errors.New(a.Path + " was not read with its deck")
	}
	return a.Source.Bytes()
}

// MarshalText gives the path.
func (a *Asset) MarshalText() ([]byte, error) {
	return []byte(a.Path), nil
}

// UnmarshalText takes the path.
func (a *Asset) UnmarshalText(text []byte) error {
	a.Path = string(text)
	return nil
}

// Assets yields the look's assets and then each card's image. A path may come more than once.
func (d *Deck) Assets() iter.Seq[*Asset] {
	return func(yield func(*Asset) bool) {
		for _, asset := range d.Look.Assets() {
			if !yield(asset) {
				return
			}
		}
		for card := range d.Cards() {
			if card.Image != nil && !yield(card.Image) {
				return
			}
		}
	}
}
