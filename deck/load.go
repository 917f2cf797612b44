package deck

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Load reads deck files and folders. Files that give the same deck id make
// one deck, and a folder holds one deck: all its .yaml and .yml files, at any
// depth, except hidden ones. The decks are only fit for use if no diagnostic
// is an Error.
func Load(paths ...string) ([]*Deck, []Diagnostic) {
	l := loader{seen: map[string]bool{}}
	for _, name := range paths {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			l.addFolder(os.DirFS(name), confinedFolder(name), name)
		} else {
			open := func() (fs.File, error) { return os.Open(name) }
			l.addFile(name, open, confinedFolder(filepath.Dir(name)), ".")
		}
	}
	return l.finish()
}

// LoadFS is Load for one folder that is not on disk. name is used in positions.
func LoadFS(folder fs.FS, name string) ([]*Deck, []Diagnostic) {
	l := loader{seen: map[string]bool{}}
	l.addFolder(folder, folder, name)
	return l.finish()
}

type loader struct {
	decks    []*Deck
	problems []Diagnostic
	seen     map[string]bool
}

func (l *loader) finish() ([]*Deck, []Diagnostic) {
	for _, d := range l.decks {
		d.applyDefaults()
		l.checkAssetPaths(d)
		l.problems = append(l.problems, secondReadings(d)...)
	}
	SortDiagnostics(l.problems)
	return l.decks, l.problems
}

func (l *loader) addFolder(folder, assets fs.FS, folderName string) {
	names, err := deckFilesIn(folder)
	if err == nil && len(names) == 0 {
		err = errors.New("the folder has no .yaml or .yml file")
	}
	if err != nil {
		l.cannotRead(folderName, err)
	}
	var first part
	for _, name := range names {
		open := func() (fs.File, error) { return folder.Open(name) }
		p := l.addFile(filepath.Join(folderName, filepath.FromSlash(name)), open, assets, path.Dir(name))
		switch {
		case p.deck == nil || p.deck.ID == "":
		case first.deck == nil:
			first = p
		case p.deck.ID != first.deck.ID:
			l.errorAt(p.header, ruleDeckHeader, fmt.Sprintf(
				"a folder is one deck, but this file's deck id is %s and that of %s is %s; make them the same, or name the files one by one",
				code(p.deck.ID), first.header.File, code(first.deck.ID)))
		}
	}
}

func deckFilesIn(folder fs.FS) (names []string, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		extension := strings.ToLower(path.Ext(name))
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if !hidden && entry.Type()&^fs.ModeSymlink == 0 && (extension == ".yaml" || extension == ".yml") {
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// addFile gives the zero part for a file that is unreadable or was read before.
func (l *loader) addFile(name string, open func() (fs.File, error), assets fs.FS, subfolder string) part {
	if absolute, err := filepath.Abs(name); err == nil {
		if linked, err := filepath.EvalSymlinks(absolute); err == nil {
			absolute = linked
		}
		if l.seen[absolute] {
			return part{}
		}
		l.seen[absolute] = true
	}
	data, err := readUpToLimit(open)
	if err != nil {
		l.cannotRead(name, err)
		return part{}
	}
	p := parsePart(name, data)
	l.problems = append(l.problems, p.problems...)
	l.findAssets(p.deck, assets, subfolder)
	if i := slices.IndexFunc(l.decks, func(d *Deck) bool { return d.ID == p.deck.ID }); i >= 0 && p.deck.ID != "" {
		l.merge(l.decks[i], p)
	} else {
		l.decks = append(l.decks, p.deck)
	}
	return p
}

func readUpToLimit(open func() (fs.File, error)) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
}

func (l *loader) errorAt(pos Position, rule, message string) {
	l.problems = append(l.problems, Diagnostic{Pos: pos, Severity: Error, Rule: rule, Message: message})
}

func (l *loader) cannotRead(name string, err error) {
	l.errorAt(Position{File: name}, ruleFile, fmt.Sprintf("cannot read a deck here: %v; check the path", withoutPath(err)))
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (l *loader) warnOfHeader(p part, earlier string) {
	message := "an earlier file gives the deck's " + earlier + ", which is used; make them the same, or give it in one file only"
	l.problems = append(l.problems, Diagnostic{Pos: p.header, Severity: Warning, Rule: ruleDeckHeader, Message: message})
}

func sameLook(a, b *Look) bool {
	samePath := func(x, y *Asset) bool { return x.Path == y.Path }
	return a.Color == b.Color && maps.Equal(a.Categories, b.Categories) && slices.EqualFunc(a.Assets(), b.Assets(), samePath)
}

func (l *loader) merge(d *Deck, p part) {
	agree := func(key string, have *string, given string) {
		if *have == "" {
			*have = given
		} else if given != "" && given != *have {
			l.warnOfHeader(p, fmt.Sprintf("%s as %s", key, code(*have)))
		}
	}
	agree("name", &d.Name, p.deck.Name)
	agree("language", &d.Language, p.deck.Language)
	agree("license", &d.License, p.deck.License)
	if d.Look == nil {
		d.Look = p.deck.Look
	} else if p.deck.Look != nil && !sameLook(d.Look, p.deck.Look) {
		l.warnOfHeader(p, "look in another way")
	}
	for _, author := range p.deck.Authors {
		if !slices.Contains(d.Authors, author) {
			d.Authors = append(d.Authors, author)
		}
	}
	d.Subjects = append(d.Subjects, p.deck.Subjects...)
	d.Questions = append(d.Questions, p.deck.Questions...)
	d.Files = append(d.Files, p.deck.Files...)
	d.values = append(d.values, p.deck.values...)
}
