package typeset

import (
	_ "embed" // the built-in fonts
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var (
	//go:embed fonts/RobotoCondensed-Regular.ttf
	bodyFile []byte
	//go:embed fonts/RobotoCondensed-Bold.ttf
	boldFile []byte
	//go:embed fonts/RobotoSlab-Bold.otf
	displayFile []byte
	//go:embed fonts/DejaVuSans-Symbols.ttf
	symbolsFile []byte
)

// builtIn gives each style's font, and then that of the symbols.
var builtIn = sync.OnceValues(func() ([]*Font, error) {
	var fonts []*Font
	for id, data := range [][]byte{bodyFile, boldFile, displayFile, symbolsFile} {
		file, err := sfnt.Parse(data)
		if err != nil {
			return nil, err
		}
		name, _ := file.Name(nil, sfnt.NameIDPostScript) // a font without a name still prints
		parsed := &Font{ID: uint32(id), name: name, glyphs: &lazyReader{file: file}}
		if Style(id) == Display {
			parsed.pairs = file
		}
		fonts = append(fonts, parsed)
	}
	return fonts, nil
})

// lazyReader parses nothing until it is asked for, which keeps a small job quick.
type lazyReader struct {
	file   *sfnt.Font
	buffer sfnt.Buffer
}

func (l *lazyReader) lookup(r rune) (sfnt.GlyphIndex, fixed.Int26_6) {
	id, _ := l.file.GlyphIndex(&l.buffer, r)
	advance, _ := l.file.GlyphAdvance(&l.buffer, id, emSize, font.HintingNone)
	return id, advance
}

func (l *lazyReader) outline(id sfnt.GlyphIndex) sfnt.Segments {
	outline, _ := l.file.LoadGlyph(&l.buffer, id, emSize, nil)
	return slices.Clone(outline)
}
