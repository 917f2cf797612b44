package deckfiles

import (
	"bytes"
	"errors"
	"slices"
)

const mostSteps = 200

// Step says who makes a change. Changes that follow each other with the same Group are undone together.
type Step struct {
	Tab   string `json:"tab"`
	Group string `json:"group"`
}

// history is one tab's, so that nobody undoes another's work.
type history struct {
	done, undone []change
}

type change struct {
	group string
	// before and after name the card that was changed, where there is one.
	before, after Ref
	patches       []patch
}

// patch is the bytes that changed in a file, with enough around them to be found
// again after changes elsewhere in it.
type patch struct {
	file          string
	before, after []byte
}

func patchOf(r rewrite) patch {
	old, next := r.old.data, r.next.data
	shorter := min(len(old), len(next))
	head, tail := 0, 0
	for head < shorter && old[head] == next[head] {
		head++
	}
	for head+tail < shorter && old[len(old)-1-tail] == next[len(next)-1-tail] {
		tail++
	}
	for margin := 16; ; margin *= 2 {
		from, spare := max(0, head-margin), max(0, tail-margin)
		before, after := old[from:len(old)-spare], next[from:len(next)-spare]
		if standsOnce(before, old) && standsOnce(after, next) || from+spare == 0 {
			return patch{r.old.name, bytes.Clone(before), bytes.Clone(after)}
		}
	}
}

func standsOnce(piece, whole []byte) bool {
	at := bytes.Index(whole, piece)
	return at >= 0 && at == bytes.LastIndex(whole, piece)
}

func (c change) reversed() change {
	back := change{before: c.after, after: c.before}
	for _, p := range slices.Backward(c.patches) {
		back.patches = append(back.patches, patch{p.file, p.after, p.before})
	}
	return back
}

func (d *Deck) historyOf(tab string) *history {
	if d.history[tab] == nil {
		d.history[tab] = &history{}
	}
	return d.history[tab]
}

// commit writes files and notes how to undo that.
func (d *Deck) commit(step Step, before, after Ref, rewrites ...rewrite) error {
	rewrites = slices.DeleteFunc(rewrites, func(r rewrite) bool { return bytes.Equal(r.old.data, r.next.data) })
	if err := d.write(rewrites...); err != nil || len(rewrites) == 0 {
		return err
	}
	h := d.historyOf(step.Tab)
	if len(h.done) == 0 || step.Group == "" || h.done[len(h.done)-1].group != step.Group {
		h.done = append(h.done[max(0, len(h.done)-mostSteps+1):], change{group: step.Group, before: before})
	}
	last := &h.done[len(h.done)-1]
	for _, r := range rewrites {
		last.patches = append(last.patches, patchOf(r))
	}
	last.after, h.undone = after, nil
	return nil
}

// Steps counts what a tab can undo and redo.
func (d *Deck) Steps(tab string) (undo, redo int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	h := d.historyOf(tab)
	return len(h.done), len(h.undone)
}

// Undo takes back a tab's last change, and names the card that it was made to.
func (d *Deck) Undo(step Step) (Ref, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	h := d.historyOf(step.Tab)
	return d.reverse(&h.done, &h.undone)
}

// Redo takes back Undo.
func (d *Deck) Redo(step Step) (Ref, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	h := d.historyOf(step.Tab)
	return d.reverse(&h.undone, &h.done)
}

func (d *Deck) reverse(from, to *[]change) (Ref, error) {
	if len(*from) == 0 {
		return Ref{}, errors.New("there is nothing to take back")
	}
	if err := d.refresh(); err != nil {
		return Ref{}, err
	}
	back := (*from)[len(*from)-1].reversed()
	rewrites, err := d.patched(back.patches)
	if err == nil {
		err = d.write(rewrites...)
	}
	if err != nil {
		return Ref{}, err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, back)
	return back.after, nil
}

func (d *Deck) patched(patches []patch) (rewrites []rewrite, err error) {
	errOvertaken := errors.New("that part of the deck has since been changed elsewhere, so it was left as it is")
	if slices.ContainsFunc(patches, func(p patch) bool { return d.part(p.file) == nil }) {
		return nil, errOvertaken
	}
	for _, old := range d.parts {
		data := old.data
		for _, p := range patches {
			if p.file != old.name {
				continue
			}
			if !standsOnce(p.before, data) {
				return nil, errOvertaken
			}
			data = bytes.Replace(data, p.before, p.after, 1)
		}
		if bytes.Equal(data, old.data) {
			continue
		}
		next := readPart(old.name, data)
		if old.fault != nil && next.fault != nil {
			return nil, ErrBroken
		}
		rewrites = append(rewrites, rewrite{old, next})
	}
	return rewrites, nil
}
