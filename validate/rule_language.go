package validate

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/language"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/yamltext"
)

const ruleLanguage = "language"

var (
	languageKey = regexp.MustCompile(`(?i)\blanguage["']?[ \t]*:[ \t]*`)
	// tagsByName holds what authors write for the languages that the judge knows.
	tagsByName = map[string]string{
		"english": "en", "eng": "en", "german": "de", "deutsch": "de", "deu": "de", "ger": "de", "spanish": "es",
		"espanol": "es", "castellano": "es", "spa": "es", "french": "fr", "francais": "fr", "fra": "fr", "fre": "fr",
	}
)

func checkLanguages(found *findings, decks []*deck.Deck) {
	for _, d := range decks {
		if d.Language == "" {
			continue
		}
		pos, exact := placeOfLanguage(d)
		meant := tagsByName[match.Fold(d.Language)]
		_, err := language.Parse(d.Language)
		switch {
		case meant != "":
			var fix *deck.Fix
			if exact {
				fix = &deck.Fix{Start: pos, Text: meant}
			}
			message := fmt.Sprintf("`%s` is not the language's tag; write `%s`", d.Language, meant)
			found.warnWithFix(&deck.Card{}, pos, ruleLanguage, message, fix)
		case err != nil:
			found.warn(&deck.Card{}, pos, ruleLanguage, fmt.Sprintf(
				"`%s` is no BCP 47 language tag; write one such as `en`, `de` or `pt-BR`", d.Language))
		case !match.KnowsLanguage(d.Language) && len(d.Subjects) > 0 && !anyCardAllows(d, ruleLanguage):
			found.warn(&deck.Card{}, pos, ruleLanguage, fmt.Sprintf(
				"the judge has no rules for `%s`, so it knows no articles, plurals or number words "+
					"and forgives few typos; give such forms as `aliases` and `optional_words`, "+
					"then add `allow: [%s]` to any one card",
				d.Language, ruleLanguage))
		}
	}
}

// placeOfLanguage is where the deck's language is written, or else the deck's start.
func placeOfLanguage(d *deck.Deck) (pos deck.Position, exact bool) {
	for _, file := range d.Files {
		for _, key := range languageKey.FindAllStringIndex(file.Text, -1) {
			before, value := file.Text[:key[1]], file.Text[key[1]:]
			line := before[strings.LastIndexByte(before, '\n')+1:]
			if strings.HasPrefix(strings.TrimLeft(value, `"'`), d.Language) && !strings.Contains(line, "#") {
				column := yamltext.ColumnOf(line, len(line))
				return deck.Position{File: file.Name, Line: 1 + strings.Count(before, "\n"), Column: column}, true
			}
		}
	}
	if len(d.Files) > 0 {
		return deck.Position{File: d.Files[0].Name, Line: 1, Column: 1}, false
	}
	return deck.Position{}, false
}
