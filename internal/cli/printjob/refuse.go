package printjob

import (
	"cmp"
	"fmt"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render"
)

// refusals says why a card cannot be printed, once for each text and reason.
func refusals(card *render.Card) []deck.Diagnostic {
	var found []deck.Diagnostic
	refuse := func(text render.Text, rule, why string) {
		// A card from the library has no file.
		text.Pos.File = cmp.Or(text.Pos.File, card.Ref)
		message := fmt.Sprintf("card %s cannot be printed: %s", card.Ref, why)
		found = append(found, deck.Diagnostic{Pos: text.Pos, Severity: deck.Error, Rule: rule, Message: message})
	}
	for _, text := range card.Fit.TooLong {
		refuse(text, "too-long", fmt.Sprintf("%s does not fit at %g pt; shorten it, or choose a larger --size", describe(text), render.SmallestType))
	}
	for _, file := range card.Fit.Unusable {
		refuse(file.In, "picture", file.Problem)
	}
	var last render.Character
	for _, c := range card.Fit.Unprintable {
		if c.In == last.In && c.Reason == last.Reason {
			continue
		}
		fix := "write it another way"
		if last = c; c.Reason == render.MissingGlyph {
			fix = "give a font that has it with --font FILE"
		}
		refuse(c.In, "unprintable", fmt.Sprintf("%q (%U) in %s %s; %s", c.Rune, c.Rune, describe(c.In), c.Reason, fix))
	}
	return found
}

func describe(text render.Text) string {
	if text.Key == "answers" {
		return fmt.Sprintf("the answer %.40q", text.Text)
	}
	return "the " + text.Key
}
