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
func (im *importer) finish() (*Result, error) {
	lists := filter(im.entries, (*entry).isList)
	im.entries = slices.Concat(lists, slices.DeleteFunc(im.entries, (*entry).isList))
	for len(im.entries) > 0 {
		var text bytes.Buffer
		if err := deck.Write(&text, im.deck()); err != nil {
			return nil, err
		}
		if text.Len()+sealBytes > deck.MaxFileBytes {
			return nil, fmt.Errorf("its cards would make a deck file over the limit of %d MB; "+
				"split it, and import each part into one folder with the same --id", deck.MaxFileBytes>>20)
		}
		written, problems := deck.Parse("", text.Bytes())
		problems = append(problems, validate.Errors([]*deck.Deck{written})...)
		if !deck.HasErrors(problems) {
			return &Result{Deck: written, YAML: text.Bytes(), parseWarnings: len(problems)}, nil
		}
		if err := im.dropFaulty(written, problems); err != nil {
			return nil, err
		}
	}
	return &Result{Deck: im.deck()}, nil
}

func (im *importer) deck() *deck.Deck {
	d := im.header
	d.ID = cmp.Or(im.ID, d.ID, slug(im.Name), slug(im.stem), "imported")
	if d.ID == "starter" && im.ID == "" && im.header.ID == "" {
		d.ID = "my-starter" // the library keeps that id for the built-in deck
	}
	// Files that are imported with one id get one name, and so make one deck.
	d.Name = cmp.Or(clean(im.Name), d.Name, humanise(cmp.Or(im.ID, im.stem, d.ID)))
	for _, e := range im.entries {
		e.Language = d.Language
		if e.isList() {
			d.Subjects = append(d.Subjects, e.Subject)
		} else {
			d.Questions = append(d.Questions, deck.Question{Card: e.Card, Answer: e.number, Unit: e.unit})
		}
	}
	return &d
}

func (im *importer) dropFaulty(written *deck.Deck, problems []deck.Diagnostic) error {
	var starts []int
	for c := range written.Cards() {
		starts = append(starts, c.Pos.Line)
	}
	for _, problem := range problems {
		if problem.Severity != deck.Error {
			continue
		}
		after, _ := slices.BinarySearch(starts, problem.Pos.Line+1)
		if after == 0 || len(starts) != len(im.entries) {
			return fmt.Errorf("the deck would not pass check: %s; see --id and --name", problem.Message)
		}
		if e := im.entries[after-1]; e.problem == "" {
			e.problem = reasonFailsCheck
			im.skip(e.at, e.problem, cut(e.Prompt, 60)+": "+problem.Message)
		}
	}
	im.entries = slices.DeleteFunc(im.entries, func(e *entry) bool { return e.problem != "" })
	return nil
}

// Warnings counts what check would warn of. It lays out every card, so it is slow on a large deck.
func (r *Result) Warnings() int {
	return r.parseWarnings + len(validate.Check([]*deck.Deck{r.Deck}, validate.Options{}))
}
