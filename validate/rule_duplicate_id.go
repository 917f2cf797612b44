package validate

import (
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

const ruleDuplicateID = "duplicate-id"

// Case does not tell ids apart, since people type them from the printed card.
func checkDuplicateIDs(found *findings, d *deck.Deck, _ Options) {
	first := map[string]*deck.Card{}
	for c := range d.Cards() {
		key := strings.ToLower(c.ID)
		if other, taken := first[key]; !taken {
			first[key] = c
		} else if key != "" {
			pos := c.PosOf("id")
			found.fail(pos, ruleDuplicateID, fmt.Sprintf(
				"the id `%s` is also used %s; give each card an id of its own", c.ID, placeOf(other.PosOf("id"), pos)))
		}
	}
}
