// Command printbench times `antedeck print`, as a whole process.
//
//	go run ./cmd/printbench [flags] [PEERS]
//
// Alone, it prints the starter deck's lists, repeated to each size of deck.
// PEERS is a folder with gen.py, cards_reportlab.py and cards.typ. With it,
// antedeck, ReportLab and Typst (if installed) all print gen.py's cards.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

type bench struct {
	peers, fonts, python, antedeck string
	runs                           int
	// scratch holds every file that is made.
	scratch string
}

// program is a command that prints the cards.
type program struct {
	name string
	args []string
}

func main() {
	var b bench
	flag.StringVar(&b.fonts, "fonts", "/usr/share/fonts/truetype/dejavu",
		"`folder` with DejaVu Sans Condensed, for the peers")
	flag.StringVar(&b.python, "python", "python3", "a `Python` that has ReportLab")
	flag.StringVar(&b.antedeck, "antedeck", "", "the `program` to time (default: build it from this module)")
	flag.IntVar(&b.runs, "runs", 5, "runs of each program, of which the best counts")
	counts := flag.String("cards", "150,1500,15000", "deck `sizes`")
	flag.Parse()
	if flag.NArg() > 1 || b.runs < 1 {
		fmt.Fprintln(os.Stderr, "usage: printbench [flags] [PEERS]")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := b.run(os.Stdout, flag.Arg(0), strings.Split(*counts, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "printbench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(w io.Writer, peers string, counts []string) (err error) {
	if b.scratch, err = os.MkdirTemp("", "printbench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if err := b.prepare(); err != nil {
		return err
	}
	programs := []program{{"antedeck", []string{
		b.antedeck, "print", b.path("cards.yaml"), "--paper", "a4",
		"--library", b.path("library.db"), "-o", b.path("antedeck.pdf"),
	}}}
	writeCards := writeStarterCards
	if peers != "" {
		if b.peers, err = filepath.Abs(peers); err != nil {
			return err
		}
		others, err := b.preparePeers()
		if err != nil {
			return err
		}
		programs = append(programs, others...)
		writeCards = b.writePeerCards
	}
	fmt.Fprintln(w, "| cards | program | wall | CPU | peak memory | wall ÷ antedeck's | CPU ÷ antedeck's |")
	fmt.Fprintln(w, "|---|---|---|---|---|---|---|")
	for _, text := range counts {
		count, err := strconv.Atoi(text)
		if err != nil || count < 1 {
			return fmt.Errorf("%q is no number of cards", text)
		}
		err = writeDeck(b.path("cards.yaml"), func(file io.Writer) error { return writeCards(file, count) })
		if err != nil {
			return err
		}
		if err := b.compare(w, programs, count); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) path(name string) string {
	return filepath.Join(b.scratch, name)
}

// prepare builds antedeck, and makes a library as a user would already have one.
func (b *bench) prepare() error {
	if b.antedeck == "" {
		b.antedeck = b.path("antedeck.exe")
		build := exec.Command("go", "build", "-o", b.antedeck, "github.com/antedeck/antedeck/cmd/antedeck")
		if _, err := measure(build); err != nil {
			return err
		}
	}
	_, err := measure(exec.Command(b.antedeck, "list", "--library", b.path("unused.db")))
	return err
}

func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o600)
}

func (b *bench) compare(w io.Writer, programs []program, count int) error {
	best := make([]cost, len(programs))
	// The programs take turns, so that a busy moment costs each alike.
	for range b.runs {
		// Each run records its cards in a library that has never seen them.
		if err := copyFile(b.path("unused.db"), b.path("library.db")); err != nil {
			return err
		}
		for i, p := range programs {
			spent, err := measure(exec.Command(p.args[0], p.args[1:]...))
			if err != nil {
				return err
			}
			best[i] = best[i].better(spent)
		}
	}
	for i, p := range programs {
		fmt.Fprintf(w, "| %d | %s | %s |\n", count, p.name, best[i].beside(best[0]))
	}
	return nil
}
