package convert

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/printable"
)

// Up to this many entries that were left out are listed without being asked for.
const fewSkipped = 10

// Cards counts the deck's cards.
func (r *Result) Cards() int {
	return len(r.Deck.Subjects) + len(r.Deck.Questions)
}

// Describe says how the file was read and what was left out: by reason, and
// entry by entry if all is set or there are few.
func (r *Result) Describe(w io.Writer, all bool) {
	for _, note := range r.Notes {
		fmt.Fprintln(w, printable.Line(note))
	}
	if len(r.Skipped) == 0 {
		return
	}
	fmt.Fprintf(w, "\nLeft out: %d\n", len(r.Skipped))
	listed := all || len(r.Skipped) <= fewSkipped
	for _, skips := range byReason(r.Skipped) {
		fmt.Fprintf(w, "%6d  %s", len(skips), skips[0].Reason)
		if !listed {
			fmt.Fprintf(w, " (first at %s)\n", printable.Line(skips[0].At.String()))
			continue
		}
		fmt.Fprintln(w)
		for _, skip := range skips {
			fmt.Fprintf(w, "          %s\n", printable.Line(strings.TrimSuffix(skip.At.String()+": "+skip.Text, ": ")))
		}
	}
	if !listed {
		fmt.Fprintln(w, "--list-skipped shows each one.")
	}
}

// byReason puts the commonest reason first.
func byReason(skipped []Skip) [][]Skip {
	reasons := unique(each(skipped, func(skip Skip) string { return skip.Reason }))
	groups := each(reasons, func(reason string) []Skip {
		return filter(skipped, func(skip Skip) bool { return skip.Reason == reason })
	})
	slices.SortStableFunc(groups, func(a, b []Skip) int { return len(b) - len(a) })
	return groups
}

// totals gives "3 cards (1 subject, 2 questions)".
func totals(cards []*entry) string {
	subjects := countOf(cards, (*entry).isList)
	return fmt.Sprintf("%s (%s, %s)", printable.Count(len(cards), "card"),
		printable.Count(subjects, "subject"), printable.Count(len(cards)-subjects, "question"))
}
