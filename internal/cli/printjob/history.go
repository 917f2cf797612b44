package printjob

import (
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/render"
)

// history compares cards with what a library has printed.
type history struct {
	open   source.OpenLibrary
	layout *render.Layout
	format string
}

func (h history) layOut(card source.Found) *render.Card {
	if card.Subject != nil {
		return h.layout.Subject(card.Subject, nil)
	}
	return h.layout.Question(card.Question, nil)
}

// catchUp takes the aliases that cards had at the upgrade as printed, if they were printed by a release
// that showed none. So the upgrade changes no card, and the next alias does.
func (h history) catchUp(library *store.Library, d *deck.Deck) error {
	behind, err := library.PrintedWithoutExtras(d.ID)
	if err != nil || len(behind) == 0 {
		return err
	}
	extras := map[string]string{}
	for _, card := range source.All(d) {
		then, isBehind := behind[card.ID]
		if then != nil {
			then.DeckID, then.DeckName, then.Language, then.Look = card.DeckID, card.DeckName, card.Language, card.Look
			card = source.Found{Card: &then.Card, Subject: then}
		}
		if isBehind {
			extras[card.ID] = extrasDigest(card, h.layOut(card))
		}
	}
	return library.SaveExtras(d.ID, extras)
}

// dropUnchanged takes from a selection the cards that are as they were last printed,
// and gives its categories the looks that they had.
func (h history) dropUnchanged(s *selection) error {
	library, err := h.open()
	if err != nil {
		return err
	}
	if err := h.catchUp(library, s.whole); err != nil {
		return err
	}
	last, err := library.Printed(s.ID, h.format)
	printed := map[string]store.PrintedCard{}
	for _, card := range last.Cards {
		printed[card.ID] = card
	}
	s.keep(func(card source.Found) bool { return h.differs(card, printed[card.ID]) })
	s.looks = last.Looks
	return err
}

func (h history) differs(card source.Found, last store.PrintedCard) bool {
	if last.Digest != textDigest(card) {
		return true
	}
	written, printed, _ := strings.Cut(last.Extras, ".")
	return written != writtenExtras(card) && printed != printedExtras(card, h.layOut(card))
}

// record describes selections that have been laid out.
func (h history) record(chosen []*selection) []store.Printed {
	runs := make([]store.Printed, len(chosen))
	for i, s := range chosen {
		run := store.Printed{DeckID: s.ID, Format: h.format, Looks: map[string]int{}}
		for n, card := range source.All(s.Deck) {
			printed := store.PrintedCard{ID: card.ID, Digest: textDigest(card), Extras: extrasDigest(card, s.cards[n])}
			run.Cards = append(run.Cards, printed)
			run.Looks[card.Category] = s.looks[card.Category]
		}
		runs[i] = run
	}
	return runs
}

// remember keeps a record, for a later --changed, --count or --unplayed.
func (h history) remember(chosen []*selection, record []store.Printed) error {
	library, err := h.open()
	if err != nil {
		return err
	}
	if err := library.SavePrinted(record...); err != nil {
		return err
	}
	for _, s := range chosen {
		if err := h.catchUp(library, s.whole); err != nil {
			return err
		}
	}
	return nil
}
