package sight

import (
	"strings"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/printable"
)

// Sentences that both forms use as they are.
const (
	BoardFull = "The board is full."
	TimeIsUp  = "Time is up."
)

// HandOver asks for the keyboard to be passed on.
func HandOver(name string) string {
	return "Pass the keyboard to " + name + ". Everyone else, look away."
}

// Safe gives text as one line that cannot act on a terminal.
func Safe(text string) string {
	return printable.Line(strings.ReplaceAll(text, "\n", " "))
}

// Either gives "a, b or c".
func Either(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " or " + items[last]
}

// Sentence gives a message, such as an error's, a capital and a full stop.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	return strings.TrimSuffix(story.Capital(text), ".") + "."
}

// Aside puts text, if there is any, in brackets after a space.
func Aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

// Reasons gives what a net gain is made of: "Paid the ante (−1). Won the pot of 6 (+6)."
func Reasons(result story.Result) string {
	if len(result.Lines) == 1 {
		return result.Lines[0].Reason + "."
	}
	reasons := make([]string, len(result.Lines))
	for i, line := range result.Lines {
		reasons[i] = line.Reason + Aside(line.Amount.Text) + "."
	}
	return strings.Join(reasons, " ")
}

// Tokens says whose tokens lie on a slot: "Red, Red (staking 200), Blue".
func Tokens(slot story.Slot) string {
	owners := make([]string, len(slot.Tokens))
	for i, token := range slot.Tokens {
		owners[i] = token.Player
		if token.Stake != "" {
			owners[i] += Aside("staking " + token.Stake)
		}
	}
	return strings.Join(owners, ", ")
}

// Entries splits typed or pasted text into a board's entries. Commas are left
// to the judge, since an answer may hold one.
func Entries(text string) []string {
	var entries []string
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(";\t\r\n", r) }) {
		if entry = strings.TrimSpace(entry); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}
