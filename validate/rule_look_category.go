package validate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/yamltext"
)

const ruleLookCategory = "look-category"

// checkLookCategories passes a colour that is like no category, since its cards may be yet to come.
func checkLookCategories(found *findings, d *deck.Deck, _ Options) {
	if d.Look == nil {
		return
	}
	uncolored := map[string]string{}
	for c := range d.Cards() {
		uncolored[strings.ToLower(c.Category)] = c.Category
	}
	var unused []string
	for name := range d.Look.Categories {
		if uncolored[strings.ToLower(name)] == "" {
			unused = append(unused, name)
		}
		delete(uncolored, strings.ToLower(name))
	}
	slices.Sort(unused)
	choices := slices.Sorted(maps.Keys(uncolored))
	const mostCompared = 50 // Each is compared with every category.
	for _, name := range unused[:min(len(unused), mostCompared)] {
		if meant := yamltext.Nearest(strings.ToLower(name), choices); meant != "" {
			found.warn(noCard, d.PosOf("look"), ruleLookCategory, fmt.Sprintf(
				"the look has a colour for `%s`, but the cards' category is `%s`; spell them alike", name, uncolored[meant]))
		}
	}
}
