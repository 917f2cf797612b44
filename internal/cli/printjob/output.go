package printjob

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/safefile"
	"github.com/antedeck/antedeck/render"
)

// toStdout is the name that -o takes for standard output.
const toStdout = "-"

// outputs is where a job's files and words go.
type outputs struct {
	Console
	// path is the PDF, or the folder if isFolder.
	path     string
	isFolder bool
	// booklet is empty unless one is wanted.
	booklet string
	// stream, if set, takes the PDF in place of the file at path.
	stream io.Writer
	// forPage is set when the reader has no command line.
	forPage bool
}

// outputs names the files after the deck, unless -o names them.
func (j *Job) outputs(decks []*deck.Deck, console Console) outputs {
	name := "cards"
	if len(decks) == 1 {
		name = decks[0].ID
	}
	switch {
	case j.flags.Kit && len(decks) == 1:
		name += "-kit"
	case j.flags.Kit:
		name = "kit"
	}
	if j.flags.Changed {
		name += "-changed"
	}
	if j.format != formatSheets {
		name += "-" + j.format
	}
	if !j.writesFolder() {
		name += ".pdf"
	}
	out := outputs{Console: console, path: cmp.Or(j.flags.Output, name), isFolder: j.writesFolder()}
	if j.writesBooklet() {
		stem := filepath.Clean(out.path)
		switch base := filepath.Base(stem); {
		case hasExtension(stem, ".pdf"):
			stem = strings.TrimSuffix(stem, filepath.Ext(stem))
		case base == "." || base == "..":
			stem = filepath.Join(stem, name)
		}
		out.booklet = stem + "-booklet.pdf"
	}
	return out
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// ours reports whether print made the file at path.
func ours(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	head, err := io.ReadAll(io.LimitReader(file, 512))
	return err == nil && render.Wrote(head)
}

// check fails before a long job starts, if it could not end well.
func (o outputs) check() error {
	var err error
	switch {
	case o.stream != nil:
		return nil
	case o.isFolder:
		err = checkFolder(o.path)
	case o.path == toStdout && printable.IsTerminal(o.Out):
		err = errors.New("a PDF would garble this terminal; name a file with -o, or pipe it to a program")
	case o.path != toStdout:
		err = safefile.Check(o.path, ours)
	}
	if err == nil && o.booklet != "" {
		err = safefile.Check(o.booklet, ours)
	}
	return err
}

func (o outputs) writePDF(fill func(io.Writer) error) error {
	if o.stream != nil {
		return fill(o.stream)
	}
	if o.path == toStdout {
		return fill(o.Out)
	}
	return safefile.Write(o.path, ours, fill)
}

// say reports on standard output, unless the PDF went there.
func (o outputs) say(lines ...string) {
	w := o.Out
	if o.path == toStdout {
		w = o.Err
	}
	for _, line := range lines {
		fmt.Fprintln(w, printable.Line(line))
	}
}

// suggest is say for lines that name a flag or a command.
func (o outputs) suggest(lines ...string) {
	if !o.forPage {
		o.say(lines...)
	}
}

// wrote is the first line of a report.
func (o outputs) wrote(what string) string {
	if o.path == toStdout {
		return "Wrote " + what + "."
	}
	return "Wrote " + o.path + ": " + what + "."
}
