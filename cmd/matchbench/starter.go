package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// slips each spoil a name at letter i, which has a letter on each side.
var slips = []struct {
	kind string
	make func(name []rune, i int) []rune
}{
	{"letter dropped", func(name []rune, i int) []rune { return slices.Delete(name, i, i+1) }},
	{"letter doubled", func(name []rune, i int) []rune { return slices.Insert(name, i, name[i]) }},
	{"letters swapped", func(name []rune, i int) []rune {
		name[i], name[i+1] = name[i+1], name[i]
		return name
	}},
}

// starterSet makes cases from the starter deck, the same ones on every run.
// The cards lose their rejects, which become the hard wrong inputs.
func starterSet() (*set, error) {
	starter, err := content.Starter()
	if err != nil {
		return nil, err
	}
	s := &set{subjects: starter.Subjects}
	random := rand.New(rand.NewPCG(1, 1))
	for i := range s.subjects {
		subject := &s.subjects[i]
		for _, answer := range subject.Answers {
			s.addSlips(subject, answer, random)
		}
		for _, reject := range subject.Reject {
			s.addWrong(subject, reject.Name, "reject, unlisted")
		}
		subject.Reject = nil
		other := s.subjects[random.IntN(len(s.subjects))]
		for _, answer := range other.Answers {
			s.addWrong(subject, answer.Name, "from another list")
		}
	}
	return s, nil
}

func (s *set) addSlips(subject *deck.Subject, answer deck.Answer, random *rand.Rand) {
	typed := []rune(strings.ToLower(answer.Name))
	s.cases = append(s.cases, testCase{subject.ID, string(typed), answer.Name, "lower case"})
	places := placesForSlips(typed)
	if answer.Exact || len(places) == 0 {
		return
	}
	for _, slip := range slips {
		place := places[random.IntN(len(places))]
		input := string(slip.make(slices.Clone(typed), place))
		if !isListed(subject, input) {
			s.cases = append(s.cases, testCase{subject.ID, input, answer.Name, slip.kind})
		}
	}
}

func placesForSlips(name []rune) (places []int) {
	for i := 1; i+1 < len(name); i++ {
		if unicode.IsLetter(name[i-1]) && unicode.IsLetter(name[i]) && unicode.IsLetter(name[i+1]) {
			places = append(places, i)
		}
	}
	return places
}

func (s *set) addWrong(subject *deck.Subject, input, kind string) {
	if !isListed(subject, input) {
		s.cases = append(s.cases, testCase{List: subject.ID, Input: input, Kind: kind})
	}
}

// isListed reports whether the input is one of the card's names or aliases.
func isListed(subject *deck.Subject, input string) bool {
	folded := match.Fold(input)
	same := func(text string) bool { return match.Fold(text) == folded }
	return slices.ContainsFunc(subject.Answers, func(answer deck.Answer) bool {
		return same(answer.Name) || slices.ContainsFunc(answer.Aliases, same)
	})
}
