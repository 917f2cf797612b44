package printjob

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/render"
)

// selection is the cards of one deck that are to be printed.
type selection struct {
	*deck.Deck
	whole *deck.Deck
	// looks are those of the whole deck, so a card looks the same alone as with the rest.
	looks render.Palette
	// cards is set once they are laid out, in the order of source.All.
	cards []*render.Card
}

func (s *selection) keep(wanted func(source.Found) bool) {
	s.Subjects = slices.DeleteFunc(s.Subjects, func(subject deck.Subject) bool {
		return !wanted(source.Found{Card: &subject.Card, Subject: &subject})
	})
	s.Questions = slices.DeleteFunc(s.Questions, func(question deck.Question) bool {
		return !wanted(source.Found{Card: &question.Card, Question: &question})
	})
}

// choose applies the filters, --changed, --unplayed and --count. It is empty only if nothing has changed.
func (j *Job) choose(past history, decks []*deck.Deck, notes io.Writer) ([]*selection, error) {
	filtered := j.flags.Filter.Apply(decks...)
	if err := j.checkFilter(decks, filtered); err != nil {
		return nil, err
	}
	chosen := make([]*selection, len(decks))
	for i, d := range filtered {
		chosen[i] = &selection{Deck: d, whole: decks[i]}
		if !j.flags.Changed {
			continue
		}
		if err := past.dropUnchanged(chosen[i]); err != nil {
			return nil, err
		}
	}
	isEmpty := func(s *selection) bool { return !hasCards(s.Deck) }
	chosen = slices.DeleteFunc(chosen, isEmpty)
	if j.wantsFresh() && len(chosen) > 0 {
		if err := j.keepFresh(past.open, chosen, notes); err != nil {
			return nil, err
		}
	}
	for _, s := range chosen {
		s.looks = render.NewPalette(s.whole, s.looks)
	}
	return slices.DeleteFunc(chosen, isEmpty), nil
}

func hasCards(d *deck.Deck) bool {
	return len(d.Subjects)+len(d.Questions) > 0
}

// checkFilter refuses a misspelt id, tag or category even beside good ones,
// since a card that is silently missing costs another sheet.
func (j *Job) checkFilter(decks, filtered []*deck.Deck) error {
	var faults []error
	check := func(what, value string, alone source.Filter) {
		for _, d := range decks {
			for card := range d.Cards() {
				if alone.Keeps(card) {
					return
				}
			}
		}
		faults = append(faults, fmt.Errorf("no card has the %s %q; check its spelling against the deck", what, value))
	}
	for _, id := range j.flags.Filter.IDs {
		check("id", id, source.Filter{IDs: []string{id}})
	}
	for _, tag := range j.flags.Filter.Tags {
		check("tag", tag, source.Filter{Tags: []string{tag}})
	}
	for _, category := range j.flags.Filter.Categories {
		check("category", category, source.Filter{Categories: []string{category}})
	}
	switch {
	case len(faults) > 0 || slices.ContainsFunc(filtered, hasCards):
		return errors.Join(faults...)
	case j.flags.Filter.IsEmpty():
		return errors.New("there are no cards to print; add a subject or a question to the deck")
	}
	return errors.New("no card fits all of the filters; leave one out")
}
