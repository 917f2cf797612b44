package pdf

import (
	"bytes"
	"fmt"
	"hash/crc32"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// subset is a font and the characters of it that are used, in rising order.
type subset struct {
	*typeset.Font
	// index is the font's place in Fonts.All. Content calls the font F and this number.
	index int
	runes []rune
}

// characterCodes is how many characters a two-byte code can tell apart.
const characterCodes = 1 << 16

func usedFonts(fonts *typeset.Fonts, pages []canvas.Page) []subset {
	used := make([][characterCodes]bool, len(fonts.All))
	for _, page := range pages {
		for _, part := range page.Parts {
			for i := range part.Drawing {
				item := &part.Drawing[i]
				for _, r := range item.Text {
					used[fonts.Glyph(item.Style, r).Font][uint16(r)] = true
				}
			}
		}
	}
	var subsets []subset
	for index, font := range fonts.All {
		var runes []rune
		for r, isUsed := range &used[index] {
			if isUsed {
				runes = append(runes, rune(r))
			}
		}
		if len(runes) > 0 {
			subsets = append(subsets, subset{font, index, runes})
		}
	}
	return subsets
}

// name is what PDF asks of a subset: six capitals that tell it from other
// subsets, a plus sign, and the font's own name.
func (s subset) name() string {
	const tagLength, letters = 6, 26
	sum := crc32.ChecksumIEEE([]byte(string(s.runes))) + uint32(s.index)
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
				names = fmt.Appendf(names, "/F%d %d 0 R", font.index, number)
			}
			o.all[number].text = bytes.ReplaceAll(text, given, name)
		}
	}
	return names
}
