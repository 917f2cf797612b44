package deckfiles

import (
	"maps"

	"github.com/antedeck/antedeck/internal/ui/studio/form"
)

// Save is a page's form, with what was changed in it. With no changes it only reads.
type Save struct {
	Step
	Ref Ref `json:"ref"`
	// IsNew asks for a card at the end of Ref's file, or of the deck's last file.
	IsNew bool `json:"isNew"`
	// Base is what the page last knew the file to say.
	Base    form.Form `json:"base"`
	Changes form.Form `json:"changes"`
	// IDFollows asks for the id to be made from the prompt.
	IDFollows bool `json:"idFollows"`
}

// Saved tells a page how its form now differs from the file.
type Saved struct {
	Ref Ref `json:"ref"`
	// News has the values that the page does not have yet.
	News form.Form `json:"news"`
	// Conflicts has the file's value for each change that was not made, because that field was changed elsewhere.
	Conflicts form.Form `json:"conflicts"`
}

// Save writes the changes that overwrite nobody else's.
func (d *Deck) Save(save Save) (Saved, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.refresh(); err != nil {
		return Saved{}, err
	}
	if save.Ref.Section == form.Header {
		return d.saveHeader(save)
	}
	return d.saveCard(save)
}

// merger holds a page's changes against what the file says now.
type merger struct {
	// believed is the form as the page will have it, and wanted as the file should.
	believed, wanted, conflicts form.Form
	current                     form.Form
}

func merge(codec form.Codec, save Save, current form.Form) (*merger, error) {
	base, err := codec.Tidy(save.Base)
	if err != nil {
		return nil, err
	}
	changes, err := codec.Tidy(save.Changes)
	if err != nil {
		return nil, err
	}
	m := &merger{believed: base, wanted: maps.Clone(current), conflicts: form.Form{}, current: current}
	for key, mine := range changes {
		from, isKnown := base[key]
		if !isKnown || save.IsNew {
			from = codec.Read(nil)[key]
		}
		if merged, ok := form.Merge(from, mine, current[key]); ok {
			m.wanted[key] = merged
		} else {
			m.conflicts[key] = current[key]
		}
		m.believed[key] = mine
	}
	return m, nil
}

func (m *merger) changes(key string) bool {
	return !form.Same(m.wanted[key], m.current[key])
}

func (m *merger) saved(ref Ref) Saved {
	news := maps.Clone(m.wanted)
	maps.DeleteFunc(news, func(key string, value any) bool {
		return form.Same(value, m.believed[key]) || m.conflicts[key] != nil
	})
	return Saved{Ref: ref, News: news, Conflicts: m.conflicts}
}

func (d *Deck) saveCard(save Save) (Saved, error) {
	card, err := d.openCard(save.Ref, save.IsNew)
	if err != nil {
		return Saved{}, err
	}
	codec := d.codec(card.part, save.Ref.Section)
	m, err := merge(codec, save, codec.Read(card.node()))
	if err != nil {
		return Saved{}, err
	}
	if form.Same(m.wanted, m.current) {
		return m.saved(save.Ref), nil
	}
	if err := d.settleID(m, save); err != nil {
		return Saved{}, err
	}
	if save.IsNew {
		card.add(codec.New(m.wanted))
	} else {
		codec.Write(card.file, card.node(), m.wanted)
	}
	return m.saved(card.ref()), d.commitCard(save.Step, save.Ref, card)
}
