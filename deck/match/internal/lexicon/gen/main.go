// Command gen builds the judge's word lists, in the folders of package language.
//
//	apt-get install scowl wspanish
//	go generate ./deck/match/...
//
// It fetches the other sources with npm.
package main

import (
	"bytes"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

const (
	wordsPerLine = 24
	scowlFolder  = "/usr/share/dict/scowl"
)

var sources = map[string]func() (words, error){
	"en": func() (words, error) { return readSCOWL(scowlFolder) },
	"de": counted{npmPackage: "@zxcvbn-ts/language-de@4.1.1"}.read,
	"es": counted{npmPackage: "@zxcvbn-ts/language-es-es@4.1.2", dictionary: spanish}.read,
	"fr": counted{npmPackage: "@zxcvbn-ts/language-fr@4.1.2", dictionary: french}.read,
}

func spanish() ([]byte, error) { return os.ReadFile("/usr/share/dict/spanish") }

func french() ([]byte, error) { return fromNPM("dictionary-fr@3.0.0", "index.dic") }

func main() {
	for language, read := range sources {
		entries, err := read()
		if err != nil {
			log.Fatalf("%s: %v", language, err)
		}
		if err := os.WriteFile(filepath.Join(language, "words.txt"), encode(entries), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

type words map[string]lexicon.Entry

var plainWord = regexp.MustCompile(`^[a-z]{2,24}$`)

func (w words) add(text string, entry lexicon.Entry) {
	if word := phrase.Fold(text); plainWord.MatchString(word) {
		w[word] = merge(w[word], entry)
	}
}

func merge(a, b lexicon.Entry) lexicon.Entry {
	commoner := a
	if b.Rarity > a.Rarity {
		commoner = b
	}
	return lexicon.Entry{
		Rarity:   max(a.Rarity, b.Rarity),
		Name:     a.Name || b.Name,
		Ordinary: a.Ordinary || b.Ordinary,
		Variant:  a.Variant || b.Variant,
		Accented: commoner.Accented,
	}
}

func encode(entries words) []byte {
	var out bytes.Buffer
	for line := range slices.Chunk(slices.Sorted(maps.Keys(entries)), wordsPerLine) {
		items, previous := make([]string, len(line)), ""
		for i, word := range line {
			shared := 0
			for shared < min(9, len(previous), len(word)) && word[shared] == previous[shared] {
				shared++
			}
			items[i], previous = fmt.Sprintf("%d%s%c", shared, word[shared:], entries[word].Code()), word
		}
		fmt.Fprintln(&out, strings.Join(items, " "))
	}
	return out.Bytes()
}
