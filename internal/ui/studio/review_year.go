package studio

import (
	"regexp"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/ui/studio/form"
)

var (
	asksForAYear = regexp.MustCompile(
		`(?i)^\W*(?:when|wann|cuándo|quand)\b|(?:what|which) year|welchem jahr|qué año|quelle année`)
	looksLikeAYear = regexp.MustCompile(`^[12]\d\d\d$`)
)

// yearRemarks spots a year that would print as 1,969. It is only a guess, so `check` says nothing of it.
func (d *draft) yearRemarks() []remark {
	if len(d.deck.Questions) == 0 {
		return nil
	}
	q := &d.deck.Questions[0]
	isMarked := q.Kind == deck.Year || q.Unit != ""
	if isMarked || !asksForAYear.MatchString(q.Prompt) || !looksLikeAYear.MatchString(q.Answer.String()) {
		return nil
	}
	return []remark{{
		Severity: string(deck.Warning),
		Message:  "this will print as " + q.Display(q.Answer),
		Key:      "answer",
		Index:    -1,
		Cures:    []cure{{"It is a year", form.Form{"kind": string(deck.Year)}}},
	}}
}
