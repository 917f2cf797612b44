// Package picture turns the PNG and JPEG files of a deck into small, upright
// sRGB pictures with no metadata, and finds readable text for a deck's colours.
//
// Its errors are written to follow a file's name: "art/jar.jpg" + " is damaged ...".
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
)

// ForScreens is the size in pixels that a picture on a page is scaled to fit.
var ForScreens = image.Pt(1280, 1280)

// The types of a Picture.
const (
	JPEG = "image/jpeg"
	PNG  = "image/png"
)

// Picture is a scaled picture. It is shared, so it must not be changed.
type Picture struct {
	// Data is a file of this Type. A JPEG is always in colour, and a PNG may be transparent.
	Data []byte
	Type string
	Size image.Point
	// Clear marks a picture that is partly transparent.
	Clear bool
	// Pale marks a picture that would not show on paper, such as white lettering on a clear ground.
	Pale bool
	// Round marks a picture that is clear outside the circle in its square.
	Round bool
}

// Decode gives the pixels.
func (p *Picture) Decode() (image.Image, error) {
	pixels, _, err := image.Decode(bytes.NewReader(p.Data))
	return pixels, err
}

// A scaled photo takes about 300 kB.
const (
	mostCached     = 2048
	mostCacheBytes = 96 << 20
)

var (
	scaling     singleflight.Group
	cacheLock   sync.Mutex
	cachedBytes int
	cache, _    = lru.NewWithEvict(mostCached, func(_ string, p *Picture) { cachedBytes -= len(p.Data) })
)

// Scaled gives a picture that fits within a size. It is never enlarged. The
// digest names the file's content, which is read only if the result is not
// cached. Any number of goroutines may call at once: they share a bounded memory.
func Scaled(digest string, read func() ([]byte, error), within image.Point) (*Picture, error) {
	if digest == "" {
		return scale(read, within)
	}
	key := fmt.Sprint(digest, within)
	made, err, _ := scaling.Do(key, func() (any, error) {
		if known, ok := cache.Get(key); ok {
			return known, nil
		}
		made, err := scale(read, within)
		if err == nil {
			remember(key, made)
		}
		return made, err
	})
	return made.(*Picture), err
}

func remember(key string, made *Picture) {
	cacheLock.Lock()
	defer cacheLock.Unlock()
	cachedBytes += len(made.Data)
	cache.Add(key, made)
	for cachedBytes > mostCacheBytes {
		cache.RemoveOldest()
	}
}

func scale(read func() ([]byte, error), within image.Point) (*Picture, error) {
	var pixels *image.NRGBA
	var wasJPEG bool
	err := withDecoded(read, func(f *file, whole image.Image) {
		pixels, wasJPEG = f.shrink(whole, within), f.isJPEG
	})
	if err != nil {
		return nil, err
	}
	return encode(pixels, wasJPEG)
}

// encode keeps a drawing or a transparent picture as a PNG, and a photo as a JPEG.
func encode(pixels *image.NRGBA, wasJPEG bool) (*Picture, error) {
	const quality = 90
	var out bytes.Buffer
	size := pixels.Rect.Size()
	if !wasJPEG {
		err := png.Encode(&out, pixels)
		isDrawing := out.Len() < size.X*size.Y/2+smallFile
		if err != nil || isDrawing || !pixels.Opaque() {
			made := &Picture{Data: bytes.Clone(out.Bytes()), Type: PNG, Size: size}
			made.Clear, made.Pale, made.Round = !pixels.Opaque(), isPale(pixels), isRound(pixels)
			return made, err
		}
		out.Reset()
	}
	// Opaque pixels are the same in either form, and the encoder is quick only with this one.
	err := jpeg.Encode(&out, (*image.RGBA)(pixels), &jpeg.Options{Quality: quality})
	return &Picture{Data: bytes.Clone(out.Bytes()), Type: JPEG, Size: size}, err
}

// smallFile is a number of bytes that is not worth saving.
const smallFile = 16 << 10
