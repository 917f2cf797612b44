package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// Ranks in a count of words. Further down, more are foreign words and misspellings.
const (
	commonRank   = 8000
	uncommonRank = 25000
)

// counted is a language whose words come from zxcvbn-ts's counts of subtitles and of Wikipedia.
type counted struct {
	npmPackage string
	// dictionary is a file with a word to a line, if there is one.
	dictionary string
}

func (c counted) read() (words, error) {
	lists, err := c.fetch("commonWords", "wikipedia", "firstnames", "lastnames")
	if err != nil {
		return nil, err
	}
	spoken, written := ranked(lists[0]), ranked(lists[1])
	entries := words{}
	for word, entry := range spoken {
		if _, inBoth := written[word]; inBoth {
			entry = raised(merge(entry, written[word]))
		}
		entries.add(word, entry)
	}
	for word, entry := range written {
		entries.add(word, entry)
	}
	if err := c.addDictionary(entries); err != nil {
		return nil, err
	}
	for _, name := range append(lists[2], lists[3]...) {
		if _, inUse := entries[phrase.Fold(name)]; inUse {
			entries.add(name, lexicon.Entry{Name: true})
		}
	}
	return entries, markEnglishNames(entries)
}

// markEnglishNames is for the Luxemburg and Colombia that any language's texts hold beside its own spellings.
func markEnglishNames(entries words) error {
	english, err := readSCOWL(scowlFolder)
	for word, entry := range entries {
		entry.Variant = english[word].Name && !english[word].Ordinary
		entries[word] = entry
	}
	return err
}

func ranked(list []string) words {
	entries := words{}
	for rank, word := range list {
		entry := lexicon.Entry{Rarity: lexicon.Rare, Ordinary: true, Accented: phrase.Fold(word) != word}
		switch {
		case rank < commonRank:
			entry.Rarity = lexicon.Common
		case rank < uncommonRank:
			entry.Rarity = lexicon.Uncommon
		}
		entries.add(word, entry)
	}
	return entries
}

// raised is for a word that a second source vouches for.
func raised(entry lexicon.Entry) lexicon.Entry {
	entry.Rarity = min(entry.Rarity+1, lexicon.Common)
	return entry
}

func (c counted) addDictionary(entries words) error {
	if c.dictionary == "" {
		return nil
	}
	text, err := os.ReadFile(c.dictionary)
	if err != nil {
		return err
	}
	listed := words{}
	for line := range strings.Lines(string(text)) {
		listed.add(line, lexicon.Entry{Rarity: lexicon.Obscure, Ordinary: true, Accented: phrase.HasAccent(line)})
	}
	for word, entry := range listed {
		entries[word] = raised(merge(entries[word], entry))
	}
	return nil
}

func (c counted) fetch(names ...string) ([][]string, error) {
	folder, err := os.MkdirTemp("", "words")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	output, err := exec.Command("npm", "install", "--ignore-scripts", "--prefix", folder, c.npmPackage).CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("npm: %w\n%s", err, output)
	}
	packageName := c.npmPackage[:strings.LastIndex(c.npmPackage, "@")]
	lists := make([][]string, len(names))
	for i, name := range names {
		data, err := os.ReadFile(filepath.Join(folder, "node_modules", packageName, "src", name+".json"))
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(data, &lists[i]); err != nil {
			return nil, err
		}
	}
	return lists, nil
}
