package convert

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

// finish writes the cards and reads them back through the real checker. A
// card with an error is reported and taken out, so what is left passes.
func (r *reader) finish(cards []card) (*Result, error) {
	for {
		d := r.deckOf(cards)
		if len(cards) == 0 {
			return &Result{Deck: d}, nil
		}
		var text bytes.Buffer
		if err := deck.Write(&text, d); err != nil {
			return nil, err
		}
		if text.Len()+sealBytes > deck.MaxFileBytes {
			return nil, fmt.Errorf("its cards would make a deck file over the limit of %d MB; split it, and import each part into one folder with the same --id", deck.MaxFileBytes>>20)
		}
		written, problems := deck.Parse("", text.Bytes())
		problems = append(problems, validate.Errors([]*deck.Deck{written})...)
		if !deck.HasErrors(problems) {
			return &Result{Deck: written, YAML: text.Bytes(), parseWarnings: len(problems)}, nil
		}
		var err error
		if cards, err = r.withoutFaulty(cards, written, problems); err != nil {
			return nil, err
		}
	}
}

// Warnings counts what check would warn of. It lays out every card, so it is slow on a large deck.
func (r *Result) Warnings() int {
	return r.parseWarnings + len(validate.Check([]*deck.Deck{r.Deck}, validate.Options{}))
}

// deckOf also puts the cards in the order of the file: subjects, then questions.
func (r *reader) deckOf(cards []card) *deck.Deck {
	d := r.header
	d.ID = cmp.Or(r.options.ID, d.ID, slug(r.options.Name), slug(r.stem), "imported")
	if d.ID == "starter" && r.options.ID == "" && r.header.ID == "" {
		d.ID = "my-starter" // the library keeps that id for the built-in deck
	}
	d.Name = cmp.Or(clean(r.options.Name), d.Name, humanise(r.stem), humanise(d.ID))
	isQuestion := func(c card) int {
		if c.subject != nil {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(cards, func(a, b card) int { return isQuestion(a) - isQuestion(b) })
	for _, c := range cards {
		if c.subject != nil {
			d.Subjects = append(d.Subjects, *c.subject)
		} else {
			d.Questions = append(d.Questions, *c.question)
		}
	}
	return &d
}

func (r *reader) withoutFaulty(cards []card, written *deck.Deck, problems []deck.Diagnostic) ([]card, error) {
	var starts []int
	for c := range written.Cards() {
		starts = append(starts, c.Pos.Line)
	}
	faulty := map[*entry]bool{}
	for _, problem := range problems {
		if problem.Severity != deck.Error {
			continue
		}
		after, _ := slices.BinarySearch(starts, problem.Pos.Line+1)
		if after == 0 || len(starts) != len(cards) {
			return nil, fmt.Errorf("the deck would not pass check: %s; see --id and --name", problem.Message)
		}
		if e := cards[after-1].from; !faulty[e] {
			faulty[e] = true
			r.skipped = append(r.skipped, Skip{e.at, reasonFailsCheck, shorten(e.Prompt, 60) + ": " + problem.Message})
		}
	}
	return slices.DeleteFunc(cards, func(c card) bool { return faulty[c.from] }), nil
}
