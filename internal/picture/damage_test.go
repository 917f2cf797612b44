package picture_test

import (
	"bytes"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/picture"
)

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func withEXIF(t *testing.T, tiff string) []byte {
	t.Helper()
	whole, exif := photo(t, 1), "Exif\x00\x00"+tiff
	return slices.Concat(whole[:2], []byte{0xFF, 0xE1, 0, byte(len(exif) + 2)}, []byte(exif), whole[6+int(whole[5])-2:])
}

func TestDamagedMetadataIsPassedOver(t *testing.T) {
	const start = "MM\x00*\x00\x00\x00\x08"
	files := [][]byte{
		// Two directories that lead to each other, and a count that overflows to a small size.
		withEXIF(t, start+"\x00\x00\x00\x00\x00\x0E\x00\x00\x00\x00\x00\x08"),
		withEXIF(t, start+"\x00\x01\x01\x12\x00\x04\x40\x00\x00\x01\x00\x00\x00\x06\x00\x00\x00\x00"),
	}
	random := rand.New(rand.NewPCG(3, 3))
	for range 500 {
		data := bytes.Clone(photo(t, 6))
		for range 3 {
			data[12+random.IntN(26)] = byte(random.Uint32())
		}
		files = append(files, data)
	}
	for _, data := range files {
		spent := allocatedBy(func() {
			_, err := picture.Measure(data)
			require.NoError(t, err)
		})
		assert.Less(t, spent, uint64(10<<20))
	}
}
