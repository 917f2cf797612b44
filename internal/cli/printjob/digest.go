package printjob

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/render"
)

// Libraries keep these digests: a change in this file makes every card count as changed.

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00") + "\x00"))
	return hex.EncodeToString(sum[:12])
}

// textDigest covers what is always printed, so a new tag or source costs no paper. It goes by what the
// author wrote and not by how that is set, so that a release that sorts or formats anew changes no card.
func textDigest(card source.Found) string {
	parts := []string{card.Category, card.Prompt, card.AsOf}
	if card.Subject != nil {
		parts = appendNames(parts, card.Subject.Answers)
		parts = appendChosenOrder(parts, card.Subject)
	} else {
		english := *card.Question
		english.Language = ""
		parts = append(parts, english.Display(english.Answer), english.Unit, english.Note)
	}
	return digest(appendDress(parts, card.Card)...)
}

func appendNames(parts []string, answers []deck.Answer) []string {
	parts = slices.Grow(parts, len(answers))
	for i := range answers {
		parts = append(parts, answers[i].Name)
	}
	return parts
}

// appendChosenOrder adds an order that lists the answers otherwise than none would.
func appendChosenOrder(parts []string, subject *deck.Subject) []string {
	if subject.Order == "" {
		return parts
	}
	plain := *subject
	plain.Order = ""
	if slices.Equal(appendNames(nil, subject.Listed()), appendNames(nil, plain.Listed())) {
		return parts
	}
	return append(parts, string(subject.Order))
}

// appendDress adds a card's colour, pictures and font, and nothing for a card that has none.
func appendDress(parts []string, card *deck.Card) []string {
	if color := card.Look.ColorOf(card.Category); color != "" {
		parts = append(parts, strings.ToLower(color))
	}
	assets := []*deck.Asset{card.Image}
	if card.Look != nil {
		// A card with a look is signed with its deck's name.
		parts = append(parts, card.DeckName)
		assets = append(assets, card.Look.Logo, card.Look.Font)
	}
	for _, asset := range assets {
		if asset != nil {
			parts = append(parts, asset.Digest)
		}
	}
	return parts
}

// extrasDigest covers a card's language, aliases and rejects twice: as they are written, and as far as they are
// printed. A card has changed only if both have. The first alone would count an alias that is left off the card,
// and the second alone another size or release, which find room for more or fewer.
func extrasDigest(card source.Found, laid *render.Card) string {
	return writtenExtras(card) + "." + printedExtras(card, laid)
}

func writtenExtras(card source.Found) string {
	parts := []string{card.Language}
	if card.Subject != nil {
		for i := range card.Subject.Answers {
			if answer := &card.Subject.Answers[i]; len(answer.Aliases) > 0 {
				parts = append(append(parts, "", answer.Name), answer.Aliases...)
			}
		}
		for _, reject := range card.Subject.Reject {
			parts = append(parts, "", "", reject.Name, reject.Why)
		}
	}
	return digest(parts...)
}

func printedExtras(card source.Found, laid *render.Card) string {
	return digest(append(laid.Extras(), locale.Match(card.Language))...)
}
