package deckfiles

import (
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/internal/ui/studio/form"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// saveHeader writes a key to each file that gives it, since a folder's files must agree, or else to the first.
func (d *Deck) saveHeader(save Save) (Saved, error) {
	files := make([]*yamltext.File, len(d.parts))
	current := form.Form{}
	for i, p := range d.parts {
		var err error
		if files[i], err = p.open(); err != nil {
			return Saved{}, err
		}
		addHeader(current, d.codec(p, form.Header).Read(files[i].At("deck")))
	}
	m, err := merge(form.Codec{Section: form.Header}, save, current)
	if err != nil {
		return Saved{}, err
	}
	if id := m.wanted["id"].(string); m.changes("id") && !isID(id) {
		return Saved{}, fmt.Errorf("%q cannot be the deck's id; use letters, digits and hyphens", id)
	}
	changes := make([]form.Form, len(files))
	for i := range files {
		changes[i] = headerChangesFor(i, files, m)
	}
	var rewrites []rewrite
	for i, p := range d.parts {
		values := changes[i]
		if len(values) == 0 {
			continue
		}
		if yamltext.IsAbsent(files[i].At("deck")) {
			files[i].Set(files[i].Root(), "deck", yamltext.NewMapping(0).Node, "format")
		}
		d.codec(p, form.Header).Write(files[i], files[i].At("deck"), values)
		r, err := p.edited(files[i])
		if err != nil {
			return Saved{}, err
		}
		rewrites = append(rewrites, r)
	}
	return m.saved(save.Ref), d.commit(save.Step, save.Ref, save.Ref, rewrites...)
}

// addHeader follows deck.Load: the first file to give a key decides it, and authors add up.
func addHeader(whole, more form.Form) {
	for key, value := range more {
		known, isList := whole[key].([]any)
		switch {
		case isList:
			isKnown := func(item any) bool { return slices.Contains(known, item) }
			whole[key] = append(known, slices.DeleteFunc(value.([]any), isKnown)...)
		case whole[key] == nil || form.IsEmpty(whole[key]):
			whole[key] = value
		}
	}
}

func headerChangesFor(index int, files []*yamltext.File, m *merger) form.Form {
	values := form.Form{}
	for key, value := range m.wanted {
		gives := func(file *yamltext.File) bool { return form.Header.Gives(file.At("deck"), key) }
		isItsHome := key == "id" || gives(files[index]) || index == 0 && !slices.ContainsFunc(files, gives)
		if m.changes(key) && isItsHome {
			values[key] = value
		}
	}
	return values
}
