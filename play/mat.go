package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
)

const (
	allTooHighOdds = 6
	middleOdds     = 2
	slotsEachSide  = 3
)

type slot struct {
	// id is empty for a slot with no guess.
	id      string
	guess   deck.Number
	odds    int
	writers []string
}

// matPlaces gives each of n sorted guesses its distance from the middle slot,
// negative on the low side.
func matPlaces(n int, mat Mat) []int {
	fillsMiddle := (n%2 == 1) == (mat == Centered)
	low := (n + 1) / 2
	if fillsMiddle {
		low = n / 2
	}
	places := make([]int, n)
	for i := range places {
		if places[i] = i - low; places[i] >= 0 && !fillsMiddle {
			places[i]++
		}
	}
	return places
}

func (r *numbersRound) layMat() {
	var guesses []deck.Number
	for _, g := range r.guessers {
		if g.guessed {
			guesses = append(guesses, g.guess)
		}
	}
	slices.SortStableFunc(guesses, deck.Number.Cmp)
	guesses = slices.CompactFunc(guesses, func(a, b deck.Number) bool { return a.Cmp(b) == 0 })

	places := matPlaces(len(guesses), r.setup.Settings.Mat)
	lowest := slices.Min(append(places, -slotsEachSide))
	r.mat = []slot{{id: AllTooHigh, odds: allTooHighOdds}}
	for place := lowest; place <= slotsEachSide; place++ {
		s := slot{odds: middleOdds + max(place, -place)}
		if n := slices.Index(places, place); n >= 0 {
			s.id, s.guess = guesses[n].String(), guesses[n]
			s.writers = r.names(func(i int) bool { return r.guessers[i].wrote(s.guess) })
		}
		r.mat = append(r.mat, s)
	}
}

// findSlot takes a slot's id, which no language changes, before it reads name as a guess.
func (r *numbersRound) findSlot(name string) (int, error) {
	for i := range r.mat {
		if name != "" && strings.EqualFold(r.mat[i].id, name) {
			return i, nil
		}
	}
	value, err := r.question.ReadGuess(name)
	var ids []string
	for i, s := range r.mat {
		if err == nil && s.writers != nil && s.guess.Cmp(value) == 0 {
			return i, nil
		}
		if s.id != "" {
			ids = append(ids, s.id)
		}
	}
	return nobody, fmt.Errorf("%q is not on the mat; put a token on %s", name, joinWords(ids, "or"))
}

// winningSlot is nobody when there is no guess at all.
func (r *numbersRound) winningSlot() int {
	winning := nobody
	for i, s := range slices.Backward(r.mat) {
		if s.writers == nil {
			continue
		}
		if s.guess.Cmp(r.question.Answer) <= 0 {
			return i
		}
		winning = 0
	}
	return winning
}

func (r *numbersRound) label(s slot) string {
	switch s.id {
	case "":
		return ""
	case AllTooHigh:
		return "all too high"
	}
	return r.question.Display(s.guess)
}
