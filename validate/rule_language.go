package validate

import (
	"fmt"

	"golang.org/x/text/language"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

const ruleLanguage = "language"

// tagsByName holds what authors write for the languages that the judge knows.
var tagsByName = map[string]string{
	"english": "en", "eng": "en", "german": "de", "deutsch": "de", "deu": "de", "ger": "de", "spanish": "es",
	"espanol": "es", "castellano": "es", "spa": "es", "french": "fr", "francais": "fr", "fra": "fr", "fre": "fr",
}

func checkLanguage(found *findings, d *deck.Deck, _ Options) {
	if d.Language == "" {
		return
	}
	pos := d.PosOf("language")
	meant := tagsByName[match.Fold(d.Language)]
	_, err := language.Parse(d.Language)
	switch {
	case meant != "":
		var fix *deck.Fix
		if pos != startOf(d) {
			fix = &deck.Fix{Start: pos, Text: meant}
		}
		message := fmt.Sprintf("`%s` is not the language's tag; write `%s`", d.Language, meant)
		found.warnWithFix(noCard, pos, ruleLanguage, message, fix)
	case err != nil:
		found.warn(noCard, pos, ruleLanguage, fmt.Sprintf(
			"`%s` is no BCP 47 language tag; write one such as `en`, `de` or `pt-BR`", d.Language))
	case !match.KnowsLanguage(d.Language) && len(d.Subjects) > 0 && !anyCardAllows(d, ruleLanguage):
		found.warn(noCard, pos, ruleLanguage, fmt.Sprintf(
			"the judge has no rules for `%s`, so it knows no articles, plurals or number words "+
				"and forgives few typos; give such forms as `aliases` and `optional_words`, "+
				"then add `allow: [%s]` to any one card",
			d.Language, ruleLanguage))
	}
}
