package studio

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cli/report"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

type problem struct {
	Severity deck.Severity `json:"severity"`
	Rule     string        `json:"rule"`
	Message  string        `json:"message"`
	Where    string        `json:"where"`
	// Source is the author's line.
	Source string `json:"source"`
	// Fix numbers a problem whose cure is known, from 1.
	Fix int `json:"fix,omitempty"`

	diagnostic deck.Diagnostic
}

func where(pos deck.Position) string {
	if pos.Line == 0 {
		return pos.File
	}
	return fmt.Sprintf("%s:%d", pos.File, pos.Line)
}

// place puts each diagnostic beside its card. d is the deck as it reads now.
func (s *snapshot) place(diagnostics []deck.Diagnostic, d *deck.Deck, decks []*deck.Deck) {
	s.Summary = printable.Count(len(s.Cards), "card") + ", " + report.Tally(diagnostics)
	cardAt := s.locator(d)
	excerptAt := excerpts(decks)
	for _, diagnostic := range diagnostics {
		shown := problem{
			Severity: diagnostic.Severity, Rule: diagnostic.Rule, Message: diagnostic.Message,
			Where: where(diagnostic.Pos), Source: excerptAt(diagnostic.Pos), diagnostic: diagnostic,
		}
		if diagnostic.Fix != nil {
			s.fixes = append(s.fixes, diagnostic.Fix)
			shown.Fix = len(s.fixes)
		}
		c := cardAt(diagnostic.Pos)
		if c != nil {
			c.Problems = append(c.Problems, shown)
		}
		if c == nil || s.Broken && diagnostic.Severity == deck.Error {
			s.Problems = append(s.Problems, shown)
		}
	}
	slices.SortStableFunc(s.Problems, func(a, b problem) int { return b.weight() - a.weight() })
}

// weight puts first what stops a file from being read, since the other problems may follow from it.
func (p problem) weight() int {
	switch {
	case p.Severity != deck.Error:
		return 0
	case p.diagnostic.Pos.Line == 0 || slices.Contains([]string{"syntax", "encoding", "format", "limit"}, p.Rule):
		// One with no fix is one that reading could not get past.
		if p.Fix == 0 {
			return 3
		}
		return 2
	}
	return 1
}

// locator finds the shown card that a position falls in: the last to start at or before it.
func (s *snapshot) locator(d *deck.Deck) func(deck.Position) *card {
	type start struct {
		pos  deck.Position
		card *card
	}
	bySlot := map[string]*card{}
	for i := range s.Cards {
		bySlot[s.Cards[i].Slot] = &s.Cards[i]
	}
	var starts []start
	for i, found := range source.All(d) {
		if s.Stale {
			starts = append(starts, start{found.Pos, bySlot[found.ID]})
		} else {
			starts = append(starts, start{found.Pos, &s.Cards[i]})
		}
	}
	order := func(a start, b deck.Position) int {
		return cmp.Or(cmp.Compare(a.pos.File, b.File), a.pos.Line-b.Line, a.pos.Column-b.Column)
	}
	slices.SortFunc(starts, func(a, b start) int { return order(a, b.pos) })
	return func(pos deck.Position) *card {
		i, exact := slices.BinarySearchFunc(starts, pos, order)
		if !exact {
			i--
		}
		if i < 0 || starts[i].pos.File != pos.File {
			return nil
		}
		return starts[i].card
	}
}

// excerpts gives the line at a position, cut down to what is near the column.
func excerpts(decks []*deck.Deck) func(deck.Position) string {
	const before, length = 30, 200
	lines := map[string][]string{}
	for _, d := range decks {
		for _, file := range d.Files {
			lines[file.Name] = strings.Split(file.Text, "\n")
		}
	}
	return func(pos deck.Position) string {
		if pos.Line < 1 || pos.Line > len(lines[pos.File]) {
			return ""
		}
		var shown []rune
		column := 0
		for _, r := range lines[pos.File][pos.Line-1] {
			if column++; len(shown) == length {
				break
			} else if column >= pos.Column-before {
				shown = append(shown, r)
			}
		}
		return printable.Line(strings.TrimSpace(string(shown)))
	}
}
