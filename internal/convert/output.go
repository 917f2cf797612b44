package convert

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/safefile"
)

// The first line of an imported deck holds a checksum of the rest, by which a
// later import can tell whether an author has edited the file.
const (
	sealPrefix = "# Made by antedeck import, which replaces this file only while it is unedited: "
	sealBytes  = len(sealPrefix) + 17
)

func sealOf(body []byte) []byte {
	sum := sha256.Sum256(body)
	return fmt.Appendf(nil, "%s%x\n", sealPrefix, sum[:8])
}

// CheckOutput says why path must not be replaced by an import of source, if it must not.
func CheckOutput(path, source string, force bool) error {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return safefile.Check(path, nil)
	}
	if sourceInfo, err := os.Stat(source); err == nil && os.SameFile(info, sourceInfo) {
		return fmt.Errorf("%s is the file being imported; write the deck to another", path)
	}
	if force {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	old, err := io.ReadAll(io.LimitReader(file, 2*deck.MaxFileBytes))
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	// Git may have changed the line ends, which is no edit.
	old = bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n"))
	_, body, _ := bytes.Cut(old, []byte("\n"))
	switch {
	case bytes.HasPrefix(old, sealOf(body)):
		return nil
	case bytes.Contains(old, []byte(sealPrefix)):
		return fmt.Errorf("%s has been edited since it was imported, so it was left alone; choose another name, or say --force to lose the edits", path)
	}
	return fmt.Errorf("%s exists and import did not make it, so it was left alone; choose another name, or say --force to replace it", path)
}

// Save writes the deck to path, whole or not at all, if CheckOutput allows it.
func (r *Result) Save(path, source string, force bool) error {
	if err := CheckOutput(path, source, force); err != nil {
		return err
	}
	return safefile.WriteBytes(path, func(string) bool { return true }, slices.Concat(sealOf(r.YAML), r.YAML))
}
