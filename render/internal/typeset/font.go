package typeset

import (
	"math"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Em is the size of the em square in which advances and kerns are given.
const Em = 1000

// OutlineEm is the size of the em square in which outlines are given. It is
// small enough for sfnt's 32-bit scaling never to overflow.
const OutlineEm = 4000

const emSize = fixed.Int26_6(OutlineEm)

// Font is one face of a font file. It is safe for concurrent use.
type Font struct {
	// ID tells the font from others, and is the same in every run.
	ID uint32

	name string
	// pairs is nil for a font that is not kerned.
	pairs *sfnt.Font
	// kerns holds the last pair that fell to each slot: its two glyphs, a bit that marks it as set, and its kern.
	kerns [1 << kernSlotBits]atomic.Uint64

	lock   sync.Mutex
	glyphs glyphReader
}

// glyphReader reads a font file, one call at a time. What is missing or damaged comes back as zero.
type glyphReader interface {
	// lookup gives the advance in an em of OutlineEm.
	lookup(r rune) (id sfnt.GlyphIndex, advance fixed.Int26_6)
	outline(id sfnt.GlyphIndex) sfnt.Segments
}

// Name is the font's PostScript name, cut down to letters, digits and hyphens.
func (f *Font) Name() string {
	return strings.Map(func(r rune) rune {
		if r == '-' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, f.name[:min(len(f.name), 60)])
}

// Outline is the glyph's shape with y downwards.
// It is empty for a space, and for a glyph that is damaged or a picture.
func (f *Font) Outline(id sfnt.GlyphIndex) sfnt.Segments {
	f.lock.Lock()
	defer f.lock.Unlock()
	return f.glyphs.outline(id)
}

// Lookup gives the glyph for r and its advance. The glyph is 0 if there is none.
func (f *Font) Lookup(r rune) (sfnt.GlyphIndex, int) {
	f.lock.Lock()
	defer f.lock.Unlock()
	id, advance := f.glyphs.lookup(r)
	if advance < 0 || advance > 8*emSize {
		return 0, 0
	}
	return id, thousandths(advance)
}

const kernSlotBits = 13

func (f *Font) kern(left, right sfnt.GlyphIndex) int {
	const scatter, isSet = 0x9E3779B1, 1 << 16
	pair := uint32(left)<<16 | uint32(right)
	slot, key := &f.kerns[pair*scatter>>(32-kernSlotBits)], uint64(pair)<<32|isSet
	known := slot.Load()
	if known&^math.MaxUint16 != key {
		amount, _ := f.pairs.Kern(nil, left, right, emSize, font.HintingNone) // 0 for a pair without one
		known = key | uint64(uint16(thousandths(amount)))
		slot.Store(known)
	}
	return int(int16(known))
}

func thousandths(length fixed.Int26_6) int {
	return int(math.Round(float64(length) * Em / OutlineEm))
}
