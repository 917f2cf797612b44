package validate

import (
	"fmt"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render"
)

// checkName warns of a deck's name that would stop its kit, box or title card.
func checkName(found *findings, d *deck.Deck, options Options) {
	fit := options.Layout.FitName(d)
	if len(fit.Unprintable) > 0 && !anyCardAllows(d, ruleUnprintable) {
		first := fit.Unprintable[0]
		cure := "write the name another way"
		if first.Reason == render.MissingGlyph {
			cure = "name a font that has it with `--font`, or " + cure
		}
		found.warn(noCard, d.PosOf("name"), ruleUnprintable, fmt.Sprintf(
			"`%c` (%U) in the deck's name %s, so `print` will refuse the kit, box and title card; %s, "+
				"or add `allow: [%s]` to any one card", first.Rune, first.Rune, first.Reason, cure, ruleUnprintable))
	}
	if len(fit.TooLong) > 0 && !anyCardAllows(d, ruleTooLong) {
		found.warn(noCard, d.PosOf("name"), ruleTooLong, fmt.Sprintf(
			"the deck's name does not fit the box and title card even in %v pt type, "+
				"so `print` will refuse them; shorten it", render.SmallestType))
	}
}

// anyCardAllows lets a card speak for its deck, which has no `allow` of its own.
func anyCardAllows(d *deck.Deck, rule string) bool {
	for card := range d.Cards() {
		if card.Allows(deck.Diagnostic{Severity: deck.Warning, Rule: rule}) {
			return true
		}
	}
	return false
}
