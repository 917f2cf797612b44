package validate

import (
	"fmt"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cardcode"
)

const ruleSameCode = "same-code"

func checkSameCodes(found *findings, d *deck.Deck, _ Options) {
	first := map[string]*deck.Card{}
	for c := range d.Cards() {
		code := cardcode.Of(c.DeckID, c.ID)
		other := first[code]
		if other == nil {
			first[code] = c
		} else if other.ID != c.ID {
			found.warn(c, c.PosOf("id"), ruleSameCode, fmt.Sprintf(
				"by chance this card has the same code, %s, as `%s` %s, so their answer cards can be mixed up; "+
					"change either id",
				code, other.ID, placeOf(other.Pos, c.Pos)))
		}
	}
}
