package convert

import "slices"

func countOf[T any](things []T, test func(T) bool) int {
	passed := 0
	for _, thing := range things {
		if test(thing) {
			passed++
		}
	}
	return passed
}

// shareOf is the fraction of things that pass a test, and 0 of none.
func shareOf[T any](things []T, test func(T) bool) float64 {
	return float64(countOf(things, test)) / float64(max(1, len(things)))
}

func filter[T any](things []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(things), func(thing T) bool { return !test(thing) })
}

func each[T, U any](things []T, part func(T) U) []U {
	parts := make([]U, len(things))
	for i, thing := range things {
		parts[i] = part(thing)
	}
	return parts
}

// unique gives the texts in order, each once.
func unique(texts []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(texts)))
}

func distinct(texts []string) int {
	return len(unique(texts))
}

// commonest gives the size that most things have, and the smaller of two as common.
func commonest[T any](things []T, size func(T) int) int {
	counts := map[int]int{}
	usual := 0
	for _, thing := range things {
		n := size(thing)
		counts[n]++
		if counts[n] > counts[usual] || counts[n] == counts[usual] && n < usual {
			usual = n
		}
	}
	return usual
}

// isCount reports whether most numbers are one more, or one less, than the one before.
func isCount(numbers []int) bool {
	steps, previous := 0, 0
	for _, number := range numbers {
		if number == previous+1 || number == previous-1 {
			steps++
		}
		previous = number
	}
	return steps >= max(2, len(numbers)*2/3)
}

// highest gives the first thing with the highest score.
func highest[T any](things []T, score func(T) float64) T {
	scores := each(things, score)
	return things[slices.Index(scores, slices.Max(scores))]
}
