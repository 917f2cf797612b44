package picture_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/picture"
)

var red = color.RGBA{R: 255, A: 255}

// photo is a white JPEG, 160 by 80, with a red top left corner and an EXIF orientation.
func photo(t *testing.T, orientation byte) []byte {
	t.Helper()
	pixels := image.NewRGBA(image.Rect(0, 0, 160, 80))
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(pixels, image.Rect(0, 0, 32, 32), image.NewUniform(red), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, pixels, nil))
	exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
		string(orientation) + "\x00\x00\x00\x00\x00\x00home address \xFF\xDA\xFF\xD9"
	return slices.Concat(file.Next(2), []byte{0xFF, 0xE1, 0, byte(len(exif) + 2)}, []byte(exif), file.Bytes())
}

func asPNG(t *testing.T, pixels image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, pixels))
	return file.Bytes()
}

func reading(data []byte) func() ([]byte, error) {
	return func() ([]byte, error) { return data, nil }
}

func scaled(t *testing.T, data []byte, side int) (*picture.Picture, image.Image) {
	t.Helper()
	made, err := picture.Scaled("", reading(data), image.Pt(side, side))
	require.NoError(t, err)
	pixels, err := made.Decode()
	require.NoError(t, err)
	return made, pixels
}

func TestAPhotoIsTurnedScaledAndStripped(t *testing.T) {
	redAt := []image.Point{1: {2, 2}, {77, 2}, {77, 37}, {2, 37}, {2, 2}, {37, 2}, {37, 77}, {2, 77}}
	for orientation := byte(1); orientation <= 8; orientation++ {
		made, pixels := scaled(t, photo(t, orientation), 80)
		size, err := picture.Measure(photo(t, orientation))
		require.NoError(t, err)
		assert.Equal(t, size.Div(2), made.Size)
		assert.Equal(t, orientation > 4, size.Y > size.X)
		at := redAt[orientation]
		assert.Less(t, picture.Contrast(red, pixels.At(at.X, at.Y)), 1.1, "orientation %d", orientation)
		assert.NotContains(t, string(made.Data), "home address")
	}
}

func TestADeepTransparentPNGStaysTransparentAndIsNotEnlarged(t *testing.T) {
	deep := image.NewNRGBA64(image.Rect(0, 0, 20, 10))
	deep.Set(0, 0, red)
	made, pixels := scaled(t, asPNG(t, deep), 500)
	assert.Equal(t, picture.PNG, made.Type)
	assert.Equal(t, image.Pt(20, 10), made.Size)
	assert.Equal(t, color.NRGBA(red), pixels.At(0, 0))
	assert.Equal(t, color.NRGBA{}, pixels.At(5, 5))
}

func TestAPictureIsReadOnce(t *testing.T) {
	reads := 0
	read := func() ([]byte, error) {
		reads++
		return photo(t, 1), nil
	}
	first, _ := picture.Scaled(t.TempDir(), read, picture.ForScreens)
	digest := t.TempDir()
	for range 3 {
		again, err := picture.Scaled(digest, read, picture.ForScreens)
		require.NoError(t, err)
		assert.Equal(t, first.Data, again.Data)
	}
	assert.Equal(t, 2, reads)
}

func TestABadFileIsRefusedWithoutDecoding(t *testing.T) {
	small, whole := asPNG(t, image.NewGray(image.Rect(0, 0, 9, 9))), photo(t, 1)
	huge := bytes.Clone(small)
	binary.BigEndian.PutUint64(huge[16:], 9000<<32|9000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for says, files := range map[string][][]byte{
		"not a PNG or JPEG":   {nil, []byte("GIF89a"), []byte("\x00\x00\x00\x18ftypheic")},
		"cut short":           {small[:len(small)-5], whole[:len(whole)-20]},
		"damaged":             {small[:20], whole[:30]},
		"9000 by 9000 pixels": {huge},
	} {
		for _, data := range files {
			_, err := picture.Measure(data)
			require.ErrorContains(t, err, says)
		}
	}
	small[len(small)-20]++
	require.ErrorContains(t, picture.Verify(reading(small)), "damaged")
	require.NoError(t, picture.Verify(reading(append(whole, "a video"...))))
}

func TestTextIsReadableOnAnyColour(t *testing.T) {
	for rgb := 0; rgb < 1<<24; rgb += 4099 {
		ground := color.RGBA{R: byte(rgb >> 16), G: byte(rgb >> 8), B: byte(rgb), A: 255}
		require.GreaterOrEqual(t, picture.Contrast(ground, picture.TextOn(ground)), picture.Readable)
		require.GreaterOrEqual(t, picture.Contrast(ground, picture.InkOn(ground, red)), picture.Readable)
	}
	grey, _ := picture.ParseColor("#767676")
	assert.InDelta(t, 4.54, picture.Contrast(grey, color.White), 0.01)
	assert.Equal(t, "#767676", picture.Hex(picture.InkOn(color.White, grey)))
}
