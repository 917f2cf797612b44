package pdf

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Each test here pins something that this package assumes of gofpdf.

const sampleText = "(Łódź) ABC"

// sample has three pages, in a TrueType and an OpenType font.
func sample(t *testing.T) (Document, []subset, *objects) {
	t.Helper()
	fonts, err := typeset.Load(nil)
	require.NoError(t, err)
	var drawing canvas.Drawing
	drawing.Write(canvas.Pen{Fonts: fonts, Style: typeset.Body, Size: 10}, 20, 20, sampleText)
	drawing.Write(canvas.Pen{Fonts: fonts, Style: typeset.Display, Size: 10}, 20, 40, sampleText)
	doc := Document{
		Title: "Sample \xff🎲",
		Trim:  canvas.Rect{X: 10, Y: 10, W: 180, H: 280},
		Pages: []canvas.Page{{W: 200, H: 300}, {W: 400, H: 300}, {W: 200, H: 300}},
	}
	doc.Pages[0].Add(drawing, 0, 0)
	used := usedFonts(doc.Pages)
	require.Len(t, used, 2)
	file, err := skeleton(doc, used)
	require.NoError(t, err)
	return doc, used, file
}

// follow gives the object that text refers to under key.
func follow(t *testing.T, file *objects, text []byte, key string) []byte {
	t.Helper()
	found := regexp.MustCompile(key + ` \[?(\d+) 0 R`).FindSubmatch(text)
	require.NotNil(t, found, "no %s in %.200q", key, text)
	number, err := strconv.Atoi(string(found[1]))
	require.NoError(t, err)
	return file.all[number].text
}

func inflate(t *testing.T, text []byte) []byte {
	t.Helper()
	_, stream, _ := bytes.Cut(text, []byte("stream\n"))
	reader, err := zlib.NewReader(bytes.NewReader(stream))
	require.NoError(t, err)
	data, err := io.ReadAll(reader)
	require.NoError(t, err)
	return data
}

func TestEachPageIsFollowedByItsContentAndAllShareTheResources(t *testing.T) {
	doc, _, file := sample(t)
	for n := range doc.Pages {
		page := string(file.all[pageObject(n)].text)
		assert.Contains(t, page, fmt.Sprintf("/Parent %d 0 R", pageTreeObject))
		assert.Contains(t, page, fmt.Sprintf("/Resources %d 0 R", resourcesObject))
		assert.Contains(t, page, fmt.Sprintf("/Contents %d 0 R", contentObject(n)))
	}
	assert.Contains(t, string(file.all[pageTreeObject].text), "/Kids [3 0 R 5 0 R 7 0 R ]")
}

func TestPagesKeepTheirSizesAndTheTrimBox(t *testing.T) {
	doc, _, file := sample(t)
	assert.Contains(t, string(file.all[pageTreeObject].text), "/MediaBox [0 0 200.00 300.00]")
	assert.Contains(t, string(file.all[pageObject(1)].text), "/MediaBox [0 0 400.00 300.00]")
	for n := range doc.Pages {
		assert.Contains(t, string(file.all[pageObject(n)].text), "/TrimBox [10.00 10.00 190.00 290.00]")
	}
}

func TestTheInformationAndTheCatalogComeLast(t *testing.T) {
	_, _, file := sample(t)
	assert.Contains(t, string(file.all[file.info].text), "/CreationDate (D:20000101000000)")
	assert.Contains(t, string(file.all[file.info].text), "\x00l\x00e\x00 )", "the title loses what gofpdf cannot take")
	assert.Contains(t, string(file.all[file.catalog].text), "/Type /Catalog")
}

func TestObjectsAreCutCleanlyFromTheFile(t *testing.T) {
	_, _, file := sample(t)
	for i, object := range file.all[1:] {
		assert.True(t, bytes.HasPrefix(object.text, []byte("<<")), "object %d", i+1)
		assert.NotContains(t, string(object.text), "endobj", "object %d", i+1)
	}
	_, err := readObjects([]byte("%PDF-1.5\nno table of offsets\n"))
	assert.ErrorIs(t, err, errSkeleton)
}

func TestAFontIsNamedOnlyInThreeDictionariesAfterThePages(t *testing.T) {
	doc, fonts, file := sample(t)
	file.nameFonts(fonts, firstFontObject(len(doc.Pages)))
	for _, used := range fonts {
		named := 0
		for _, object := range file.all {
			assert.NotContains(t, string(object.text), family(used.index))
			named += bytes.Count(object.text, []byte(used.name()))
		}
		assert.Equal(t, 3, named, "the font, its descendant and its descriptor")
	}
}

// This also reads back, with another parser, every table that trueType builds.
func TestACharactersCodeIsItsNumberAndLeadsToItsGlyph(t *testing.T) {
	doc, fonts, file := sample(t)
	names := file.nameFonts(fonts, firstFontObject(len(doc.Pages)))
	for _, used := range fonts {
		top := follow(t, file, names, fmt.Sprint("/F", used.ID))
		assert.Contains(t, string(top), "/Encoding /Identity-H")
		assert.Contains(t, string(follow(t, file, top, "/ToUnicode")), "<0000> <FFFF> <0000>")
		descendant := follow(t, file, top, "/DescendantFonts")
		glyphOfCode := inflate(t, follow(t, file, descendant, "/CIDToGIDMap"))
		descriptor := follow(t, file, descendant, "/FontDescriptor")
		embedded, err := sfnt.Parse(inflate(t, follow(t, file, descriptor, "/FontFile2")))
		require.NoError(t, err)

		for _, r := range sampleText {
			id := sfnt.GlyphIndex(binary.BigEndian.Uint16(glyphOfCode[2*r:]))
			sourceID, wantAdvance := used.Lookup(r)
			advance, err := embedded.GlyphAdvance(nil, id, typeset.Em, font.HintingNone)
			require.NoError(t, err)
			assert.EqualValues(t, wantAdvance, advance, "%c", r)

			outline, err := embedded.LoadGlyph(nil, id, typeset.OutlineEm, nil)
			require.NoError(t, err)
			want, got := used.Outline(sourceID).Bounds(), outline.Bounds()
			assert.InDeltaSlice(t,
				[]int{int(want.Min.X), int(want.Min.Y), int(want.Max.X), int(want.Max.Y)},
				[]int{int(got.Min.X), int(got.Min.Y), int(got.Max.X), int(got.Max.Y)},
				typeset.OutlineEm/100, "%c", r)
		}
	}
}

func TestEqualDocumentsGiveEqualSkeletons(t *testing.T) {
	_, _, first := sample(t)
	for range 5 {
		_, _, again := sample(t)
		assert.Equal(t, first, again)
	}
}
