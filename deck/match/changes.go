package match

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// change is some words of an answer beside what was typed in their place.
type change struct {
	typed, meant phrase.Words
}

// differences pairs up the words that differ, however the entry was spaced.
func differences(typed, meant phrase.Words) []change {
	if len(typed) != len(meant) {
		typed, meant = trimShared(typed, meant)
	}
	if len(typed) != len(meant) {
		return []change{{typed, meant}}
	}
	var changes []change
	for i := range typed {
		if typed[i] != meant[i] {
			changes = append(changes, change{typed[i : i+1], meant[i : i+1]})
		}
	}
	return changes
}

// trimShared drops the words of meant that typed starts or ends with.
func trimShared(typed, meant phrase.Words) (phrase.Words, phrase.Words) {
	typed = slices.Clone(typed)
	for len(typed) > 0 && len(meant) > 0 {
		lastTyped, lastMeant := len(typed)-1, len(meant)-1
		// A word may be cut out of a longer one only where spaces are missing.
		glued := len(typed) < len(meant)
		switch {
		case typed[0] == meant[0]:
			typed, meant = typed[1:], meant[1:]
		case typed[lastTyped] == meant[lastMeant]:
			typed, meant = typed[:lastTyped], meant[:lastMeant]
		case glued && strings.HasPrefix(typed[0], meant[0]):
			typed[0], meant = typed[0][len(meant[0]):], meant[1:]
		case glued && strings.HasSuffix(typed[lastTyped], meant[lastMeant]):
			typed[lastTyped], meant = strings.TrimSuffix(typed[lastTyped], meant[lastMeant]), meant[:lastMeant]
		default:
			return typed, meant
		}
	}
	return typed, meant
}
