package typeset

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/language"
)

// maxFontBytes leaves room for the largest collections of CJK fonts.
const maxFontBytes = 256 << 20

// The weights that a variable font is set at.
const (
	textWeight  = 400
	titleWeight = 700
)

// File is a user's font file, which may be a collection of faces. It is safe for concurrent use.
type File struct {
	// families are the faces' names, as words.
	families [][]string
	faces    []func() (*Font, error)
}

func readFile(path string) (*File, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no font file %s; give the path of a .ttf, .otf or .ttc file", path)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a font file; give the path of a .ttf, .otf or .ttc file", path)
	case info.Size() > maxFontBytes:
		return nil, fmt.Errorf("the font %s is over the limit of %d MB; use a smaller one", path, maxFontBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parseFile(path, data, textWeight)
}

// ParseTitleFont reads a font for titles: kerned, and bold if it is variable. The path is for errors.
func ParseTitleFont(path string, data []byte) (*File, error) {
	return parseFile(path, data, titleWeight)
}

func parseFile(path string, data []byte, weight float32) (*File, error) {
	file := new(File)
	if err := file.parse(data, weight); err != nil {
		return nil, fmt.Errorf("cannot read %s as a font (%w); give a whole .ttf, .otf or .ttc file", path, err)
	}
	return file, nil
}

// survive is deferred, to make an error of the panic that a damaged font can cause in its parser.
func survive(err *error) {
	if recover() != nil {
		*err = errors.New("it is damaged")
	}
}

func (f *File) parse(data []byte, weight float32) (err error) {
	defer survive(&err)
	if bytes.HasPrefix(data, []byte("wOF")) {
		return errors.New("it is a web font")
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if !holdsItsTables(data) {
		return errors.New("it is cut short or damaged")
	}
	sum := crc32.ChecksumIEEE(data)
	for index, loader := range loaders {
		description, _ := font.Describe(loader, nil)
		f.families = append(f.families, strings.Fields(description.Family))
		f.faces = append(f.faces, sync.OnceValues(func() (parsed *Font, err error) {
			defer survive(&err)
			id := crc32.ChecksumIEEE(fmt.Append(nil, sum, index, weight))
			parsed, err = parseFace(id, loader, weight)
			if err == nil && weight == titleWeight {
				parsed.pairs = kerningOf(data, index)
			}
			return parsed, err
		}))
	}
	_, err = f.faces[0]()
	return err
}

// holdsItsTables checks each face's directory, whose lengths the parser would allocate unchecked.
func holdsItsTables(data []byte) bool {
	const headBytes, recordBytes = 12, 16
	number := func(at int64) int64 { return int64(binary.BigEndian.Uint32(data[at:])) }
	starts := []int64{0}
	if bytes.HasPrefix(data, []byte("ttcf")) {
		starts = nil
		for face := range number(8) {
			starts = append(starts, number(headBytes+4*face))
		}
	}
	for _, start := range starts {
		for table := range int64(binary.BigEndian.Uint16(data[start+4:])) {
			record := start + headBytes + recordBytes*table
			if number(record+8)+number(record+12) > int64(len(data)) {
				return false
			}
		}
	}
	return true
}

func parseFace(id uint32, loader *opentype.Loader, weight float32) (*Font, error) {
	whole, err := font.NewFont(loader)
	if err != nil {
		return nil, err
	}
	face := font.NewFace(whole)
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: weight}})
	table, _ := loader.RawTable(opentype.MustNewTag("name"))
	names, _, _ := tables.ParseName(table) // a font without a name still prints
	return &Font{ID: id, name: names.Name(tables.NameID(sfnt.NameIDPostScript)), glyphs: faceReader{face}}, nil
}

// kerningOf is nil for a font that sfnt cannot read, which is then not kerned.
func kerningOf(data []byte, index int) *sfnt.Font {
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil
	}
	pairs, _ := collection.Font(index)
	return pairs
}

// letterforms gives, by script, the words in a face's name that say whose letterforms it has. The best comes first.
var letterforms = map[string][]string{
	"Jpan":    {"JP", "J"},
	"Kore":    {"KR", "K"},
	"Hans":    {"SC", "CN", "GB"},
	"Hant":    {"TC", "TW", "HK", "HC"},
	"Hant-HK": {"HK", "HC", "TC", "TW"},
}

// letterformsOf gives a key of letterforms, or "" for a language that has no such choice.
func letterformsOf(tag string) string {
	parsed := language.Make(tag)
	script, _ := parsed.Script()
	region, _ := parsed.Region()
	for _, key := range []string{script.String() + "-" + region.String(), script.String()} {
		if letterforms[key] != nil {
			return key
		}
	}
	return ""
}

// face gives the face with these letterforms, or else the first.
func (f *File) face(forms string) *Font {
	for _, word := range letterforms[forms] {
		index := slices.IndexFunc(f.families, func(family []string) bool { return slices.Contains(family, word) })
		if index < 0 {
			continue
		}
		// A damaged face gives way to the first.
		if found, err := f.faces[index](); err == nil {
			return found
		}
	}
	first, _ := f.faces[0]() // parse has tried it
	return first
}

// faceReader reads what sfnt cannot: variable fonts, and collections with tables at odd offsets.
type faceReader struct{ face *font.Face }

func (f faceReader) scaled(length float32) fixed.Int26_6 {
	return fixed.Int26_6(math.Round(float64(length) * OutlineEm / float64(f.face.Upem())))
}

func (f faceReader) lookup(r rune) (id sfnt.GlyphIndex, advance fixed.Int26_6) {
	defer func() { _ = recover() }()
	glyph, _ := f.face.NominalGlyph(r)
	return sfnt.GlyphIndex(glyph), f.scaled(f.face.HorizontalAdvance(glyph))
}

var segmentOps = [...]sfnt.SegmentOp{
	opentype.SegmentOpMoveTo: sfnt.SegmentOpMoveTo, opentype.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	opentype.SegmentOpQuadTo: sfnt.SegmentOpQuadTo, opentype.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}

func (f faceReader) outline(id sfnt.GlyphIndex) sfnt.Segments {
	defer func() { _ = recover() }()
	glyph, _ := f.face.GlyphDataOutline(font.GID(id))
	outline := make(sfnt.Segments, len(glyph.Segments))
	for i, segment := range glyph.Segments {
		outline[i].Op = segmentOps[segment.Op]
		for n, point := range segment.ArgsSlice() {
			outline[i].Args[n] = fixed.Point26_6{X: f.scaled(point.X), Y: -f.scaled(point.Y)}
		}
	}
	if !outline.Bounds().In(fixed.Rectangle26_6{Min: farthest.Mul(-64), Max: farthest}) {
		return nil
	}
	return outline
}

// farthest bounds a sound glyph.
var farthest = fixed.Point26_6{X: 8 * emSize, Y: 8 * emSize}
