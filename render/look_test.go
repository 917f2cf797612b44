package render_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/testtool"
	"github.com/antedeck/antedeck/render"
)

type heldBytes []byte

func (h heldBytes) Bytes() ([]byte, error) { return h, nil }

func assetOf(path string, data []byte) *deck.Asset {
	return &deck.Asset{Path: path, Digest: fmt.Sprintf("%x", sha256.Sum256(data)), Source: heldBytes(data)}
}

// flat is a picture of one colour. As a PNG, its left half is clear.
func flat(t *testing.T, path string, w, h int, fill color.Color) *deck.Asset {
	t.Helper()
	pixels, file := image.NewNRGBA(image.Rect(0, 0, w, h)), new(bytes.Buffer)
	draw.Draw(pixels, pixels.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	if strings.HasSuffix(path, ".jpg") {
		require.NoError(t, jpeg.Encode(file, pixels, nil))
	} else {
		draw.Draw(pixels, image.Rect(0, 0, w/2, h), image.Transparent, image.Point{}, draw.Src)
		require.NoError(t, png.Encode(file, pixels))
	}
	return assetOf(path, file.Bytes())
}

var lime = color.RGBA{G: 255, A: 255}

func limePixels(picture image.Image) (count int) {
	for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
		r, g, b, _ := picture.At(i%picture.Bounds().Dx(), i/picture.Bounds().Dx()).RGBA()
		if g > 0xE000 && r+b < 0x3000 {
			count++
		}
	}
	return count
}

func TestAnImageIsOnlyOnThePromptsSideInPDFAndPNG(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"a.jpg", "a.png"} {
		s := tools()
		s.Image = flat(t, path, 900, 600, lime)
		pack, cards := newPack(t, render.Options{AnswerCards: true}, deckOf(s))
		for face, page := range picturesOf(t, savePDF(t, pack.WritePages), 4, 72) {
			var file bytes.Buffer
			require.NoError(t, cards[0].WritePNG(&file, face, 72))
			assert.Equal(t, face == 0, limePixels(page) > 0, "face %d", face)
			assert.InDelta(t, limePixels(page), limePixels(decode(t, file.Bytes())), 400, "face %d of %s", face, path)
		}
	}
}

func TestPicturesAreScaledAndEmbeddedOnceInAFixedOrder(t *testing.T) {
	t.Parallel()
	d, look := deckOf(), &deck.Look{Logo: flat(t, "logo.png", 300, 300, lime)}
	for i := range 12 {
		s := tools()
		s.Look, s.Image = look, flat(t, "photo.jpg", 1200, 800, color.Gray{Y: uint8(i % 4 * 60)})
		d.Subjects = append(d.Subjects, s)
	}
	var files [3]bytes.Buffer
	for i := range files {
		pack, _ := newPack(t, render.Options{}, d)
		require.NoError(t, pack.WritePages(&files[i]))
		assert.Equal(t, files[0].Bytes(), files[i].Bytes())
	}
	assert.Equal(t, 4+2, bytes.Count(files[0].Bytes(), []byte("/Subtype/Image")), "the logo has a mask")
	assert.NotContains(t, files[0].String(), "/Width 1200")
}

func TestFilesThatCannotBeUsedAreNamed(t *testing.T) {
	s := tools()
	s.Image = assetOf("jar.jpg", []byte("\xFF\xD8\xFF"))
	s.Look = &deck.Look{Logo: &deck.Asset{Path: "gone.png"}, Font: assetOf("fancy.ttf", []byte("no font"))}
	layout := newLayout(t, render.Options{})
	for _, fit := range []render.Fit{layout.FitSubject(&s), layout.Subject(&s, nil).Fit} {
		assert.False(t, fit.Printable())
		require.Len(t, fit.Unusable, 3)
		for _, file := range fit.Unusable {
			assert.Contains(t, file.Problem, file.In.Text)
		}
	}
}

func TestTheExampleWearsItsLookAndOtherDecksInThePackDoNot(t *testing.T) {
	t.Parallel()
	decks, problems := deck.Load("../examples/seaside")
	require.Empty(t, problems)
	pack, _ := newPack(t, render.Options{}, deckOf(decks[0].Subjects[2], tools()))
	path := savePDF(t, pack.WritePages)
	assert.Contains(t, pageTexts(t, pack.WritePages)[0], "A Day at the Seaside")
	assert.Contains(t, string(tool(t, "pdffonts", path)), "+LobsterTwo-Bold")
	assert.Contains(t, string(tool(t, "pdffonts", path)), "+RobotoSlab-Bold")
	r, g, b, _ := picturesOf(t, path, 2, 72)[1].At(20, 14).RGBA()
	assert.Equal(t, "16788c", fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8))
}

func TestCommonSymbolsNeedNoFont(t *testing.T) {
	t.Parallel()
	const symbols = "♥ ♠ ★ ✓ → ♯ ♭ ♀ ❤"
	faces := facesOf(t, render.Options{Size: render.Index}, deckOf(subject("s", "Signs", symbols+"\uFE0F")))
	assert.Contains(t, strings.ReplaceAll(faces[1], " ", ""), strings.ReplaceAll(symbols, " ", ""))
}

func TestACollectionGivesTheFaceForTheDecksLanguage(t *testing.T) {
	t.Parallel()
	font := testtool.File(t, "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
	layout := newLayout(t, render.Options{Fonts: []string{font}})
	faces := map[string]string{"zh-Hans": "sc", "zh-TW": "tc", "zh-HK": "hk", "ko": "kr", "en": "jp"}
	for language, face := range faces {
		s := subject("s", "骨", "直")
		s.Language = language
		pack, err := layout.Pack("Test", layout.Deck(deckOf(s), nil, nil))
		require.NoError(t, err)
		assert.Contains(t, string(tool(t, "pdffonts", savePDF(t, pack.WritePages))), "+NotoSansCJK"+face+"-Regular")
	}
}

func TestACollectionWithTablesAtOddOffsetsIsRead(t *testing.T) {
	t.Parallel()
	options := render.Options{Fonts: []string{testtool.File(t, "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")}}
	assert.Contains(t, facesOf(t, options, deckOf(subject("s", "Cities", "北京")))[1], "北京")
}

func TestAVariableTitleFontIsSetBold(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(testtool.File(t, "/usr/share/fonts/truetype/inter-vf/Inter.var.ttf"))
	require.NoError(t, err)
	ink := func(font []byte) (total float64) {
		s := subject("s", "III", "Tin")
		s.Look = &deck.Look{Font: assetOf("Inter.ttf", font)}
		var file bytes.Buffer
		require.NoError(t, newLayout(t, render.Options{InkSaver: true}).Subject(&s, nil).WritePNG(&file, 0, 72))
		picture := decode(t, file.Bytes())
		for i := range 100 * 70 {
			total += darkness(picture, 40+i%100, 80+i/100)
		}
		return total
	}
	// Without its axes, a variable font is its default, which here is regular.
	assert.Greater(t, ink(data), 1.3*ink(bytes.Replace(data, []byte("fvar"), []byte("fvaX"), 1)))
}

func TestATitleFontSuppliesLettersToNarrowTypeToo(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(testtool.File(t, "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"))
	require.NoError(t, err)
	s := subject("s", "城市", "北京")
	s.Look = &deck.Look{Font: assetOf("hei.ttc", data)}
	assert.Regexp(t, "城市.*北京", facesOf(t, render.Options{}, deckOf(s))[1])
}

func TestACoverIsSharpWhenCroppedAndWholeWhenClear(t *testing.T) {
	t.Parallel()
	titleCard := func(cover *deck.Asset) string {
		d := &deck.Deck{ID: "d", Look: &deck.Look{Cover: cover}, Subjects: []deck.Subject{subject("s", "Metals", "Tin")}}
		pack, _ := newPack(t, render.Options{}, d)
		require.NoError(t, pack.AddTitleCard(d))
		return savePDF(t, pack.WritePages)
	}
	dpi := func(path string) (perInch float64) {
		const dpiColumn = 12
		first := strings.Split(string(tool(t, "pdfimages", "-list", path)), "\n")[2]
		_, err := fmt.Sscan(strings.Fields(first)[dpiColumn], &perInch)
		require.NoError(t, err)
		return perInch
	}
	assert.GreaterOrEqual(t, dpi(titleCard(flat(t, "panorama.jpg", 4000, 800, lime))), 300.0)
	// Cropped to a square, this strip would be over 10 inches wide.
	assert.Greater(t, dpi(titleCard(flat(t, "lettering.png", 500, 100, lime))), 500/2.5)
}
