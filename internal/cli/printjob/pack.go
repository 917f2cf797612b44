package printjob

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cardcode"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/render"
)

// layOut lays each card out once, and refuses those that cannot be printed.
func (j *Job) layOut(layout *render.Layout, chosen []*selection, out outputs) (*render.Pack, error) {
	var (
		cards    []*render.Card
		decks    []*deck.Deck
		problems []deck.Diagnostic
	)
	for _, s := range chosen {
		s.cards = layout.Deck(s.Deck, s.looks, out.showProgress("Laying out", "cards"))
		cards, decks = append(cards, s.cards...), append(decks, s.Deck)
	}
	for _, card := range cards {
		problems = append(problems, refusals(card)...)
	}
	if err := source.Refuse(decks, problems); err != nil {
		return nil, err
	}
	for _, card := range cards {
		if card.Fit.Cards > 1 {
			fmt.Fprintf(out.Err, "note: %s has too many answers for one back, and takes %d cards\n",
				printable.Line(card.Ref), card.Fit.Cards)
		}
	}
	for _, d := range decks {
		warnOfUnprintedName(layout, d, out.Err)
	}
	if j.options.AnswerCards {
		warnOfSharedCodes(decks, out.Err)
	}
	pack, err := layout.Pack(title(chosen), cards)
	if err != nil {
		return nil, err
	}
	return pack, j.addOpening(pack, chosen)
}

func warnOfUnprintedName(layout *render.Layout, d *deck.Deck, notes io.Writer) {
	if d.Look == nil {
		return // Its cards do not show the name.
	}
	if faults := layout.FitName(d).Unprintable; len(faults) > 0 {
		c := faults[0]
		fmt.Fprintf(notes, "warning: the cards go without the deck's name, as %q (%U) %s\n", c.Rune, c.Rune, c.Reason)
	}
}

func warnOfSharedCodes(decks []*deck.Deck, notes io.Writer) {
	holders := map[string]string{}
	for _, card := range source.All(decks...) {
		code := cardcode.Of(card.DeckID, card.ID)
		if other, taken := holders[code]; taken {
			fmt.Fprintf(notes, "warning: %s and %s both have the code %s; give one of them another id\n",
				printable.Line(other), printable.Line(card.Ref()), code)
		}
		holders[code] = card.Ref()
	}
}

// addOpening adds a title card for each deck, and one set of rules cards.
func (j *Job) addOpening(pack *render.Pack, chosen []*selection) error {
	if j.flags.TitleCard {
		for _, s := range chosen {
			if err := pack.AddTitleCard(s.Deck); err != nil {
				return fmt.Errorf("the title card of %s: %w", s.ID, err)
			}
		}
	}
	if !j.flags.RulesCards {
		return nil
	}
	if err := pack.AddRulesCards(together(chosen)); err != nil {
		return fmt.Errorf("the rules cards: %w", err)
	}
	return nil
}

func title(chosen []*selection) string {
	names := make([]string, len(chosen))
	for i, s := range chosen {
		names[i] = s.Name
	}
	return strings.Join(names, ", ")
}

// together gives all the cards as one deck, in the first one's language and look.
func together(chosen []*selection) *deck.Deck {
	all := &deck.Deck{Name: title(chosen), Language: chosen[0].Language, Look: chosen[0].Look}
	for _, s := range chosen {
		all.Subjects = append(all.Subjects, s.Subjects...)
		all.Questions = append(all.Questions, s.Questions...)
		for _, author := range s.Authors {
			if !slices.Contains(all.Authors, author) {
				all.Authors = append(all.Authors, author)
			}
		}
	}
	return all
}
