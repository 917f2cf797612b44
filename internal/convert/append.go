package convert

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/safefile"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// Target gives the deck that --append adds to, or nil if there is none yet.
func (out Output) Target() (*deck.Deck, error) {
	info, err := os.Stat(out.Path)
	exists := err == nil && (info.IsDir() || hasContent(out.Path))
	if !out.Append || !exists {
		return nil, nil
	}
	decks, problems := deck.Load(out.Path)
	for _, problem := range problems {
		if problem.Severity == deck.Error && problem.Pos.Line == 0 {
			return nil, fmt.Errorf("%s: %s, or give -o a new file's name", problem.Pos.File, problem.Message)
		}
		if problem.Severity == deck.Error {
			return nil, fmt.Errorf("nothing was added, as %s has a problem at line %d: %s",
				problem.Pos.File, problem.Pos.Line, problem.Message)
		}
	}
	return decks[0], nil
}

// appendTo adds the cards that a deck lacks, and changes nothing that it has.
func (r *Result) appendTo(out Output, target *deck.Deck) (string, error) {
	conflicts := r.keepNewCards(target)
	if r.Cards() == 0 && conflicts > 0 {
		return "", fmt.Errorf("nothing was added to %s; reword the prompt, or give a list another --title", out.Path)
	}
	if r.Cards() == 0 {
		return fmt.Sprintf("%s has all of these cards already.", out.Path), nil
	}
	if info, err := os.Stat(out.Path); err == nil && info.IsDir() {
		out.Path = target.Files[len(target.Files)-1].Name
	}
	old, err := out.existing()
	if err != nil {
		return "", err
	}
	text, err := withCards(old, r.Deck)
	if err != nil {
		return "", fmt.Errorf("nothing was added to %s: %w", out.Path, err)
	}
	if err := r.copyAssets(out, filepath.Dir(out.Path)); err != nil {
		return "", err
	}
	said := fmt.Sprintf("Added %s to %s.", totals(entriesOf(r.Deck)), out.Path)
	return said, safefile.WriteBytes(out.Path, anyFile, text)
}

// keepNewCards takes out the cards whose ids the target has, and counts those that differ from the target's.
func (r *Result) keepNewCards(target *deck.Deck) (conflicts int) {
	have, given := cardsByID(target), cardsByID(r.Deck)
	same := 0
	isThere := func(c deck.Card) bool {
		id := strings.ToLower(c.ID)
		old, there := have[id]
		if there && slices.Equal(old.answerKeys(), given[id].answerKeys()) {
			same++
		} else if there {
			conflicts++
			r.Notes = append(r.Notes, fmt.Sprintf("Not added: %s (%s). The deck has a card with that id "+
				"and other answers, which is kept.", c.ID, cut(c.Prompt, 60)))
		}
		return there
	}
	d := r.Deck
	d.Subjects = slices.DeleteFunc(d.Subjects, func(s deck.Subject) bool { return isThere(s.Card) })
	d.Questions = slices.DeleteFunc(d.Questions, func(q deck.Question) bool { return isThere(q.Card) })
	if same > 0 {
		r.Notes = append(r.Notes, "Passed over "+printable.Count(same, "card")+" that the deck has already.")
	}
	// The target's header stays, so its look does too.
	d.Look = nil
	for card := range d.Cards() {
		card.Language = cmp.Or(target.Language, card.Language)
	}
	return conflicts
}

// withCards adds a deck's cards to a file, and keeps its comments and layout.
func withCards(old []byte, d *deck.Deck) ([]byte, error) {
	body, intact := unsealed(old)
	if intact {
		old = body
	}
	var written bytes.Buffer
	if err := deck.Write(&written, d); err != nil {
		return nil, err
	}
	added, err := yamltext.Open(written.Bytes())
	if err != nil {
		return nil, err
	}
	file, err := yamltext.Open(old)
	if err != nil {
		return nil, err
	}
	for _, key := range []string{"subjects", "questions"} {
		for _, card := range cmp.Or(added.At(key), &yaml.Node{}).Content {
			if file.At(key) == nil {
				file.Set(file.Root(), key, &yaml.Node{Kind: yaml.SequenceNode})
			}
			file.Append(file.At(key), card)
		}
	}
	text, err := file.Bytes()
	if len(text)+sealBytes > deck.MaxFileBytes {
		return nil, errTooLarge
	}
	if intact {
		text = sealed(text)
	}
	return text, err
}
