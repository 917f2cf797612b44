package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"golang.org/x/sync/semaphore"
)

// The limits of a picture, in pixels. They are checked from its header.
const (
	MaxPixels = 70_000_000
	MaxSide   = 30_000
)

// What each kind of file starts with, and what marks the end of its pixels.
const (
	jpegStart, jpegScan, jpegEnd = "\xFF\xD8", "\xFF\xDA", "\xFF\xD9"
	pngStart, pngEnd             = "\x89PNG", "IEND\xAE\x42\x60\x82"
)

// file is a picture whose header has been read.
type file struct {
	data   []byte
	isJPEG bool
	// stored is the size before any turn.
	stored image.Point
	// orientation is EXIF's, from 1 to 8, or else 0.
	orientation int
}

// Measure gives a picture's size once it is upright. It is quick, as it decodes
// nothing: it finds a file that is of another kind, too large or cut short.
func Measure(data []byte) (image.Point, error) {
	f, err := open(data)
	if err != nil {
		return image.Point{}, err
	}
	return f.turned(f.stored), nil
}

var sizes, _ = lru.New[string, image.Point](mostCached)

// SizeOf is Measure for a file that is read only if its digest is new.
func SizeOf(digest string, read func() ([]byte, error)) (image.Point, error) {
	if size, known := sizes.Get(digest); known {
		return size, nil
	}
	data, err := read()
	if err != nil {
		return image.Point{}, unreadable(err)
	}
	size, err := Measure(data)
	if err == nil && digest != "" {
		sizes.Add(digest, size)
	}
	return size, err
}

func unreadable(cause error) error {
	return fmt.Errorf("cannot be read: %w", cause)
}

// Verify decodes a picture, which finds damage anywhere in it.
func Verify(read func() ([]byte, error)) error {
	return withDecoded(read, func(*file, image.Image) {})
}

var sound, _ = lru.New[string, bool](mostCached)

// VerifyOnce is Verify for a file that is decoded only if its digest is new.
func VerifyOnce(digest string, read func() ([]byte, error)) error {
	if sound.Contains(digest) {
		return nil
	}
	err := Verify(read)
	if err == nil {
		sound.Add(digest, true)
	}
	return err
}

func open(data []byte) (*file, error) {
	f := &file{data: data, isJPEG: bytes.HasPrefix(data, []byte(jpegStart))}
	readHeader := png.DecodeConfig
	switch {
	case f.isJPEG:
		readHeader = jpeg.DecodeConfig
	case !bytes.HasPrefix(data, []byte(pngStart)):
		return nil, errors.New("is not a PNG or JPEG picture, whatever its name; open it and save it as one")
	}
	header, err := readHeader(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	f.stored = image.Pt(header.Width, header.Height)
	switch {
	case max(header.Width, header.Height) > MaxSide || header.Width*header.Height > MaxPixels:
		return nil, fmt.Errorf(
			"is %d by %d pixels, over the limit of %d megapixels or %d pixels a side; save it smaller",
			header.Width, header.Height, MaxPixels/1_000_000, MaxSide)
	case min(header.Width, header.Height) == 0:
		return nil, damaged(errors.New("it has no pixels"))
	case f.isCutShort():
		return nil, damaged(errors.New("it is cut short"))
	}
	f.readOrientation()
	return f, nil
}

func damaged(cause error) error {
	return fmt.Errorf("is damaged or in a rare form (%w); copy it again, or open it and save it anew", cause)
}

// isCutShort allows for what phones append to a photo, such as a video.
func (f *file) isCutShort() bool {
	if !f.isJPEG {
		return !bytes.Contains(f.data, []byte(pngEnd))
	}
	// Segments are stepped over, because one may hold a thumbnail with an end of its own.
	const markerBytes, headBytes = 2, 4
	rest := f.data[markerBytes:]
	for len(rest) > headBytes && rest[0] == 0xFF && !bytes.HasPrefix(rest, []byte(jpegScan)) {
		length := int(rest[2])<<8 | int(rest[3])
		rest = rest[min(markerBytes+length, len(rest)):]
	}
	return !bytes.Contains(rest, []byte(jpegEnd))
}

// upright undoes each EXIF orientation.
var upright = map[int]func(image.Image) image.Image{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

func (f *file) turned(size image.Point) image.Point {
	const firstSideways, lastSideways = 5, 8
	if firstSideways <= f.orientation && f.orientation <= lastSideways {
		return image.Pt(size.Y, size.X)
	}
	return size
}

var (
	// openFiles and openPixels bound the memory of all decoding together.
	openFiles  = make(chan struct{}, 4)
	openPixels = semaphore.NewWeighted(MaxPixels)
)

func withDecoded(read func() ([]byte, error), use func(*file, image.Image)) error {
	openFiles <- struct{}{}
	defer func() { <-openFiles }()
	data, err := read()
	if err != nil {
		return unreadable(err)
	}
	f, err := open(data)
	if err != nil {
		return err
	}
	pixels := int64(f.stored.X * f.stored.Y)
	_ = openPixels.Acquire(context.Background(), pixels) // only a context can make it fail
	defer openPixels.Release(pixels)
	whole, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return damaged(err)
	}
	use(f, whole)
	return nil
}

// shrink scales first, so that turning and converting have few pixels to work on.
func (f *file) shrink(pixels image.Image, within image.Point) *image.NRGBA {
	within = f.turned(within)
	share := min(1, float64(within.X)/float64(f.stored.X), float64(within.Y)/float64(f.stored.Y))
	width := max(1, int(math.Round(share*float64(f.stored.X))))
	height := max(1, int(math.Round(share*float64(f.stored.Y))))
	profile := f.profile()
	if _, isCMYK := pixels.(*image.CMYK); isCMYK {
		pixels = inSRGB(pixels, profile, icc.ColorSpaceCMYK)
	}
	filter := imaging.CatmullRom
	if share < 0.4 {
		filter = imaging.Box // as good when many pixels make one, and much quicker
	}
	pixels = inSRGB(imaging.Resize(pixels, width, height, filter), profile, icc.ColorSpaceRGB)
	if turn := upright[f.orientation]; turn != nil {
		pixels = turn(pixels)
	}
	return imaging.AsNRGBA(pixels)
}
