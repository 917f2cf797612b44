// Package deckfiles makes the editor's changes to a deck's files.
//
// Each change starts from the file as it is at that moment, is refused if the
// file is broken or would become so, and is written whole or not at all.
package deckfiles

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/safefile"
	"github.com/antedeck/antedeck/internal/ui/studio/form"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// The reasons for a refusal that a page treats in its own way.
var (
	ErrGone    = errors.New("this card was deleted or given another id elsewhere")
	ErrBroken  = errors.New("the file has an error, and is left as it is until that is mended")
	ErrChanged = errors.New("the file was changed elsewhere just now")
)

// formRules are the errors that a form can show and mend. With any other, a form might misread the file.
var formRules = []string{"empty", "missing-key", "id", "number", "file", "deck-header"}

// Breaks reports whether a problem that reading found keeps its file from being edited.
func Breaks(problem deck.Diagnostic) bool {
	return problem.Severity == deck.Error && (problem.Pos.Line == 0 || !slices.Contains(formRules, problem.Rule))
}

// Deck is a deck's file or folder. It is safe for concurrent use.
type Deck struct {
	path string
	// folder is the deck's own, outside which nothing is written.
	folder string

	mu      sync.Mutex
	parts   []*part
	history map[string]*history
}

// part is one file as it was last read.
type part struct {
	name     string
	data     []byte
	language string
	ids      []string
	// fault is the first problem that Breaks the file.
	fault *deck.Diagnostic
	// opened is kept for as long as it has only been read.
	opened *yamltext.File
}

// Open reads nothing yet.
func Open(path string) *Deck {
	return &Deck{path: path, folder: FolderOf(path), history: map[string]*history{}}
}

// FolderOf gives the folder of the deck at path.
func FolderOf(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return path
	}
	return filepath.Dir(path)
}

// Names lists a deck's files, as positions name them. It leaves out what cannot be read; loading reports that.
func Names(path string) (names []string) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return []string{path}
	}
	_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case name == ".":
		case strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case !strings.HasPrefix(entry.Name(), ".") && isYAML(name) && entry.Type()&^fs.ModeSymlink == 0:
			names = append(names, filepath.Join(path, name))
		}
		return nil
	})
	return names
}

func isYAML(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

// refresh reads every file, and parses those that have changed.
func (d *Deck) refresh() error {
	var parts []*part
	for _, name := range Names(d.path) {
		data, err := os.ReadFile(name)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrBroken, err)
		}
		if old := d.part(name); old != nil && bytes.Equal(old.data, data) {
			parts = append(parts, old)
		} else {
			parts = append(parts, readPart(name, data))
		}
	}
	if d.parts = parts; len(parts) == 0 {
		return fmt.Errorf("%w: there is no deck at %s any more", ErrBroken, d.path)
	}
	return nil
}

func readPart(name string, data []byte) *part {
	parsed, problems := deck.Parse(name, data)
	p := &part{name: name, data: data, language: parsed.Language}
	for card := range parsed.Cards() {
		p.ids = append(p.ids, strings.ToLower(card.ID))
	}
	if i := slices.IndexFunc(problems, Breaks); i >= 0 {
		p.fault = &problems[i]
	}
	return p
}

func (d *Deck) part(name string) *part {
	if i := slices.IndexFunc(d.parts, func(p *part) bool { return p.name == name }); i >= 0 {
		return d.parts[i]
	}
	return nil
}

func (p *part) open() (*yamltext.File, error) {
	if p.fault != nil {
		return nil, ErrBroken
	}
	if p.opened == nil {
		file, err := yamltext.Open(p.data)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be edited here: %w", p.name, err)
		}
		p.opened = file
	}
	return p.opened, nil
}

func (d *Deck) codec(p *part, section form.Section) form.Codec {
	codec := form.Codec{Section: section}
	for _, other := range d.parts {
		codec.Language = cmp.Or(codec.Language, other.language)
	}
	folder, _ := filepath.Rel(d.folder, filepath.Dir(p.name)) // Names gives only files inside the folder
	codec.Folder = filepath.ToSlash(folder)
	return codec
}

// rewrite is new content for a file.
type rewrite struct {
	old, next *part
}

// edited refuses edits that would break the file, such as a text that is over its limit.
func (p *part) edited(file *yamltext.File) (rewrite, error) {
	p.opened = nil
	data, err := file.Bytes()
	if err != nil {
		return rewrite{}, err
	}
	next := readPart(p.name, data)
	if next.fault != nil {
		return rewrite{}, errors.New(next.fault.Message)
	}
	return rewrite{p, next}, nil
}

// write makes sure of every file before it replaces the first.
func (d *Deck) write(rewrites ...rewrite) error {
	for _, r := range rewrites {
		if err := d.checkWritable(r.old); err != nil {
			return err
		}
	}
	for _, r := range rewrites {
		if err := safefile.WriteBytes(r.old.name, r.old.isStillAt, r.next.data); err != nil {
			if !r.old.isStillAt(r.old.name) {
				return ErrChanged
			}
			return err
		}
		d.parts[slices.Index(d.parts, r.old)] = r.next
	}
	return nil
}

func (p *part) isStillAt(path string) bool {
	now, err := os.ReadFile(path)
	return err == nil && bytes.Equal(now, p.data)
}

func (d *Deck) checkWritable(p *part) error {
	info, err := os.Stat(p.name)
	switch {
	case err != nil || !p.isStillAt(p.name):
		return ErrChanged
	case info.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("%s is read-only; allow writing to it", p.name)
	case p.name != d.path && !d.holds(p.name):
		return fmt.Errorf("%s is a link to a file outside the deck, so it is left alone", p.name)
	}
	return nil
}

// holds reports whether a file is inside the deck's folder, also once links are followed.
func (d *Deck) holds(name string) bool {
	inside, _ := filepath.Rel(d.folder, name) // Names gives only files inside the folder
	file, err := os.OpenInRoot(d.folder, inside)
	return err == nil && file.Close() == nil
}
