package suggest

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/safefile"
	"github.com/antedeck/antedeck/validate"
)

// Amendment is a deck file with suggestions put in, checked and ready to write.
type Amendment struct {
	File  string
	Added int

	before, after []byte
}

// Amend works out the new content of the files that d was read from. It leaves
// out the suggestions that are for the author to decide.
func Amend(d *deck.Deck, suggestions []Suggestion) ([]*Amendment, error) {
	var amendments []*Amendment
	for _, s := range suggestions {
		card := slices.IndexFunc(d.Subjects, func(subject deck.Subject) bool { return subject.ID == s.Card })
		if s.ByHand != "" || card < 0 {
			continue
		}
		file := d.Subjects[card].Pos.File
		i := slices.IndexFunc(amendments, func(a *Amendment) bool { return a.File == file })
		if i < 0 {
			data, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			i, amendments = len(amendments), append(amendments, &Amendment{File: file, before: data, after: data})
		}
		if err := amendments[i].add(s); err != nil {
			return nil, fmt.Errorf("%s: cannot add %q to %s: %w; no file was changed, so add it by hand", d.Subjects[card].Pos, s.Entry, s.Card, err)
		}
	}
	return amendments, nil
}

// Write replaces the file, unless someone has changed it since it was read.
func (a *Amendment) Write() error {
	unchanged := func(path string) bool {
		now, err := os.ReadFile(path)
		return err == nil && bytes.Equal(now, a.before)
	}
	if !unchanged(a.File) {
		return fmt.Errorf("%s changed while it was being read, so it was left alone; run the command again", a.File)
	}
	return safefile.WriteBytes(a.File, unchanged, a.after)
}

func (a *Amendment) add(s Suggestion) error {
	want, problems := deck.Parse(a.File, a.after)
	card := slices.IndexFunc(want.Subjects, func(subject deck.Subject) bool { return subject.ID == s.Card })
	if deck.HasErrors(problems) || card < 0 || s.Add == addAlias && s.answerIn(&want.Subjects[card]) < 0 {
		return errors.New("the file changed while it was being read")
	}
	file, err := readTextFile(a.after)
	if err != nil {
		return err
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(file.text), &document); err != nil {
		return err
	}
	cardNode := valueOf(document.Content[0], "subjects").Content[card]
	e := editor{text: file.text, asJSON: cardNode.Content[0].Style == yaml.DoubleQuotedStyle}
	entry := e.scalar(s.Entry, file.canHold(s.Entry))
	if s.Add == addReject {
		e.addToList(cardNode, "reject", "answers", entry)
	} else {
		e.addAlias(valueOf(cardNode, "answers"), s.answerIn(&want.Subjects[card]), entry)
	}
	edited, err := file.with(e.edits)
	if err != nil {
		return err
	}
	want.Subjects[card] = s.appliedTo(want.Subjects[card])
	if err := readsAs(a.File, edited, want, card); err != nil {
		return err
	}
	a.after = edited
	a.Added++
	return nil
}

// readsAs proves that an edit made the change that was meant, and no other.
func readsAs(name string, data []byte, want *deck.Deck, card int) error {
	got, problems := deck.Parse(name, data)
	var gotText, wantText strings.Builder
	if err := errors.Join(deck.Write(&gotText, got), deck.Write(&wantText, want)); err != nil {
		return err
	}
	if deck.HasErrors(problems) || gotText.String() != wantText.String() {
		return errors.New("the edited file would not read as intended")
	}
	got.Subjects, got.Questions = got.Subjects[card:card+1], nil
	if problems := validate.Errors([]*deck.Deck{got}); len(problems) > 0 {
		return errors.New(problems[0].Message)
	}
	return nil
}
