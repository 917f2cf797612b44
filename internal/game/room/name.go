package room

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"github.com/antedeck/antedeck/deck/match"
)

const (
	maxNameLength = 20
	// maxLetterRunes has room for a family emoji, but not for a tower of accents.
	maxLetterRunes = 10
	// Past maxNameBytes a name is not even looked at.
	maxNameBytes = 1024

	zeroWidthJoiner    = '\u200d'
	zeroWidthNonJoiner = '\u200c'
	blankBraille       = '\u2800'
)

var errLongName = say("name-too-long", maxNameLength)

// tidyName gives a name as it will be shown, without what cannot be seen.
func tidyName(name string) (string, error) {
	if len(name) > maxNameBytes {
		return "", errLongName
	}
	name = norm.NFC.String(strings.Join(strings.Fields(strings.Map(visible, name)), " "))
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.S, unicode.P) }) {
		return "", say("no-name")
	}
	for letters, count := uniseg.NewGraphemes(name), 1; letters.Next(); count++ {
		if count > maxNameLength || len(letters.Runes()) > maxLetterRunes {
			return "", errLongName
		}
	}
	return name, nil
}

// visible keeps the two joiners, which emoji and Persian need.
func visible(r rune) rune {
	switch {
	case r == zeroWidthJoiner || r == zeroWidthNonJoiner:
		return r
	case unicode.IsSpace(r) || r == blankBraille:
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

// Greek and Cyrillic letters that look Latin. Capitals are turned before case
// is folded, because Greek Η looks like H and η does not.
var (
	latinCapitals = replacing("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX")
	latinLetters  = replacing("авекмнорстухіјѕԁοανρυικχ", "abekmhopctyxijsdoavpuikx")
	sameShapes    = strings.NewReplacer("0", "o", "vv", "w", " ", "")
	// Capital I and small l are one stroke, but small i and capital L are not: Ila is not Lia.
	sameStroke = strings.NewReplacer("I", "1", "l", "1", "І", "1")
)

func replacing(from, to string) *strings.Replacer {
	var pairs []string
	for i, letter := range []rune(from) {
		pairs = append(pairs, string(letter), to[i:i+1])
	}
	return strings.NewReplacer(pairs...)
}

// appearance is a name with its case ignored, and with its strokes made the same.
type appearance struct {
	caseless, strokes string
}

// isLike reports whether people could take two names for each other across a room.
func (a appearance) isLike(b appearance) bool {
	return a.caseless == b.caseless || a.strokes == b.strokes
}

func looks(name string) appearance {
	name = norm.NFKC.String(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) {
			return -1
		}
		return visible(r)
	}, name[:min(len(name), maxNameBytes)]))
	name = latinCapitals.Replace(name)
	return appearance{plainShapes(name), plainShapes(sameStroke.Replace(name))}
}

func plainShapes(name string) string {
	return sameShapes.Replace(latinLetters.Replace(cmp.Or(match.Fold(name), name)))
}

// firstLike gives the first of the names that looks like the wanted one, or "".
func firstLike(wanted string, names []string) string {
	appearance := looks(wanted)
	for _, name := range names {
		if looks(name).isLike(appearance) {
			return name
		}
	}
	return ""
}
