package deck

import (
	"slices"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// A list of up to this many answers can be read at a glance in any order.
const mostLeftAsWritten = 12

// collators has a pool for each language, since a collator is costly to make and cannot be shared.
var collators sync.Map

// Listed gives the answers as paper and referees list them: A to Z in the
// card's language if its Order says so, or if it has none and the list is long.
func (s *Subject) Listed() []Answer {
	if s.Order == AsWritten || s.Order == "" && len(s.Answers) <= mostLeftAsWritten {
		return s.Answers
	}
	stored, _ := collators.LoadOrStore(s.Language, &sync.Pool{})
	pool := stored.(*sync.Pool)
	collator, isPooled := pool.Get().(*collate.Collator)
	if !isPooled {
		collator = collate.New(language.Make(s.Language), collate.Numeric)
	}
	defer pool.Put(collator)
	listed := slices.Clone(s.Answers)
	slices.SortStableFunc(listed, func(a, b Answer) int { return collator.CompareString(a.Name, b.Name) })
	return listed
}
