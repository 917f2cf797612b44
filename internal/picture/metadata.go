package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"github.com/bep/imagemeta"
	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"github.com/kovidgoyal/imaging/prism/meta/jpegmeta"
)

// Metadata that is damaged is passed over, as viewers do.

func (f *file) readOrientation() {
	format := imagemeta.PNG
	if f.isJPEG {
		format = imagemeta.JPEG
	}
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(f.data), ImageFormat: format, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ := tag.Value.(uint16)
			f.orientation = int(orientation)
			return imagemeta.ErrStopWalking
		},
	})
}

// profile gives a JPEG's colour profile, such as a phone's Display P3, or nil.
func (f *file) profile() *icc.Profile {
	defer func() { _ = recover() }()
	found, _ := jpegmeta.ExtractMetadata(bytes.NewReader(f.data))
	if found == nil {
		return nil
	}
	data, _ := found.ICCProfileData()
	if !holdsItsTags(data) {
		return nil
	}
	profile, _ := found.ICCProfile()
	return profile
}

// holdsItsTags checks a profile's table and curves, whose sizes the library would allocate unchecked.
func holdsItsTags(profile []byte) bool {
	const countAt, tableAt, entryBytes = 128, 132, 12
	if len(profile) < tableAt {
		return false
	}
	number := func(field []byte) int64 { return int64(binary.BigEndian.Uint32(field)) }
	tableEnd := tableAt + entryBytes*number(profile[countAt:])
	if tableEnd > int64(len(profile)) {
		return false
	}
	for entry := range slices.Chunk(profile[tableAt:tableEnd], entryBytes) {
		offset, size := number(entry[4:]), number(entry[8:])
		if offset < tableEnd || offset+size > int64(len(profile)) {
			return false
		}
		const curveHead, pointBytes = 12, 2
		tag := profile[offset : offset+size]
		isCurve := bytes.HasPrefix(tag, []byte("curv"))
		if isCurve && (size < curveHead || curveHead+pointBytes*number(tag[8:]) > size) {
			return false
		}
	}
	return true
}

// inSRGB applies a profile, if it is one for this space and can be used.
func inSRGB(pixels image.Image, profile *icc.Profile, space icc.ColorSpace) (result image.Image) {
	result = pixels
	if profile == nil || profile.Header.DataColorSpace != space {
		return result
	}
	defer func() { _ = recover() }()
	converted, err := imaging.ConvertToSRGB(profile, imaging.Relative, true, pixels)
	if err != nil {
		return result
	}
	return converted
}
