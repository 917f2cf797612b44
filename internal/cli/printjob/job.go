// Package printjob is the work of the print and calibrate commands: it
// chooses cards, has them laid out, writes the files and says what to do next.
package printjob

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/validate"
)

// Console is where a job reports.
type Console struct {
	Out, Err io.Writer
}

// Print does the job.
func (j *Job) Print(open source.OpenLibrary, console Console) error {
	if j.flags.Kit {
		return j.printKit(j.outputs(nil, console))
	}
	// Pages that are never touched cost no memory, and spare a small job its garbage collections.
	defer runtime.KeepAlive(make([]byte, 16<<20))
	// The library is needed at the end at the latest, so it opens meanwhile.
	open = sync.OnceValues(open)
	var opening sync.WaitGroup
	opening.Go(func() { _, _ = open() })
	defer opening.Wait()

	decks, err := j.decks(open)
	if err != nil {
		return err
	}
	return j.printCards(open, decks, j.outputs(decks, console))
}

// printCards does the job for decks that have been read and checked. With a nil open it keeps no record.
func (j *Job) printCards(open source.OpenLibrary, decks []*deck.Deck, out outputs) error {
	console := out.Console
	layout, err := render.NewLayout(j.options)
	if err != nil {
		return err
	}
	chosen, err := j.choose(open, decks)
	if err != nil {
		return err
	}
	if len(chosen) == 0 {
		fmt.Fprintln(console.Out, "No card has changed since it was last printed, so nothing was written.")
		return nil
	}
	if err := out.check(); err != nil {
		return err
	}
	defer spareMemory(chosen)()
	pack, err := layOut(layout, title(decks), chosen, console.Err)
	if err != nil {
		return err
	}
	if err := j.write(pack, out); err != nil {
		return err
	}
	if open == nil {
		return nil
	}
	if err := j.remember(open, chosen); err != nil {
		fmt.Fprintf(console.Err, "warning: --changed will not know of this print: %s\n", printable.Lines(err.Error()))
	}
	return nil
}

// decks gives the decks, whole and free of errors.
func (j *Job) decks(open source.OpenLibrary) ([]*deck.Deck, error) {
	if len(j.flags.Decks) > 0 {
		return source.Decks(open, j.flags.Decks...)
	}
	// Asked for by id, so that a folder that happens to be called starter is not printed.
	library, err := open()
	if err != nil {
		return nil, err
	}
	starter, err := library.Deck(content.StarterID)
	if err != nil {
		return nil, err
	}
	decks := []*deck.Deck{starter}
	return decks, source.Refuse(decks, validate.Errors(decks))
}

func title(decks []*deck.Deck) string {
	names := make([]string, len(decks))
	for i, d := range decks {
		names[i] = d.Name
	}
	return strings.Join(names, ", ")
}

// selection is the cards of one deck that are to be printed.
type selection struct {
	*deck.Deck
	// palette is that of the whole deck, so a card looks the same alone as with the rest.
	palette render.Palette
}

// choose applies the filters and --changed. It is empty only if nothing has changed.
func (j *Job) choose(open source.OpenLibrary, decks []*deck.Deck) ([]selection, error) {
	filtered := j.flags.Filter.Apply(decks...)
	if err := j.checkFilter(decks, filtered); err != nil {
		return nil, err
	}
	var chosen []selection
	for i, d := range filtered {
		var looks render.Palette
		if j.flags.Changed {
			var err error
			if looks, err = j.dropUnchanged(open, d); err != nil {
				return nil, err
			}
		}
		if hasCards(d) {
			chosen = append(chosen, selection{d, render.NewPalette(decks[i], looks)})
		}
	}
	return chosen, nil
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

// spareMemory makes garbage be collected sooner during a large job, whose
// cards and drawings all stay in use. It returns a function that undoes that.
func spareMemory(chosen []selection) (undo func()) {
	const largeJob, gcPercent = 5000, 40
	cards := 0
	for _, s := range chosen {
		cards += len(s.Subjects) + len(s.Questions)
	}
	if cards < largeJob {
		return func() {}
	}
	before := debug.SetGCPercent(gcPercent)
	return func() { debug.SetGCPercent(before) }
}

// layOut lays each card out once, and refuses those that cannot be printed.
func layOut(layout *render.Layout, title string, chosen []selection, stderr io.Writer) (*render.Pack, error) {
	var (
		cards    []*render.Card
		decks    []*deck.Deck
		problems []deck.Diagnostic
	)
	for _, s := range chosen {
		cards = append(cards, layout.Deck(s.Deck, s.palette, showProgress(stderr, "Laying out", "cards"))...)
		decks = append(decks, s.Deck)
	}
	for _, card := range cards {
		problems = append(problems, refusals(card)...)
	}
	if err := source.Refuse(decks, problems); err != nil {
		return nil, err
	}
	for _, card := range cards {
		if card.Fit.Cards > 1 {
			fmt.Fprintf(stderr, "note: %s has too many answers for one back, and takes %d cards\n", printable.Line(card.Ref), card.Fit.Cards)
		}
	}
	return layout.Pack(title, cards)
}
