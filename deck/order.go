package deck

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// A list of up to this many answers can be read at a glance in any order.
const mostLeftAsWritten = 12

// Listed gives the answers as paper and referees list them: A to Z in the
// card's language if its Order says so, or if it has none and the list is long.
func (s *Subject) Listed() []Answer {
	if s.Order == AsWritten || s.Order == "" && len(s.Answers) <= mostLeftAsWritten {
		return s.Answers
	}
	collator := collate.New(language.Make(s.Language), collate.Numeric)
	listed := slices.Clone(s.Answers)
	slices.SortStableFunc(listed, func(a, b Answer) int { return collator.CompareString(a.Name, b.Name) })
	return listed
}
