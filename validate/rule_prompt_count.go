package validate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
)

const rulePromptCount = "prompt-count"

var (
	tailCount = regexp.MustCompile(`(?i)(?:[(\[](?:there are )?([\pL\d-]+)(?: in all| total)?[)\]]|\b([\pL\d-]+) answers[)\]]?|\b(?:name|list) all ([\pL\d-]+)\)?)[.?!]?$`)
	// Only a number at the head of the prompt counts the answers: "Winners of the Six Nations" does not.
	headCount = regexp.MustCompile(`(?i)^(?:(?:can you )?(?:name|list|give|identify|write(?: down)?) |(?:what|which|who) (?:are|were) )?` +
		`((?:all|each|as many|(?:the )?names) of the |all (?:the )?|the |which |there are |(?:\pL+ )?\pL+['’]s )?` +
		`((?:top|first|last|original|big) )?(\pL+ty (?:one|two|three|four|five|six|seven|eight|nine)|[\pL\d-]+) (.+)`)
	bracketedCount = regexp.MustCompile(`[(\[](\d{1,3})[)\]] ?[.?!]?$`)
	singularInS    = regexp.MustCompile(`(?:ss|us|is|['’]s)$`)
	leavesSomeOut  = regexp.MustCompile(`(?i)\b(?:except|besides|excluding|other than|apart from|not counting|minus|without|plus)\b`)

	measures = wordSet(`m km kg metre metres meter meters mile miles yard yards letter hour hours minute
		time times year star sided digit point bit percent hundred thousand million billion`)
	// These end the name of what is counted.
	linkWords        = wordSet("across after along around before between during ever since through under up within")
	irregularPlurals = wordSet("men women people children sheep fish deer reindeer mice geese teeth feet phyla taxa chakra samurai")

	smallNumbers = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
)

func checkPromptCount(found *findings, c card, _ Options) {
	if c.subject == nil || len(c.subject.Answers) == 0 {
		return
	}
	claimed := 0
	if c.inEnglish() {
		claimed = countClaimed(c.Prompt)
	} else if parts := bracketedCount.FindStringSubmatch(c.Prompt); parts != nil {
		claimed = numberWord(parts[1]) // the one count that needs no knowledge of the language
	}
	if claimed > 0 && claimed != len(c.subject.Answers) {
		found.warn(c.Card, c.PosOf("prompt"), rulePromptCount, fmt.Sprintf(
			"the prompt says %d but the list has %d; correct the list, or drop the number, since the card prints its own count",
			claimed, len(c.subject.Answers)))
	}
}

// countClaimed gives how many answers an English prompt says there are, or 0.
func countClaimed(prompt string) int {
	if parts := tailCount.FindStringSubmatch(prompt); parts != nil {
		if count := numberWord(strings.Join(parts[1:], "")); count > 0 && count < deck.MaxAnswers {
			return count
		}
	}
	parts := headCount.FindStringSubmatch(prompt)
	if parts == nil {
		return 0
	}
	lead, number, rest := parts[1]+parts[2], parts[3], strings.Fields(parts[4])
	count := numberWord(number)
	switch {
	case count < 2 || count > deck.MaxAnswers || len(rest) == 0 || leavesSomeOut.MatchString(prompt):
	case lead == "" && (!strings.HasPrefix(prompt, number) || isCapitalised(rest[0])): // Name 5 rivers; 50 Cent albums
	case strings.HasSuffix(lead, "s ") && isCapitalised(number) && !isCapitalised(rest[0]): // Ocean's Eleven actors
	case measures[strings.ToLower(rest[0])] || numberWord(rest[0]) > 0 || countsASecondGroup(rest):
	case countsTheSubject(rest):
		return count
	}
	return 0
}

// countsTheSubject is false for "Nations winners" after "The Six", where the
// number goes with a plural that only describes the subject.
func countsTheSubject(words []string) bool {
	counted := false
	for i, written := range words {
		word := strings.ToLower(strings.TrimRightFunc(written, unicode.IsPunct))
		isVerb := strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing")
		if commonWords[word] && word != "number" && written != "US" || linkWords[word] || strings.HasPrefix(word, "(") || counted && isVerb {
			return i > 0
		}
		isPlural := irregularPlurals[word] || strings.HasSuffix(word, "s") && !singularInS.MatchString(word)
		if counted && (isPlural || i == len(words)-1) {
			return false
		}
		if counted = counted || isPlural; strings.ContainsAny(written, ".,:;?") && len(word) > 3 {
			break
		}
	}
	return true
}

// countsASecondGroup spots "fighters and four bosses" after "The eight".
func countsASecondGroup(words []string) bool {
	at := slices.Index(words, "and")
	return at >= 0 && slices.ContainsFunc(words[at:min(at+3, len(words))], func(word string) bool {
		return numberWord(word) > 0 && numberWord(word) <= deck.MaxAnswers
	})
}

func isCapitalised(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

// numberWord reads 7, seven or twenty-seven, and gives 0 for anything else.
func numberWord(word string) int {
	if n, err := strconv.Atoi(word); err == nil && word[0] != '0' {
		return n
	}
	first, second, compound := strings.Cut(strings.ToLower(strings.ReplaceAll(word, " ", "-")), "-")
	ten, unit := slices.Index(tens, first), slices.Index(smallNumbers[:10], second)
	switch {
	case ten >= 0 && !compound:
		return 20 + 10*ten
	case ten >= 0 && unit > 0:
		return 20 + 10*ten + unit
	case compound:
		return 0
	}
	return max(0, slices.Index(smallNumbers, first))
}
