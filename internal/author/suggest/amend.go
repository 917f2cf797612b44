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
	"github.com/antedeck/antedeck/internal/yamltext"
	"github.com/antedeck/antedeck/validate"
)

var errFileChanged = errors.New("the file changed while it was being read")

// Amendment is a deck file with suggestions put in, checked and ready to write.
type Amendment struct {
	File  string
	Added int

	before, after []byte
}

// Amend works out the new content of the files that d was read from. It leaves
// out the suggestions that are for the author to decide.
func Amend(d *deck.Deck, suggestions []Suggestion) ([]*Amendment, error) {
	cards := subjectIndexes(d)
	var files []string
	byFile := map[string][]Suggestion{}
	for _, s := range suggestions {
		card, found := cards[s.Card]
		if s.ByHand != "" || !found {
			continue
		}
		file := d.Subjects[card].Pos.File
		if byFile[file] == nil {
			files = append(files, file)
		}
		byFile[file] = append(byFile[file], s)
	}
	var amendments []*Amendment
	for _, file := range files {
		before, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		after, err := withSuggestions(file, before, byFile[file])
		if err != nil {
			return nil, fmt.Errorf("%s: %w; no file was changed, so add its suggestions by hand", file, err)
		}
		amendments = append(amendments, &Amendment{File: file, Added: len(byFile[file]), before: before, after: after})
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

func subjectIndexes(d *deck.Deck) map[string]int {
	indexes := map[string]int{}
	for i := range d.Subjects {
		indexes[d.Subjects[i].ID] = i
	}
	return indexes
}

// withSuggestions makes each change both to the file and to the deck that it should then read as.
func withSuggestions(name string, data []byte, suggestions []Suggestion) ([]byte, error) {
	want, problems := deck.Parse(name, data)
	if deck.HasErrors(problems) {
		return nil, errFileChanged
	}
	file, err := yamltext.Open(data)
	if err != nil {
		return nil, err
	}
	cards := subjectIndexes(want)
	changed := map[string]bool{}
	for _, s := range suggestions {
		card, found := cards[s.Card]
		if !found || s.Add == addAlias && s.answerIn(&want.Subjects[card]) < 0 {
			return nil, errFileChanged
		}
		switch node := file.At("subjects", card); s.Add {
		case addReject:
			addToList(file, node, "reject", "answers", s.Entry)
		case addOptionalWord:
			addToList(file, node, "optional_words", "prompt", s.Entry)
		case addKind:
			file.Set(node, "kind", yamltext.NewText(s.Entry), "prompt")
		default:
			answer := s.answerIn(&want.Subjects[card])
			addAliasTo(file, file.At("subjects", card, "answers", answer), s.Entry)
		}
		want.Subjects[card], changed[s.Card] = s.appliedTo(want.Subjects[card]), true
	}
	edited, err := file.Bytes()
	if err != nil {
		return nil, err
	}
	return edited, readsAs(name, edited, want, changed)
}

func addAliasTo(file *yamltext.File, answer *yaml.Node, alias string) {
	if answer.Kind != yaml.MappingNode {
		named := yamltext.NewMapping(yaml.FlowStyle)
		named.Add("name", answer)
		file.Replace(answer, named.Node)
	}
	addToList(file, answer, "aliases", "name", alias)
}

// addToList appends to the list under key, which is put after another key if it is not there yet.
func addToList(file *yamltext.File, mapping *yaml.Node, key, after, text string) {
	if !yamltext.HasKey(mapping, key) {
		file.Set(mapping, key, yamltext.NewList(), after)
	}
	file.Append(yamltext.ValueOf(mapping, key), yamltext.NewText(text))
}

// readsAs proves that the edits made the changes that were meant, and left those cards sound.
func readsAs(name string, data []byte, want *deck.Deck, changed map[string]bool) error {
	got, problems := deck.Parse(name, data)
	var gotText, wantText strings.Builder
	if err := errors.Join(deck.Write(&gotText, got), deck.Write(&wantText, want)); err != nil {
		return err
	}
	if deck.HasErrors(problems) || gotText.String() != wantText.String() {
		return errors.New("the edited file would not read as intended")
	}
	got.Subjects = slices.DeleteFunc(got.Subjects, func(s deck.Subject) bool { return !changed[s.ID] })
	got.Questions = nil
	if problems := validate.Errors([]*deck.Deck{got}); len(problems) > 0 {
		return fmt.Errorf("line %d would have an error: %s", problems[0].Pos.Line, problems[0].Message)
	}
	return nil
}
