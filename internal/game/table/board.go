package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/play"
)

const (
	maxEntryIDBytes = 40
	// maxRemoved is far more than can be removed while one request is on its way.
	maxRemoved = 100
)

// Errors from PutEntry and RemoveEntry.
var (
	ErrEntryChanged = fmt.Errorf("%w: a teammate changed that entry first", ErrStale)
	ErrEmptyEntry   = errors.New("an entry needs some text")
	ErrEntryID      = fmt.Errorf("an entry needs an id of 1 to %d bytes", maxEntryIDBytes)
)

// Entry is a line of a board that several phones may be writing at once.
type Entry struct {
	// ID is made by the phone, and Rev rises with each edit, so that a request can safely be sent again.
	ID   string `json:"id"`
	Rev  int    `json:"rev"`
	Text string `json:"text"`
	// By is the person who last wrote it.
	By string `json:"by"`
}

// board is what the table knows of a seat's board beyond its texts, which are the game's.
// Snapshots and savepoints share its slices, so they are replaced and never changed.
type board struct {
	Entries []Entry `json:"entries,omitempty"`
	// Removed keeps a late request from bringing an entry back. Each is By whoever removed it, and has no Text.
	Removed []Entry `json:"removed,omitempty"`
}

func find(entries []Entry, id string) int {
	return slices.IndexFunc(entries, func(e Entry) bool { return e.ID == id })
}

// has reports whether the command has been carried out before, or overtaken by a later one.
func (b board) has(c Command) bool {
	if i := find(b.Removed, c.ID); i >= 0 {
		return c.Do == RemoveEntry || c.Rev <= b.Removed[i].Rev || c.Person == b.Removed[i].By
	}
	i := find(b.Entries, c.ID)
	if i < 0 || c.Do == RemoveEntry {
		return false
	}
	held := b.Entries[i]
	return c.Rev < held.Rev || c.Rev == held.Rev && held.Text == strings.TrimSpace(c.Text)
}

// after gives the board as a PutEntry or RemoveEntry leaves it.
func (b board) after(c Command) (board, error) {
	if c.ID == "" || len(c.ID) > maxEntryIDBytes {
		return b, ErrEntryID
	}
	i := find(b.Entries, c.ID)
	entry := Entry{ID: c.ID, Rev: c.Rev, Text: strings.TrimSpace(c.Text), By: c.Person}
	b.Entries = slices.Clone(b.Entries)
	switch {
	case c.Do == RemoveEntry:
		removed := Entry{ID: c.ID, By: c.Person}
		if i >= 0 {
			removed.Rev = b.Entries[i].Rev
			b.Entries = slices.Delete(b.Entries, i, i+1)
		}
		b.Removed = slices.Concat(b.Removed[max(0, len(b.Removed)+1-maxRemoved):], []Entry{removed})
	case entry.Text == "":
		return b, ErrEmptyEntry
	case find(b.Removed, c.ID) >= 0, i >= 0 && c.Rev <= b.Entries[i].Rev:
		return b, ErrEntryChanged
	case i >= 0:
		b.Entries[i] = entry
	default:
		b.Entries = append(b.Entries, entry)
	}
	return b, nil
}

// editBoard makes one entry's change as a write of the whole board, which is all that a record knows.
func (t *Table) editBoard(c Command) error {
	edited, err := t.state.Boards[c.By].after(c)
	if err != nil {
		return err
	}
	write := play.Move{By: c.By, Do: play.Write}
	for _, entry := range edited.Entries {
		write.Answers = append(write.Answers, entry.Text)
	}
	if err := t.apply(write); err != nil {
		return err
	}
	t.state.Boards[c.By] = edited
	return nil
}

// followBoards makes every board's entries those of the game. The last card's
// stay until the next is written on, so that a late retry learns that it counted.
func (t *Table) followBoards() {
	if t.state.BoardsCard != t.game.Dealt() {
		if t.game.Phase() != play.Writing {
			return
		}
		t.state.BoardsCard, t.state.Boards = t.game.Dealt(), map[string]board{}
	}
	for _, player := range t.setup.Players {
		t.followBoard(player.Name, player.Name)
	}
}

// followBoard keeps the entries whose text is still on the seat's board, and credits new ones to a person.
func (t *Table) followBoard(seat, person string) {
	known := t.state.Boards[seat]
	unused := slices.Clone(known.Entries)
	known.Entries = nil
	for n, text := range t.game.View(play.Viewer{Seat: seat}).Own.Board {
		entry := Entry{ID: fmt.Sprintf("%d.%d", t.version(seat), n), Rev: 1, Text: text, By: person}
		if i := slices.IndexFunc(unused, func(e Entry) bool { return e.Text == text }); i >= 0 {
			entry = unused[i]
			unused = slices.Delete(unused, i, i+1)
		}
		known.Entries = append(known.Entries, entry)
	}
	t.state.Boards[seat] = known
}
