package printjob

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/validate"
)

// Download is one PDF for a caller that has no command line, such as a page.
type Download struct {
	// Flags are those of print, but Decks and Output are not read.
	Flags Flags
	// Booklet asks for the booklet that goes with --answers booklet, in place of the cards.
	Booklet bool
	// Library keeps what was printed. It may be nil, unless the flags ask about earlier prints.
	Library source.OpenLibrary
}

// Receipt describes a PDF that was written.
type Receipt struct {
	// Name suits the file, as in starter.pdf.
	Name string
	// Lines are what print would say: what was made, how to print it, and any warnings.
	// Those that only point to a command or a flag are left out.
	Lines []string
}

// Write writes the PDF of the decks to w. Decks with errors, or with cards that
// cannot be printed, give a *source.InvalidError before anything is written.
func (d Download) Write(w io.Writer, decks ...*deck.Deck) (Receipt, error) {
	job, err := d.job()
	if err != nil {
		return Receipt{}, err
	}
	if err := source.Refuse(decks, validate.Errors(decks)); err != nil {
		return Receipt{}, err
	}
	var said strings.Builder
	out := job.outputs(decks, Console{Out: &said, Err: &said})
	if d.Booklet {
		out.path, d.Library = out.booklet, nil
	}
	out.stream, out.booklet, out.forPage = w, "", true
	err = job.printDecks(d.Library, decks, out)
	return Receipt{Name: out.path, Lines: strings.Split(strings.TrimSpace(said.String()), "\n")}, err
}

func (d Download) job() (*Job, error) {
	d.Flags.Decks, d.Flags.Output = nil, ""
	if d.Booklet {
		d.Flags.Answers = "booklet"
	}
	job, err := NewJob(d.Flags, os.Getenv)
	switch {
	case err != nil:
		return nil, err
	case job.writesFolder():
		return nil, errors.New("--format " + job.format + " writes many files, so it cannot be one PDF")
	case (d.Flags.Changed || job.wantsFresh()) && d.Library == nil:
		return nil, errors.New("--changed, --count and --unplayed need the library")
	case d.Booklet && (d.Flags.Changed || job.wantsFresh() || !job.writesBooklet()):
		return nil, errors.New("this booklet would not match its cards; use print, which writes both at once")
	}
	job.bookletAlone = d.Booklet
	return job, nil
}

func (j *Job) writeBookletAlone(pack *render.Pack, out outputs) error {
	if err := pack.WriteBooklet(out.stream, j.printer.Paper); err != nil {
		return err
	}
	out.say(out.wrote("the answers, by card id"), "Print it on plain "+j.paper()+" paper.")
	return nil
}
