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

var (
	errorRules = []rule{
		{allDecks: checkDuplicateIDs},
		{eachCard: checkExpect},
		{eachCard: checkCollisions},
		{allDecks: checkFiles},
	}
	warningRules = []rule{
		{allDecks: checkEmptyDecks},
		{allDecks: checkDuplicateCards},
		{allDecks: checkLanguages},
		{eachCard: checkDoubts},
		{allDecks: checkManyPictures},
		{allDecks: checkCoarseLook},
		{allDecks: checkSameCodes},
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
