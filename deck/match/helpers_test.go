package match_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// card builds a subject from texts parted by "; ". "Name=Alias" gives aliases,
// "^Name" is exact, "~Name" is a reject entry, "?Word" is an optional word and
// "people" sets the kind. "@de" sets the language, and "first names" lets those count.
func card(texts string) *deck.Subject {
	subject := &deck.Subject{}
	for i, text := range strings.Split(texts, "; ") {
		pos := deck.Position{Line: i + 1}
		if name, ok := strings.CutPrefix(text, "~"); ok {
			subject.Reject = append(subject.Reject, deck.Reject{Name: name, Why: "not " + name, Pos: pos})
		} else if word, ok := strings.CutPrefix(text, "?"); ok {
			subject.OptionalWords = append(subject.OptionalWords, word)
		} else if tag, ok := strings.CutPrefix(text, "@"); ok {
			subject.Language = tag
		} else if text == "people" || text == "first names" {
			subject.Kind, subject.FirstNames = deck.People, subject.FirstNames || text == "first names"
		} else {
			text, exact := strings.CutPrefix(text, "^")
			names := strings.Split(text, "=")
			subject.Answers = append(subject.Answers, deck.Answer{Name: names[0], Aliases: names[1:], Exact: exact, Pos: pos})
		}
	}
	return subject
}

func judgeOne(texts, entry string) match.Verdict {
	return match.Prepare(card(texts)).Judge([]string{entry}).Verdicts[0]
}

// trial is a card, entries that score its first answer, and entries that score nothing.
type trial struct {
	card, scores, fails string
}

// run also checks that each card is one that check accepts, and that what scores has one of kinds.
func run(t *testing.T, trials []trial, kinds ...match.Kind) {
	t.Helper()
	for _, trial := range trials {
		subject := card(trial.card)
		assert.Empty(t, match.Collisions(subject), trial.card)
		for entry := range strings.SplitSeq(trial.scores, "; ") {
			verdict := judgeOne(trial.card, entry)
			if entry != "" && (!verdict.Counts || verdict.Answer != subject.Answers[0].Name || !hasKind(verdict, kinds)) {
				t.Errorf("on %q, %q should score as %v: %+v", trial.card, entry, kinds, verdict)
			}
		}
		for entry := range strings.SplitSeq(trial.fails, "; ") {
			if verdict := judgeOne(trial.card, entry); verdict.Counts {
				t.Errorf("on %q, %q should not score: %+v", trial.card, entry, verdict)
			}
		}
	}
}

func hasKind(verdict match.Verdict, kinds []match.Kind) bool {
	for _, kind := range kinds {
		if verdict.Kind == kind {
			return true
		}
	}
	return false
}
