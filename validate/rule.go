package validate

import (
	"fmt"

	"github.com/antedeck/antedeck/deck"
)

// rule looks at one card or one deck at a time, or at all the decks at once.
type rule struct {
	eachCard func(*findings, card, Options)
	eachDeck func(*findings, *deck.Deck, Options)
	allDecks func(*findings, []*deck.Deck)
}

func (r rule) checkDecks(found *findings, decks []*deck.Deck, options Options) {
	if r.allDecks != nil {
		r.allDecks(found, decks)
	}
	if r.eachDeck != nil {
		for _, d := range decks {
			r.eachDeck(found, d, options)
		}
	}
}

var (
	errorRules = []rule{
		{eachDeck: checkDuplicateIDs},
		{eachCard: checkExpect},
		{eachCard: checkCollisions},
		{allDecks: checkPictures},
		{eachDeck: checkFont},
	}
	warningRules = []rule{
		{eachDeck: checkEmptyDeck},
		{allDecks: checkDuplicateCards},
		{eachDeck: checkLanguage},
		{eachCard: checkDoubts},
		{allDecks: checkManyPictures},
		{eachDeck: checkCoarseLook},
		{eachDeck: checkLookCategories},
		{eachDeck: checkSameCodes},
		{eachCard: checkGiveaway},
		{eachCard: checkPromptCount},
		{eachCard: checkShortList},
		{eachCard: checkUndated},
		{eachCard: checkAsOf},
		{eachCard: checkInvisible},
		{eachCard: checkPlaceholder},
		{eachDeck: checkName},
		{eachCard: checkFit},
		{eachCard: checkAllow},
	}
)

type findings []deck.Diagnostic

func (f *findings) fail(pos deck.Position, rule, message string) {
	*f = append(*f, deck.Diagnostic{Pos: pos, Severity: deck.Error, Rule: rule, Message: message})
}

// noCard is what a warning about a whole deck is on. It allows nothing.
var noCard = new(deck.Card)

// warn adds a warning unless the card allows it.
func (f *findings) warn(c *deck.Card, pos deck.Position, rule, message string) {
	f.warnWithFix(c, pos, rule, message, nil)
}

func (f *findings) warnWithFix(c *deck.Card, pos deck.Position, rule, message string, fix *deck.Fix) {
	warning := deck.Diagnostic{Pos: pos, Severity: deck.Warning, Rule: rule, Message: message, Fix: fix}
	if !c.Allows(warning) {
		*f = append(*f, warning)
	}
}

// placeOf names a position briefly for a message that stands at from.
func placeOf(pos, from deck.Position) string {
	switch {
	case pos.Line == 0:
		return "elsewhere"
	case pos.File == from.File:
		return fmt.Sprintf("on line %d", pos.Line)
	}
	return fmt.Sprintf("at %s:%d", pos.File, pos.Line)
}

func startOf(d *deck.Deck) deck.Position {
	return d.PosOf("")
}
