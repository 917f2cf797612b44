package pdf

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/antedeck/antedeck/render/internal/typeset"
)

// Measures of the fonts that are built here. The ascent and descent only size
// a reader's text selection.
const (
	unitsPerEm    = 2 * typeset.Em
	ascent        = 0.89 * unitsPerEm
	descent       = -0.21 * unitsPerEm
	widestAdvance = 8 * unitsPerEm
)

// Versions of a file or table, with 16 bits on each side of the point.
const (
	version1 = 1 << 16
	version3 = 3 << 16
)

// trueType builds a plain TrueType font of just these characters, in rising
// order. gofpdf panics on damaged fonts, misreads OpenType ones and is slow
// on large ones, so it is only ever given one of these. Tables and fields are
// named as in the OpenType specification.
func trueType(font *typeset.Font, runes []rune) []byte {
	// Glyph 0 is left empty: it starts and ends at offset 0, and is half an em wide.
	var glyphs []byte
	offsets := longs(nil, 0, 0)
	metrics := words(nil, unitsPerEm/2, 0)
	mostPoints, mostContours := 0, 0
	for _, r := range runes {
		id, advance := font.Lookup(r)
		shape := contoursOf(font.Outline(id))
		var left int
		glyphs, left = shape.appendTo(glyphs)
		offsets = longs(offsets, len(glyphs))
		metrics = words(metrics, advance*unitsPerEm/typeset.Em, left)
		mostPoints = max(mostPoints, len(shape.points))
		mostContours = max(mostContours, len(shape.ends))
	}
	count := len(runes) + 1
	return assemble([]table{
		{"cmap", characterMap(runes)},
		{"glyf", glyphs},
		{"head", fontHeader()},
		{"hhea", horizontalHeader(count)},
		{"hmtx", metrics},
		{"loca", offsets},
		{"maxp", maximumProfile(count, mostPoints, mostContours)},
		{"name", noNames()},
		{"post", noGlyphNames()},
	})
}

// words appends 16-bit fields, signed or not.
func words(out []byte, values ...int) []byte {
	for _, value := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(value))
	}
	return out
}

// longs appends 32-bit fields.
func longs(out []byte, values ...int) []byte {
	for _, value := range values {
		out = binary.BigEndian.AppendUint32(out, uint32(value))
	}
	return out
}

// blank appends 16-bit fields that are left at zero.
func blank(out []byte, count int) []byte {
	return append(out, make([]byte, 2*count)...)
}

func fontHeader() []byte {
	const (
		fontRevision, noChecksum = version1, 0
		magicNumber              = 0x5F0F3CF5
		baselineAtZero           = 1 << 0
		leftBearingAtZero        = 1 << 1
		dateWords                = 8 // created and modified
		xMin, yMin               = -unitsPerEm, -unitsPerEm / 2
		xMax, yMax               = 2 * unitsPerEm, 3 * unitsPerEm / 2
		regularStyle             = 0
		smallestReadablePixels   = 6
		leftToRight              = 2
		longOffsets, glyphFormat = 1, 0
	)
	out := longs(nil, version1, fontRevision, noChecksum, magicNumber)
	out = words(out, baselineAtZero|leftBearingAtZero, unitsPerEm)
	out = blank(out, dateWords)
	out = words(out, xMin, yMin, xMax, yMax)
	return words(out, regularStyle, smallestReadablePixels, leftToRight, longOffsets, glyphFormat)
}

func horizontalHeader(glyphs int) []byte {
	const (
		lineGap             = 0
		extentWords         = 3 // the least bearings and the greatest extent
		caretRise, caretRun = 1, 0
		unusedWords         = 6 // the caret's offset, four reserved fields and the metrics' format
	)
	out := longs(nil, version1)
	out = words(out, ascent, descent, lineGap, widestAdvance)
	out = blank(out, extentWords)
	out = words(out, caretRise, caretRun)
	out = blank(out, unusedWords)
	return words(out, glyphs)
}

func maximumProfile(glyphs, mostPoints, mostContours int) []byte {
	const (
		compositePoints, compositeContours = 0, 0
		zones                              = 1
		unusedWords                        = 8 // limits for hinting and for composite glyphs
	)
	out := longs(nil, version1)
	out = words(out, glyphs, mostPoints, mostContours, compositePoints, compositeContours, zones)
	return blank(out, unusedWords)
}

func noNames() []byte {
	const format, count, headerBytes = 0, 0, 6
	return words(nil, format, count, headerBytes)
}

func noGlyphNames() []byte {
	const unusedWords = 14 // slant, underline, pitch and memory needs
	return blank(longs(nil, version3), unusedWords)
}

// characterMap gives the nth character glyph n+1. A segment is a run of
// consecutive characters, and its delta leads from a character to its glyph.
func characterMap(runes []rune) []byte {
	const (
		version, subtables       = 0, 1
		windows, unicodeEncoding = 3, 1
		subtableAt               = 12
		segmentFormat, language  = 4, 0
		fixedBytes, segmentBytes = 16, 8
		reserved                 = 0
		lastCode                 = 0xFFFF
	)
	var starts, ends, deltas []int
	for i, r := range runes {
		if i > 0 && r == runes[i-1]+1 {
			ends[len(ends)-1] = int(r)
			continue
		}
		starts = append(starts, int(r))
		ends = append(ends, int(r))
		deltas = append(deltas, i+1-int(r))
	}
	// The format demands a last segment, whose delta wraps round to glyph 0.
	starts = append(starts, lastCode)
	ends = append(ends, lastCode)
	deltas = append(deltas, 1)

	segments := len(starts)
	searchDepth := bits.Len(uint(segments)) - 1
	searchRange := 2 << searchDepth
	out := words(nil, version, subtables, windows, unicodeEncoding)
	out = longs(out, subtableAt)
	out = words(out, segmentFormat, fixedBytes+segmentBytes*segments, language)
	out = words(out, 2*segments, searchRange, searchDepth, 2*segments-searchRange)
	out = words(out, slices.Concat(ends, []int{reserved}, starts, deltas)...)
	return blank(out, segments) // no segment has a list of glyphs
}

type table struct {
	tag  string
	data []byte
}

// assemble leaves out checksums and search hints: gofpdf reads none, and writes its own.
func assemble(tables []table) []byte {
	const searchHintWords, recordBytes, noChecksum, alignment = 3, 16, 0, 4
	directory := longs(nil, version1)
	directory = words(directory, len(tables))
	directory = blank(directory, searchHintWords)
	bodyAt := len(directory) + recordBytes*len(tables)
	var body []byte
	for _, t := range tables {
		directory = append(directory, t.tag...)
		directory = longs(directory, noChecksum, bodyAt+len(body), len(t.data))
		body = append(body, t.data...)
		for len(body)%alignment != 0 {
			body = append(body, 0)
		}
	}
	return append(directory, body...)
}
