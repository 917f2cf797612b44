package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/antedeck/antedeck/deck"
)

// set is some lists, and typed answers to them with the right verdicts.
type set struct {
	subjects []deck.Subject
	cases    []testCase
}

type testCase struct {
	List  string `json:"list"`
	Input string `json:"input"`
	// Want is the answer's name, or empty for no point.
	Want string `json:"want"`
	Kind string `json:"kind"`
}

func readSet(folder string) (*set, error) {
	if folder == "" {
		return starterSet()
	}
	subjects, err := readLists(filepath.Join(folder, "lists.json"))
	if err != nil {
		return nil, err
	}
	cases, err := readCases(filepath.Join(folder, "cases.jsonl"), subjects)
	return &set{subjects, cases}, err
}

func readLists(path string) ([]deck.Subject, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var lists []struct {
		ID, Prompt, Language string
		Kind                 deck.Kind
		Answers              []struct {
			Name    string
			Aliases []string
		}
	}
	if err := json.Unmarshal(data, &lists); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	subjects := make([]deck.Subject, len(lists))
	for i, list := range lists {
		subjects[i].Card = deck.Card{ID: list.ID, Prompt: list.Prompt, Kind: list.Kind, Language: list.Language}
		for _, answer := range list.Answers {
			subjects[i].Answers = append(subjects[i].Answers, deck.Answer{Name: answer.Name, Aliases: answer.Aliases})
		}
	}
	return subjects, nil
}

func readCases(path string, subjects []deck.Subject) ([]testCase, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	lists := map[string]bool{}
	for _, subject := range subjects {
		lists[subject.ID] = true
	}
	var cases []testCase
	for i, line := range bytes.Split(data, []byte("\n")) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var c testCase
		if err := json.Unmarshal(line, &c); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		if !lists[c.List] {
			return nil, fmt.Errorf("%s:%d: there is no list %q", path, i+1, c.List)
		}
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf("%s has no cases", path)
	}
	return cases, nil
}

// keep drops the cases of the lists whose place in the set is not wanted.
func (s *set) keep(wanted func(place int) bool) {
	kept := map[string]bool{}
	for i, subject := range s.subjects {
		kept[subject.ID] = wanted(i)
	}
	var cases []testCase
	for _, c := range s.cases {
		if kept[c.List] {
			cases = append(cases, c)
		}
	}
	s.cases = cases
}
