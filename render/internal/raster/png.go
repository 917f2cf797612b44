package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"math"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

const signature = "\x89PNG\r\n\x1a\n"

// headerBytes covers a PNG's signature and its IHDR chunk.
const headerBytes = 8 + 25

// mark is the chunk that follows the header of every PNG written here.
var mark = chunk("tEXt", []byte("Software\x00antedeck"))

// Marked reports whether head is the start of a PNG that Encode wrote.
func Marked(head []byte) bool {
	isPNG := len(head) > headerBytes && bytes.HasPrefix(head, []byte(signature))
	return isPNG && bytes.HasPrefix(head[headerBytes:], mark)
}

// Encode writes an opaque picture as a PNG that states its resolution. image/png would leave
// that out, and spends most of its time on trying five filters a row, where a card needs one.
func Encode(w io.Writer, picture *image.RGBA, dpi float64) error {
	const bitDepth, trueColor, inMetres = 8, 2, 1
	size := picture.Rect.Size()
	header := slices.Concat(bigEndian(size.X), bigEndian(size.Y), []byte{bitDepth, trueColor, 0, 0, 0})
	perMetre := bigEndian(int(math.Round(dpi / 0.0254)))
	_, err := w.Write(slices.Concat(
		[]byte(signature), chunk("IHDR", header), mark,
		chunk("pHYs", slices.Concat(perMetre, perMetre, []byte{inMetres})),
		chunk("IDAT", compressRows(picture)), chunk("IEND", nil)))
	return err
}

func bigEndian(n int) []byte {
	return binary.BigEndian.AppendUint32(nil, uint32(n))
}

var compressors = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, 2) // the level is valid
	return compressor
}}

// compressRows stores each row as its difference from the one above.
func compressRows(picture *image.RGBA) []byte {
	const upFilter = 2
	var out bytes.Buffer
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&out)
	width := picture.Rect.Dx()
	above, line := make([]byte, pixelBytes*width), make([]byte, 1+3*width)
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:][:len(above)]
		clear(line)
		line[0] = upFilter
		subtract(line[1:], row, above)
		_, _ = compressor.Write(line) // writing to memory cannot fail
		above = row
	}
	_ = compressor.Close()
	return out.Bytes()
}

// subtract puts the differences in red, green and blue into out, which must be all zero.
func subtract(out, row, above []byte) {
	const stretch = 16 * pixelBytes
	for start := 0; start < len(row); start += stretch {
		end := min(start+stretch, len(row))
		if bytes.Equal(row[start:end], above[start:end]) {
			continue
		}
		for i, at := start, start/pixelBytes*3; i < end; i, at = i+pixelBytes, at+3 {
			to, this, that := out[at:at+3], row[i:i+3], above[i:i+3]
			to[0], to[1], to[2] = this[0]-that[0], this[1]-that[1], this[2]-that[2]
		}
	}
}

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	out := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...)
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(body))
}
