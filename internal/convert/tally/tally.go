// Package tally counts the things in a sample.
package tally

import "slices"

// Count is the number of things that pass a test.
func Count[T any](things []T, test func(T) bool) int {
	passed := 0
	for _, thing := range things {
		if test(thing) {
			passed++
		}
	}
	return passed
}

// Share is the fraction of things that pass a test, and 0 of none.
func Share[T any](things []T, test func(T) bool) float64 {
	return float64(Count(things, test)) / float64(max(1, len(things)))
}

// Those gives a new slice of the things that pass a test.
func Those[T any](things []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(things), func(thing T) bool { return !test(thing) })
}

// Distinct is the number of different texts.
func Distinct(texts []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(texts))))
}

// Commonest gives the size that most things have, and the smaller of two as common.
func Commonest[T any](things []T, size func(T) int) int {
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
