package validate

import "github.com/antedeck/antedeck/deck"

const ruleEmptyDeck = "empty-deck"

func checkEmptyDeck(found *findings, d *deck.Deck, _ Options) {
	// A deck without an id could not be read, and that has been said.
	if d.ID != "" && len(d.Subjects)+len(d.Questions) == 0 {
		found.warn(noCard, startOf(d), ruleEmptyDeck, "the deck has no cards; add some under `subjects` or `questions`")
	}
}
