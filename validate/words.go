package validate

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// Words that any English prompt may hold, and that say nothing of its topic.
var commonWords = wordSet(`a about all an and any are as at be been by can did do does each every for from had has have
	he her him his how i if in into is it its list many may me much my name no not number of on one or our s she so
	than that the their them there these they this to up us was we were what when where which who whose will with you your`)

func foldedWords(text string) []string {
	return strings.Fields(match.Fold(text))
}

// coreOf gives a function that strips a name to the folded words that a player has to type.
func coreOf(s *deck.Subject) func(name string) string {
	optional := foldedWords(strings.Join(s.OptionalWords, " "))
	return func(name string) string {
		if at := strings.Index(name, " ("); at > 0 && strings.HasSuffix(name, ")") {
			name = name[:at]
		}
		folded := match.Fold(name)
		if !strings.HasPrefix(strings.ToLower(name), "thé") {
			folded = strings.TrimPrefix(folded, "the ")
		}
		if len(optional) == 0 {
			return folded
		}
		needed := slices.DeleteFunc(strings.Fields(folded), func(word string) bool { return slices.Contains(optional, word) })
		if len(needed) == 0 {
			return folded
		}
		return strings.Join(needed, " ")
	}
}
