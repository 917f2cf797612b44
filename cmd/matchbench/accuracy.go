package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/antedeck/antedeck/deck/match"
)

// tally counts the cases of one kind. A right input is accepted only when it
// scores the answer that was meant.
type tally struct {
	cases, accepted int
	// closeAccepted and closeRefused count the verdicts marked for the host.
	closeAccepted, closeRefused int
}

func (t *tally) add(accepted, closeCall bool) {
	t.cases++
	switch {
	case accepted && closeCall:
		t.closeAccepted++
	case closeCall:
		t.closeRefused++
	}
	if accepted {
		t.accepted++
	}
}

const allWrong = "wrong: all"

type accuracy struct {
	tallies map[string]*tally
	misses  []string
}

func measureAccuracy(s *set) accuracy {
	lists, languages := map[string]*match.List{}, map[string]string{}
	for i := range s.subjects {
		lists[s.subjects[i].ID] = match.Prepare(&s.subjects[i])
		languages[s.subjects[i].ID] = s.subjects[i].Language
	}
	result := accuracy{tallies: map[string]*tally{}}
	for _, c := range s.cases {
		verdict := lists[c.List].Judge([]string{c.Input}).Verdicts[0]
		accepted, rows := verdict.Counts, []string{"wrong: " + c.Kind, allWrong}
		if c.Want != "" {
			accepted, rows = verdict.Counts && verdict.Answer == c.Want, []string{"right: " + c.Kind}
		}
		for _, row := range rows {
			if language := languages[c.List]; language != "" && language != "en" {
				row = language + " " + row
			}
			if result.tallies[row] == nil {
				result.tallies[row] = &tally{}
			}
			result.tallies[row].add(accepted, verdict.Close)
		}
		if accepted != (c.Want != "") {
			result.misses = append(result.misses,
				fmt.Sprintf("%s: %q, want %q, got %s: %s", c.Kind, c.Input, c.Want, verdict.Kind, verdict.Why))
		}
	}
	return result
}

func (a accuracy) write(out io.Writer, other peer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "input\tcases\taccepted\t\taccepted, close\trefused, close\t"+other.Checker)
	for _, row := range slices.Sorted(maps.Keys(a.tallies)) {
		t := a.tallies[row]
		fmt.Fprintf(table, "%s\t%d\t%d\t%.2f%%\t%d\t%d\t%s\n",
			row, t.cases, t.accepted, 100*float64(t.accepted)/float64(t.cases), t.closeAccepted, t.closeRefused, other.accepted(row))
	}
	return table.Flush()
}
