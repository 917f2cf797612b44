package convert

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/safefile"
)

// Output says where an import goes.
type Output struct {
	Path string
	// Source is the file that was imported.
	Source        string
	Force, Append bool
}

// The first line of an imported deck holds a checksum of the rest, by which a
// later import can tell whether an author has edited the file.
const (
	sealPrefix = "# Made by antedeck import, which replaces this file only while it is unedited: "
	sealBytes  = len(sealPrefix) + 17
)

func sealed(body []byte) []byte {
	sum := sha256.Sum256(body)
	return fmt.Appendf(nil, "%s%x\n%s", sealPrefix, sum[:8], body)
}

// unsealed gives what is below the seal, if nobody has edited it. Git may have changed the line ends.
func unsealed(file []byte) (body []byte, intact bool) {
	file = bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n"))
	_, body, _ = bytes.Cut(file, []byte("\n"))
	return body, bytes.Equal(file, sealed(body))
}

func anyFile(string) bool { return true }

func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// existing gives the file that the import would change, or nothing.
func (out Output) existing() ([]byte, error) {
	if !hasContent(out.Path) {
		return nil, safefile.Check(out.Path, nil)
	}
	info, _ := os.Stat(out.Path)
	if source, err := os.Stat(out.Source); err == nil && os.SameFile(info, source) {
		return nil, fmt.Errorf("%s is the file being imported; write the deck to another", out.Path)
	}
	if info.Size() > 2*deck.MaxFileBytes {
		return nil, fmt.Errorf("%s is too large to be a deck, so it was left alone; choose another name", out.Path)
	}
	return os.ReadFile(out.Path)
}

// Save writes the deck, whole or not at all, and says what it wrote.
func (r *Result) Save(out Output) (string, error) {
	target, err := out.Target()
	if err != nil {
		return "", err
	}
	if target != nil {
		return r.appendTo(out, target)
	}
	old, err := out.existing()
	if err != nil {
		return "", err
	}
	_, intact := unsealed(old)
	switch {
	case old == nil, intact, out.Force:
	case bytes.Contains(old, []byte(sealPrefix)):
		return "", fmt.Errorf("%s has been edited since it was imported, so it was left alone; "+
			"choose another name, or say --append to add to it, or --force to lose the edits", out.Path)
	default:
		return "", fmt.Errorf("%s exists and import did not make it, so it was left alone; "+
			"choose another name, or say --append to add to it, or --force to replace it", out.Path)
	}
	if err := r.copyAssets(out, filepath.Dir(out.Path)); err != nil {
		return "", err
	}
	kept, err := r.keepIfCardsGo(out.Path, old)
	if err != nil {
		return "", err
	}
	said := fmt.Sprintf("Wrote %s to %s.", totals(entriesOf(r.Deck)), out.Path)
	return said + kept, safefile.WriteBytes(out.Path, anyFile, sealed(r.YAML))
}

// keepIfCardsGo copies the old file if it has cards that the new one lacks, and names them.
func (r *Result) keepIfCardsGo(path string, old []byte) (string, error) {
	before, _ := deck.Parse(path, old)
	now := cardsByID(r.Deck)
	var gone []string
	for id, was := range cardsByID(before) {
		// A list with the same title and none of the same answers is another card.
		answers := was.answerKeys()
		isKept := func(answer string) bool { return !was.isList() || slices.Contains(answers, answer) }
		if now[id] == nil || !slices.ContainsFunc(now[id].answerKeys(), isKept) {
			gone = append(gone, fmt.Sprintf("\n  %s: %s", id, cut(was.Prompt, 80)))
		}
	}
	if len(gone) == 0 {
		return "", nil
	}
	// The ending keeps the copy out of a folder's deck.
	backup := path + ".bak"
	for n := 2; hasContent(backup); n++ {
		backup = fmt.Sprintf("%s.%d.bak", path, n)
	}
	slices.Sort(gone)
	said := fmt.Sprintf("\nThe old file had %s that the new one lacks, and is kept as %s "+
		"(--append adds to a deck instead):", printable.Count(len(gone), "card"), backup)
	return said + strings.Join(gone, ""), safefile.WriteBytes(backup, nil, old)
}

func cardsByID(d *deck.Deck) map[string]*entry {
	cards := map[string]*entry{}
	for _, e := range entriesOf(cmp.Or(d, &deck.Deck{})) {
		cards[strings.ToLower(e.ID)] = e
	}
	return cards
}
