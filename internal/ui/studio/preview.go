// Package studio serves the pages that show a deck's cards as they will print, with their
// problems and the judge beside them. The Preview follows each save; the Editor also writes.
package studio

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"image/png"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/validate"
)

// A face is drawn once, sharp enough for a dense screen and for zooming in.
const dpi = 240

// Load reads the deck afresh, with the problems that reading it found.
type Load func() ([]*deck.Deck, []deck.Diagnostic)

// Loader gives the Load for a DECK argument. A deck in the library is read once.
func Loader(open source.OpenLibrary, name string) (Load, error) {
	if !source.IsPath(name) {
		decks, problems, err := source.Unchecked(open, name)
		return func() ([]*deck.Deck, []deck.Diagnostic) { return decks, problems }, err
	}
	if _, err := os.Stat(name); err != nil {
		return nil, fmt.Errorf("there is no deck at %s; check the path, or start one with `antedeck init`", name)
	}
	return func() ([]*deck.Deck, []deck.Diagnostic) { return deck.Load(name) }, nil
}

// Preview is the latest state of one deck. It is safe for concurrent use.
type Preview struct {
	load   Load
	layout *render.Layout
	// breaks tells the problems of reading that make the last good cards stay.
	breaks func(deck.Diagnostic) bool
	// run tells this process's versions and pictures from those of an earlier one.
	run           string
	width, height int
	// painters keeps a page full of pictures from starving the judge and the watcher.
	painters chan struct{}

	mu      sync.Mutex
	current *snapshot
}

// New reads the deck for the first time. A deck with errors is shown too.
func New(load Load, layout *render.Layout) (*Preview, error) {
	return newPreview(load, layout, func(problem deck.Diagnostic) bool { return problem.Severity == deck.Error })
}

func newPreview(load Load, layout *render.Layout, breaks func(deck.Diagnostic) bool) (*Preview, error) {
	var blank bytes.Buffer
	if err := layout.Question(&deck.Question{}, nil).WritePNG(&blank, 0, dpi); err != nil {
		return nil, err
	}
	size, err := png.DecodeConfig(&blank)
	if err != nil {
		return nil, err
	}
	p := &Preview{
		load: load, layout: layout, breaks: breaks, run: rand.Text(), width: size.Width, height: size.Height,
		painters: make(chan struct{}, runtime.NumCPU()),
		current:  &snapshot{replaced: make(chan struct{})},
	}
	p.reload()
	return p, nil
}

func (p *Preview) latest() *snapshot {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.current
}

// reload reads the deck and wakes the pages. Only one goroutine calls it at a time.
func (p *Preview) reload() {
	old := p.latest()
	decks, problems := p.load()
	d := &deck.Deck{}
	if len(decks) > 0 {
		d = slices.MaxFunc(decks, func(a, b *deck.Deck) int { return cardCount(a) - cardCount(b) })
	}
	broken := slices.ContainsFunc(problems, p.breaks)
	problems = slices.Concat(problems, validate.Check(decks, validate.Options{Layout: p.layout}))
	deck.SortDiagnostics(problems)

	next := &snapshot{number: old.number + 1, wasGood: old.wasGood || !broken, replaced: make(chan struct{})}
	next.Version = fmt.Sprintf("%s-%d", p.run, next.number)
	next.Width, next.Height = p.width, p.height
	if next.Stale = broken && old.wasGood; next.Stale {
		next.keepCards(old)
	} else {
		p.layOut(next, d, problems, old)
	}
	next.Broken, next.read, next.Color = broken, decks, next.deck.Look.ColorOf("")
	next.place(problems, d, decks)

	p.mu.Lock()
	p.current = next
	p.mu.Unlock()
	close(old.replaced)
}

func cardCount(d *deck.Deck) int {
	return len(d.Subjects) + len(d.Questions)
}
