package studio

import (
	"regexp"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

// requests stand beside a field that a card needs, while it is empty.
var requests = map[string]string{
	"prompt":  "Write what the players are asked.",
	"answers": "Type or paste the answers.",
	"answer":  "Write the answer, as a number.",
}

// formAdvice replaces a rule's own advice where that speaks of YAML or of the command line.
var formAdvice = map[string]string{
	"empty":           "fill it in, or remove it",
	"expect":          "mend the list, or the count",
	"number":          "write it in digits",
	"alias-in-name":   "make it an alias",
	"undated":         "say when it was true",
	"stale":           "check that it still is",
	"continuation":    "shorten it, or print bigger cards",
	"too-long":        "shorten it, or print bigger cards",
	"unprintable":     "write it another way, unless it is only for screens",
	"rejected-answer": "remove one of the two",
	"file":            "choose the file again",
}

var (
	// A form has no lines, and a button in place of advice on how to silence a warning.
	onlyForFiles = regexp.MustCompile(" on line \\d+| at \\S+:\\d+|, (?:or|then) add `allow: .*")
	formWords    = strings.NewReplacer(
		"`expect`", "the expected count",
		"`as_of`", "the date",
		"`aliases` and `optional_words`", "aliases and optional words",
		", so `print` will refuse it", "",
		", so `print` will refuse them", "",
		"`print` will refuse the kit, box and title card", "there can be no kit, box or title card",
		", since deck files write numbers as English does", "",
	)
)

// dialogWords names print's flags as the print dialog does.
var dialogWords = strings.NewReplacer(
	"leave out --unplayed, and --count takes", "choose the whole deck, and a number of cards takes",
	"--count asks", "you asked",
	"--count", "the number of cards",
	"--offset", "the shift",
	"--bleed", "the bleed",
	"--link: ", "",
	"--changed", "the library",
)

// inPlainWords gives a problem's message for someone who sees a form and no file.
func inPlainWords(problem deck.Diagnostic) string {
	message := problem.Message
	if at := strings.LastIndex(message, "; "); at >= 0 && formAdvice[problem.Rule] != "" {
		message = message[:at+len("; ")] + formAdvice[problem.Rule]
	}
	return formWords.Replace(onlyForFiles.ReplaceAllString(message, ""))
}
