package validate

import (
	"fmt"

	"github.com/antedeck/antedeck/render"
)

// These share one run of the layout, which is the dearest step of checking.
const (
	ruleContinuation = "continuation"
	ruleLeftOff      = "left-off"
	ruleTooLong      = "too-long"
	ruleUnprintable  = "unprintable"
)

func checkFit(found *findings, c card, options Options) {
	var fit render.Fit
	if c.subject != nil {
		fit = options.Layout.FitSubject(c.subject)
	} else {
		fit = options.Layout.FitQuestion(c.question)
	}
	if fit.Cards > 1 {
		found.warn(c.Card, c.PosOf("answers"), ruleContinuation, fmt.Sprintf(
			"the list does not fit one card even in %v pt type, and goes on over %d; shorten it, print a bigger `--size`, or add `allow: [%s]`",
			render.SmallestType, fit.Cards, ruleContinuation))
	}
	for _, text := range fit.TooLong {
		found.warn(c.Card, text.Pos, ruleTooLong, fmt.Sprintf(
			"this text does not fit the card even in %v pt type, so `print` will refuse it; shorten it, or print a bigger `--size`", render.SmallestType))
	}
	checkLeftOff(found, c, fit)
	checkCoarseImage(found, c, fit.ImageDPI)
	// One warning for each cause is enough for a card that is all in another script.
	told := map[render.Reason]bool{}
	for _, character := range fit.Unprintable {
		if !told[character.Reason] {
			told[character.Reason] = true
			found.warn(c.Card, character.In.Pos, ruleUnprintable, describeUnprintable(character, fit.Unprintable))
		}
	}
}

func checkLeftOff(found *findings, c card, fit render.Fit) {
	if len(fit.CrowdedOut) > 0 {
		found.warn(c.Card, fit.CrowdedOut[0].Pos, ruleLeftOff, fmt.Sprintf(
			"the answers leave no room on paper for %s; shorten the list, print a bigger `--size` or a booklet, "+
				"or add `allow: [%s]`", describeExtras(fit.CrowdedOut), ruleLeftOff))
	}
	if len(fit.Unset) > 0 {
		found.warn(c.Card, fit.Unset[0].Pos, ruleLeftOff, fmt.Sprintf(
			"the card prints without %s, for a character that cannot be printed; name a `--font` that has it, "+
				"or add `allow: [%s]`", describeExtras(fit.Unset), ruleLeftOff))
	}
}

var extraNames = map[string]string{"aliases": "the alias", "reject": "the reject", "why": "the reason"}

func describeExtras(texts []render.Text) string {
	first := fmt.Sprintf("%s `%.60s`", extraNames[texts[0].Key], texts[0].Text)
	if len(texts) == 1 {
		return first
	}
	return fmt.Sprintf("%s and %d more", first, len(texts)-1)
}

func describeUnprintable(first render.Character, all []render.Character) string {
	others := map[rune]bool{}
	for _, character := range all {
		if character.Reason == first.Reason && character.Rune != first.Rune {
			others[character.Rune] = true
		}
	}
	message := fmt.Sprintf("`%c` (%U) %s", first.Rune, first.Rune, first.Reason)
	if len(others) > 0 {
		message += fmt.Sprintf(", like %d more on this card", len(others))
	}
	if first.Reason == render.MissingGlyph {
		return message + "; name a font that has it with `--font`, or write the text another way"
	}
	return message + "; write the text another way, or add `allow: [" + ruleUnprintable + "]` if the card is only for screens"
}
