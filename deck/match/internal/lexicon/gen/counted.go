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
	// dictionary gives the text of one, with a word to a line, if the language has one.
	dictionary func() ([]byte, error)
}

func (c counted) read() (words, error) {
	lists, err := c.lists("commonWords", "wikipedia", "firstnames", "lastnames")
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
	listed, err := c.readDictionary()
	if err != nil {
		return nil, err
	}
	for word, entry := range listed {
		entries[word] = raised(merge(entries[word], entry))
	}
	for _, name := range append(lists[2], lists[3]...) {
		if _, inUse := entries[phrase.Fold(name)]; inUse {
			entries.add(name, lexicon.Entry{Name: true})
		}
	}
	return entries, markEnglish(entries, listed)
}

// markEnglish is for the Luxemburg and Colombia that any language's texts hold beside its own
// spellings. With a dictionary, it can also tell which ordinary words are only English.
func markEnglish(entries, dictionary words) error {
	english, err := readSCOWL(scowlFolder)
	for word, entry := range entries {
		_, native := dictionary[word]
		if english[word].Ordinary {
			entry.Variant = dictionary != nil && !native && !strings.HasSuffix(word, "s")
		} else {
			entry.Variant = english[word].Name
		}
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

func (c counted) readDictionary() (words, error) {
	if c.dictionary == nil {
		return nil, nil
	}
	text, err := c.dictionary()
	listed := words{}
	for line := range strings.Lines(string(text)) {
		word, _, _ := strings.Cut(line, "/") // Hunspell's flags follow
		listed.add(word, lexicon.Entry{Rarity: lexicon.Obscure, Ordinary: true, Accented: phrase.HasAccent(word)})
	}
	return listed, err
}

func (c counted) lists(names ...string) ([][]string, error) {
	lists := make([][]string, len(names))
	for i, name := range names {
		data, err := fromNPM(c.npmPackage, "src/"+name+".json")
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(data, &lists[i]); err != nil {
			return nil, err
		}
	}
	return lists, nil
}

// fromNPM gives a file of a package, which is written name@version.
func fromNPM(npmPackage, file string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "words")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	output, err := exec.Command("npm", "install", "--ignore-scripts", "--prefix", folder, npmPackage).CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("npm: %w\n%s", err, output)
	}
	name := npmPackage[:strings.LastIndex(npmPackage, "@")]
	return os.ReadFile(filepath.Join(folder, "node_modules", name, file))
}
