package deckfiles

import (
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/ui/studio/form"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// Ref names a card, or with only its Section the deck's header.
type Ref struct {
	Section form.Section `json:"section"`
	File    string       `json:"file"`
	ID      string       `json:"id"`
	// Nth counts the earlier cards of that file and section that have the same id.
	Nth int `json:"nth"`
}

// openedCard is a card in a file that is being edited. Its index is -1 if it is not there.
type openedCard struct {
	part    *part
	file    *yamltext.File
	section form.Section
	index   int
}

func (d *Deck) openCard(ref Ref, isNew bool) (*openedCard, error) {
	p := d.part(ref.File)
	if p == nil && isNew {
		p = d.parts[len(d.parts)-1]
	}
	if p == nil || ref.Section != form.Subjects && ref.Section != form.Questions {
		return nil, ErrGone
	}
	file, err := p.open()
	if err != nil {
		return nil, err
	}
	card := &openedCard{part: p, file: file, section: ref.Section, index: -1}
	if isNew {
		return card, nil
	}
	if card.index = card.find(ref); card.index < 0 {
		return nil, ErrGone
	}
	return card, nil
}

func (c *openedCard) list() *yaml.Node {
	return c.file.At(string(c.section))
}

func (c *openedCard) node() *yaml.Node {
	return c.file.At(string(c.section), c.index)
}

func (c *openedCard) ids() (ids []string) {
	if list := c.list(); list != nil {
		for _, node := range list.Content {
			id := yamltext.ValueOf(node, "id")
			if id == nil {
				id = &yaml.Node{}
			}
			ids = append(ids, strings.TrimSpace(id.Value))
		}
	}
	return ids
}

func (c *openedCard) find(ref Ref) int {
	earlier := 0
	for i, id := range c.ids() {
		if id != ref.ID {
			continue
		}
		if earlier == ref.Nth {
			return i
		}
		earlier++
	}
	return -1
}

func (c *openedCard) ref() Ref {
	if c.index < 0 {
		return Ref{}
	}
	ids := c.ids()
	id := ids[c.index]
	earlier := slices.DeleteFunc(ids[:c.index], func(other string) bool { return other != id })
	return Ref{Section: c.section, File: c.part.name, ID: id, Nth: len(earlier)}
}

func (c *openedCard) add(node *yaml.Node) {
	if c.list() == nil {
		c.file.Set(c.file.Root(), string(c.section), yamltext.NewList(), "deck", "subjects")
	}
	c.file.Append(c.list(), node)
	c.index = len(c.list().Content) - 1
}

func (d *Deck) commitCard(step Step, before Ref, card *openedCard) error {
	r, err := card.part.edited(card.file)
	if err != nil {
		return err
	}
	return d.commit(step, before, card.ref(), r)
}

// Action is something done to a whole card.
type Action struct {
	Step
	Ref Ref `json:"ref"`
	// To is the card whose place a moved card takes.
	To Ref `json:"to"`
	// Base is what the page last knew of a card that is to be deleted.
	Base form.Form `json:"base"`
}

func (d *Deck) act(action Action, edit func(*openedCard) error) (Ref, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.refresh(); err != nil {
		return Ref{}, err
	}
	card, err := d.openCard(action.Ref, false)
	if err != nil {
		return Ref{}, err
	}
	if err := edit(card); err != nil {
		return Ref{}, err
	}
	return card.ref(), d.commitCard(action.Step, action.Ref, card)
}

// Copy puts a copy with a new id after a card.
func (d *Deck) Copy(action Action) (Ref, error) {
	return d.act(action, func(card *openedCard) error {
		card.file.Copy(card.list(), card.index, card.index+1)
		card.index++
		card.file.Set(card.node(), "id", yamltext.NewText(d.freeID(action.Ref.ID, "")))
		return nil
	})
}

// Move moves a card among those of its file and section.
func (d *Deck) Move(action Action) (Ref, error) {
	return d.act(action, func(card *openedCard) error {
		to := card.find(action.To)
		if to < 0 || action.To.File != action.Ref.File || action.To.Section != action.Ref.Section {
			return errors.New("a card can only be moved among those of its own game and file")
		}
		card.file.Move(card.list(), card.index, to)
		card.index = to
		return nil
	})
}

// Delete takes a card out, unless it holds a change that the page has not seen.
func (d *Deck) Delete(action Action) (Ref, error) {
	return d.act(action, func(card *openedCard) error {
		codec := d.codec(card.part, card.section)
		if seen, err := codec.Tidy(action.Base); err != nil || !form.Same(seen, codec.Read(card.node())) {
			return errors.New("this card was just changed elsewhere; look at it again before you delete it")
		}
		card.file.Remove(card.list(), card.index)
		card.index = -1
		return nil
	})
}
