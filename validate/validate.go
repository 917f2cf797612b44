// Package validate finds what would spoil a game in decks that have been read.
//
// It asks the real judge and the real layout code, so a card that passes
// prints right and is judged fairly.
package validate

import (
	"slices"
	"sync"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/parallel"
	"github.com/antedeck/antedeck/render"
)

// Options are what the warnings depend on beside the cards.
type Options struct {
	// Layout is how the cards will be printed. Nil is poker cards in the built-in fonts.
	Layout *render.Layout
	// Now is the day that as_of is measured from. The zero value is today.
	Now time.Time
}

// Errors finds only what keeps a card from being stored or judged.
func Errors(decks []*deck.Deck) []deck.Diagnostic {
	return apply(errorRules, decks, Options{})
}

// Check finds every error and warning, in file order. Decks that are checked
// together are also compared with each other.
func Check(decks []*deck.Deck, options Options) []deck.Diagnostic {
	if options.Now.IsZero() {
		options.Now = time.Now()
	}
	if options.Layout == nil {
		options.Layout = pokerLayout()
	}
	return apply(slices.Concat(errorRules, warningRules), decks, options)
}

var pokerLayout = sync.OnceValue(func() *render.Layout {
	layout, err := render.NewLayout(render.Options{})
	if err != nil {
		panic("the built-in fonts are broken: " + err.Error())
	}
	return layout
})

func apply(rules []rule, decks []*deck.Deck, options Options) []deck.Diagnostic {
	cards := cardsOf(decks)
	found := make([]findings, len(cards)+1)
	// The rules for whole decks are the longest piece of work, so they start first.
	parallel.Each(len(found), nil, func(_, i int) {
		for _, r := range rules {
			if i == 0 {
				r.checkDecks(&found[len(cards)], decks, options)
			} else if r.eachCard != nil {
				r.eachCard(&found[i-1], cards[i-1], options)
			}
		}
	})
	diagnostics := slices.Concat(found...)
	deck.SortDiagnostics(diagnostics)
	return diagnostics
}
