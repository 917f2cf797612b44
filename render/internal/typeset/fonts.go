// Package typeset measures text and breaks it into lines. Every output takes
// its glyphs and advances from here, so what was measured is what is drawn.
package typeset

import (
	"fmt"
	"iter"
	"slices"
	"sync/atomic"
	"unicode"

	"golang.org/x/image/font/sfnt"
)

// Style is one of the three voices of a card.
type Style uint8

// Body and Bold are narrow, for lists. Display is a kerned slab serif, or a deck's title font.
const (
	Body Style = iota
	Bold
	Display
	styles
)

const (
	maxExtraFonts = 16
	// lastRune is the last character that gofpdf can embed.
	lastRune = 0xFFFF
)

// Glyph is how one character is drawn.
type Glyph struct {
	// ID is 0, the font's empty box, for a character that no font has.
	ID      sfnt.GlyphIndex
	Advance int16
	// Font indexes Fonts.All.
	Font   uint8
	kerned bool
}

// Fonts finds a glyph for each character: in the style's own font, else in the first
// of the user's fonts that has it, else among the symbols. It is safe for concurrent use.
type Fonts struct {
	All []*Font

	files []*File
	// order lists, for each style, the indexes in All to try.
	order [styles][]uint8
	// blocks caches glyphs 256 characters at a time.
	blocks [styles][(lastRune + 1) / 256]atomic.Pointer[[256]Glyph]
}

// Load gives the built-in fonts, backed by the font files at paths.
func Load(paths []string) (*Fonts, error) {
	if len(paths) > maxExtraFonts {
		return nil, fmt.Errorf("%d fonts were given; the limit is %d", len(paths), maxExtraFonts)
	}
	own, err := builtIn()
	if err != nil {
		return nil, err
	}
	files := make([]*File, len(paths))
	for i, path := range paths {
		if files[i], err = readFile(path); err != nil {
			return nil, err
		}
	}
	return newFonts(own, files, "", nil), nil
}

// For gives the fonts for a language, with a title font if that is not nil.
func (f *Fonts) For(language string, title *File) *Fonts {
	if title == nil && len(f.files) == 0 {
		return f
	}
	return newFonts(f.All[:symbols+1], f.files, letterformsOf(language), title)
}

// symbols is the index in Fonts.All of the last built-in font.
const symbols = uint8(styles)

func newFonts(own []*Font, files []*File, forms string, title *File) *Fonts {
	f := &Fonts{All: slices.Clone(own), files: files}
	add := func(file *File) uint8 {
		f.All = append(f.All, file.face(forms))
		return uint8(len(f.All) - 1)
	}
	f.order = [styles][]uint8{{uint8(Body)}, {uint8(Bold)}, {uint8(Display), uint8(Bold)}}
	var fallbacks []uint8
	for _, file := range files {
		fallbacks = append(fallbacks, add(file))
	}
	fallbacks = append(fallbacks, symbols)
	if title != nil {
		// It comes last for narrow type, in which a prompt is repeated over its answers.
		index := add(title)
		f.order[Display], fallbacks = slices.Insert(f.order[Display], 0, index), append(fallbacks, index)
	}
	for style := range f.order {
		f.order[style] = append(f.order[style], fallbacks...)
	}
	return f
}

// Glyph gives the glyph for r.
func (f *Fonts) Glyph(style Style, r rune) Glyph {
	r = min(r, lastRune) // a noncharacter, which no font has
	return f.block(style, r)[r&0xFF]
}

func (f *Fonts) block(style Style, r rune) *[256]Glyph {
	if block := f.blocks[style][r>>8].Load(); block != nil {
		return block
	}
	return f.loadBlock(style, r&^0xFF)
}

func (f *Fonts) loadBlock(style Style, first rune) *[256]Glyph {
	var block [256]Glyph
	for i := range block {
		block[i] = f.find(style, first+rune(i))
	}
	f.blocks[style][first>>8].Store(&block)
	return &block
}

func (f *Fonts) find(style Style, r rune) Glyph {
	for _, index := range f.order[style] {
		font := f.All[index]
		id, advance := font.Lookup(r)
		if id == 0 || r == lastRune {
			continue
		}
		// A user's font may have a glyph that is damaged, or only a picture.
		if index <= symbols || unicode.IsSpace(r) || len(font.Outline(id)) > 0 {
			return Glyph{id, int16(advance), index, style == Display && font.pairs != nil && r != ' '}
		}
	}
	narrow := min(style, Bold)
	_, advance := f.All[narrow].Lookup(lastRune)
	return Glyph{Advance: int16(advance), Font: uint8(narrow)}
}

// Placed is a glyph in a line.
type Placed struct {
	Glyph
	Rune rune
	// Kern moves the glyph to the right of where the one before it ended.
	Kern int
}

// Glyphs yields the glyphs of a line. Only Display is kerned, and never
// across a space, so the widths of words add up to the width of a line.
func (f *Fonts) Glyphs(style Style, text string) iter.Seq[Placed] {
	return func(yield func(Placed) bool) {
		var before Glyph
		for _, r := range text {
			next := Placed{Glyph: f.Glyph(style, r), Rune: r}
			if next.kerned && before.kerned && next.Font == before.Font {
				next.Kern = f.All[next.Font].kern(before.ID, next.ID)
			}
			if !yield(next) {
				return
			}
			before = next.Glyph
		}
	}
}

// Width is the width of a line in ems.
func (f *Fonts) Width(style Style, text string) float64 {
	total := 0
	if style == Display {
		for glyph := range f.Glyphs(style, text) {
			total += glyph.Kern + int(glyph.Advance)
		}
		return float64(total) / Em
	}
	latin := f.block(style, 0)
	for _, r := range text {
		if r < rune(len(latin)) {
			total += int(latin[r].Advance)
		} else {
			total += int(f.Glyph(style, r).Advance)
		}
	}
	return float64(total) / Em
}
