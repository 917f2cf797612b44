package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
)

// SCOWL's sizes grow as words get rarer. A player may mean a very rare name, but hardly such a word.
const (
	largestWordSize = 80
	largestNameSize = 95
)

var fileName = regexp.MustCompile(`^(\w+)-(words|upper|proper-names)\.(\d+)$`)

func readSCOWL(folder string) (words, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("install the package scowl: %w", err)
	}
	entries := words{}
	for _, file := range files {
		entry := entryFor(file.Name())
		if entry.Rarity == lexicon.Absent {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(text)) {
			entries.add(line, entry)
		}
	}
	return entries, nil
}

// entryFor is what a file's name says of every word in it.
func entryFor(file string) lexicon.Entry {
	parts := fileName.FindStringSubmatch(file)
	if parts == nil {
		return lexicon.Entry{}
	}
	size, _ := strconv.Atoi(parts[3])
	name := parts[2] != "words"
	entry := lexicon.Entry{
		Name:     name && size <= 50,
		Ordinary: !name && size <= 60,
		Variant:  !name && parts[1] != "english",
	}
	switch {
	case size <= 50:
		entry.Rarity = lexicon.Common
	case size <= 70:
		entry.Rarity = lexicon.Uncommon
	case size <= largestWordSize:
		entry.Rarity = lexicon.Rare
	case name && size <= largestNameSize:
		entry.Rarity = lexicon.Obscure
	}
	return entry
}
