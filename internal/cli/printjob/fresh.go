package printjob

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

// keepFresh applies --unplayed and --count.
func (j *Job) keepFresh(open source.OpenLibrary, chosen []*selection, notes io.Writer) error {
	library, err := open()
	if err != nil {
		return err
	}
	uses, err := library.Uses()
	if err != nil {
		return err
	}
	var candidates []candidate
	for _, s := range chosen {
		for _, card := range source.All(s.Deck) {
			if used := uses[strings.ToLower(card.Ref())]; used == 0 || !j.flags.Unplayed {
				candidates = append(candidates, candidate{Found: card, uses: used})
			}
		}
	}
	switch {
	case len(candidates) == 0:
		return errors.New("every one of these cards has been printed or dealt; " +
			"leave out --unplayed, and --count takes the least used")
	case len(candidates) < j.count:
		fmt.Fprintf(notes, "note: --count asks for %d, and there are only %s to choose from\n",
			j.count, printable.Count(len(candidates), "card"))
	case j.count > 0:
		candidates = balanced(candidates)[:j.count]
	}
	wanted := map[string]bool{}
	for _, c := range candidates {
		wanted[c.Ref()] = true
	}
	for _, s := range chosen {
		s.keep(func(card source.Found) bool { return wanted[card.Ref()] })
	}
	return nil
}

type candidate struct {
	source.Found
	uses int
	// lot shuffles the cards, alike on every run, and anew once a card has been used.
	lot string
	// turn is how many of its group come before the card.
	turn int
}

// balanced puts the least used cards first. Among those, subjects and questions
// take turns, and so do the categories of each.
func balanced(cards []candidate) []candidate {
	for i, c := range cards {
		cards[i].lot = digest(c.Ref(), strconv.Itoa(c.uses))
	}
	sortByTurn(cards)
	takeTurns(cards, func(c candidate) string { return c.Category })
	takeTurns(cards, func(candidate) string { return "" })
	return cards
}

// takeTurns has groups take turns. Cards of another type, or used more or less often, are never in one group.
func takeTurns(cards []candidate, groupOf func(candidate) string) {
	type group struct {
		name      string
		uses      int
		isSubject bool
	}
	taken := map[group]int{}
	for i, c := range cards {
		g := group{groupOf(c), c.uses, c.Subject != nil}
		cards[i].turn = taken[g]
		taken[g]++
	}
	sortByTurn(cards)
}

func sortByTurn(cards []candidate) {
	slices.SortFunc(cards, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.uses, b.uses), cmp.Compare(a.turn, b.turn), strings.Compare(a.lot, b.lot))
	})
}
