// Package printjob is the work of the print and calibrate commands: it
// chooses cards, has them laid out, writes the files and says what to do next.
package printjob

import (
	"fmt"
	"io"
	"sync"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/printable"
)

// Console is where a job reports.
type Console struct {
	Out, Err io.Writer
}

// Print does the job.
func (j *Job) Print(open source.OpenLibrary, console Console) error {
	if j.flags.Kit && len(j.flags.Decks) == 0 {
		return j.printKit(nil, j.outputs(nil, console))
	}
	// Reading a deck takes one core. Meanwhile another reads the fonts and opens the library.
	open = sync.OnceValues(open)
	var preparing sync.WaitGroup
	preparing.Go(func() { _, _ = j.layout() })
	preparing.Go(func() { _, _ = open() })
	defer preparing.Wait()

	decks, err := source.DecksOrStarter(open, j.flags.Decks...)
	if err != nil {
		return err
	}
	return j.printDecks(open, decks, j.outputs(decks, console))
}

// printDecks does the job for decks that have been read and checked. With a nil open it keeps no record.
func (j *Job) printDecks(open source.OpenLibrary, decks []*deck.Deck, out outputs) error {
	if j.flags.Kit {
		return j.printKit(decks, out)
	}
	layout, err := j.layout()
	if err != nil {
		return err
	}
	past := history{open, layout, j.format}
	chosen, err := j.choose(past, decks, out.Err)
	if err != nil {
		return err
	}
	if len(chosen) == 0 {
		out.say("No card has changed since it was last printed, so nothing was written.")
		return nil
	}
	if err := out.check(); err != nil {
		return err
	}
	pack, err := j.layOut(layout, chosen, out)
	if err != nil {
		return err
	}
	if j.format == formatBox {
		return j.writeBox(pack, together(chosen), out)
	}
	record := make(chan []store.Printed, 1)
	go func() { record <- past.record(chosen) }()
	err = j.write(pack, out)
	printed := <-record
	if err != nil || open == nil {
		return err
	}
	if err := past.remember(chosen, printed); err != nil {
		fmt.Fprintf(out.Err, "warning: --changed will not know of this print: %s\n", printable.Lines(err.Error()))
	}
	return nil
}
