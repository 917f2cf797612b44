package deckfiles

import (
	"errors"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// Fixed gives a file's content with a diagnostic's fix made.
func Fixed(data []byte, fix *deck.Fix) ([]byte, error) {
	start := yamltext.Place{Line: fix.Start.Line, Column: fix.Start.Column}
	if fix.End.Line > 0 {
		return yamltext.Splice(data, start, yamltext.Place{Line: fix.End.Line, Column: fix.End.Column}, fix.Text)
	}
	file, err := yamltext.Open(data)
	if err != nil {
		return nil, errors.New("mend the errors in the file's layout first")
	}
	file.Replace(file.ScalarAt(start), yamltext.NewText(fix.Text))
	return file.Bytes()
}

// Fix makes a fix, also in a broken file, if the file still has the text in which the problem was found.
func (d *Deck) Fix(step Step, fix *deck.Fix, checked deck.File) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.refresh(); err != nil {
		return err
	}
	p := d.part(checked.Name)
	if p == nil {
		return ErrChanged
	}
	if now, err := yamltext.Decode(p.data); err != nil || now.Text != checked.Text {
		return ErrChanged
	}
	data, err := Fixed(p.data, fix)
	if err != nil {
		return err
	}
	return d.commit(step, Ref{}, Ref{}, rewrite{p, readPart(p.name, data)})
}
