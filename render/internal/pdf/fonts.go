package pdf

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// subset is a font and the characters of it that are used, in rising order.
type subset struct {
	*typeset.Font
	// index is the subset's place among them. Content calls the font F and its ID.
	index int
	runes []rune
}

// characterCodes is how many characters a two-byte code can tell apart.
const characterCodes = 1 << 16

// usedFonts gives the fonts in the order of their IDs.
func usedFonts(pages []canvas.Page) []subset {
	type voice struct {
		fonts *typeset.Fonts
		style typeset.Style
	}
	written := map[voice]*[characterCodes]bool{}
	for _, page := range pages {
		for _, part := range page.Parts {
			var last voice
			var used *[characterCodes]bool
			for i := range part.Drawing {
				item := &part.Drawing[i]
				if item.Text == "" {
					continue
				}
				if this := (voice{item.Fonts, item.Style}); this != last {
					if written[this] == nil {
						written[this] = new([characterCodes]bool)
					}
					last, used = this, written[this]
				}
				for _, r := range item.Text {
					used[uint16(r)] = true
				}
			}
		}
	}
	byID := map[uint32]subset{}
	for v, used := range written {
		for r, isUsed := range used {
			if isUsed {
				font := v.fonts.All[v.fonts.Glyph(v.style, rune(r)).Font]
				byID[font.ID] = subset{Font: font, runes: append(byID[font.ID].runes, rune(r))}
			}
		}
	}
	var subsets []subset
	for index, id := range slices.Sorted(maps.Keys(byID)) {
		font := byID[id]
		slices.Sort(font.runes)
		subsets = append(subsets, subset{font.Font, index, slices.Compact(font.runes)})
	}
	return subsets
}

// name is what PDF asks of a subset: six capitals that tell it from other
// subsets, a plus sign, and the font's own name.
func (s subset) name() string {
	const tagLength, letters = 6, 26
	sum := crc32.ChecksumIEEE([]byte(string(s.runes))) + s.ID
	tag := make([]byte, tagLength)
	for i := range tag {
		tag[i] = 'A' + byte(sum%letters)
		sum /= letters
	}
	return string(tag) + "+" + s.Name()
}

// nameFonts gives the fonts, which lie from object first on, their true names
// as subsets. It lists them under the names that the content uses.
func (o *objects) nameFonts(fonts []subset, first int) (names []byte) {
	for _, font := range fonts {
		given, name := []byte(givenFontName(font.index)), []byte("/"+font.name())
		for number := first; number < o.info; number++ {
			text := o.all[number].text
			if !describesFont(text) || !bytes.Contains(text, given) {
				continue
			}
			if isTopOfFont(text) {
				names = fmt.Appendf(names, "/F%d %d 0 R", font.ID, number)
			}
			o.all[number].text = bytes.ReplaceAll(text, given, name)
		}
	}
	return names
}
